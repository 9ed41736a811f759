"""The contexts that confirm a count, such as "day 3", and an age that dates something."""

from ..grammar.expressions import Expression, FromEvent
from ..grammar.verb_forms import is_past_form
from ..lexicon import context_words
from ..lexicon.time_words import PLURAL_UNITS, UNITS, word_set
from ..lexicon.tokens import DASH
from ..lexicon.units import Unit
from .phrase import Phrase

_BEFORE_COUNT = word_set("on at by until till from since during after before through to around")
_AT_AN_AGE = word_set("died dying death married retired when while")
_PERSONS = word_set("man woman male female lady gentleman patient is was , now")
_WHEN, _WAS = word_set("when until"), word_set("was")
_NOT_COUNTED = word_set("running straight in")


def confirms_count(phrase: Phrase, expression: Expression) -> bool:
    tokens = phrase.tokens
    if (
        phrase.after in UNITS
        or phrase.after in PLURAL_UNITS
        or phrase.after in context_words.MEASURES
    ):
        return False
    if phrase.first in ("pod", "hd", "dol"):  # A cluster has a pod 5 too.
        is_code = tokens.text[tokens.starts[phrase.start] : tokens.ends[phrase.start]].isupper()
        return is_code and (
            phrase.first == "pod" or phrase.before in _BEFORE_COUNT or phrase.after == ":"
        )
    if phrase.first == "d":  # on D3, but not vitamin D3
        return (
            phrase.before in ("on", "at")
            and tokens.is_capitalised(phrase.start)
            and phrase.ends_here
        )
    if phrase.last == "pod":
        return tokens.is_capitalised(phrase.end - 1)
    if phrase.first in ("week", "month"):
        return phrase.before in ("at", "by")
    if phrase.first == "day":
        if tokens.word(phrase.start + 1) == DASH and not tokens.touches_previous(phrase.end - 1):
            return False
        is_listed = phrase.before in ("and", "of", "(", ",") and phrase.last.isdigit()
        is_entry = tokens.starts_sentence(phrase.start) or tokens.opens_line(phrase.start)
        is_entry |= tokens.is_capitalised(phrase.start) and is_past_form(phrase.before)
        is_idiom = phrase.last == "one" and phrase.before in ("from", "since")
        is_cued = phrase.before in _BEFORE_COUNT or is_listed or is_entry
        return is_cued and not is_idiom and (phrase.before != "of" or not phrase.precedes_plural)
    is_long = isinstance(expression, FromEvent) and expression.grain > Unit.DAY
    is_cued = phrase.before in _BEFORE_COUNT or (is_long and phrase.before == "in")
    if phrase.first not in ("the", "his", "her"):  # at third month, but not at second day rates
        return phrase.before in ("on", "at") and phrase.ends_here
    is_cued |= phrase.after in ("after", "postoperatively") and phrase.before != "for"
    is_run = phrase.after in _NOT_COUNTED and (
        phrase.after != "in" or tokens.word(phrase.end + 2) == "row"
    )
    return is_cued and not is_run


def confirms_age(phrase: Phrase, expression: Expression) -> bool:
    """Match "at the age of 7", but not "an average age of 40"."""
    before = phrase.before
    if phrase.after in ("%", "or", "-", "to") or not (
        phrase.ends_here or phrase.first == "the" or phrase.before == "at"
    ):
        return False
    if phrase.first == "when":
        return phrase.after != "of"
    if phrase.first in (
        "his",
        "her",
        "my",
    ):  # She began in her teens, but not: a man in his fifties
        return before == "in" and not phrase.has_before(_PERSONS, 2)
    if phrase.last == "old" and before not in ("at", "by"):  # when Ada was only eight years old
        return phrase.has_before(_WHEN, 5) and phrase.has_before(_WAS, 2)
    if phrase.first == "aged":  # She died aged 80, but not: a woman aged 80 died.
        is_after_date = before == "," and phrase.tokens.word(phrase.start - 2).isdigit()
        is_cued = (
            is_after_date
            or is_past_form(before)
            or _follows_place(phrase)
            or phrase.has_before(_AT_AN_AGE, 8)
        )
        return is_cued or phrase.tokens.starts_sentence(phrase.start)
    if before in ("about", "around", "approximately"):
        before = phrase.tokens.word(phrase.start - 2)
    return before in ("at", "by", "from", "since", "until")


def _follows_place(phrase: Phrase) -> bool:
    """Match "moved to Leeds aged 17"."""
    return phrase.follows_name and phrase.tokens.word(phrase.start - 2) in ("to", "in", "at")
