"""The names that the reader and the writer of our own JSON share."""

from typing import Any
from zlib import crc32

Json = dict[str, Any]

VERSION_KEY, VERSION = "torder_format", 2
#: The fields of a `Structure` that list ranges.
RANGE_KEYS = ("masked", "literals", "headers")
#: In TimeML's attributes, what `null` is in JSON. ISO 8601 writes an open end so.
OPEN_END = ".."
#: For each list of mentions: the key of a mention's label, and its default.
LABELS = {
    "events": ("class", "OCCURRENCE"),
    "timexes": ("type", "DATE"),
    "signals": ("label", "SIGNAL"),
}


def checksum(text: str) -> int:
    """Tell whether a text is still the one that some offsets were counted in."""
    return crc32(text.encode(errors="replace"))
