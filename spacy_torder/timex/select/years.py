"""The contexts that confirm a number as a year."""

from ..grammar.expressions import Expression, Range
from ..grammar.verb_forms import is_past_form
from ..lexicon import context_words
from ..lexicon.time_words import word_set
from ..lexicon.tokens import DASH
from .clocks import is_military_time
from .phrase import Phrase

_DASHES = ("-", DASH)
_REACHING = word_set("came comes amounted amounts rose climbed jumped")
_HISTORY_HEADS = word_set("p pmh pmhx psh hx")


def confirms_year(phrase: Phrase, expression: Expression) -> bool:
    tokens = phrase.tokens
    if phrase.first.startswith("'"):
        return phrase.after != "'" and not tokens.touches_previous(phrase.start)
    if not phrase.first.isdigit():
        return True
    if is_military_time(phrase):
        return False
    year = int(phrase.first)
    outer = (
        tokens.word(phrase.start - 2) if phrase.before in _DASHES else tokens.word(phrase.end + 1)
    )
    is_range = (phrase.before in _DASHES or phrase.after in _DASHES) and len(outer) == 4
    if is_range and outer.isdecimal():
        is_labelled = phrase.before in _DASHES and tokens.word(phrase.start - 3) in ("pages", "pp")
        return 0 < abs(int(outer) - year) < 150 and not is_labelled
    if (phrase.before == "-" and outer not in ("pre", "post")) or phrase.before in ("+", "=", "/"):
        return False
    if phrase.after == "-" and outer.isdigit() and phrase.end - phrase.start == 1:
        return False  # A telephone number.
    if (
        phrase.before in context_words.STRONG_PREPOSITIONS
        or phrase.before in context_words.DATE_LABELS
    ):
        return not (year % 100 == 0 and year != 2000 and phrase.precedes_plural)
    if _is_amount(phrase):
        return False
    if phrase.after in context_words.DATED_PLURALS and 1900 < year < 2060:
        return phrase.before not in context_words.QUANTIFYING - {"than", "over"}
    if phrase.before in ("about", "least"):  # in or about 1520, until at least 2014
        skipped = phrase.before == "least" or tokens.word(phrase.start - 2) == "or"
        preposition = tokens.word(phrase.start - 2 - skipped)
        return preposition in context_words.STRONG_PREPOSITIONS and phrase.ends_here
    if phrase.after in ("onwards", "onward", "'s"):
        return True
    if phrase.before == "," and _is_year_near(tokens.word(phrase.start - 2), year):
        return (
            phrase.ends_here or 1800 < year < 2060 and not phrase.precedes_plural
        )  # in 1700, 1708 and 1709
    if phrase.follows_name:  # s/p CABG 2019
        is_history = phrase.has_before(_HISTORY_HEADS, 4)
        return (isinstance(expression, Range) or is_history) and phrase.ends_here
    if phrase.before in context_words.QUANTIFYING or phrase.before == "at":
        return False
    if tokens.starts_sentence(phrase.start) and tokens.is_capitalised(phrase.end):
        return year % 100 != 0 or year in (1900, 2000)  # An entry in a chronology.
    if phrase.before in context_words.DETERMINERS:
        return year > 1500 and not (year % 100 == 0 and year != 2000 and phrase.precedes_plural)
    if phrase.before in context_words.PREPOSITIONS or phrase.before in ("(", "and", "c", "."):
        return not phrase.precedes_plural and (year >= 1700 or year % 50 != 0)
    if isinstance(expression, Range) and phrase.ends_here and is_past_form(phrase.before):
        return True  # rebuilt 1710-12
    return not phrase.precedes_plural and (
        1800 < year < 2060 or tokens.starts_sentence(phrase.start)
    )


def _is_year_near(word: str, year: int) -> bool:
    return word.isdecimal() and 0 < year - int(word) < 50


def _is_amount(phrase: Phrase) -> bool:
    """Catch "a crowd of 1800", "1999 of them", "sshd[1999]" and the end of "020 7946 2018"."""
    word = phrase.tokens.word
    if (
        phrase.before in ("is", "was", "of", ":")
        and word(phrase.start - 2) in context_words.AMOUNTS
    ):
        return word(phrase.start - 3) != "the" or phrase.before != "of"
    if phrase.before == "to" and word(phrase.start - 2) in _REACHING:
        return True
    if (phrase.after, word(phrase.end + 1)) in (("of", "them"), ("of", "these"), ("out", "of")):
        return True
    if phrase.before == "[":
        return phrase.tokens.touches_previous(phrase.start - 1)
    follows_digits = phrase.before.isdecimal() and 3 <= len(phrase.before) <= 4
    return follows_digits and phrase.ends_here and not 1000 <= int(phrase.before) < 2200


def confirms_short_year(phrase: Phrase, expression: Expression) -> bool:
    """Match "founded in 793", but not "in 793 cases" or "1 in 500"."""
    outer = phrase.tokens.word(phrase.start - 2)
    is_free = phrase.ends_here or (phrase.precedes_name and not phrase.precedes_plural)
    if phrase.before not in ("in", "since", "until") or not is_free:
        return False
    if (
        phrase.after in ("of", "out", "-", "/", "(", "to", "or")
        or outer[-1].isdigit()
        or outer in ("one", "result", "resulted", "resulting")
    ):
        return False
    return (
        "." in phrase.first
        or phrase.tokens.starts_sentence(phrase.start - 1)
        or phrase.has_before(context_words.HISTORIC_ACTS, 4)
    )


def confirms_spelled_year(phrase: Phrase, expression: Expression) -> bool:
    is_cued = phrase.before in context_words.STRONG_PREPOSITIONS or phrase.ends_here
    return phrase.before in context_words.PREPOSITIONS and is_cued and not phrase.precedes_plural
