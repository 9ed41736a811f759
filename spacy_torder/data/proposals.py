"""What the heads propose, with chances, for the decoder to decide. Events go by their number."""

import datetime
from dataclasses import dataclass
from typing import NamedTuple

from ..order.anchor import Anchor
from ..order.days import ANY_DAY, Days
from .offset import Offset
from .segment import Range

#: The start, end and type of a time expression.
Evidence = tuple[int, int, str]


class BeginGuess(NamedTuple):
    """The event began within `days`, or with the event `base`; or by `offset` from either."""

    chance: float
    days: Days = ANY_DAY
    base: int | None = None
    offset: Offset | None = None
    stated: bool = False
    evidence: tuple[Evidence, ...] = ()
    #: Where the grammar got `days` by counting: the event to count from, once that is corrected.
    recount: tuple[int, Offset] | None = None

    @property
    def is_bounded(self) -> bool:
        """Whether it only puts the event between two bounds."""
        return not self.stated and self.offset is None


class AnchorGuess(NamedTuple):
    chance: float
    anchor: Anchor | None
    evidence: tuple[Evidence, ...] = ()


class ClockGuess(NamedTuple):
    evidence: Evidence
    #: Its first and last minute, and a number for its day: clocks of one day are comparable.
    minutes: tuple[int, int]
    day: int
    #: `None` for a part of the day, such as the morning.
    time: datetime.time | None


class Pairing(NamedTuple):
    """The chance of some relation to an event that stands earlier in the text."""

    other: int
    chance: float


class Cast(NamedTuple):
    """The names that stand before an event in its statement, and all those of its sentence."""

    actors: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()

    def excludes(self, other: "Cast") -> bool:
        """Whether each is told of someone whom the other's sentence does not name."""
        are_named = bool(self.actors and other.actors)
        return are_named and not (self.actors & other.names or other.actors & self.names)


@dataclass(frozen=True)
class Proposal:
    """All that is proposed of one event. Guesses come with the likeliest first."""

    begins: tuple[BeginGuess, ...] = ()
    anchors: tuple[AnchorGuess, ...] = ()
    clock: ClockGuess | None = None
    #: That it began after each of those.
    after: tuple[Pairing, ...] = ()
    #: That it is a further mention of that one.
    same: Pairing | None = None
    cast: Cast = Cast()
    #: That it belongs in a chronology, and that it is the mention which tells its event best.
    importance: float = 0.5
    lead: float = 0.5
    #: The words that state it: a clause, perhaps after its subject.
    statement: tuple[Range, ...] = ()
    #: Signed bytes of a unit vector, which is near those of the same event in other texts.
    signature: bytes = b""
    #: The anchor that a user set, which is then its only guess.
    is_given: bool = False
