"""The most coherent path of a story through the years that it states and those it leaves out.

A story moves on in small steps, seldom goes back, and mostly says so when it enters a new year.
Each move has a cost. A stated date may also be passed by as an aside, at a cost of its own. The
cheapest path gives each bare date its year, so a later date can correct an earlier guess.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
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


@dataclass(frozen=True)
class Stated:
    boundary: Boundary
    extent: Extent
    #: What it costs to pass it by.
    aside_cost: float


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


@dataclass(frozen=True)
class Step:
    """A move by so many years: "two years later"."""

    boundary: Boundary
    years: float
    #: Whether it names a whole calendar year: "the next year".
    is_whole_year: bool


Stop = Stated | Bare | Step


class Choice(NamedTuple):
    is_aside: bool
    year: int | None = None


class _Place(NamedTuple):
    story: Extent | None
    aside: Extent | None = None


class _Path(NamedTuple):
    cost: float
    choice: Choice
    before: _Path | None


# The costs were fitted on WikiWars 01–16 and on model-labelled texts.
_FORWARD, _BACK, _TURN = 1.0, 1.5, 0.5
_SHORT_GAP = 0.25
_UNSAID_NEW_YEAR, _UNSAID_OLD_YEAR, _UNSAID_LEAP = 0.7, 1.5, 4.0
_AGAINST_TENSE, _WRONG_WEEKDAY = 2.0, 4.0
#: The share of a move's cost that is left at each kind of boundary.
_EASE = (1.0, 1.0, 0.7, 0.4)
_BEAM = 12


def follow_story(stops: Sequence[Stop]) -> list[Choice]:
    """Return a choice for each stop. A bare date gets no year if no stated one is near."""
    paths = {_Place(None): _Path(0, Choice(False), None)}
    for stop, ahead in zip(stops, _next_stated(stops), strict=True):
        paths = _advance(paths, stop, ahead)
    path, choices = min(paths.values(), key=lambda path: path.cost), []
    while path.before:
        choices.append(path.choice)
        path = path.before
    return choices[::-1]


def _next_stated(stops: Sequence[Stop]) -> list[Extent | None]:
    """Return for each stop the next stated date of its section."""
    extents: list[Extent | None] = []
    ahead = None
    for stop in reversed(stops):
        extents.append(ahead)
        ahead = stop.extent if isinstance(stop, Stated) else ahead
        ahead = None if stop.boundary is Boundary.SECTION else ahead
    return extents[::-1]


def _advance(
    paths: Mapping[_Place, _Path], stop: Stop, ahead: Extent | None
) -> dict[_Place, _Path]:
    best: dict[_Place, _Path] = {}
    for place, path in paths.items():
        for cost, reached, choice in _moves(place, stop, ahead):
            if reached not in best or path.cost + cost < best[reached].cost:
                best[reached] = _Path(path.cost + cost, choice, path)
    return dict(nsmallest(_BEAM, best.items(), key=lambda item: item[1].cost))


def _moves(
    place: _Place, stop: Stop, ahead: Extent | None
) -> Iterator[tuple[float, _Place, Choice]]:
    story = place.story
    aside = place.aside if stop.boundary is Boundary.NONE else None
    match stop:
        case Stated(boundary, extent, aside_cost):
            cost = _travel(story, extent) * _EASE[boundary]
            yield cost, _Place(_narrowed(extent, story)), Choice(False)
            if story:
                yield aside_cost, _Place(story, extent), Choice(True)
        case Step() if aside:
            yield 0, _Place(story, _stepped(aside, stop)), Choice(True)
        case Step():
            yield 0, _Place(story and _stepped(story, stop)), Choice(False)
        case Bare():
            aside = aside if stop.may_join_aside else None
            is_aside = story is not None and (stop.is_aside or aside is not None)
            options = list(_years(stop, aside or story, ahead))
            for cost, year, extent in options:
                reached = _Place(story, extent) if is_aside else _Place(_narrowed(extent, story))
                yield cost, reached, Choice(is_aside, year)
            if not options:
                yield 0, _Place(story), Choice(False)


def _years(
    bare: Bare, origin: Extent | None, ahead: Extent | None
) -> Iterator[tuple[float, int, Extent]]:
    near = {floor(extent.first) for extent in (origin, ahead) if extent}
    for year in sorted({year + step for year in near for step in (-1, 0, 1)}):
        extent = Extent(year + bare.extent.first, year + bare.extent.last)
        if extent.first > bare.latest:
            continue
        cost = _WRONG_WEEKDAY * (bare.years is not None and year not in bare.years)
        if origin:
            cost += (_travel(origin, extent) + _unsaid(origin, extent)) * _EASE[bare.boundary]
            side = (extent.first > origin.last) - (extent.last < origin.first)
            cost += _AGAINST_TENSE * (side * bare.direction < 0)
        elif ahead:
            cost += _unsaid(extent, ahead)
        yield cost, year, extent


def _travel(origin: Extent | None, target: Extent) -> float:
    """The cost grows ever more slowly: a century is hardly further than a decade."""
    if origin is None:
        return 0
    if target.last < origin.first:
        return _TURN + _BACK * log1p((origin.first - target.last) / _SHORT_GAP)
    return _FORWARD * log1p(max(target.first - origin.last, 0) / _SHORT_GAP)


def _unsaid(origin: Extent, target: Extent) -> float:
    """Return the cost of changing the year without a word. A winter lies in two years."""
    forward, back = (
        floor(target.first) - floor(origin.last),
        floor(origin.first) - floor(target.last),
    )
    cost = _UNSAID_NEW_YEAR * (forward > 0) + _UNSAID_OLD_YEAR * (back > 0)
    return cost + _UNSAID_LEAP * (max(forward, back) > 1)


def _narrowed(extent: Extent, story: Extent | None) -> Extent:
    """A story that has reached June 1941 is not taken back to January by "in 1941"."""
    is_within = story is not None and extent.first <= story.first <= extent.last
    return Extent(story.first, extent.last) if story and is_within else extent


def _stepped(origin: Extent, step: Step) -> Extent:
    if step.is_whole_year:
        year = floor(origin.first) + step.years
        return Extent(year, year + 0.999)
    return Extent(origin.first + step.years, origin.last + step.years)
