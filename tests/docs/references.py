"""Checks that what a page names exists. Each function raises Mistake."""

import functools
import os
import re
import subprocess
from pathlib import Path

from pages import ROOT, Mistake, Page

BUILD = Path(os.environ.get("REGIONLENS_BUILD", ROOT / "build/debug")).resolve()
PATH = r"(?<![\w/.$-])(?:app|views|engine|resources|tests|packaging|docs|\.ci)/[\w./*-]*[\w*]"
FLAG = r"(?<![\w-])--[a-z][a-z0-9-]*[a-z0-9](?![\w-])"


@functools.cache
def help_of(program: str, *command: str) -> str:
    path = ROOT / program if program == "dev" else BUILD / "bin" / program
    english = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en", "XDG_CONFIG_HOME": os.devnull}
    return subprocess.run([path, *command, "--help"], env=english, check=True, capture_output=True, text=True).stdout


def cli_commands() -> list[str]:
    return re.findall(r"^  ([a-z][a-z-]*) ", help_of("regionlens-cli"), re.MULTILINE)


def check_links(page: Page) -> None:
    for link in page.links():
        file, _, anchor = link.partition("#")
        target = page.path.parent / file if file else page.path
        if not target.exists():
            raise Mistake(f"{link} leads to no file")
        if anchor and (Page.read(target) if file else page).anchors().count(anchor) != 1:
            raise Mistake(f"{link} leads to no heading, or to several")


def check_paths(text: str) -> None:
    """Also that the file has the name in "`name` in `path`", and in a diagram's "name   path"."""
    for path in re.findall(PATH, text):
        if not any(ROOT.glob(re.sub("[A-Z]{4,}", "*", path))):
            raise Mistake(f"There is no {path}")
    for name, path in re.findall(rf"([\w:]+)(?:`\sin\s`|  +)({PATH}\.(?:cpp|h))", text):
        if not re.search(rf"\b{name.split('::')[-1]}\b", (ROOT / path).read_text(encoding="utf-8")):
            raise Mistake(f"{path} has no {name}")


def check_command_lines(text: str) -> None:
    """Without running them: the commands of ./dev, and the commands and flags of the two programs."""
    for command in re.findall(r"\./dev ([a-z]+)", text):
        if command != "help" and not re.search(rf"^  {command}\b", help_of("dev"), re.MULTILINE):
            raise Mistake(f"./dev has no command {command}")
    for program, rest in re.findall(r"(?m)(?:^|[`/]|\| )(regionlens(?:-cli)?) ([^`|#\n]*)", text):
        known = help_of(program)
        if program == "regionlens-cli":
            for command in re.findall(r"^(?:\[WHERE\] |--\S+ \S+ )*([a-z][a-z-]*)", rest):
                if command not in cli_commands():
                    raise Mistake(f"{program} has no command {command}")
                known += help_of(program, command)
        check_flags(rest, known)


def check_flags(text: str, known: str) -> None:
    if unknown := set(re.findall(FLAG, text)) - set(re.findall(FLAG, known)):
        raise Mistake(f"No --help lists {', '.join(sorted(unknown))}")


def check_lone_flags(page: Page) -> None:
    """Those that the prose and the tables of options name without their command."""
    helps = [help_of("regionlens"), help_of("regionlens-cli"), (ROOT / "tests/bench/run").read_text(encoding="utf-8")]
    helps += [help_of("regionlens-cli", command) for command in cli_commands()]
    check_flags(" ".join(re.findall(r"`(--[^`]*)`", page.prose())), "\n".join(helps))


@functools.cache
def window_texts() -> str:
    """The sources, without mnemonics and with literals that span lines joined."""
    files = [path for folder in ("app", "views", "engine") for path in (ROOT / folder).rglob("*.cpp")]
    return re.sub(r'"\s*\n\s*"|&', "", "".join(path.read_text(encoding="utf-8") for path in files))


def check_labels(page: Page) -> None:
    """In the user's pages, bold type is for what the window says: a button, or a path through its menus."""
    if page.path.stem in ("README.zh-CN", "architecture", "benchmarks", "licences"):
        return
    for path in re.findall(r"\*\*(.+?)\*\*", page.prose(), re.DOTALL):
        for label in " ".join(path.split()).split(" > "):
            if not re.search(f'"{re.escape(label.rstrip("…"))}(…|"| %)', window_texts()):
                raise Mistake(f"The window has no label {label}")


def check_references(page: Page) -> None:
    check_links(page)
    check_paths(page.text)
    check_command_lines(page.prose())
    check_lone_flags(page)
    check_labels(page)
