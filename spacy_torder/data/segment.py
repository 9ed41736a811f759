"""The parts of a text that have their own date or citation."""

from dataclasses import dataclass
from datetime import date, time


@dataclass(frozen=True)
class Segment:
    """A run of characters: a message, a section, a page. A text's segments are in order, and do
    not overlap. Each is complete: a page within a message repeats the message's fields.
    """

    start: int
    end: int
    #: Where a person finds it: `p. 3`, `¶ 12`, a heading, or a sender and the time sent.
    citation: str = ""
    #: When it was written, if not on the creation date. "Yesterday" counts from this day.
    written: date | None = None
    written_at: time | None = None
    #: The day that a heading or a stated default gives to what it tells.
    day: date | None = None
    #: The zone of its clock times where they name none, as ISO 8601 writes it: `Z`, `-05:00`.
    zone: str | None = None
    sender: str | None = None
