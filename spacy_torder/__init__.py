"""When each event in an English text happened, and how any two are ordered."""

from .data.event import Event
from .data.offset import Offset
from .data.timex import Timex
from .order.allen import allen
from .order.anchor import Anchor
from .order.induce import induce

__all__ = ["Anchor", "Event", "Offset", "Timex", "allen", "induce"]
