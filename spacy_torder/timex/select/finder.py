"""Find the time expressions of a text: scan for triggers, parse around them, choose readings."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from string import punctuation
from typing import NamedTuple

from ..grammar.expressions import Doubt, Expression, Range, Within
from ..grammar.parser import Parser
from ..grammar.rules import RULES, TRIGGERS
from ..lexicon.time_words import JOINERS, word_set
from ..lexicon.tokens import BREAK, Tokens
from . import by_peers
from .by_context import is_confirmed
from .non_times import is_rate, is_ruled_out
from .phrase import Phrase
from .references import is_in_reference

_JOINERS = frozenset(JOINERS.split("|"))
_SEPARATORS = _JOINERS | {","}
_BEFORE_NUMBER = word_set(
    "at by until in since about around approximately from between after before open"
)
_AFTER_NUMBER = [[letter] for letter in "admp"] + [["mo"]]
#: Any small number could be an hour or an early year, so those readings trigger nothing.
_ANY_NUMBER = (Doubt.HOUR, Doubt.SHORT_YEAR)
_MARKS = frozenset((*punctuation, BREAK, "'s"))
_Confirms = Callable[[Phrase, Expression], bool]


class Found(NamedTuple):
    """An expression and its tokens."""

    start: int
    end: int
    expression: Expression


@cache
def _parser() -> Parser:
    return Parser(RULES)


def find(tokens: Tokens) -> list[Found]:
    """Return the longest readings that their context allows, in order and without overlap."""
    taken: set[int] = set()

    def take(candidates: Iterable[Found], confirms: _Confirms) -> list[Found]:
        found = []
        for reading in candidates:
            places, expression = range(reading.start, reading.end), reading.expression
            if not taken.isdisjoint(places):
                continue
            phrase = Phrase(tokens, reading.start, reading.end)
            if confirms(phrase, expression) and not (
                is_ruled_out(phrase, expression) or is_rate(phrase, expression)
            ):
                taken.update(places)
                found += split_range(tokens, reading)
            elif isinstance(expression, Within) and is_in_reference(phrase, expression):
                taken.update(places)  # Nor is a part of a cited date a time.
        return sorted(found, key=lambda item: item.start)

    candidates = [item for island in _islands(tokens.words) for item in readings(tokens, *island)]
    sure = take(candidates, is_confirmed)
    starts, expressions = [item.start for item in sure], [item.expression for item in sure]
    latent = (item for item in candidates if item.expression.doubt in by_peers.DOUBTS)
    alike = take(latent, partial(by_peers.is_like_peers, starts=starts, sure=expressions))
    return sorted(sure + alike, key=lambda item: item.start)


def readings(tokens: Tokens, start: int, end: int) -> list[Found]:
    """Return all readings among some tokens, latent ones too: the longest and surest first."""
    expressions = [
        Found(first, last, value)
        for first, last, value in _parser().parse(tokens.words, start, end)
        if isinstance(value, Expression)
    ]
    return sorted(
        expressions, key=lambda r: (r.start - r.end, r.expression.doubt is not None, r.start)
    )


def split_range(tokens: Tokens, reading: Found) -> list[Found]:
    start, end, expression = reading
    if not isinstance(expression, Range):
        return [reading]
    if expression.between:
        return _split_list(tokens, start, end, expression)
    joiners = (index for index in range(start + 1, end) if tokens.words[index] in _JOINERS)
    middle = min(joiners, key=lambda index: tokens.words[index] == "-")
    return [Found(start, middle, expression.first), Found(middle + 1, end, expression.last)]


def _split_list(tokens: Tokens, start: int, end: int, items: Range) -> list[Found]:
    found = []
    for point in (items.first, *items.between):
        stop = next(index for index in range(start, end) if tokens.words[index] in _SEPARATORS)
        found.append(Found(start, stop, point))
        start = next(index for index in range(stop, end) if tokens.words[index] not in _SEPARATORS)
    return [*found, Found(start, end, items.last)]


def _islands(words: list[str]) -> Iterator[tuple[int, int]]:
    """Yield each run of words that the grammar knows, if it holds a trigger."""
    vocabulary = _parser().vocabulary
    end = 0
    # Digits and punctuation sort before "a": a cheap first test.
    for index in [
        i for i, word in enumerate(words) if word in TRIGGERS or (word < "a" and word not in _MARKS)
    ]:
        if index < end or not _is_trigger(words, index):
            continue
        start, end = index, index + 1
        while start and (words[start - 1] in vocabulary or _has_digit(words[start - 1])):
            start -= 1
        while end < len(words) and (words[end] in vocabulary or _has_digit(words[end])):
            end += 1
        yield start, end


def _is_trigger(words: list[str], index: int) -> bool:
    word = words[index]
    if word in TRIGGERS:
        return True
    if not _has_digit(word):
        return False
    if (
        words[index - 1] in _BEFORE_NUMBER
        or words[index + 1 : index + 2] == ["th"]
        or word.endswith(("st", "nd", "rd", "th"))
    ):
        return True
    if words[index + 1 : index + 2] in _AFTER_NUMBER or (word[0] == "0" and len(word) == 4):
        return True
    values = _parser().read_digits(word)
    return any(isinstance(value, Expression) and value.doubt not in _ANY_NUMBER for value in values)


def _has_digit(word: str) -> bool:
    return not word.isalpha() and (word[0].isdigit() or word[1:2].isdigit())
