"""What the grammar produces: the meaning of the words alone, before any context is applied."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar

from ..lexicon.units import Unit
from ..lexicon.zones import Zone

_SUBDIVISIONS = {
    Unit.MILLENNIUM: (1000, Unit.YEAR), Unit.CENTURY: (100, Unit.YEAR),
    Unit.DECADE: (10, Unit.YEAR), Unit.YEAR: (12, Unit.MONTH), Unit.DAY: (24, Unit.HOUR),
    Unit.HOUR: (60, Unit.MINUTE), Unit.MINUTE: (60, Unit.SECOND),
}  # fmt: skip


class Origin(Enum):
    """What a relative expression counts from."""

    CREATION = auto()  # yesterday
    FOCUS = auto()  # the day before
    TOPIC = auto()  # the end of the year: the focus in a story, else the creation date


class Doubt(Enum):
    """Why a reading is latent: it counts only if its context, or the tagger, confirms it."""

    YEAR = auto()  # 1850 metres
    SPELLED_YEAR = auto()  # twenty twenty vision
    NAME = auto()  # April said, the Sun
    SEASON = auto()  # a fall in prices
    NUMBERS = auto()  # 3/4 cup
    DAY_NUMBER = auto()  # the 5th floor
    CLOCK = auto()  # John 3:16
    HOUR = auto()  # at 9
    NOUN_PHRASE = auto()  # the past president
    PREPOSITION = auto()  # two days before the vote
    DELAY = auto()  # two weeks time, unless after "in"
    ENDED = auto()  # the year, unless it ended on a given day
    COUNT = auto()  # the third day running
    AGE = auto()  # an average age of 40
    DOSE = auto()  # a bid for the firm
    CLIPPED_LENGTH = auto()  # seat 3d, a score of 3/7
    SHORT_YEAR = auto()  # in 793 cases
    WEAK = auto()  # then, a good day: only the tagger can tell


@dataclass(frozen=True, kw_only=True)
class Expression:
    mod: str | None = None
    doubt: Doubt | None = None


@dataclass(frozen=True)
class Vague(Expression):
    """`PAST_REF`, `PRESENT_REF` or `FUTURE_REF`."""

    value: str


@dataclass(frozen=True)
class Duration(Expression):
    """A count of each unit, coarsest first. The count of "several" is `None`."""

    parts: tuple[tuple[float | None, Unit], ...]
    #: The lower count of "3 to 5 days".
    least: float | None = None

    @property
    def finest(self) -> Unit:
        return self.parts[-1][1]


@dataclass(frozen=True)
class Stretch(Expression):
    """A duration that is tied to a time, "the past two years", and so cannot be an offset."""

    length: Duration


@dataclass(frozen=True)
class Recurrence(Expression):
    every: Duration | Point
    quant: str | None = None
    freq: str | None = None


class Point(Expression):
    """A stretch of the calendar or the clock, as long as its grain."""

    @property
    def grain(self) -> Unit:
        raise NotImplementedError


@dataclass(frozen=True)
class Year(Point):
    """A year, or the decade or century that begins with it."""

    number: int
    unit: Unit = Unit.YEAR
    before_christ: bool = False
    lacks_century: bool = False

    @property
    def grain(self) -> Unit:
        return self.unit


@dataclass(frozen=True)
class Named(Point):
    """A point that comes round again, such as "March": the context must say which one."""

    unit: ClassVar[Unit] = Unit.DAY
    cycle: ClassVar[Unit] = Unit.YEAR

    @property
    def grain(self) -> Unit:
        return self.unit


@dataclass(frozen=True)
class Month(Named):
    unit = Unit.MONTH
    number: int


@dataclass(frozen=True)
class Season(Named):
    unit = Unit.SEASON
    first_month: int


@dataclass(frozen=True)
class Quarter(Named):
    unit = Unit.QUARTER
    number: int


@dataclass(frozen=True)
class Half(Named):
    unit = Unit.HALF
    number: int


@dataclass(frozen=True)
class IsoWeek(Named):
    unit = Unit.WEEK
    number: int


@dataclass(frozen=True)
class MonthDay(Named):
    month: int
    day: int
    weekday: int | None = None


@dataclass(frozen=True)
class NumericDay(Named):
    """A day and a month in an order that the document must settle: 3/4."""

    first: int
    second: int
    #: Only those who put the day first write 3.4.2021.
    is_dotted: bool = False


@dataclass(frozen=True)
class Holiday(Named):
    name: str
    days_after: int = 0


@dataclass(frozen=True)
class DayOfMonth(Named):
    cycle = Unit.MONTH
    number: int
    weekday: int | None = None


@dataclass(frozen=True)
class Weekday(Named):
    """From 1 for Monday to 7 for Sunday."""

    cycle = Unit.WEEK
    number: int


@dataclass(frozen=True)
class Weekend(Named):
    unit = Unit.WEEKEND
    cycle = Unit.WEEK


@dataclass(frozen=True)
class Within(Point):
    """A named point in a given period: "March 1998", "Monday of next week"."""

    named: Named
    period: Point

    @property
    def grain(self) -> Unit:
        return self.named.grain


@dataclass(frozen=True)
class Nth(Point):
    """A counted part of a period: "the first Saturday of June". The last is number -1."""

    number: int
    part: Weekday | Unit
    period: Point

    @property
    def grain(self) -> Unit:
        return self.part if isinstance(self.part, Unit) else Unit.DAY


@dataclass(frozen=True)
class Adjacent(Point):
    """The last (-1), this (0) or the next (1) occurrence of a named point."""

    named: Named
    direction: int
    origin: Origin | Point = Origin.CREATION

    @property
    def grain(self) -> Unit:
        return self.named.grain


@dataclass(frozen=True)
class Shift(Point):
    """The point at a distance before (-1), at (0) or after (1) an origin: "two days later"."""

    distance: Duration
    direction: int
    origin: Origin | Point = Origin.CREATION
    #: Whether the distance is stated ("a week later"), not just implied ("the next week").
    is_measured: bool = False

    @property
    def grain(self) -> Unit:
        if isinstance(self.origin, Point):
            return min(self.origin.grain, self.distance.finest)
        return self.distance.finest


#: Stands for the event that the text last told of, as in "after two more days".
LAST_EVENT = "that"


@dataclass(frozen=True)
class FromEvent(Point):
    """The point at a distance before (-1) or after (1) an event: "postoperative day 3"."""

    distance: Duration
    direction: int = 1
    #: The words that name the event. With none, it is whatever began the story.
    event: tuple[str, ...] = ()
    #: Whether it is the whole unit that begins at that distance: "in week 3".
    is_running: bool = False
    #: Whether its words are a duration, which is its value if the event has no date.
    is_length: bool = False

    @property
    def grain(self) -> Unit:
        return self.distance.finest


@dataclass(frozen=True)
class ClockTime(Point):
    """A time of day. If `half_day_unknown`, it may as well be twelve hours later."""

    hour: int
    minute: int = 0
    second: int | None = None
    half_day_unknown: bool = False
    zone: Zone | None = None

    @property
    def grain(self) -> Unit:
        return Unit.MINUTE


@dataclass(frozen=True)
class PartOfDay(Point):
    code: str

    @property
    def grain(self) -> Unit:
        return Unit.HOUR


@dataclass(frozen=True)
class Overnight(PartOfDay):
    """The night that leads into a day or out of it, as the tense says."""


@dataclass(frozen=True)
class OnDay(Point):
    time: ClockTime | PartOfDay
    day: Point

    @property
    def grain(self) -> Unit:
        return self.time.grain


@dataclass(frozen=True)
class Range(Expression):
    """Two points, one of which means nothing without the other: "3–5 May"."""

    first: Point
    last: Point
    #: The other items of a list: "3, 4 and 5 May".
    between: tuple[Point, ...] = ()


def duration(count: float | None, unit: Unit) -> Duration:
    return Duration(((count, unit),))


def step(count: int, unit: Unit, origin: Origin | Point = Origin.CREATION) -> Shift:
    """Return the point that is `count` units after the origin."""
    return Shift(duration(abs(count), unit), (count > 0) - (count < 0), origin)


def in_whole_units(length: Duration) -> list[tuple[float | None, Unit]]:
    """Write 1.5 hours as 1 hour and 30 minutes, and decades as years, as the corpora do."""
    parts: list[tuple[float | None, Unit]] = []
    for count, unit in length.parts:
        size, finer = _SUBDIVISIONS.get(unit, (1, unit))
        if count is None and unit is Unit.DECADE:
            parts.append((None, finer))
        elif count is not None and unit > Unit.YEAR:
            parts.append((count * size, finer))
        elif count is not None and count % 1 and size > 1 and not length.parts[1:]:
            parts += [(int(count), unit)] if count > 1 else []
            parts.append((round(count % 1 * size), finer))
        else:
            parts.append((count, unit))
    return parts
