"""When each event in an English text happened, and how any two are ordered."""

from .data.offset import Offset
from .order.allen import allen
from .order.anchor import Anchor
from .order.event import Event
from .order.induce import induce
from .timex.value import Timex

__all__ = ["Anchor", "Event", "Offset", "Timex", "allen", "induce"]
