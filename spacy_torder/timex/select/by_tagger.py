"""For each kind of doubt, the contexts in which the tagger's word is enough for a reading.

They are wider than those of `by_context`, and still shut out the usual false times.
"""

import re
from collections.abc import Callable

from ..grammar.expressions import (
    DayOfMonth,
    Doubt,
    Duration,
    Expression,
    Recurrence,
    Shift,
    Stretch,
    Vague,
)
from ..lexicon import context_words
from ..lexicon.time_words import word_set
from .by_context import is_confirmed
from .clocks import is_military_time
from .phrase import Phrase

_REACH = 10
_HOUR_CUES = word_set("at by until till around about before after since")
_AMOUNT_VERBS = word_set(
    "stood valued priced traded trading peaked sold bought aged rose fell up down won lost led"
)
_PRICES = word_set("index stock stocks shares price prices rate score")
_NUMBERING = word_set("version versions upgrade upgraded update release firmware driver build v")
_RESULTS = context_words.SCORING | word_set(
    "record score scored rate rates rated rating pain acuity power grade"
)
_FRACTION = re.compile(r"1/[2-48]|2/3|3/[48]|[57]/8|24/7|\d\d?/(?:32|64)")


def is_plausible(phrase: Phrase, expression: Expression) -> bool:
    if expression.doubt is None or is_confirmed(phrase, expression):
        return True
    check = _CHECKS.get(expression.doubt)
    return check is not None and check(phrase, expression)


def _may_be_year(phrase: Phrase, expression: Expression) -> bool:
    if is_military_time(phrase):
        return False
    is_count = phrase.before in context_words.QUANTIFYING or phrase.before in (
        "at",
        "is",
        "was",
        "-",
        "+",
    )
    return not (
        is_count or phrase.precedes_plural or phrase.after[0].isdigit() or phrase.after == "-"
    )


def _may_be_name(phrase: Phrase, expression: Expression) -> bool:
    if isinstance(expression, Recurrence):
        return not phrase.tokens.is_capitalised(phrase.start)
    is_person = (
        phrase.before in context_words.TITLES | context_words.BEFORE_PERSON
        or phrase.after in context_words.HUMAN_VERBS
    )
    is_named = phrase.follows_name or phrase.precedes_name or phrase.before in ("the", "that")
    is_placed = phrase.ends_here and not phrase.tokens.starts_sentence(phrase.start)
    return phrase.tokens.is_capitalised(phrase.start) and is_placed and not (is_person or is_named)


def _may_be_season(phrase: Phrase, expression: Expression) -> bool:
    if phrase.follows_name or phrase.precedes_name:
        return False
    if phrase.last not in ("fall", "spring"):
        return True
    is_cued = phrase.before in context_words.PREPOSITIONS and (phrase.before, phrase.first) != (
        "to",
        phrase.last,
    )
    return is_cued and phrase.after not in ("of", "in", "from")


def _may_be_numeric_date(phrase: Phrase, expression: Expression) -> bool:
    if _FRACTION.fullmatch(phrase.first) or phrase.after == "of" or phrase.precedes_plural:
        return False
    before = phrase.tokens.words[max(phrase.start - _REACH, 0) : phrase.start]
    is_amount = phrase.before[-1].isdigit() or phrase.before in _AMOUNT_VERBS
    return not is_amount and (_NUMBERING if "." in phrase.first else _RESULTS).isdisjoint(before)


def _may_be_hour(phrase: Phrase, expression: Expression) -> bool:
    before = phrase.tokens.words[max(phrase.start - 4, 0) : phrase.start]
    is_amount = phrase.tokens.word(phrase.start - 2) in _AMOUNT_VERBS or not _PRICES.isdisjoint(
        before
    )
    is_counted = not phrase.ends_here or phrase.after in ("of", "a", "out", "-", "%")
    return phrase.before in _HOUR_CUES and not (is_amount or is_counted)


def _may_be_day_number(phrase: Phrase, expression: Expression) -> bool:
    return phrase.ends_here and phrase.after != "of" and phrase.before not in ("in", "of")


def _may_be_noun_phrase(phrase: Phrase, expression: Expression) -> bool:
    """The value of "the year she was born" is not that of "the year"."""
    if isinstance(expression, Duration | Stretch) and phrase.after == "of":
        return phrase.last != "minutes"
    return not (
        isinstance(expression, Shift) and phrase.after in context_words.RESTRICTORS - {"of"}
    )


def _may_be_weak(phrase: Phrase, expression: Expression) -> bool:
    if isinstance(expression, Duration):  # A bare "day" is mostly the rest of a longer name.
        return phrase.end - phrase.start > 1 and phrase.last != "quarter"
    if isinstance(expression, DayOfMonth):
        return phrase.before == "on" and _may_be_day_number(phrase, expression)
    if isinstance(expression, Vague):
        return phrase.first not in ("then", "one")
    is_part = phrase.after == "of"  # the last half of the 1980s
    return _may_be_noun_phrase(phrase, expression) and phrase.first != "new" and not is_part


#: A doubt that is missing here is settled by its neighbours alone.
_CHECKS: dict[Doubt, Callable[[Phrase, Expression], bool]] = {
    Doubt.YEAR: _may_be_year,
    Doubt.SPELLED_YEAR: _may_be_year,
    Doubt.NAME: _may_be_name,
    Doubt.SEASON: _may_be_season,
    Doubt.NUMBERS: _may_be_numeric_date,
    Doubt.DAY_NUMBER: _may_be_day_number,
    Doubt.HOUR: _may_be_hour,
    Doubt.NOUN_PHRASE: _may_be_noun_phrase,
    Doubt.WEAK: _may_be_weak,
}
