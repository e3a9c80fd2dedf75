"""Reads and writes Qt's .ts files: one for each source folder, sorted, with one message a line and no locations."""

import base64
import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

SUFFIX = "_zh_CN.ts"
TEXT_CONTEXT = "Text"


@dataclass(frozen=True, order=True)
class Message:
    context: str
    source: str
    comment: str = ""
    plural: bool = False

    @property
    def id(self) -> str:
        digest = hashlib.sha256("\0".join((self.context, self.source, self.comment)).encode()).digest()
        return base64.b32encode(digest).decode()[:6].lower()

    @property
    def wording(self) -> tuple[bool, str, str]:
        """Equal for messages that most likely have one translation."""
        return self.context == TEXT_CONTEXT, self.source, self.comment


# An empty translation is one still to be written.
Catalogue = dict[Message, str]


def name_for(source_file: Path) -> str:
    """The catalogue of a file that is given from the project's root."""
    return "_".join(source_file.parent.parts[:2]) + SUFFIX


def elements(path: Path) -> list[tuple[Message, ElementTree.Element]]:
    return [
        (
            Message(context.findtext("name", ""), entry.findtext("source", ""), entry.findtext("comment", ""),
                    entry.get("numerus") == "yes"),
            entry,
        )
        for context in ElementTree.parse(path).iter("context")
        for entry in context.iter("message")
    ]


def read(path: Path) -> Catalogue:
    catalogue: Catalogue = {}
    for message, entry in elements(path):
        translation = entry.find("translation")
        finished = translation is not None and translation.get("type") is None
        words = entry.findtext("translation/numerusform" if message.plural else "translation", "") if finished else ""
        catalogue[message] = words or catalogue.get(message, "")  # A merge may leave a message twice.
    return catalogue


def tag(name: str, text: str) -> str:
    return f"<{name}>" + escape(text, {"\n": "&#10;", "\t": "&#9;"}) + f"</{name}>"


def spell(catalogue: Catalogue) -> str:
    """The file's text. It stays well-formed when git merges it by taking the lines of both sides."""
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>", '<TS version="2.1" language="zh_CN">']
    context = None
    for message, words in sorted(catalogue.items()):
        if message.context != context:
            lines.append(("<context>" if context is None else "</context><context>") + tag("name", message.context))
            context = message.context
        if not words:
            translation = '<translation type="unfinished"/>'
        elif message.plural:
            translation = f"<translation>{tag('numerusform', words)}</translation>"
        else:
            translation = tag("translation", words)
        opening = '<message numerus="yes">' if message.plural else "<message>"
        comment = tag("comment", message.comment) if message.comment else ""
        lines.append(f"{opening}{tag('source', message.source)}{comment}{translation}</message>")
    return "\n".join([*lines, "</context>", "</TS>", ""])


def fault(message: Message, words: str) -> str:
    """What is wrong with a translation; empty if nothing is."""
    if not words:
        return "untranslated"
    for what, pattern in (("placeholders", r"%L?(?:[1-9]|n)"), ("tags", r"</?(?:a|b|i|p|br|code|span)\b")):
        if set(re.findall(pattern, message.source)) != set(re.findall(pattern, words)):
            return f"the {what} differ"
    if words == message.source and len(re.findall(r"(?<!\S)[a-z]{2,}(?= |[.,]|$)", words)) >= 3:
        return "still English"
    return ""
