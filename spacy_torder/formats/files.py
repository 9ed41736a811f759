"""Annotated documents to and from files."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc

from ..extensions import register_extensions
from .docs import to_doc
from .json import read_json
from .names import Format, format_of, output_format
from .timeml_document import read_timeml_document
from .writers import render, write_file


def read_docs(path: str | PathLike[str], nlp: Language | None = None) -> Iterator[Doc]:
    """Yield the documents of a file of our JSON, or of TimeML (`.tml`, `.timeml`, `.xml`).

    Their annotation counts as the user's own, so a pipeline keeps it and fills in the rest.
    Pass that pipeline as `nlp`; to read and query them, none is needed.
    """
    path = Path(path)
    if format_of(path) is not Format.TIMEML:
        yield from (to_doc(record, nlp) for record in read_json(path))
        return
    try:
        with path.open("rb") as stream:
            doc = to_doc(read_timeml_document(stream, path.stem), nlp)
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    yield doc


def write_docs(docs: Iterable[Doc], path: str | PathLike[str]) -> None:
    """Write documents in the format of the suffix: `.jsonl`, `.csv`, `.tml`, `.html`, `.txt`."""
    register_extensions()
    path = Path(path)
    format = output_format(path)
    write_file((render(doc, format) for doc in docs), format, path)
