"""Tell a distance from an event, "two weeks after admission", from a plain length of time."""

from dataclasses import replace

from ..grammar.expressions import (
    LAST_EVENT,
    Duration,
    FromEvent,
    OnDay,
    Origin,
    PartOfDay,
    Shift,
    duration,
)
from ..lexicon import context_words
from ..lexicon.time_words import table, word_set
from ..lexicon.tokens import Tokens
from ..lexicon.units import Unit
from .finder import Found
from .phrase import Phrase

_DIRECTIONS = table({
    "after|later|following|post|into|afterwards|afterward|thereafter": 1,
    "before|earlier|prior|previously|beforehand|preceding": -1,
})  # fmt: skip
#: Words that hold the direction and the event in one.
_ADVERBS = table({
    "postoperatively|postoperative|postop": (1, "surgery"), "preoperatively": (-1, "surgery"),
    "postpartum": (1, "birth"), "follow|followup": (1, LAST_EVENT), "history|hx": (-1, LAST_EVENT),
})  # fmt: skip
_ALONE = word_set("later earlier previously beforehand afterwards afterward thereafter")
_SKIPPED = context_words.DETERMINERS | word_set("to of - was were had being he she they it we i")
_SUBJECTS = word_set("he she they it we i")
#: After one of these, "the day before" is whole: "a tremor the day before had warned them".
_NO_EVENT = word_set("and but when in at on with had has was were")
_EVENT_REACH, _EVENT_WORDS = 8, 3
#: What may stand between a length and the word that counts it: "at six months' follow-up".
_LINKS = word_set("- 's ' of")


def count_from_event(tokens: Tokens, item: Found) -> Found:
    """Give a count its event, if the words around it name one. Anything else stays as it is."""
    expression = item.expression
    point = expression.day if isinstance(expression, OnDay) else expression
    if event := Phrase(tokens, item.start, item.end).event_of_day:
        same_day = FromEvent(duration(0, Unit.DAY), event=(event,))
        if isinstance(point, PartOfDay):
            return item._replace(expression=OnDay(point, same_day, mod=point.mod))
        if isinstance(point, Shift) and point.origin is Origin.TOPIC and point.grain is Unit.DAY:
            return item._replace(expression=same_day)
    counted: FromEvent | None = None
    if isinstance(point, Duration):
        counted = _length_from_event(tokens, item, point)
    elif isinstance(point, FromEvent) and not point.event:
        counted = _count_with_event(tokens, item, point)
    elif isinstance(point, Shift) and point.origin is Origin.FOCUS:
        counted = _neighbour_of_event(tokens, item, point)
    if counted is None:
        return item
    if isinstance(expression, OnDay):
        return item._replace(expression=replace(expression, day=counted))
    return item._replace(expression=counted)


def _length_from_event(tokens: Tokens, item: Found, length: Duration) -> FromEvent | None:
    before, index = tokens.word(item.start - 1), item.end
    if before in ("for", "within", "every", "over") and tokens.word(index) not in _ALONE:
        return None
    index += tokens.word(index) in _LINKS
    word = tokens.word(index)
    if tokens.word(index + 1) == "than":
        return None
    point = FromEvent(length, is_length=True, mod=length.mod and "APPROX")
    if word in _ADVERBS and (word != "history" or tokens.word(index + 1) in ("of", ",", ".")):
        direction, event = _ADVERBS[word]
        return replace(point, direction=direction, event=(event,))
    if word in _DIRECTIONS and tokens.word(index - 1) != "of":
        named = () if word in _ALONE else _event_after(tokens, index + 1)
        return replace(point, direction=_DIRECTIONS[word], event=named or (LAST_EVENT,))
    if before == "after" or (
        before in ("about", "only", "just") and tokens.word(item.start - 2) == "after"
    ):
        named = _event_after(tokens, item.end) if tokens.word(item.end) == "of" else ()
        return replace(point, event=named or (LAST_EVENT,))
    is_visit = before == "at" and length.finest >= Unit.HOUR and tokens.word(item.end) in (",", ".")
    return replace(point, event=(LAST_EVENT,)) if is_visit else None


def _count_with_event(tokens: Tokens, item: Found, count: FromEvent) -> FromEvent | None:
    """Day 3 of an illness is two days from its start, and day 3 after surgery is three."""
    word = tokens.word(item.end)
    if word == "of":
        return replace(count, event=_event_after(tokens, item.end))
    if word in ("postoperatively", "postoperative", "postop", "postpartum"):
        event: tuple[str, ...] = (_ADVERBS[word][1],)
    elif word in ("after", "following", "post"):
        event = _event_after(tokens, item.end + 1) or (LAST_EVENT,)
    else:
        return None
    units = count.distance.parts[0][0] or 0
    is_ordinal = count.grain is Unit.DAY and not {"0", "zero", "+"} & {
        *tokens.words[item.start : item.end]
    }
    return replace(count, distance=duration(units + is_ordinal, count.grain), event=event)


def _neighbour_of_event(tokens: Tokens, item: Found, shift: Shift) -> FromEvent | None:
    """Read "the day before the accident"."""
    if tokens.word(item.start) != "the" or tokens.word(item.end - 1) not in (
        "before",
        "after",
        "to",
    ):
        return None
    event = () if tokens.word(item.end) in _NO_EVENT else _event_after(tokens, item.end)
    if not event:
        return None
    if shift.grain is Unit.DAY:
        return FromEvent(shift.distance, shift.direction, event)
    # The week before his death runs up to it.
    return FromEvent(duration(int(shift.direction < 0), shift.grain), -1, event, is_running=True)


def _event_after(tokens: Tokens, start: int) -> tuple[str, ...]:
    words: list[str] = []
    for word in tokens.words[start : start + _EVENT_REACH]:
        if word in _SKIPPED and not (words and word in _SUBJECTS):
            continue
        if not word.isalpha() or word in context_words.FUNCTION_WORDS:
            break
        words.append(word)
    return tuple(words[:_EVENT_WORDS])
