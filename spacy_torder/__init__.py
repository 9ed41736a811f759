"""When each event in an English text happened, and how any two are ordered."""

from typing import TYPE_CHECKING

from .chronology.entry import Entry
from .data.event import Event
from .data.offset import Offset
from .data.timex import Timex
from .order.allen import allen
from .order.anchor import Anchor
from .order.induce import induce
from .order.window import Window

if TYPE_CHECKING:
    from .extensions.chronology import merge

__all__ = ["Anchor", "Entry", "Event", "Offset", "Timex", "Window", "allen", "induce", "merge"]


def __getattr__(name: str) -> object:
    """Only `merge` needs spaCy, which takes seconds to import."""
    if name != "merge":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .extensions.chronology import merge

    return merge
