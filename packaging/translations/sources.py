"""Finds the words for people in the C++ sources.

lupdate finds those of tr(). The patterns of rl::Text and rl::Error are found here, by the call that they stand in.
So that none is missed, each other literal that reads like prose is a fault, unless english.txt lists its place. So is
a call that takes the English of a Text or an Error.
"""

import fnmatch
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import catalogue
from catalogue import Message

LUPDATE = "/usr/lib/qt6/bin/lupdate"
QT_CALLS = {"tr", "translate", "QT_TR_NOOP", "QT_TRANSLATE_NOOP", "QT_TR_N_NOOP", "QT_TRANSLATE_N_NOOP"}

TOKEN = re.compile(
    r"""(?P<skipped>//[^\n]*|/\*.*?\*/|\#include[^\n]*)
      | R"(?P<fence>\w*)\((?P<raw>.*?)\)(?P=fence)" | "(?P<quoted>(?:[^"\\\n]|\\.)*)"
      | \d[\w.']* | '(?:[^'\\\n]|\\.)+' | \w+ | :: | \S""",
    re.DOTALL | re.VERBOSE,
)
# A function that hands its argument on to a Text.
FORWARDER = re.compile(r"(\w+)\([^()]*const char \(&pattern\)\[")
ALIAS = re.compile(r"using (\w+) = ([\w:]+);")
SAMPLE_WORDS = re.compile(r"^name: (.+)|^notes: >-\n((?: +.+\n)+)|\{name: (.+), where:", re.MULTILINE)
PROSE = re.compile(
    r"""(?<![\w<-])[A-Za-z][a-z]+[,:.]?\ [a-z]+\b    # two words
      | %\d\ [a-z]{2} | [a-z]{2}:?\ %\d             # a word and a placeholder
      | ^\s*[A-Z][a-z]{2,}:?\ | ^,?\ +[a-z]{2,}\s  # a piece that is joined to others
    """,
    re.VERBOSE,
)
IN_ENGLISH = re.compile(r"(?:\.|->|::)(?:english\b|what\(\))")


@dataclass
class Call:
    """An open bracket."""

    name: str
    arguments: list[list[str]] = field(default_factory=lambda: [[]])


@dataclass
class Literal:
    text: str
    line: int
    call: str
    earlier: list[list[str]]  # The tokens of the call's arguments so far, the literal's own included.
    outer: list[str]  # The names of all calls around it.


@dataclass
class Found:
    messages: dict[str, set[Message]] = field(default_factory=dict)  # By the name of their catalogue.
    faults: list[str] = field(default_factory=list)

    def add(self, file: Path, message: Message) -> None:
        self.messages.setdefault(catalogue.name_for(file), set()).add(message)


def unescape(quoted: str) -> str:
    return quoted.encode().decode("unicode_escape").encode("latin-1", "replace").decode(errors="replace")


def literals(code: str) -> list[Literal]:
    found: list[Literal] = []
    calls = [Call("")]
    before = ["", ""]
    for match in TOKEN.finditer(code):
        token = match.group()
        if match["skipped"]:
            continue
        if match["raw"] is not None or match["quoted"] is not None:
            token = '""'
            text = match["raw"] if match["raw"] is not None else unescape(match["quoted"])
            if before[-1] == token:
                found[-1].text += text
                continue
            found.append(Literal(text, code.count("\n", 0, match.start()) + 1, calls[-1].name,
                                 [list(each) for each in calls[-1].arguments], [call.name for call in calls]))
        if token in "({[":
            declared = before[0] in ("Text", "Error") and before[1].isidentifier()
            calls.append(Call(before[0] if declared else before[1]))
        elif token in ")}]" and len(calls) > 1:
            calls.pop()
        elif token in ",;":
            calls[-1].arguments = [*calls[-1].arguments, []] if token == "," else [[]]
        else:
            calls[-1].arguments[-1].append(token)
        before = [before[1], token]
    return found


def is_pattern(literal: Literal, forwarders: set[str]) -> bool:
    *others, own = literal.earlier
    if own or ['""'] in others:
        return False
    if literal.call == "Error" or (others and {"Code", "code"} & set(others[-1])):
        return len(others) == 1 or literal.call in forwarders
    if literal.call == "Text":
        return not others
    if literal.call == "emplace_back":
        return not others and " " in literal.text
    return literal.call in forwarders and (" " in literal.text)


