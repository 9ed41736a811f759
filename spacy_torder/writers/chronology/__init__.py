"""The formats in which a chronology is handed in."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..html import render_page
from ..output import open_output, write_bytes
from .excel import render_excel
from .json import render_json
from .markdown import render_markdown
from .rows import Chronology
from .table import render_csv
from .text import render_text
from .word import render_word

__all__ = ["FORMATS", "Chronology", "format_of", "write_chronology"]


class Format(NamedTuple):
    suffixes: tuple[str, ...]
    render: Callable[[Chronology], str | bytes]
    encoding: str = "utf-8"


FORMATS = {
    "text": Format((".txt", ".text"), render_text),
    "markdown": Format((".md", ".markdown"), render_markdown),
    # Without the byte-order mark, Excel misreads every letter outside ASCII.
    "csv": Format((".csv",), render_csv, "utf-8-sig"),
    "xlsx": Format((".xlsx",), render_excel),
    "docx": Format((".docx",), render_word),
    "json": Format((".json",), render_json),
    "html": Format((".html", ".htm"), lambda c: render_page(c.reports, c.entries)),
}


def format_of(path: Path) -> str:
    for name, format in FORMATS.items():
        if path.suffix.lower() in format.suffixes:
            return name
    known = ", ".join(format.suffixes[0] for format in FORMATS.values())
    raise ValueError(f"{path} names no format of a chronology: end it in {known}.")


def write_chronology(chronology: Chronology, format: str, path: Path | None) -> None:
    """Write a whole file, or leave what is there as it was. No path is standard output."""
    content = FORMATS[format].render(chronology)
    if isinstance(content, bytes):
        write_bytes(content, path)
        return
    with open_output(path, FORMATS[format].encoding, for_terminal=format == "text") as stream:
        stream.write(content)
