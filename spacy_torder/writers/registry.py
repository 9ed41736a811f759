"""The one table of output formats."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from ..data.report import Report
from .csv import render_csv, with_header
from .html import render_page
from .json import render_json
from .text import render_text
from .timeml import render_timeml
from .timeml_strict import render_strict_timeml

#: One document's share of the output.
Piece = TypeVar("Piece")


@dataclass(frozen=True)
class Writer(Generic[Piece]):
    #: The first is the one that is written.
    suffixes: tuple[str, ...]
    #: Takes each document alone, so that workers can share the job.
    render: Callable[[Report], Piece]
    #: Makes a file's text of its pieces.
    join: Callable[[Iterable[Piece]], Iterable[str]]
    #: Of a file. Standard output gets no byte-order mark.
    encoding: str = "utf-8"
    #: Whether it marks events in the text, where those that are not asked for must go unmarked.
    marks_text: bool = False
    holds_one_document: bool = False
    #: Whether such files are named `0007-ID`. A scorer pairs files by their names, and needs `ID`.
    numbers_files: bool = True


def _whole(report: Report) -> Report:
    return report


WRITERS: dict[str, Writer[Any]] = {
    "text": Writer((".txt", ".text", ".md"), render_text, iter),
    "json": Writer((".jsonl", ".json", ".ndjson"), render_json, iter),
    # Without the byte-order mark, Excel misreads every letter outside ASCII.
    "csv": Writer((".csv",), render_csv, with_header, encoding="utf-8-sig"),
    "timeml": Writer(
        (".tml", ".timeml", ".xml"), render_timeml, iter, marks_text=True, holds_one_document=True
    ),
    "timeml-strict": Writer(
        (".tml",),
        render_strict_timeml,
        iter,
        marks_text=True,
        holds_one_document=True,
        numbers_files=False,
    ),
    "html": Writer((".html", ".htm"), _whole, lambda docs: [render_page(docs)]),
}


def output_format(path: Path) -> str:
    """Name the format of a suffix. Refuse one that would mislead whatever opens the file."""
    for name, writer in WRITERS.items():
        if path.suffix.lower() in writer.suffixes:
            return name
    known = ", ".join(dict.fromkeys(writer.suffixes[0] for writer in WRITERS.values()))
    raise ValueError(f"{path} names no output format: end it in {known}.")
