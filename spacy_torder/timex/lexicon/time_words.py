"""The words that time expressions are built around."""

from typing import TypeVar

from .units import Unit

_V = TypeVar("_V")


def table(entries: dict[str, _V]) -> dict[str, _V]:
    """Spell out a mapping whose keys list alternatives: `{"fall|autumn": 9}`."""
    return {phrase: value for key, value in entries.items() for phrase in key.split("|")}


def numbered(entries: str, start: int = 1, step: int = 1) -> dict[str, int]:
    return table({entry: start + i * step for i, entry in enumerate(entries.split())})


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


MONTHS = numbered(
    """january|jan|jan. february|feb|feb. march|mar|mar. april|apr|apr. may june|jun|jun.
    july|jul|jul. august|aug|aug. september|sep|sep.|sept|sept. october|oct|oct.
    november|nov|nov. december|dec|dec."""
)
WEEKDAYS = numbered(
    """monday|mon|mon. tuesday|tue|tue.|tues|tues. wednesday|wed|wed.|weds
    thursday|thu|thu.|thur|thur.|thurs|thurs. friday|fri|fri. saturday|sat sunday|sun"""
)
PLURAL_WEEKDAYS = numbered("mondays tuesdays wednesdays thursdays fridays saturdays sundays")
SEASONS = numbered("spring|springtime summer|summertime fall|autumn winter|wintertime", 3, 3)
PLURAL_SEASONS = numbered("springs summers autumns winters", 3, 3)
PARTS_OF_DAY = table({"morning": "MO", "afternoon": "AF", "evening": "EV", "night": "NI"})
PLURAL_PARTS_OF_DAY = {f"{word}s": code for word, code in PARTS_OF_DAY.items()}
DAYS_FROM_TODAY = table(
    {"yesterday|yday": -1, "today": 0, "tomorrow|tommorrow|tommorow|tomorow|tmrw|tmr": 1}
)
DECADES = numbered("twenties thirties forties fifties sixties seventies eighties nineties", 20, 10)

UNITS = table({
    "second|sec": Unit.SECOND, "minute|min": Unit.MINUTE, "hour|hr": Unit.HOUR, "day": Unit.DAY,
    "week|wk": Unit.WEEK, "month|mth": Unit.MONTH, "quarter|qtr": Unit.QUARTER,
    "year|yr": Unit.YEAR, "decade": Unit.DECADE, "century": Unit.CENTURY,
    "millennium": Unit.MILLENNIUM,
})  # fmt: skip
PLURAL_UNITS = {
    {"century": "centuries", "millennium": "millennia"}.get(word, f"{word}s"): unit
    for word, unit in UNITS.items()
} | {"mos": Unit.MONTH}

SMALL_NUMBERS = numbered(
    """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
)
TENS = numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
ORDINALS = numbered(
    """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
) | {"thirtieth": 30}

#: Words between the two ends of a range, or the two items of a pair.
JOINERS = "-|–|—|/|&|to|through|thru|until|till|and|or"
