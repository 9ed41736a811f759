"""The output formats. Each document is rendered alone, so that workers can share the job."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from spacy.tokens import Doc, Span

from ..extensions.storage import EVENTS
from .csv import HEADER, render_csv
from .docs import to_doc, to_record
from .json_writer import render_json
from .names import Format
from .record import Record
from .text import render_text
from .timeml_writer import render_timeml

#: One document's share of the output. A page is laid out as a whole, so HTML keeps the record.
Piece = str | Record


def render(doc: Doc, format: Format, events: Sequence[Span] | None = None) -> Piece:
    """Render a document with some of its events, by default all.

    TimeML and HTML show the others as plain text, so they are removed from `doc`.
    """
    timelines = {Format.TEXT: render_text, Format.JSON: render_json, Format.CSV: render_csv}
    if format in timelines:
        return timelines[format](doc, doc._.timeline[:] if events is None else events)
    if events is not None:
        doc.spans[EVENTS] = sorted(events, key=lambda event: event.start)
    return render_timeml(doc) if format is Format.TIMEML else to_record(doc)


def write_pieces(pieces: Iterable[Piece], format: Format, stream: TextIO) -> None:
    if format is Format.HTML:
        from .html import render_page

        stream.write(render_page(to_doc(p) for p in pieces if isinstance(p, Record)))
        return
    if format is Format.TIMEML:
        pieces = _only_one(iter(pieces))
    elif format is Format.CSV:
        stream.write(HEADER)
    stream.writelines(piece for piece in pieces if isinstance(piece, str))


def write_file(pieces: Iterable[Piece], format: Format, path: Path) -> None:
    """Write a whole file, or leave what is there as it was."""
    # Without the byte-order mark, Excel misreads every letter outside ASCII.
    encoding = "utf-8-sig" if format is Format.CSV else "utf-8"
    with (
        _replacing(path) as draft,
        draft.open("w", encoding=encoding, errors="backslashreplace", newline="") as stream,
    ):
        write_pieces(pieces, format, stream)


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    if path.exists() and not path.is_file():
        # A device or a pipe must not be replaced.
        yield path
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _only_one(pieces: Iterator[Piece]) -> list[Piece]:
    first, second = next(pieces, ""), next(pieces, None)
    if second is not None:
        raise ValueError("A TimeML file holds one document: write several with --output-dir.")
    return [first]
