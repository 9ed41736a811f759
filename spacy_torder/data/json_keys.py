"""The names that the reader and the writer of our own JSON share."""

from typing import Any

Json = dict[str, Any]

VERSION_KEY, VERSION = "torder_format", 1
#: For each list of mentions: the key of a mention's label, and its default.
LABELS = {
    "events": ("class", "OCCURRENCE"),
    "timexes": ("type", "DATE"),
    "signals": ("label", "SIGNAL"),
}
