"""When each event in an English text happened, and how any two are ordered."""

from .chronology.entry import Entry
from .data.event import Event
from .data.offset import Offset
from .data.timex import Timex
from .order.allen import allen
from .order.anchor import Anchor
from .order.induce import induce
from .order.window import Window

__all__ = ["Anchor", "Entry", "Event", "Offset", "Timex", "Window", "allen", "induce"]
