"""The names and file suffixes of the formats."""

from enum import StrEnum
from pathlib import Path


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"
    TIMEML = "timeml"
    HTML = "html"


#: The first suffix of each format is the one that is written.
SUFFIXES = {
    Format.TEXT: (".txt", ".text", ".md"),
    Format.JSON: (".jsonl", ".json", ".ndjson"),
    Format.CSV: (".csv", ".tsv"),
    Format.TIMEML: (".tml", ".timeml", ".xml"),
    Format.HTML: (".html", ".htm"),
}
_WRITTEN = ", ".join(suffixes[0] for suffixes in SUFFIXES.values())


def format_of(path: Path) -> Format | None:
    suffix = path.suffix.lower()
    return next((format for format, suffixes in SUFFIXES.items() if suffix in suffixes), None)


def output_format(path: Path) -> Format:
    """Refuse a suffix that would mislead whatever opens the file."""
    format = format_of(path)
    if format is None or path.suffix.lower() == ".tsv":
        raise ValueError(f"{path} names no output format: end it in {_WRITTEN}.")
    return format
