"""The most coherent path of a story through the years that it states and those it leaves out.

A story moves on in small steps, seldom goes back, and mostly says so when it enters a new year.
Each move has a cost. A stated date may also be passed by as an aside, at a cost of its own. The
cheapest path gives each bare date its year, so a later date can correct an earlier guess.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from heapq import nsmallest
from math import floor, inf, log1p
from typing import NamedTuple


class Extent(NamedTuple):
    """A stretch of time in years: July 1914 is about 1914.5 to 1914.58. 1 BC is year 0."""

    first: float
    last: float


class Boundary(IntEnum):
    """The strongest boundary in the text between one date and the next."""

    NONE = 0
    SENTENCE = 1
    PARAGRAPH = 2
    SECTION = 3


class Role(IntEnum):
    """How a sentence uses a date."""

    LEADING = 0  # In May 1950, …
    PLAIN = 1
    BARE_YEAR = 2
    DESCRIBING = 3  # a 2005 study, until 1950
    NAMING = 4  # the 1950 World Cup
    BACKGROUND = 5  # (1890–1950), since 1950
    PRESENT = 6  # today


class Voice(IntEnum):
    """The time that a clause speaks from, by its tense."""

    STORY = 0
    PRESENT = 1  # The charge on 3 July is well known.
    TODAY = 2  # It will open in May. She has been ill since May.


@dataclass(frozen=True)
class Stated:
    boundary: Boundary
    extent: Extent
    role: Role


@dataclass(frozen=True)
class Bare:
    boundary: Boundary
    #: Its place within any year, from 0.
    extent: Extent
    #: The side of the story's time on which its clause puts it, or 0.
    direction: int = 0
    #: It cannot begin after this, if it is told as past.
    latest: float = inf
    #: The years that it can be in, if its weekday or 29 February rules some out.
    years: frozenset[int] | None = None
    #: Whether it goes with an aside just before it.
    may_join_aside: bool = False
    is_aside: bool = False
    #: How many years from the creation date it is if it counts from there, as in news.
    from_today: float | None = None
    voice: Voice = Voice.STORY
    #: The year of the heading above it, unless the text has since moved to another.
    heading: int | None = None


@dataclass(frozen=True)
class Step:
    """A move by so many years: "two years later"."""

    boundary: Boundary
    years: float
    #: Whether it names a whole calendar year: "the next year".
    is_whole_year: bool = False
    #: The place in the year at which it next arrives: "the following April".
    lands: Extent | None = None


Stop = Stated | Bare | Step


class _Place(NamedTuple):
    story: Extent | None
    #: The date that was last passed by, if the story has not moved since.
    aside: Extent | None = None
    is_background: bool = False


class _Path(NamedTuple):
    cost: float
    year: int | None
    before: _Path | None


@dataclass(frozen=True)
class Costs:
    """Fitted on WikiWars 01–16 and on model-labelled texts."""

    #: A move grows dearer with the logarithm of its length in these units of years.
    stride: float = 0.125
    back: float = 1.5
    turn: float = 0.25
    #: A bare date in another year than the story's.
    next_year: float = 0.7
    last_year: float = 0.75
    far_year: float = 4.0
    #: The first dates of a text taking their year from a later sentence.
    borrowed_year: float = 2.0
    against_tense: float = 2.0
    wrong_weekday: float = 3.0
    #: Going back to a year that is only part of a name.
    named_year: float = 1.0
    against_heading: float = 1.5
    #: A bare date counting from the creation date, and more the less the text is like news.
    today: float = 2.0
    today_in_story: float = 1.0
    today_in_news: float = 3.0
    #: How much of that is spared if only a bare year in an earlier paragraph speaks for the story.
    weak_story: float = 2.5
    #: Staying in the story, in each `Voice`.
    voice: tuple[float, ...] = (0.0, 4.0, 20.0)
    #: The share of a move's cost that is left at each `Boundary`.
    ease: tuple[float, ...] = (1.0, 1.0, 0.7, 0.4)
    #: Passing by a date in each `Role`.
    aside: tuple[float, ...] = (8.0, 4.0, 3.0, 1.0, 1.0, 0.3, 6.0)


COSTS = Costs()
_BEAM = 8
_Move = tuple[float, _Place, int | None]


def follow_story(stops: Sequence[Stop], sureness: float) -> list[int | None]:
    """Return each bare date's year. Other stops, and dates that count from today, get `None`.

    `sureness` is the logarithm of the odds that the text is a story and not news.
    """
    paths = {_Place(None): _Path(0, None, None)}
    in_story = COSTS.today + COSTS.today_in_story * sureness
    today = in_story if sureness > 0 else COSTS.today_in_news * sureness
    for stop, ahead in zip(stops, _next_stated(stops), strict=True):
        best: dict[_Place, _Path] = {}
        for place, path in paths.items():
            for cost, reached, year in _moves(place, stop, ahead, today):
                if reached not in best or path.cost + cost < best[reached].cost:
                    best[reached] = _Path(path.cost + cost, year, path)
        paths = dict(nsmallest(_BEAM, best.items(), key=lambda item: item[1].cost))
    path, years = min(paths.values(), key=lambda path: path.cost), []
    while path.before:
        years.append(path.year)
        path = path.before
    return years[::-1]


def _next_stated(stops: Sequence[Stop]) -> list[Stated | None]:
    """Return for each stop the next stated date, with the strongest boundary before it."""
    result: list[Stated | None] = []
    ahead = None
    for stop in reversed(stops):
        result.append(ahead)
        if isinstance(stop, Stated):
            ahead = None if stop.role is Role.PRESENT else stop
        elif ahead and stop.boundary > ahead.boundary:
            ahead = replace(ahead, boundary=stop.boundary)
    return result[::-1]


def _moves(place: _Place, stop: Stop, ahead: Stated | None, today: float) -> Iterator[_Move]:
    story, aside, is_background = place
    match stop:
        case Stated(boundary, extent, role):
            cost = _travel(story, extent) * COSTS.ease[boundary]
            cost += COSTS.named_year * bool(
                role is Role.NAMING and story and extent.last < story.first
            )
            yield cost, _Place(_narrowed(extent, story)), None
            if story or role is Role.BACKGROUND:
                passed = _Place(story, extent, role is Role.BACKGROUND)
                yield COSTS.aside[role], passed, None
        case Step(Boundary.NONE) if aside:
            yield 0, place._replace(aside=_stepped(aside, stop)), None
        case Step() if aside and not is_background:  # What is counted from was no aside after all.
            yield _travel(story, aside), _Place(_stepped(aside, stop)), None
        case Step():
            yield 0, _Place(story and _stepped(story, stop)), None
        case Bare():
            yield from _bare_moves(place, stop, ahead, today)


def _bare_moves(place: _Place, bare: Bare, ahead: Stated | None, today: float) -> Iterator[_Move]:
    story = place.story
    aside = place.aside if bare.may_join_aside and bare.boundary is Boundary.NONE else None
    is_aside = aside is not None or (story is not None and bare.is_aside)
    options = list(_years(bare, aside or story, ahead))
    is_ruled = bare.voice is Voice.STORY and any(year == bare.heading for _, year, _ in options)
    against = COSTS.voice[bare.voice] if bare.from_today is not None else 0
    for cost, year, extent in options:
        reached = _Place(story, extent, True) if is_aside else _Place(_narrowed(extent, story))
        yield cost + against, reached, year
    if bare.from_today is not None and not is_ruled:
        cost = today + log1p(bare.from_today / COSTS.stride)
        if story and story.last - story.first > 0.9 and bare.boundary >= Boundary.PARAGRAPH:
            cost -= COSTS.weak_story
        yield cost if story else cost - COSTS.today, _Place(story), None
    elif not options:
        yield 0, _Place(story), None


def _years(
    bare: Bare, origin: Extent | None, ahead: Stated | None
) -> Iterator[tuple[float, int, Extent]]:
    near = {floor(extent.first) for extent in (origin, ahead and ahead.extent) if extent}
    for year in sorted({year + step for year in near for step in (-1, 0, 1)}):
        extent = Extent(year + bare.extent.first, year + bare.extent.last)
        if extent.first > bare.latest:
            continue
        cost = 0.0 if bare.years is None or year in bare.years else COSTS.wrong_weekday
        if bare.heading not in (None, year) and not bare.is_aside:
            cost += COSTS.against_heading
        if origin:
            cost += (_travel(origin, extent) + _unsaid(origin, extent)) * COSTS.ease[bare.boundary]
            side = (extent.first > origin.last) - (extent.last < origin.first)
            cost += COSTS.against_tense * (side * bare.direction < 0)
        elif ahead:
            distance = max(ahead.boundary, ahead.role >= Role.BARE_YEAR)
            cost += _unsaid(extent, ahead.extent) + COSTS.borrowed_year * distance
        yield cost, year, extent


def _travel(origin: Extent | None, target: Extent) -> float:
    """The cost grows ever more slowly: a century is hardly further than a decade."""
    if origin is None:
        return 0
    if target.last < origin.first:
        return COSTS.turn + COSTS.back * log1p((origin.first - target.last) / COSTS.stride)
    return log1p(max(target.first - origin.last, 0) / COSTS.stride)


def _unsaid(origin: Extent, target: Extent) -> float:
    """Return the cost of changing the year without a word. A winter lies in two years."""
    forward, back = (
        floor(target.first) - floor(origin.last),
        floor(origin.first) - floor(target.last),
    )
    cost = COSTS.next_year * (forward > 0) + COSTS.last_year * (back > 0)
    return cost + COSTS.far_year * (max(forward, back) > 1)


def _narrowed(extent: Extent, story: Extent | None) -> Extent:
    """A story that has reached June 1941 is not taken back to January by "in 1941"."""
    is_within = story is not None and extent.first <= story.first <= extent.last
    return Extent(story.first, extent.last) if story and is_within else extent


def _stepped(origin: Extent, step: Step) -> Extent:
    year: float
    if step.lands:
        year = floor(origin.first) + (floor(origin.first) + step.lands.first <= origin.last)
        return Extent(year + step.lands.first, year + step.lands.last)
    if step.is_whole_year:
        year = floor(origin.first) + step.years
        return Extent(year, year + 0.999)
    return Extent(origin.first + step.years, origin.last + step.years)
