"""What a whole text shows about itself: its date order, and whether it tells a story."""

from collections.abc import Iterator
from itertools import repeat

from .expressions import (
    Adjacent,
    Expression,
    NumericDay,
    OnDay,
    Origin,
    Shift,
    Weekday,
    Weekend,
    Within,
    Year,
)
from .finder import Found
from .lexer import Tokens
from .moment import Known, Moment
from .tense import is_past_form

#: How much each word shows that a text speaks from its own day.
_NEWS_WORDS = {
    "said": 0.5,
    "says": 0.5,
    "will": 0.5,
    "has": 0.25,
    "have": 0.25,
    "is": 0.1,
    "you": 0.3,
    "please": 0.5,
}


def is_day_first(found: list[Found], default: bool) -> bool:
    """Follow the dates that can be read in one order only."""
    votes = sum(
        (part.second <= 12 < part.first <= 31) - (part.first <= 12 < part.second <= 31)
        for item in found
        for part in _parts(item.expression)
        if isinstance(part, NumericDay)
    )
    return votes > 0 if votes else default


def is_narrative(tokens: Tokens, found: list[Found], creation: Moment) -> bool:
    """Weigh the dates that the text spells out against those that count from its own day."""
    if creation.known is not Known.ALL:
        return True
    story, news = 0.0, sum(map(_NEWS_WORDS.get, tokens.words, repeat(0.0)))
    for item in found:
        parts = list(_parts(item.expression))
        if any(isinstance(part, Year) for part in parts):
            story += not is_aside(tokens, item)
        elif any(_is_deictic(part) for part in parts):
            news += 1
    return story > news


def is_aside(tokens: Tokens, item: Found) -> bool:
    """Tell whether a date is background that the story does not move to: "since 1987"."""
    before, after = tokens.word(item.start - 1), tokens.word(item.end)
    if before in ("since", "than", "(") or after == ")":
        return True
    if after != ",":
        return False
    for index in range(item.start - 1, item.start - 8, -1):
        if tokens.word(index) == ",":
            opener = tokens.word(index + 1)
            return opener in ("which", "who") or is_past_form(opener)
    return False


def _is_deictic(part: Expression) -> bool:
    if isinstance(part, Shift | Adjacent):
        return part.origin is Origin.CREATION
    return isinstance(part, Weekday | Weekend)


def _parts(expression: Expression) -> Iterator[Expression]:
    yield expression
    if isinstance(expression, OnDay):
        yield from _parts(expression.day)
    elif isinstance(expression, Within):
        yield expression.named
        yield from _parts(expression.period)
