"""A document as the writers get it, with its order already decided."""

from dataclasses import dataclass
from datetime import time

from ..order.chronology import OrderState
from ..order.window import Window
from .mention import Mention
from .segment import Structure
from .source import Source


@dataclass(frozen=True)
class Shown:
    """A mention, and the offsets of enough of its sentence to understand it."""

    mention: Mention
    clause: tuple[int, int]


@dataclass(frozen=True)
class TimelineEvent(Shown):
    #: Its number in `Report.order`.
    node: int
    #: The claimed window, or else that of its anchor.
    window: Window
    clock: time | None
    #: The first and last minute of its time of day.
    minutes: tuple[int, int] | None
    #: Places it among the events of other documents.
    sort_key: tuple[float, float]


@dataclass(frozen=True)
class Report:
    source: Source
    #: The events to show, in time order.
    timeline: tuple[TimelineEvent, ...]
    #: The time expressions to show, in text order.
    times: tuple[Shown, ...]
    #: The offset at which each sentence begins.
    sentences: tuple[int, ...]
    order: OrderState
    #: What its reader knew, and what its text shows.
    structure: Structure
