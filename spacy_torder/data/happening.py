"""The labels that the story head learns from, and is scored against."""

from dataclasses import dataclass
from typing import Literal

from ..order.days import ANY_DAY, Days
from .segment import Range

#: How the text dates an event: outright, roughly, or by the dated events around it. The `origin`
#: is the event from which a document with no calendar counts its days.
Kind = Literal["stated", "about", "between", "origin"]


@dataclass(frozen=True)
class Basis:
    """What a begin is measured from."""

    how: Literal["at", "after", "before"]
    #: The words of a time or an event, or `None` for the day of writing.
    target: Range | None
    is_event: bool = False
    #: The words that say by how much.
    amount: Range | None = None


@dataclass(frozen=True)
class Happening:
    """One real event. The mention that tells it best comes first."""

    mentions: tuple[Range, ...]
    #: `None` if its begin is not labelled.
    kind: Kind | None = None
    days: Days = ANY_DAY
    #: Whether `days` are ordinals. If not, they count from the origin.
    on_calendar: bool = True
    #: As `HH:MM`.
    clock: str | None = None
    basis: Basis | None = None
    is_entry: bool = False
    #: Its place among the entries, by begin. Entries whose order is open share a step.
    step: int | None = None
    #: The words that state it: a clause, perhaps after its subject.
    statement: tuple[Range, ...] = ()


@dataclass(frozen=True)
class Chronicle:
    """A document's happenings, and what may be concluded from that which they leave out."""

    happenings: tuple[Happening, ...]
    #: Any other event is no entry, and a happening without a clock has none.
    has_entries: bool = False
    #: Different happenings are different events.
    has_sameness: bool = False
    #: Pairs of mentions whose first began before their second.
    ordered: tuple[tuple[Range, Range], ...] = ()
