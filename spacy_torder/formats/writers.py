"""The output formats. Each document is rendered alone, so that workers can share the job."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from spacy.tokens import Doc, Span

from ..extensions.storage import EVENTS
from .csv import HEADER, render_csv
from .docs import to_doc, to_record
from .json_writer import render_json
from .names import Format
from .output import open_output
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


def write_file(pieces: Iterable[Piece], format: Format, path: Path | None) -> None:
    """Write a whole file, or leave what is there as it was. No path is standard output."""
    if format is Format.TIMEML:
        pieces = _only_one(iter(pieces))
    with open_output(path, format) as stream:
        if format is Format.HTML:
            from .html import render_page

            pieces = [render_page(to_doc(p) for p in pieces if isinstance(p, Record))]
        elif format is Format.CSV:
            stream.write(HEADER)
        stream.writelines(piece for piece in pieces if isinstance(piece, str))


def _only_one(pieces: Iterator[Piece]) -> list[Piece]:
    first, second = next(pieces, ""), next(pieces, None)
    if second is not None:
        raise ValueError("A TimeML file holds one document: write several with --output-dir.")
    return [first]
