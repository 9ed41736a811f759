"""Parts that neighbouring expressions share: "February and August 2011", "5 pm on Friday"."""

from dataclasses import replace
from itertools import pairwise
from typing import cast

from ..grammar.expressions import (
    ClockTime,
    DayOfMonth,
    Expression,
    MonthDay,
    Named,
    OnDay,
    Origin,
    PartOfDay,
    Point,
    Recurrence,
    Shift,
    Weekday,
    Within,
    Year,
    step,
)
from ..grammar.rules.clock import in_part_of_day
from ..grammar.verb_forms import is_past_form
from ..lexicon.context_words import FUNCTION_WORDS
from ..lexicon.tokens import DASH, Tokens
from ..lexicon.units import Unit
from ..select.finder import Found
from .moment import UNKNOWN_DAY
from .occurrences import occurrence_in

_RANGE_LINKS = {"-", DASH, "—", "to", "through", "thru", "until", "till"}
_LIST_LINKS = {"and", "or", ",", ", and", "&", "/"}
_DAY_LINKS = {"on", ",", ", on", "", "of", ")", ") on"}
_CLOCK_LINKS = {"at", ", at", "@", "", ",", "from", "around", "at about", "at around"}
_NARROWING = {"in", "on", ", in", ", on"}
_LONGEST_LINK = 4


def share_parts(tokens: Tokens, found: list[Found]) -> list[Found]:
    """Complete each expression from the one after it, and then from the one before."""
    found = list(found)
    links = [
        (index, _link(tokens.words[left.end : right.start]))
        for index, (left, right) in enumerate(pairwise(found))
        if right.start - left.end <= _LONGEST_LINK
    ]
    for index, link in reversed(links):
        left, right = found[index : index + 2]
        first, second = left.expression, right.expression
        if link in _RANGE_LINKS or link in _LIST_LINKS - {","}:  # 9 to 10 am EST
            first, second = _in_zone_of(first, second), _in_zone_of(second, first)
        if isinstance(first, Named) and isinstance(second, Year) and first.cycle is second.unit:
            first = (
                Within(first, second, mod=first.mod) if _dates_noun(tokens, left, right) else first
            )
        first, second = _share(first, link, second)
        found[index : index + 2] = (
            left._replace(expression=first),
            right._replace(expression=second),
        )
    for index, link in links:
        left, right = found[index : index + 2]
        found[index + 1] = right._replace(
            expression=_inherit(left.expression, link, right.expression)
        )
    return found


def is_range(tokens: Tokens, left: Found, right: Found) -> bool:
    if right.start - left.end != 1:
        return False
    link = tokens.words[left.end]
    return link in _RANGE_LINKS or (link == "and" and tokens.word(left.start - 1) == "between")


def _link(words: list[str]) -> str:
    """Join the words between two expressions, less a zone such as "New York time"."""
    is_zone = "time" in words[1:] and all(map(str.isalpha, words)) and words[-1] in ("time", "on")
    return " ".join(words[words.index("time") + 1 :] if is_zone else words)


def _in_zone_of(time: Expression, other: Expression) -> Expression:
    other = other.time if isinstance(other, OnDay) else other
    if isinstance(time, OnDay) and isinstance(time.time, ClockTime):
        return replace(time, time=cast(ClockTime, _in_zone_of(time.time, other)))
    if isinstance(time, ClockTime) and isinstance(other, ClockTime) and time.zone is None:
        return replace(time, zone=other.zone)
    return time


