"""The grammar of English time expressions."""

from ...lexicon import time_words
from ..parser import words_of
from . import (
    adjacent,
    clock,
    counts,
    dates,
    durations,
    numbers,
    ranges,
    relative,
    shorthand,
    years,
    zones,
)
from .holidays import HOLIDAY_NAMES

#: Of two readings of the same words that are equally sure, the one made first is taken.
RULES = [
    rule
    for module in (
        numbers,
        dates,
        years,
        relative,
        adjacent,
        zones,
        clock,
        durations,
        counts,
        shorthand,
        ranges,
    )
    for rule in module.rule
]

_KEY_PHRASES = (
    *time_words.MONTHS, *time_words.WEEKDAYS, *time_words.PLURAL_WEEKDAYS, *time_words.SEASONS,
    *time_words.PARTS_OF_DAY, *time_words.DAYS_FROM_TODAY, *time_words.DECADES, *time_words.UNITS,
    *time_words.PLURAL_UNITS, *HOLIDAY_NAMES, *years.IS_BEFORE_CHRIST, *clock.IS_AFTERNOON,
    *clock.NAMED_HOURS, *clock.NAMED_PARTS, *durations.PERIODIC, *relative.REFERENCES,
    *relative.NOUN_REFERENCES, *durations.LONG_WORDS, *counts.DAY_CODES,
    *shorthand.DOSES_A_DAY, *relative.PERIOD_ENDS,
)  # fmt: skip
#: Every time expression holds one of these words, or digits that are a time by themselves.
#: The parser only runs around them.
TRIGGERS = frozenset(
    max(words_of(phrase), key=len) for phrase in _KEY_PHRASES
) | time_words.word_set(
    """fortnight fortnights weekend weekends nights tonight tonite overnight o'clock oclock yearend
    fiscal fy q h w seventeen eighteen nineteen twenty thousand half now season summers winters ago
    date time period birthday dpo d teens cy age aged when x
    noughties mornings afternoons evenings"""
)
