"""Joins Docs to the readers and the writers."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..extensions import register_extensions
from ..extensions.report import to_report
from ..extensions.storage import EVENTS
from ..readers.files import read_inputs
from ..readers.options import Failure, InputOptions, Omission
from ..writers.files import write_file
from ..writers.registry import WRITERS, output_format
from .docs import to_doc


def read_docs(path: str | PathLike[str], nlp: Language | None = None) -> Iterator[Doc]:
    """Yield the documents of any file or folder that `torder annotate` reads.

    Their annotation counts as the user's own, so a pipeline keeps it and fills in the rest.
    Pass that pipeline as `nlp`; to read and query them, none is needed.
    """
    path = Path(path)
    path.stat()
    for item in read_inputs([path], InputOptions(keep=True), _warn_of_omission):
        if isinstance(item, Failure):
            raise ValueError(f"{item.name}: {item.reason}")
        yield to_doc(item, nlp)


def _warn_of_omission(note: str) -> None:
    if isinstance(note, Omission):
        warnings.warn(note, stacklevel=2)


def write_docs(docs: Iterable[Doc], path: str | PathLike[str]) -> None:
    """Write documents in the format of the suffix: `.jsonl`, `.csv`, `.tml`, `.html`, `.txt`."""
    register_extensions()
    path = Path(path)
    format = output_format(path)
    write_file((render(doc, format) for doc in docs), format, path)


def render(doc: Doc, format: str, events: Sequence[Span] | None = None) -> object:
    """Render a document with some of its events, by default all.

    A format that marks events in the text shows the others plain, so they are removed from `doc`.
    """
    writer = WRITERS[format]
    if events is not None and writer.marks_text:
        doc.spans[EVENTS], events = sorted(events, key=lambda event: event.start), None
    return writer.render(to_report(doc, events))
