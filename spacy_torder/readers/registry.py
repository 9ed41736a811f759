"""The one table of input formats."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from .documents.mail import read_mail, read_web_archive
from .documents.markdown import read_markdown
from .documents.pdf import read_pdf
from .documents.web import read_web_page
from .documents.word import read_word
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
    "text": Reader((".txt", ".text", ".log"), read_text),
    "markdown": Reader((".md", ".markdown", ".mdx", ".qmd", ".rmd"), read_markdown),
    "email": Reader((".eml", ".mbox", ".mbx"), read_mail),
    "html": Reader((".html", ".htm", ".xhtml"), read_web_page),
    "mhtml": Reader((".mhtml", ".mht"), read_web_archive),
    "docx": Reader((".docx", ".docm"), read_word, is_binary=True),
    "pdf": Reader((".pdf",), read_pdf, is_binary=True),
    "json": Reader((".jsonl", ".json", ".ndjson"), read_objects),
    "csv": Reader((".csv", ".tsv"), read_csv),
    "xlsx": Reader((".xlsx", ".xlsm"), read_workbook, is_binary=True),
    "timeml": Reader((".tml", ".timeml", ".xml"), read_timeml_file),
}
#: Suffixes that no reader takes, and that must not be mistaken for plain text, with the way out.
UNREADABLE = {
    **dict.fromkeys((".doc", ".dotx", ".odt", ".pages", ".rtf", ".wpd"), "save it as .docx"),
    **dict.fromkeys((".numbers", ".ods", ".parquet", ".xls", ".xlsb"), "save it as .xlsx or .csv"),
    **dict.fromkeys((".msg", ".ost", ".pst"), "save it as .eml or .mbox"),
    **dict.fromkeys((".ppt", ".pptx", ".epub"), "save it as .pdf"),
    **dict.fromkeys((".jpeg", ".jpg", ".png", ".tif", ".tiff"), "run text recognition (OCR) on it"),
    **dict.fromkeys((".7z", ".gz", ".zip"), "unpack it"),
}


def input_format(path: Path, chosen: str | None = None) -> str | None:
    """Name the reader for a file, if the user's choice or its suffix gives one."""
    suffix = path.suffix.lower()
    name = next((name for name, reader in READERS.items() if suffix in reader.suffixes), None)
    return name if name and READERS[name].is_binary else chosen or name
