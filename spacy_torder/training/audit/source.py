"""A TimeML file as its author sees it: tags, with their lines and their places in the text."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from ...readers.registry import input_format

MARKING_TAGS = ("EVENT", "TIMEX3", "SIGNAL")


class Fault(NamedTuple):
    path: Path
    line: int
    kind: str
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.kind}: {self.message}"


class Mark(NamedTuple):
    """A tag that holds words, with their offsets in the source's text."""

    element: etree._Element
    start: int
    end: int
    words: str


@dataclass(frozen=True)
class MarkedFile:
    path: Path
    root: etree._Element
    #: The content of `TEXT`, or of the whole file if it has none.
    text: str
    marks: list[Mark]
    #: The offset and line at which the text begins, and goes on after each start tag.
    lines: list[tuple[int, int]]

    def fault(self, element: etree._Element, kind: str, message: str) -> Fault:
        return Fault(self.path, element.sourceline or 1, kind, message)

    def line_at(self, offset: int) -> int:
        start, line = self.lines[bisect_right(self.lines, offset, key=itemgetter(0)) - 1]
        return line + self.text.count("\n", start, offset)


def source_of(path: Path, root: etree._Element) -> MarkedFile:
    body = next(root.iter("TEXT"), root)
    text, marks, lines, starts = "", [], [], []
    for action, element in etree.iterwalk(body, ("start", "end")):
        if action == "start":
            starts.append(len(text))
            lines.append((len(text), element.sourceline or 1))
            text += element.text or ""
            continue
        start = starts.pop()
        if element.tag in MARKING_TAGS and (words := " ".join(text[start:].split())):
            marks.append(Mark(element, start, len(text), words))
        if element is not body:
            text += element.tail or ""
    return MarkedFile(path, root, text, sorted(marks, key=lambda mark: mark.start), lines)


def timeml_files(paths: Iterable[Path]) -> list[Path]:
    """List the files given, and the TimeML files anywhere in the folders given."""
    files = []
    for path in paths:
        if not path.exists():
            raise ValueError(f"There is no file or folder {path}.")
        found = sorted(filter(_has_timeml_name, path.rglob("*"))) if path.is_dir() else [path]
        if not found:
            raise ValueError(f"{path} holds no .tml or .xml files.")
        files += found
    return list(dict.fromkeys(files))


def is_timeml(root: etree._Element) -> bool:
    return root.tag == "TimeML" or bool(root.xpath("//EVENT[@eid] | //TIMEX3[@tid]"))


def attribute(element: etree._Element, name: str) -> str:
    """Return a type or class, whatever its letter case."""
    return str(element.get(name, "")).strip().upper()


def _has_timeml_name(path: Path) -> bool:
    return input_format(path) == "timeml" and path.name[0] != "." and path.is_file()
