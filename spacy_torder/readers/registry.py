"""The one table of input formats."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from .json.documents import read_objects
from .options import InputFile, Item
from .tables.documents import read_csv, read_workbook
from .text import read_text
from .timeml.document import read_timeml_file


class Reader(NamedTuple):
    suffixes: tuple[str, ...]
    #: Yields a `Failure` for a bad document, and raises `ValueError` if it can read no further.
    read: Callable[[InputFile], Iterator[Item]]
    #: No other reader could make sense of such a file, so its suffix outranks `--input-format`.
    is_binary: bool = False


READERS = {
    "text": Reader((".txt", ".text", ".md"), read_text),
    "json": Reader((".jsonl", ".json", ".ndjson"), read_objects),
    "csv": Reader((".csv", ".tsv"), read_csv),
    "xlsx": Reader((".xlsx",), read_workbook, is_binary=True),
    "timeml": Reader((".tml", ".timeml", ".xml"), read_timeml_file),
}
#: Suffixes that no reader takes, and that must not be mistaken for plain text.
UNREADABLE = ".doc .docx .gz .htm .html .numbers .ods .odt .parquet .pdf .rtf .xls .zip".split()


def input_format(path: Path, chosen: str | None = None) -> str | None:
    """Name the reader for a file, if the user's choice or its suffix gives one."""
    suffix = path.suffix.lower()
    name = next((name for name, reader in READERS.items() if suffix in reader.suffixes), None)
    return name if name and READERS[name].is_binary else chosen or name
