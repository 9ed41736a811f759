"""Tell a delay, "we leave in two weeks", from a duration, "they built it in two weeks"."""

from ..grammar.expressions import Duration, Origin, Shift, step
from ..grammar.rules.relative import bound_of
from ..grammar.tense import tense_at
from ..grammar.verb_forms import Tense
from ..lexicon.time_words import word_set
from ..lexicon.tokens import Tokens
from ..lexicon.units import Unit
from .finder import Found
from .phrase import Phrase

_REACH = 8
#: What is done at a point in time, so that "in" cannot say how long it takes.
_APPOINTMENTS = word_set(
    """back again due return returns recheck review repeat follow start starts begin begins expire
    expires leave leaves arrive arrives open opens close closes ends retire retires"""
)
#: As in a doctor's note: "Wound cleaned; review in two weeks".
_ORDERS = word_set("return recheck review repeat rtc u")
#: "The first visit in ten years" looks back, and "will finish it in a week" takes that long.
_LENGTHS = word_set(
    """first second third time times most best worst biggest largest highest lowest longest finish
    finished complete completed build built learn cover can could might twice once not never"""
)


def look_ahead(tokens: Tokens, item: Found) -> Found:
    """Return the point that a delay leads to. Any other expression stays as it is."""
    length = item.expression
    if not isinstance(length, Duration) or tokens.word(item.start - 1) != "in":
        return item
    phrase = Phrase(tokens, item.start, item.end)
    if length.parts[0][0] is None or length.finest > Unit.YEAR or not phrase.ends_here:
        return item
    clause = set()
    for index in range(item.start - 2, max(item.start - 2 - _REACH, -1), -1):
        clause.add(tokens.words[index])
        if tokens.starts_sentence(index) or tokens.words[index] in (";", "and", "but"):
            break
    tense = tense_at(tokens, item.start, item.end)
    is_present = tense in (None, Tense.PRESENT, Tense.TIMETABLED)
    is_order = tokens.word(item.start - 2) in _ORDERS and not tokens.word(item.start - 3).isalpha()
    is_appointment = is_order or (is_present and not _APPOINTMENTS.isdisjoint(clause))
    if not (tense is Tense.FUTURE or is_appointment) or not _LENGTHS.isdisjoint(clause):
        return item
    origin = step(0, Unit.DAY) if length.finest is Unit.WEEK else Origin.CREATION
    return item._replace(expression=Shift(length, 1, origin, mod=bound_of(length, 1)))
