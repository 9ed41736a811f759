"""When each event in an English text happened, and how any two are ordered."""

from .order.anchor import Anchor
from .timex.value import Timex

__all__ = ["Anchor", "Timex"]
