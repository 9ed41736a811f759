"""Combine the grammar's readings with spans from elsewhere: a learned tagger's or a user's."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from ..grammar.expressions import (
    Doubt,
    Duration,
    Expression,
    MonthDay,
    Origin,
    Point,
    Recurrence,
    Season,
    Shift,
    Stretch,
    Vague,
    Within,
    Year,
)
from ..grammar.fallback import read_date
from ..grammar.parser import MAX_TOKENS
from ..lexicon.context_words import (
    CALENDAR_NAMES,
    DETERMINERS,
    LABELS,
    PREPOSITIONS,
    STRONG_PREPOSITIONS,
)
from ..lexicon.time_words import PLURAL_UNITS, UNITS, word_set
from ..lexicon.tokens import Tokens
from ..lexicon.units import Unit
from .by_tagger import is_plausible
from .delays import look_ahead
from .finder import Found, readings, split_range
from .non_times import is_ruled_out
from .phrase import Phrase

_KINDS = {
    "DATE": Point | Vague, "TIME": Point, "DURATION": Duration | Stretch, "SET": Recurrence,
}  # fmt: skip
_TIME_PREPOSITIONS = STRONG_PREPOSITIONS | word_set(
    "at on by over within before after through around"
)
_LOOSE_ENDS = (PREPOSITIONS | DETERMINERS | word_set("at and or")) - {"before", "after"}
_TIME_WORDS = frozenset((*CALENDAR_NAMES, *UNITS, *PLURAL_UNITS)) - {"quarter"}
#: What may follow a time within its extent.
_ENDINGS = frozenset({"period", "quarter", "term", "history", "ahead", "and beyond", "or later"})


class MarkedSpan(NamedTuple):
    """A span by character offset, with its TIMEX3 type if that is known."""

    start: int
    end: int
    label: str = ""


def combine(
    tokens: Tokens, found: list[Found], proposals: Iterable[MarkedSpan], *, day_first: bool
) -> list[Found]:
    """Let a tagger confirm latent readings and widen extents. It gives no value."""
    owners = _owners(found)
    chosen: dict[int, Found | None] = {}
    added: list[Found] = []
    taken = 0
    for proposal in sorted(proposals):
        start, end = _trimmed(tokens, *_token_range(tokens, proposal))
        if not taken <= start < end <= start + MAX_TOKENS:
            continue
        taken = end
        rivals = sorted({owners[index] for index in range(start, end) if index in owners})
        is_inside = all(start <= found[n].start and found[n].end <= end for n in rivals)
        if day := _unknown_date(tokens, start, end, (found[n] for n in rivals), day_first):
            chosen |= dict.fromkeys(rivals)
            added.append(day)
        elif not rivals:
            added += _confirmed(tokens, start, end, proposal.label)
        elif is_inside and not rivals[1:]:
            chosen[rivals[0]] = _widened(tokens, found[rivals[0]], start, end)
        else:
            chosen |= {n: found[n] for n in rivals}
    kept = [
        chosen.get(n, item)
        for n, item in enumerate(found)
        if n in chosen or not _needs_tagger(Phrase(tokens, item.start, item.end), item.expression)
    ]
    return sorted([*filter(None, kept), *added], key=lambda item: item.start)


def interpret(
    tokens: Tokens, found: list[Found], spans: Iterable[MarkedSpan], *, day_first: bool
) -> list[Found | None]:
    """Read each span as a time, whatever its context says. `None` is for one that cannot be."""
    owners = _owners(found)
    results: list[Found | None] = []
    for span in spans:
        start, end = _token_range(tokens, span)
        rivals = [found[owners[index]] for index in range(start, end) if index in owners]
        if day := _unknown_date(tokens, start, end, rivals, day_first):
            results.append(day)
            continue
        reading = next(iter(_ranked_readings(tokens, start, end, span.label)), None)
        # What was found in context knows more: the "3" of "3–5 May" is a day.
        rival = max(rivals, key=lambda item: item.end - item.start, default=None)
        if rival and _fits(rival.expression, span.label):
            covers = rival.start <= start and end <= rival.end
            is_exact = (rival.start, rival.end) == (start, end)
            is_sure = reading is not None and reading.expression.doubt is not Doubt.HOUR
            if is_exact or not reading or (covers and not is_sure):
                reading = rival
        item = reading and Found(start, end, split_range(tokens, reading)[0].expression)
        results.append(look_ahead(tokens, item) if item and span.label != "DURATION" else item)
    return results


def _needs_tagger(phrase: Phrase, expression: Expression) -> bool:
    """Tell whether words alone settle it so badly that the tagger's silence counts against it."""
    is_noun = isinstance(expression, Shift) and expression.origin is Origin.TOPIC  # the quarter
    is_noun = is_noun or isinstance(expression, Vague | Stretch | Season)
    is_doubtful = is_noun and expression.doubt in (Doubt.NOUN_PHRASE, Doubt.SEASON)
    return is_doubtful and phrase.before not in _TIME_PREPOSITIONS


