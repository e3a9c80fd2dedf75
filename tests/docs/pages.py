"""Reads the manual's Markdown."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCED = re.compile(r"^( *)```(.*)\n((?:.*\n)*?)\1```$", re.MULTILINE)


class Mistake(AssertionError):
    """A page says something that is not so."""


@dataclass(frozen=True)
class Block:
    line: int
    kind: str  # What follows the opening fence, such as "sh not-run".
    text: str


@dataclass(frozen=True)
class Page:
    path: Path
    text: str

    @staticmethod
    def read(path: Path) -> "Page":
        return Page(path, path.read_text(encoding="utf-8"))

    def prose(self) -> str:
        """Without the code blocks."""
        return FENCED.sub("", self.text)

    def blocks(self) -> list[Block]:
        if stray := re.search(r"^ *(```|~~~).*|(?<=\n\n)( {4}|\t).*", self.prose(), re.MULTILINE):
            raise Mistake(f"{self.path.name}: this is in no fenced block, and so would not be run: {stray[0]}")
        return [
            Block(self.text.count("\n", 0, found.start()) + 1, found[2], re.sub(f"(?m)^{found[1]}", "", found[3]))
            for found in FENCED.finditer(self.text)
        ]

    def anchors(self) -> list[str]:
        """As GitHub makes them of the headings."""
        headings = re.findall(r"^#+ (.*)", self.prose(), re.MULTILINE)
        return [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]

    def links(self) -> list[str]:
        """Those within the project, images too."""
        return [link for link in re.findall(r"\]\(([^)]*)\)", self.prose()) if "://" not in link]


def manual() -> list[Page]:
    return [Page.read(path) for path in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])]
