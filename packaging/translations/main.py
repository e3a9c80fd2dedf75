"""Keeps the catalogues in resources/translations in step with the sources. Run it as ./dev translations."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import catalogue
import sources
from catalogue import Catalogue, Message

Catalogues = dict[str, Catalogue]


def updated(old: Catalogues, found: sources.Found) -> Catalogues:
    """A message keeps its translation when it moves, and a new one takes that of the same words elsewhere."""
    known = {message: words for each in old.values() for message, words in each.items() if words}
    alike = {message.wording: words for message, words in known.items()}
    return {
        name: {
            message: old.get(name, {}).get(message) or known.get(message) or alike.get(message.wording, "")
            for message in messages
        }
        for name, messages in sorted(found.messages.items())
    }


def one_line(text: str) -> str:
    return text.replace("\n", "⏎").replace("\t", "⇥")


def fill(catalogues: Catalogues, lines: list[str]) -> Iterator[str]:
    """Takes lines of an id, a space and the translation. Yields those that it refuses."""
    by_id = {message.id: message for each in catalogues.values() for message in each}
    for line in filter(None, lines):
        key, _, words = line.partition(" ")
        words = words.replace("⏎", "\n").replace("⇥", "\t")
        message = by_id.get(key)
        if message is None:
            yield f"no such id: {line}"
        elif fault := catalogue.fault(message, words):
            yield f"{fault}: {line} <- {one_line(message.source)}"
        else:
            for each in catalogues.values():
                if message in each:
                    each[message] = words


def listing(catalogues: Catalogues, prefixes: list[str], everything: bool) -> Iterator[str]:
    seen: set[tuple[bool, str, str]] = set()
    for name, each in catalogues.items():
        context = None
        for message, words in sorted(each.items()):
            if not name.startswith(tuple(prefix.replace("/", "_") for prefix in prefixes or [""])):
                break
            if not everything and (words or message.wording in seen):
                continue
            seen.add(message.wording)
            if message.context != context:
                context = message.context
                yield f"# {name} {context}"
            note = f"  ## {message.comment}" if message.comment else ""
            yield f"{message.id} {one_line(message.source)}{note}" + (f"  => {one_line(words)}" if words else "")


def faults(old: Catalogues, found: sources.Found) -> Iterator[str]:
    yield from found.faults
    first: dict[Message, str] = {}
    for name in sorted(old.keys() | found.messages.keys()):
        written, wanted = old.get(name, {}), found.messages.get(name, set())
        for message in sorted(written.keys() | wanted):
            words = written.get(message, "")
            fault = catalogue.fault(message, words) if message in wanted else "stale"
            if not fault and first.setdefault(message, words) != words:
                fault = "translated otherwise in another catalogue"
            if fault:
                yield f"{name}: {fault}: {message.id} {one_line(message.source)}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev translations", description="Without options, updates the catalogues.")
    parser.add_argument("--missing", nargs="*", metavar="FOLDER", help="print the ids and words that lack Chinese")
    parser.add_argument("--list", nargs="*", metavar="FOLDER", help="print all ids, words and translations")
    parser.add_argument("--fill", type=argparse.FileType(encoding="utf-8"), metavar="FILE",
                        help="take lines of an id, a space and the Chinese; - for standard input")
    parser.add_argument("--only", nargs="+", default=[""], metavar="FOLDER", help="write only these catalogues")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail on any fault")
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[2], help="the project's folder")
    options = parser.parse_args()

    root: Path = options.root.resolve()
    folder = root / "resources/translations"
    old = {path.name: catalogue.read(path) for path in sorted(folder.glob("*" + catalogue.SUFFIX))}
    found = sources.find(root)
    if options.check:
        problems = list(faults(old, found))
        print(*problems, sep="\n", end="\n" if problems else "", file=sys.stderr)
        return 1 if problems else 0

    new = updated(old, found)
    refused = list(fill(new, options.fill.read().splitlines())) if options.fill else []
    new = updated(new, found)
    for name in old.keys() | new.keys():
        if not name.startswith(tuple(prefix.replace("/", "_") for prefix in options.only)):
            continue
        if name not in new:
            (folder / name).unlink()
        elif name not in old or (folder / name).read_text("utf-8") != catalogue.spell(new[name]):
            (folder / name).write_text(catalogue.spell(new[name]), "utf-8")
    for prefixes, everything in ((options.missing, False), (options.list, True)):
        if prefixes is not None:
            print(*listing(new, prefixes, everything), sep="\n")
    missing = sum(not words for each in new.values() for words in each.values())
    print(*refused, f"Untranslated: {missing}. Faults in the sources, which --check lists: {len(found.faults)}.",
          sep="\n", file=sys.stderr)
    return 1 if refused else 0


if __name__ == "__main__":
    sys.exit(main())
