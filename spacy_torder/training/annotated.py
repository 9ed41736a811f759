"""A user's annotated documents, as JSON, TimeML or DocBin."""

from collections.abc import Iterator
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc

from ..data.source import Source
from ..formats.docs import to_doc
from ..readers.json.annotated import read_json
from ..readers.timeml.markup import read_timeml
from .corpus import read_documents

_JSON, _TIMEML = (".json", ".jsonl"), (".tml", ".xml")


def read_records(path: Path) -> Iterator[Source]:
    """Read a JSON or TimeML file, or all those under a folder."""
    for file in _files(path, _JSON + _TIMEML):
        yield from read_json(file) if file.suffix.lower() in _JSON else [read_timeml(file)]


def read_parts(path: Path, nlp: Language) -> dict[str, list[Doc]]:
    """Read each DocBin as a part of its own, and all other documents as one."""
    parts = {
        file.stem: [doc for _, doc in read_documents(file, nlp)]
        for file in _files(path, (".spacy",))
    }
    parts = parts or {path.stem: [to_doc(record, nlp) for record in read_records(path)]}
    if not all(parts.values()):
        raise ValueError(
            f"{path} holds no documents in a .spacy, .json, .jsonl, .tml or .xml file."
        )
    return parts


def _files(path: Path, suffixes: tuple[str, ...]) -> list[Path]:
    if not path.exists():
        raise ValueError(f"There is no file or folder {path}.")
    return sorted(file for file in (path, *path.rglob("*")) if file.suffix.lower() in suffixes)