def _trimmed(tokens: Tokens, start: int, end: int) -> tuple[int, int]:
    """Drop the punctuation and the small words that a tagger's span often takes along."""
    words = tokens.words
    while start < end and (words[start] in PREPOSITIONS or not _is_word(words[start])):
        start += 1
    while start < end and (words[end - 1] in _LOOSE_ENDS or not _is_word(words[end - 1])):
        end -= 1
    return start, end


def _is_word(token: str) -> bool:
    return token[0].isalnum() or token[1:2].isdigit()


def _confirmed(tokens: Tokens, start: int, end: int, label: str) -> list[Found]:
    """Return what a span adds where the rules found nothing."""
    for reading in _ranked_readings(tokens, start, end, label):
        phrase, expression = Phrase(tokens, reading.start, reading.end), reading.expression
        if is_plausible(phrase, expression) and not is_ruled_out(phrase, expression):
            ends = split_range(tokens, reading)
            if not _leaves_out_time(tokens, reading, start, end):
                return ends if ends[1:] else [_widened(tokens, reading, start, end)]
    return []


def _leaves_out_time(tokens: Tokens, item: Found, start: int, end: int) -> bool:
    rest = tokens.words[start : item.start] + tokens.words[item.end : end]
    return any(word[0].isdigit() or word in _TIME_WORDS for word in rest)


def _widened(tokens: Tokens, item: Found, start: int, end: int) -> Found:
    """Take in modifiers and a head noun, as in "each of the past three years", "the 1988 period".

    The grammar knows better where a day or a clock time ends.
    """
    expression = item.expression
    if isinstance(expression, Point) and expression.grain <= Unit.MONTH:
        return item
    if isinstance(expression, Vague) or _leaves_out_time(tokens, item, start, end):
        return item
    if " ".join(tokens.words[item.end : end]) not in _ENDINGS:
        end = item.end
    is_modifier = all(word.isalpha() or word == "-" for word in tokens.words[start : item.start])
    is_article = tokens.words[start : item.start] in (["a"], ["the"]) and end == item.end
    if not is_modifier or (is_article and isinstance(expression, Point)):
        start = item.start
    return Found(start, end, expression)


def _unknown_date(
    tokens: Tokens, start: int, end: int, rivals: Iterable[Found], day_first: bool
) -> Found | None:
    """Read a span that holds a day, a month and a year, if no rule has put them together."""
    if start >= end or tokens.word(start - 1) in LABELS:
        return None
    for item in rivals:
        is_day = isinstance(item.expression, Within) and item.expression.grain is Unit.DAY
        if is_day or item.start < start or item.end > end:
            return None
    words = tokens.text[tokens.starts[start] : tokens.ends[end - 1]]
    if (day := read_date(words, day_first=day_first)) is None:
        return None
    point = Within(MonthDay(day.month, day.day), Year(day.year))
    return None if is_ruled_out(Phrase(tokens, start, end), point) else Found(start, end, point)


def _ranked_readings(tokens: Tokens, start: int, end: int, label: str) -> list[Found]:
    return sorted(
        readings(tokens, start, end),
        key=lambda item: (item.start - item.end, not _fits(item.expression, label)),
    )


def _fits(expression: Expression, label: str) -> bool:
    return isinstance(expression, _KINDS.get(label, Expression))


def _owners(found: list[Found]) -> dict[int, int]:
    return {index: n for n, item in enumerate(found) for index in range(item.start, item.end)}


def _token_range(tokens: Tokens, span: MarkedSpan) -> tuple[int, int]:
    return bisect_right(tokens.ends, span.start), bisect_left(tokens.starts, span.end)