def reads_like_prose(literal: Literal) -> bool:
    """A single word does so where it is an argument of a pattern."""
    fills_a_pattern = literal.call in ("Text", "Error", "UsageError") and re.fullmatch(r"[A-Za-z][a-z]+", literal.text)
    return bool(fills_a_pattern or PROSE.search(literal.text))


def english_places(path: Path) -> Iterator[tuple[str, str]]:
    for line in path.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            files, _, what = line.partition(" ")
            yield files, what.strip()


def covers(place: tuple[str, str], file: Path, literal: Literal) -> bool:
    files, what = place
    if not fnmatch.fnmatch(str(file), files):
        return False
    if what.startswith('"'):
        return what[1:-1] in literal.text
    return not what or any(name in literal.outer for name in what.split())


def find_patterns(root: Path, files: list[Path], found: Found) -> None:
    places = list(english_places(root / "resources/translations/english.txt"))
    for file in files:
        code = (root / file).read_text("utf-8")
        forwarders = set(FORWARDER.findall(code))
        if (use := IN_ENGLISH.search(code)) and not any(
            fnmatch.fnmatch(str(file), pattern) and what in ("", "english()") for pattern, what in places
        ):
            line = code.count("\n", 0, use.start()) + 1
            found.faults.append(f"{file}:{line}: english() and what() are for programs, and files that english.txt lists")
        for literal in literals(code):
            if literal.call in QT_CALLS:
                continue
            if is_pattern(literal, forwarders):
                # "%1: %2" too has a translation, for its punctuation.
                if re.sub(r"%\d|\s", "", literal.text):
                    found.add(file, Message(catalogue.TEXT_CONTEXT, literal.text))
            elif reads_like_prose(literal) and not any(covers(place, file, literal) for place in places):
                found.faults.append(f"{file}:{literal.line}: in neither tr(), Text() nor english.txt: "
                                    f"{literal.text[:70]!r}")


def without_aliases(code: str) -> str:
    """After `using W = Workspace`, lupdate would not know W::tr() for Workspace's."""
    for alias in reversed(list(ALIAS.finditer(code))):
        code = code[: alias.end()] + re.sub(rf"\b{alias[1]}::tr\(", f"{alias[2]}::tr(", code[alias.end() :])
    return code


def find_tr(root: Path, files: list[Path], found: Found) -> None:
    with tempfile.TemporaryDirectory() as name:
        copy = Path(name).resolve()
        for file in files:
            (copy / file).parent.mkdir(parents=True, exist_ok=True)
            (copy / file).write_text(without_aliases((root / file).read_text("utf-8")), "utf-8")
        command = [LUPDATE, "-silent", "-locations", "absolute", "-I", str(copy), *map(str, files), "-ts", "all.ts"]
        run = subprocess.run(command, cwd=copy, check=True, capture_output=True, text=True)
        # Such as a class without Q_OBJECT, whose words would be looked up under another name.
        found.faults += [line.removeprefix(f"{copy}/") for line in run.stderr.splitlines() if line.strip()]
        for message, entry in catalogue.elements(copy / "all.ts"):
            for location in entry.iter("location"):
                found.add(Path(location.attrib["filename"]), message)


def find_in_samples(root: Path, found: Found) -> None:
    """The names of the sample designs and of their queries, and their notes."""
    for path in (root / "resources/designs").glob("*.yaml"):
        for match in SAMPLE_WORDS.finditer(path.read_text("utf-8")):
            words = " ".join("".join(match.groups("")).split())
            found.add(path.relative_to(root), Message("SampleDesigns", words))


def find(root: Path) -> Found:
    files = sorted(path.relative_to(root) for top in ("app", "engine", "views") for path in (root / top).rglob("*")
                   if path.suffix in (".cpp", ".h"))
    found = Found()
    find_tr(root, [file for file in files if file.parts[0] != "engine"], found)
    find_patterns(root, files, found)
    find_in_samples(root, found)
    return found
