"""Settle whether "at 7" is in the morning, where the text around it shows."""

import re
from dataclasses import replace

from ..grammar.expressions import ClockTime, Doubt, OnDay
from ..lexicon.time_words import word_set
from ..lexicon.tokens import Tokens
from .finder import Found
from .phrase import Phrase

_EVENING = word_set("dinner supper drinks party concert bed")
_MORNING = word_set("breakfast woke wake awoke")
_REACH = 4
#: Those who write such a day use the 24-hour clock.
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def settle_half_days(tokens: Tokens, found: list[Found]) -> list[Found]:
    """In a log that has "14:00" and "15:30", an entry at "11:00" is in the morning."""
    clocks = [item.expression for item in found if isinstance(item.expression, ClockTime)]
    is_24_hour = sum(clock.hour > 12 and clock.doubt is Doubt.CLOCK for clock in clocks) > 1
    return [_settled(tokens, item, is_24_hour) for item in found]


def _settled(tokens: Tokens, item: Found, is_24_hour: bool) -> Found:
    clock = item.expression
    if isinstance(clock, OnDay) and isinstance(clock.time, ClockTime):
        is_iso = _ISO_DAY.fullmatch(tokens.words[item.start]) is not None
        time = replace(clock.time, half_day_unknown=False)
        return item._replace(expression=replace(clock, time=time)) if is_iso else item
    if not (isinstance(clock, ClockTime) and clock.half_day_unknown):
        return item
    phrase, hour = Phrase(tokens, item.start, item.end), clock.hour
    if phrase.has_before(_EVENING, _REACH) and 5 <= hour < 12:
        hour += 12
    elif not (
        phrase.has_before(_MORNING, _REACH) or (is_24_hour and tokens.opens_entry(item.start))
    ):
        return item
    return item._replace(expression=replace(clock, hour=hour, half_day_unknown=False))
