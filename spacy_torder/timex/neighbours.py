"""Parts that neighbouring expressions share: "February and August 2011", "5 pm on Friday"."""

from dataclasses import replace

from .expressions import (
    Clock,
    DayOfMonth,
    Expression,
    Named,
    OnDay,
    Origin,
    PartOfDay,
    Point,
    Unit,
    Within,
    Year,
    step,
)
from .finder import Found
from .lexer import DASH, Tokens
from .moment import UNKNOWN_DAY
from .occurrences import occurrence_in
from .rules.clock import in_part_of_day

_RANGE_LINKS = {"-", DASH, "—", "to", "through", "thru", "until", "till"}
_LIST_LINKS = {"and", "or", ",", ", and", "&", "/"}
_DAY_LINKS = {"on", ",", ", on", "", "of", "local time on"}


def share_parts(tokens: Tokens, found: list[Found]) -> list[Found]:
    """Complete each expression from the one after it. What follows can use the focus."""
    found = list(found)
    for index in range(len(found) - 1, 0, -1):
        left, right = found[index - 1], found[index]
        if right.start - left.end <= 3:
            link = " ".join(tokens.words[left.end : right.start])
            first, second = _share(left.expression, link, right.expression)
            found[index - 1] = left._replace(expression=first)
            found[index] = right._replace(expression=second)
    return found


def is_range(tokens: Tokens, left: Found, right: Found) -> bool:
    if right.start - left.end != 1:
        return False
    link = tokens.words[left.end]
    return link in _RANGE_LINKS or (link == "and" and tokens.word(left.start - 1) == "between")


def _share(first: Expression, link: str, second: Expression) -> tuple[Expression, Expression]:
    is_joined = link in _RANGE_LINKS or link in _LIST_LINKS
    if isinstance(first, Named) and isinstance(second, Within) and is_joined:
        if first.grain is second.grain and first.cycle is second.named.cycle:
            return _in_same_period(first, second), second
        if isinstance(first, DayOfMonth) and second.grain is Unit.DAY:
            return Within(first, second), second
    if not isinstance(first, Clock | PartOfDay) or not isinstance(second, Point):
        return first, second
    # The day moves to the first of the two, so that "the next day" is not counted twice.
    if isinstance(second, OnDay):
        if isinstance(first, Clock) and isinstance(second.time, PartOfDay) and link in _DAY_LINKS:
            time = OnDay(in_part_of_day(first, second.time), second.day, mod=first.mod)
            days = -1 if isinstance(time.time, Clock) and time.time.hour > 24 else 0
            return time, replace(second, day=step(days, Unit.DAY, Origin.FOCUS))
        is_pair = link in _RANGE_LINKS | {"and", "or"} and type(first) is type(second.time)
        if is_pair and not _runs_past_midnight(first, second.time):
            return OnDay(first, second.day, mod=first.mod), second.time
    elif second.grain is Unit.DAY and link in _DAY_LINKS:
        return OnDay(first, second, mod=first.mod), step(0, Unit.DAY, Origin.FOCUS)
    return first, second


def _runs_past_midnight(first: Point, second: Point) -> bool:
    return isinstance(first, Clock) and isinstance(second, Clock) and first.hour > second.hour


def _in_same_period(first: Named, second: Within) -> Within:
    period = second.period
    start, end = occurrence_in(first, UNKNOWN_DAY), occurrence_in(second.named, UNKNOWN_DAY)
    if isinstance(period, Year) and start and end and start.day > end.day:
        period = replace(period, number=period.number + (1 if period.before_christ else -1))
    return Within(first, period, mod=first.mod)
