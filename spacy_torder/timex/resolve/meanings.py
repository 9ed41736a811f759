"""Give each expression of a text its value, in order, keeping track of the time in focus."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date, datetime, time
from itertools import groupby
from typing import NamedTuple

from ...data.segment import Segment, Structure, covers
from ..grammar.expressions import (
    LAST_EVENT,
    Duration,
    Expression,
    FromEvent,
    MonthDay,
    Named,
    OnDay,
    Point,
    Recurrence,
    Shift,
    Stretch,
    Vague,
    Weekday,
)
from ..grammar.verb_forms import Tense
from ..lexicon.tokens import DASH, Tokens
from ..lexicon.units import Unit
from ..select.finder import Found
from ..value import Timex
from .dated_events import DatedEvents
from .focus import Focus
from .moment import UNKNOWN_DAY, Known, Moment, duration_value, moment_of
from .offsets import offset_of
from .points import resolve, resolve_beside
from .shared_parts import is_range, share_parts
from .viewpoint import Viewpoint
from .zones import offsets_used

#: An offset of this many years is a round figure, and may lead off the calendar.
_AGES = 2000
_NO_SEGMENT = Segment(0, 0)


class Meaning(NamedTuple):
    label: str
    timex: Timex


def meanings(
    tokens: Tokens,
    found: list[Found],
    structure: Structure,
    creation: date | None,
    *,
    narrative: bool | None,
    day_first: bool,
    given: Mapping[int, Moment],
) -> Iterator[Meaning | None]:
    """Yield each expression's meaning, or `None` for an impossible date.

    `given` holds the values that are known already, by first token. Later ones count from them.
    """
    base = Viewpoint(day_first=day_first, offsets=offsets_used(found, structure))
    by_author = groupby(found, lambda item: _author(tokens, item, structure))
    runs = [(author, list(items)) for author, items in by_author]
    edges = [0, *(items[0].start for _, items in runs[1:]), len(tokens)]
    for n, ((written, at, _), items) in enumerate(runs):
        now = datetime.combine(written, at) if written and at else written or creation
        view = base._replace(creation=moment_of(now) if now else UNKNOWN_DAY)
        shared = share_parts(tokens, items)
        told = [item for item in shared if not _is_in_header(tokens, item, structure)]
        focus = Focus(
            tokens, told, slice(*edges[n : n + 2]), view, narrative=narrative, given=given
        )
        values = _values(tokens, shared, structure, focus, given)
        for item, meaning in zip(items, values, strict=True):
            if meaning and (offset := offset_of(item.expression)):
                meaning = meaning._replace(timex=replace(meaning.timex, offset=offset))
            yield meaning


def _segment_of(tokens: Tokens, item: Found, structure: Structure) -> Segment:
    return structure.segment_at(tokens.starts[item.start]) or _NO_SEGMENT


def _author(
    tokens: Tokens, item: Found, structure: Structure
) -> tuple[date | None, time | None, str | None]:
    """Each message of a thread is read as a text of its own."""
    segment = _segment_of(tokens, item, structure)
    return segment.written, segment.written_at, segment.sender


def _is_in_header(tokens: Tokens, item: Found, structure: Structure) -> bool:
    return covers(structure.headers, tokens.starts[item.start], tokens.ends[item.end - 1])


def _values(
    tokens: Tokens,
    found: list[Found],
    structure: Structure,
    focus: Focus,
    given: Mapping[int, Moment],
) -> Iterator[Meaning | None]:
    events = DatedEvents(tokens)
    range_start: Moment | None = None
    last: tuple[Found, Moment] | None = None
    for index, item in enumerate(found):
        point = item.expression
        if not isinstance(point, Point) or _is_vague(point):
            yield _meaning_without_context(point)
            continue
        focus.enter(_segment_of(tokens, item, structure))
        if item.start not in given and focus.means_nowadays(item):
            yield _meaning_without_context(Vague("PRESENT_REF"))
            continue
        view = focus.viewpoint_for(item)
        count = point.day if isinstance(point, OnDay) else point
        if isinstance(count, FromEvent):
            view = view._replace(event=events.date_of(count, item.start) or UNKNOWN_DAY)
        range_end = _bare_end_of_range(tokens, found[index : index + 2])
        moment: Moment | None
        if item.start in given:
            moment = given[item.start]
        elif isinstance(point, FromEvent) and last and _restates(tokens, *last, item, point):
            moment = None if point.is_length else last[1]
        elif view.year:
            moment = resolve(point, view)
        elif range_start and isinstance(point, Named):
            moment = resolve_beside(point, range_start, 1, view)
        elif range_end and isinstance(point, Named) and _is_over(view):
            moment = resolve_beside(point, resolve(range_end, view), -1, view)
        else:
            moment = resolve(point, view)
        range_start = moment if range_end else None
        is_undated = moment is None or moment.known is Known.NOTHING
        last = (item, moment) if moment and not is_undated else None
        if isinstance(point, FromEvent) and point.is_length and is_undated:
            yield _meaning_without_context(point.distance)
            continue
        if moment and not _is_in_header(tokens, item, structure):
            focus.move(item, moment, view, is_given=item.start in given)
            if not isinstance(count, FromEvent):
                events.add(item, moment)
        yield moment and Meaning("TIME" if moment.time else "DATE", Timex(moment.value, point.mod))


def _restates(tokens: Tokens, dated: Found, moment: Moment, item: Found, count: FromEvent) -> bool:
    """Match "on 9 May, two days after the fire, …", which is one time told twice."""
    is_beside = tokens.words[dated.end : item.start] in ([","], ["("], ["-"], ["—"], [DASH])
    is_as_fine = moment.grain <= max(count.grain, Unit.DAY) and (
        count.grain >= Unit.DAY or moment.time is not None
    )
    return is_beside and is_as_fine and count.event != (LAST_EVENT,)


def _bare_end_of_range(tokens: Tokens, pair: list[Found]) -> Named | None:
    last = pair[-1].expression
    if not (pair[1:] and isinstance(last, Named) and is_range(tokens, *pair)):
        return None
    # "From 14 May to Thursday" need not end in the same week.
    is_apart = isinstance(last, Weekday) and isinstance(pair[0].expression, MonthDay)
    return None if is_apart else last


def _is_over(view: Viewpoint) -> bool:
    """A range that is over ended before the creation date, so it is counted back from its end."""
    return view.tense in (Tense.PAST, Tense.EARLIER_PAST) and not view.in_story


def _is_vague(point: Point) -> bool:
    if not isinstance(point, Shift | FromEvent):
        return False
    count, unit = point.distance.parts[0]
    return count is None or (unit is Unit.YEAR and count >= _AGES)


def _meaning_without_context(expression: Expression) -> Meaning | None:
    match expression:
        case Vague(value):
            return Meaning("DATE", Timex(value))
        case Shift(direction=direction):
            return Meaning("DATE", Timex("PAST_REF" if direction < 0 else "FUTURE_REF"))
        case FromEvent(distance):
            return _meaning_without_context(distance)
        case Duration():
            return Meaning("DURATION", Timex(duration_value(expression), expression.mod))
        case Stretch(length):
            return _meaning_without_context(length)
        case Recurrence(Duration() as period, quant, freq):
            return Meaning("SET", Timex(duration_value(period), None, quant, freq))
        case Recurrence(Point() as point, quant, freq) if moment := resolve(point, Viewpoint()):
            return Meaning("SET", Timex(moment.value, None, quant, freq))
    return None