def _inherit(first: Expression, link: str, second: Expression) -> Expression:
    match first, second:
        case Recurrence(Weekday()), Weekday() if link in _LIST_LINKS:  # every Monday and Friday
            return replace(first, every=second)
        case Recurrence(every), ClockTime() if link in _CLOCK_LINKS - {","}:  # Mondays at 9 am
            return replace(first, every=_recurring_time(second, every), freq=None)
        case Recurrence(), MonthDay() if link == "on":  # every year on 5 May
            return replace(first, every=second)
        case OnDay(PartOfDay() as part), ClockTime() if link in _CLOCK_LINKS:  # tonight at 8
            return OnDay(
                in_part_of_day(second, part), step(0, Unit.DAY, Origin.FOCUS), mod=second.mod
            )
        case Shift(grain=Unit.YEAR, direction=-1), Named(cycle=Unit.YEAR) if link in _NARROWING:
            return Within(second, first, mod=second.mod)  # two years earlier, in May
        case Shift(grain=Unit.WEEK), Weekday() if link in ("on", ", on", ""):  # last week on Monday
            return Within(second, first) if first.origin is Origin.CREATION else second
    return second


def _recurring_time(clock: ClockTime, every: Expression) -> Point:
    if isinstance(every, OnDay) and isinstance(every.time, PartOfDay):
        return OnDay(in_part_of_day(clock, every.time), every.day)
    if isinstance(every, PartOfDay):
        return in_part_of_day(clock, every)
    return OnDay(clock, every) if isinstance(every, Weekday) else clock


def _share(first: Expression, link: str, second: Expression) -> tuple[Expression, Expression]:
    is_joined = link in _RANGE_LINKS or link in _LIST_LINKS
    if isinstance(first, Named) and isinstance(second, Within) and is_joined:
        if first.grain is second.grain and first.cycle is second.named.cycle:
            return _in_same_period(first, second), second
        if isinstance(first, DayOfMonth) and second.grain is Unit.DAY:
            return Within(first, second), second
    if not isinstance(first, ClockTime | PartOfDay) or not isinstance(second, Point):
        return first, second
    # The day moves to the first of the two, so that "the next day" is not counted twice.
    if isinstance(second, OnDay):
        if (
            isinstance(first, ClockTime)
            and isinstance(second.time, PartOfDay)
            and link in _DAY_LINKS
        ):
            time = OnDay(in_part_of_day(first, second.time), second.day, mod=first.mod)
            days = -1 if isinstance(time.time, ClockTime) and time.time.hour > 24 else 0
            return time, replace(second, day=step(days, Unit.DAY, Origin.FOCUS))
        is_pair = link in _RANGE_LINKS | {"and", "or"} and type(first) is type(second.time)
        is_converted = link == "(" and type(first) is type(second.time)  # 9 pm (0200 GMT) on Monday
        if is_converted or (is_pair and not _runs_past_midnight(first, second.time)):
            return OnDay(first, second.day, mod=first.mod), second.time
    elif second.grain is Unit.DAY and link in _DAY_LINKS:
        return OnDay(first, second, mod=first.mod), step(0, Unit.DAY, Origin.FOCUS)
    return first, second


def _dates_noun(tokens: Tokens, left: Found, right: Found) -> bool:
    """Match "the May 4 riots of 1919" and "the spring offensive in 1918"."""
    *nouns, last = tokens.words[left.end : right.start] or [""]
    is_noun = 0 < len(nouns) <= 2 and all(
        word.isalpha() and word not in FUNCTION_WORDS and not is_past_form(word) for word in nouns
    )
    has_article = "the" in (tokens.word(left.start - 1), tokens.word(left.start))
    return is_noun and has_article and last in ("of", "in")


def _runs_past_midnight(first: Point, second: Point) -> bool:
    return (
        isinstance(first, ClockTime) and isinstance(second, ClockTime) and first.hour > second.hour
    )


def _in_same_period(first: Named, second: Within) -> Within:
    period = second.period
    start, end = occurrence_in(first, UNKNOWN_DAY), occurrence_in(second.named, UNKNOWN_DAY)
    if isinstance(period, Year) and start and end and start.day > end.day:
        period = replace(period, number=period.number + (1 if period.before_christ else -1))
    return Within(first, period, mod=first.mod)
