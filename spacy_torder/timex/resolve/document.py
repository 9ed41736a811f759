"""What a whole text shows about itself: its date order, and whether it tells a story."""

from collections.abc import Iterator
from itertools import repeat
from math import inf, log

from ..grammar.expressions import (
    Adjacent,
    Expression,
    Month,
    MonthDay,
    NumericDay,
    OnDay,
    Origin,
    Shift,
    Weekday,
    Weekend,
    Within,
    Year,
)
from ..grammar.verb_forms import is_past_form
from ..lexicon.context_words import FUNCTION_WORDS, PREPOSITIONS
from ..lexicon.date_order import spells_day_first
from ..lexicon.tokens import BREAK, Tokens
from ..select.finder import Found
from .moment import Known, Moment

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
#: News gives its background in bare years, so they are weaker signs of a story than full dates.
_BARE_YEAR = 0.5
_LIVING_MEMORY = 50
_ASIDE_REACH, _COMPARISON_REACH, _NOUN_REACH = 20, 12, 8
_DEFINITE = frozenset({"the", "its", "his", "her", "their", "'s"})
_COMPARING = frozenset({
    ("compared", "with"), ("compared", "to"), ("as", "against"), ("opposed", "to"), ("up", "from"),
    ("down", "from"), ("high", "of"), ("low", "of"), ("figure", "of"),
})  # fmt: skip
_RELATING = frozenset({"until", "till", "after", "following", "followed", "since", "before"})


def is_day_first(tokens: Tokens, found: list[Found], told: bool | None) -> bool:
    """Follow the dates that have one reading, else the user, else those that are spelled out."""
    days = [p for item in found for p in _parts(item.expression) if isinstance(p, NumericDay)]
    votes = sum((d.second <= 12 < d.first <= 31) - (d.first <= 12 < d.second <= 31) for d in days)
    if votes:
        return votes > 0
    return bool(days) and spells_day_first(tokens.text) if told is None else told


def story_odds(tokens: Tokens, found: list[Found], creation: Moment, extent: slice) -> float:
    """Weigh the dates that the text spells out against those that count from its own day.

    The result is a logarithm, and above 0 for a story.
    """
    if creation.known is not Known.ALL:
        return inf
    story, news = 0.0, sum(map(_NEWS_WORDS.get, tokens.words[extent], repeat(0.0)))
    for item in found:
        expression = item.expression
        parts = list(_parts(expression))
        if any(isinstance(part, Year) for part in parts):
            if not is_aside(tokens, item):
                story += _BARE_YEAR if _is_background(tokens, item, creation) else 1
        elif any(_is_deictic(part) for part in parts):
            news += not _moves_story_on(tokens, item)
        elif not story and isinstance(expression, Month | MonthDay):
            news += not _awaits_year(tokens, item)
    return log((story + 1) / (news + 1))


def is_aside(tokens: Tokens, item: Found) -> bool:
    """Tell whether a date is background that the story does not move to: "since 1987"."""
    before, after = tokens.word(item.start - 1), tokens.word(item.end)
    if before in ("since", "than", "(") or after == ")":
        return True
    if before in ("in", "for", "during", "of") and _is_compared(tokens, item):
        return True
    if after != ",":
        return False
    for index in range(item.start - 1, item.start - _ASIDE_REACH, -1):
        word = tokens.word(index)
        if word == ",":
            opener = tokens.word(index + 1)
            is_participle = is_past_form(opener) and opener not in ("was", "were")
            is_participle = is_participle and item.start - index < 8
            return opener in ("which", "who", "whose") or is_participle
        if word in (".", BREAK):
            break
    return False


def leads_sentence(tokens: Tokens, item: Found) -> bool:
    has_preposition = tokens.word(item.start - 1) in PREPOSITIONS | {"at"}
    return tokens.starts_sentence(item.start - has_preposition)


def names_thing(tokens: Tokens, item: Found) -> bool:
    """Match "the judgment of 5 May 2001", unless its sentence is about it."""
    start = item.start
    if tokens.word(start - 1) != "of":
        return False
    article = next((i for i in (start - 3, start - 4) if tokens.word(i) in _DEFINITE), None)
    return article is not None and not any(map(tokens.starts_sentence, (article, article - 1)))


def dates_landmark(tokens: Tokens, item: Found) -> bool:
    """Match "it lasted until the fall of the city in May 1945", which dates only the fall."""
    if tokens.word(item.start - 1) not in ("in", "on", "of"):
        return False
    for index in range(item.start - 2, item.start - _NOUN_REACH, -1):
        word = tokens.word(index)
        if word in _RELATING:
            return tokens.word(index + 1) in _DEFINITE and not tokens.starts_sentence(index)
        if not word[-1].isalpha() or is_past_form(word):
            break
    return False


def is_any_weekday(tokens: Tokens, item: Found) -> bool:
    """Match "one wet Sunday" and "a Sunday in May", which do not say which Sunday it was."""
    day = item.expression.day if isinstance(item.expression, OnDay) else item.expression
    if not isinstance(day, Weekday):
        return False
    before = tokens.words[max(item.start - 3, 0) : item.start]
    while before and before[-1].isalpha() and before[-1] not in FUNCTION_WORDS | {"one"}:
        before.pop()
    after = tokens.word(item.end)
    if before[-1:] == ["one"]:  # Not "killed one Sunday", as news says for "on Sunday".
        return isinstance(item.expression, OnDay) or tokens.starts_sentence(item.start - 1)
    is_whole = after in FUNCTION_WORDS or not after[0].isalnum()  # Not "a Sunday paper".
    return (
        before[-1:] == ["a"]
        and is_whole
        and ("on" in before or tokens.word(item.start - 1) == "a" or after == "in")
    )


def _is_compared(tokens: Tokens, item: Found) -> bool:
    """Match "490 died, as against 3,500 in May 2007"."""
    for index in range(item.start - 1, item.start - _COMPARISON_REACH, -1):
        if tokens.starts_sentence(index):
            break
        if (tokens.word(index - 1), tokens.word(index)) in _COMPARING:
            return True
    return False


def _is_background(tokens: Tokens, item: Found, creation: Moment) -> bool:
    year = item.expression
    is_recent = isinstance(year, Year) and creation.day.year - year.number < _LIVING_MEMORY
    return is_recent and not tokens.starts_sentence(item.start)


def _moves_story_on(tokens: Tokens, item: Found) -> bool:
    """Match "Next year he sailed"."""
    is_next = tokens.word(item.start) == "next" and tokens.starts_sentence(item.start)
    return is_next and any(map(is_past_form, tokens.words[item.end : item.end + 3]))


def _awaits_year(tokens: Tokens, item: Found) -> bool:
    """Tell whether the year may yet come, as in "from May to July 1998"."""
    return any(len(word) == 4 and word.isdigit() for word in tokens.words[item.end : item.end + 5])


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
