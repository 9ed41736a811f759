"""Joins Docs to the readers and the writers."""

import warnings
from collections.abc import Collection, Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..extensions import register_extensions
from ..extensions.report import to_report
from ..extensions.storage import EVENTS
from ..readers.files import read_inputs
from ..readers.options import DateOrder, Failure, InputOptions, Omission
from ..readers.registry import READERS
from ..readers.streams import check_encoding
from ..writers.files import write_file
from ..writers.registry import WRITERS, output_format
from .docs import to_doc


def read_docs(
    path: str | PathLike[str],
    nlp: Language | None = None,
    *,
    format: str | None = None,
    encoding: str | None = None,
    text_field: str | None = None,
    date_field: str | None = None,
    id_field: str | None = None,
    date_order: str | None = None,
) -> Iterator[Doc]:
    """Yield the documents of any file or folder that `torder annotate` reads, by its options.

    Their annotation counts as the user's own, so a pipeline keeps it and fills in the rest.
    Pass that pipeline as `nlp`; to read and query them, none is needed. The first bad document
    raises a `ValueError`. What is passed over gives a warning.
    """
    _check_format(format, READERS)
    check_encoding(encoding)
    options = InputOptions(
        format=format,
        encoding=encoding,
        text_field=text_field,
        date_field=date_field,
        id_field=id_field,
        date_order=DateOrder(date_order) if date_order else None,
        keep=True,
    )
    Path(path).stat()  # A missing file raises as it would from `open`.
    for item in read_inputs([Path(path)], options, _warn_of_omission):
        if isinstance(item, Failure):
            raise ValueError(str(item))
        yield to_doc(item, nlp)


def _warn_of_omission(note: str) -> None:
    if isinstance(note, Omission):
        warnings.warn(note, stacklevel=2)


def write_docs(
    docs: Iterable[Doc], path: str | PathLike[str], *, format: str | None = None
) -> None:
    """Write documents. By default the suffix gives the format, as for `torder annotate -o`."""
    _check_format(format, WRITERS)
    register_extensions()
    path = Path(path)
    format = format or output_format(path)
    write_file((render(doc, format) for doc in docs), format, path)


def render(doc: Doc, format: str, events: Sequence[Span] | None = None) -> object:
    """Render a document with some of its events, by default all.

    A format that marks events in the text shows the others plain, so they are removed from `doc`.
    """
    writer = WRITERS[format]
    if events is not None and writer.marks_text:
        doc.spans[EVENTS], events = sorted(events, key=lambda event: event.start), None
    return writer.render(to_report(doc, events))


def _check_format(format: str | None, known: Collection[str]) -> None:
    if format is not None and format not in known:
        raise ValueError(f"The format {format!r} is not one of {', '.join(known)}.")
