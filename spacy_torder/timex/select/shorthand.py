"""The contexts that confirm the clipped lengths and rates of clinical notes and logs."""

from ..grammar.expressions import Duration, Expression
from ..lexicon import context_words
from ..lexicon.time_words import word_set
from .phrase import Phrase

_LASTING = word_set("lasted lasting lasts took takes taking waited")
_BEFORE_LENGTH = _LASTING | word_set("for after within over every last past next first")
_ROUGHLY = word_set("about around approximately nearly almost ~ another only just")
_VISITS = word_set("rtc u review recheck")
_AFTER_LENGTH = word_set("ago later earlier history hx")


def confirms_dose(phrase: Phrase, expression: Expression) -> bool:
    if isinstance(expression, Duration):  # x10 days, but not 3 x 10 days
        return not phrase.before[-1].isdigit()
    return "." in phrase.first or phrase.has_before(context_words.DOSING, 3)


def confirms_clipped_length(phrase: Phrase, expression: Expression) -> bool:
    cue = phrase.tokens.word(phrase.start - 2) if phrase.before in _ROUGHLY else phrase.before
    is_cued = cue in _BEFORE_LENGTH or not _AFTER_LENGTH.isdisjoint((phrase.last, phrase.after))
    is_cued = is_cued or cue in _VISITS
    if "/" in phrase.first:
        is_clinical = phrase.first.endswith("/52") or phrase.has_before(context_words.CLINICAL, 8)
        is_visit = phrase.first.endswith("/52") or phrase.has_before(_VISITS, 2)
        return is_clinical and (is_cued or (cue == "in" and is_visit))
    if phrase.tokens.is_capitalised(phrase.end - 1):
        return False
    if phrase.last == "m" or phrase.last.endswith("s"):  # Or metres, millions and decades.
        is_timed = cue in _LASTING or cue in ("after", "every") or phrase.after in ("ago", "later")
        return is_timed and (phrase.ends_here or phrase.after in _AFTER_LENGTH)
    return is_cued or (
        phrase.last == "h" and phrase.after in ("after", "before", "of", "post", "prior")
    )
