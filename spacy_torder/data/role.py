"""An event's part in its document's story, as the decoder settled it."""

from dataclasses import dataclass

from ..order.days import Days
from .segment import Range


@dataclass(frozen=True)
class Role:
    """Other events are named by their characters."""

    #: The chance that it belongs in a chronology.
    importance: float
    #: The mention that tells the same event best, which may be this one.
    lead: Range
    #: The words that state it: a clause, perhaps after its subject.
    statement: tuple[Range, ...] = ()
    #: Signed bytes of a unit vector, which is near those of the same event in other texts.
    signature: bytes = b""
    #: What is claimed of the days from the begins of other events to its own.
    gaps: tuple[tuple[Range, Days], ...] = ()
