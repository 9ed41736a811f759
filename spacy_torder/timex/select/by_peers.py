"""Latent readings that the sure ones around them confirm: "in 622" among years of that age."""

from bisect import bisect_left
from collections.abc import Sequence

from ..grammar.expressions import (
    ClockTime,
    DayOfMonth,
    Doubt,
    Expression,
    MonthDay,
    NumericDay,
    OnDay,
    Range,
    Within,
    Year,
)
from ..lexicon import context_words
from ..lexicon.time_words import word_set
from ..lexicon.units import Unit
from .phrase import Phrase

DOUBTS = frozenset({Doubt.YEAR, Doubt.SHORT_YEAR, Doubt.DAY_NUMBER, Doubt.NUMBERS, Doubt.HOUR})
#: How many sure readings on either side are asked.
_PEERS = 4
_NEAR_YEARS = {Doubt.YEAR: 60, Doubt.SHORT_YEAR: 200}
_BEFORE_YEAR = word_set("in from since until till by between after before around about circa")
_FORCES = word_set("army force garrison crew staff strength loss losses majority")
_JOINED = word_set("and to -")
_NUMBERED = (
    context_words.STREETS
    | context_words.NUMBERED_THINGS
    | word_set(
        """floor hole green lap round attempt anniversary birthday day week month year century
        ballot vote inning corps army division brigade regiment infantry cavalry battalion fleet
        congress district circuit amendment"""
    )
)


def is_like_peers(
    phrase: Phrase, expression: Expression, starts: Sequence[int], sure: Sequence[Expression]
) -> bool:
    """`sure` are the expressions that are found already, and `starts` their first tokens."""
    index = bisect_left(starts, phrase.start)
    near = sure[max(index - _PEERS, 0) : index + _PEERS]
    peers = [peer.day if isinstance(peer, OnDay) else peer for peer in near]
    first = expression.first if isinstance(expression, Range) else expression
    if isinstance(first, Year):
        return _is_year_like(phrase, first, peers)
    if isinstance(first, DayOfMonth):
        is_cued = phrase.before in ("on", "by", "until") and phrase.after != "of"
        is_free = phrase.after not in _NUMBERED and not phrase.precedes_plural
        return is_cued and is_free and any(map(_names_day, peers))
    if isinstance(first, NumericDay):
        return _is_day_like(phrase, first, peers)
    if isinstance(first, ClockTime) and len(phrase.first) == 4 and phrase.first.isdigit():
        is_cued = phrase.before in ("at", "about", "around", "approximately") and phrase.ends_here
        return is_cued and phrase.after != "of" and any(_is_near(first, peer) for peer in near)
    return False


def _is_year_like(phrase: Phrase, year: Year, peers: list[Expression]) -> bool:
    if year.lacks_century or year.doubt not in _NEAR_YEARS:
        return False
    periods = (peer.period if isinstance(peer, Within) else peer for peer in peers)
    return (_stands_as_year(phrase, year) or _follows_cue(phrase, year)) and any(
        isinstance(peer, Year)
        and not (peer.lacks_century or peer.before_christ)
        and peer.unit <= Unit.CENTURY
        and abs(peer.number - year.number) <= _NEAR_YEARS[year.doubt]
        for peer in periods
    )


def _stands_as_year(phrase: Phrase, year: Year) -> bool:
    """Match "Vedrosha (1500)", "his map of 1500", "a deed from 1511 names" and a list's line."""
    if year.doubt is not Doubt.YEAR:
        return False
    if phrase.tokens.opens_line(phrase.start) and phrase.precedes_name:
        return True
    if phrase.before == "from":
        return year.number % 10 != 0 and phrase.after != "of"
    if phrase.before == "(":
        return phrase.after in (")", ",")
    is_amount = phrase.tokens.word(phrase.start - 2) in context_words.AMOUNTS | _FORCES
    return phrase.before == "of" and phrase.after in (",", ".") and not is_amount


def _follows_cue(phrase: Phrase, year: Year) -> bool:
    if phrase.precedes_plural:
        return False
    outer = phrase.tokens.word(phrase.start - 2)
    is_second = (
        phrase.before in _JOINED and outer.isdecimal() and 0 < year.number - int(outer) < 100
    )
    if not (phrase.before in _BEFORE_YEAR or is_second) or phrase.after in ("of", "out"):
        return False
    is_rough = phrase.before in ("about", "around")
    if outer == "one" or (outer[-1].isdigit() and not is_second):
        return False
    # "About 500" and "by 500" are mostly counts.
    if (is_rough or phrase.before == "by") and not (phrase.ends_here or phrase.precedes_name):
        return False
    return not (is_rough and year.number % 50 == 0 and outer not in context_words.PREPOSITIONS)


def _names_day(peer: Expression) -> bool:
    return isinstance(peer.named if isinstance(peer, Within) else peer, MonthDay | DayOfMonth)


def _is_day_like(phrase: Phrase, day: NumericDay, peers: list[Expression]) -> bool:
    """Match "8/12" beside "on 8/11" or "14 August". Small pairs are too often fractions."""
    if day.second <= 10 or phrase.precedes_plural or phrase.after == "of":
        return False
    named = (peer.named if isinstance(peer, Within) else peer for peer in peers)
    return not phrase.has_before(context_words.SCORING | context_words.LABELS, 3) and any(
        (isinstance(peer, NumericDay) and peer.first == day.first)
        or (isinstance(peer, MonthDay) and peer.month == day.first)
        for peer in named
    )


def _is_near(clock: ClockTime, peer: Expression) -> bool:
    time = peer.time if isinstance(peer, OnDay) else peer
    return isinstance(time, ClockTime) and abs(time.hour - clock.hour) <= 3
