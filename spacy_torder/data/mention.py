"""An event, a time expression or a signal, by character offset."""

from dataclasses import dataclass
from datetime import time

from ..order.anchor import Anchor
from ..order.window import Window
from .event import Event
from .role import Role
from .timex import Timex


@dataclass(frozen=True)
class Mention:
    id: str
    start: int
    end: int
    label: str = ""
    event: Event | None = None
    timex: Timex | None = None
    anchor: Anchor | None = None
    anchor_score: float | None = None
    anchor_evidence: tuple[str, ...] = ()
    #: The id of the time expression that gives an event's time of day, and a number for that day.
    clock: tuple[str, int] | None = None
    #: What the decoder settled of an event. A `window` of `None` leaves that to the anchor.
    window: Window | None = None
    #: Its time of day, where `clock` names an amount that was counted from another event.
    counted_clock: time | None = None
    #: A person set `counted_clock`, or left it empty to say that there is no time of day.
    is_clock_given: bool = False
    #: Sorts a document's events by begin.
    rank: int | None = None
    role: Role | None = None
