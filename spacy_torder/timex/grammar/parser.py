"""Rules, and a chart parser that applies them in time linear in the number of tokens."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from types import UnionType
from typing import NamedTuple, TypeVar

from ..lexicon.tokens import DASH, Tokens

#: One step of a pattern.
#: - `"of|in"`: one of these phrases; with a final `?`, perhaps none.
#: - A mapping: one of its phrases. The production receives the phrase's value.
#: - A class or a union: what another rule produced. The production receives it.
#: - A regular expression, alone: a token with digits. The production receives its groups.
Element = str | Mapping[str, object] | type | UnionType | re.Pattern[str]
Production = Callable[..., object]
_P = TypeVar("_P", bound=Production)

# These two bound the work at each token, whatever the input.
MAX_TOKENS = 20
MAX_READINGS_PER_TOKEN = 48


class Rule(NamedTuple):
    name: str
    pattern: tuple[Element, ...]
    produce: Production


class Reading(NamedTuple):
    """What a rule made of the tokens from `start` up to `end`."""

    start: int
    end: int
    value: object


class Rules(list[Rule]):
    """A list of rules that is also the decorator which adds to it.

    The decorated function is the rule's production. It declines by returning `None`.
    """

    def __call__(self, *pattern: Element) -> Callable[[_P], _P]:
        def add(produce: _P) -> _P:
            self.append(Rule(produce.__name__, pattern, produce))
            return produce

        return add


class _State:
    """A node in the trie of all patterns. Each edge carries the arguments that it adds."""

    __slots__ = ("by_word", "by_class", "by_element", "by_type", "productions")

    def __init__(self) -> None:
        self.by_word: dict[str, list[tuple[tuple[object, ...], _State]]] = {}
        self.by_class: dict[type | UnionType, _State] = {}
        self.by_element: dict[str | int, _State] = {}
        self.by_type: dict[type, list[_State]] = {}
        self.productions: list[Production] = []

    def after(self, value: object) -> list[_State]:
        kind = type(value)
        if (states := self.by_type.get(kind)) is None:
            states = [state for cls, state in self.by_class.items() if issubclass(kind, cls)]
            self.by_type[kind] = states
        return states


class Parser:
    def __init__(self, rules: Iterable[Rule]) -> None:
        #: Every word of every pattern.
        self.vocabulary: set[str] = set()
        self._root = _State()
        self._shapes: list[tuple[re.Pattern[str], Production]] = []
        self.read_digits = lru_cache(maxsize=4096)(self._read_digits)
        for rule in rules:
            if isinstance(shape := rule.pattern[0], re.Pattern):
                self._shapes.append((shape, rule.produce))
            else:
                self._add(self._root, rule.pattern, rule.produce)

    def parse(self, words: Sequence[str], start: int, end: int) -> list[Reading]:
        """Return every reading of every stretch of `words[start:end]`.

        Going from right to left, all that can follow a token is known when it is reached.
        """
        chart: dict[int, list[Reading]] = {}

        def advance(state: _State, position: int, arguments: tuple[object, ...]) -> None:
            if position - first > MAX_TOKENS:
                return
            for produce in state.productions:
                value = produce(*arguments)
                if value is not None and len(found) < MAX_READINGS_PER_TOKEN:
                    found.append(Reading(first, position, value))
            if position == end:
                return
            for added, following in state.by_word.get(words[position], ()):
                advance(following, position + 1, arguments + added)
            if state.by_class:
                for _, stop, value in chart[position]:
                    for following in state.after(value):
                        advance(following, stop, (*arguments, value))

        for first in range(end - 1, start - 1, -1):
            found = chart[first] = []
            if not (word := words[first]).isalpha() and (values := self.read_digits(word)):
                found += [Reading(first, first + 1, value) for value in values]
            # Most states lead nowhere, which is cheaper to see than to call `advance`.
            following, later = words[first + 1] if first + 1 < end else "", chart.get(first + 1)
            for added, state in self._root.by_word.get(word, ()):
                if state.productions or following in state.by_word or (later and state.by_class):
                    advance(state, first + 1, added)
            for _, stop, value in found:  # Grows as it is read: a reading can begin a longer one.
                following, later = words[stop] if stop < end else "", chart.get(stop)
                for state in self._root.after(value):
                    if (
                        state.productions
                        or following in state.by_word
                        or (later and state.by_class)
                    ):
                        advance(state, stop, (value,))
        return [reading for readings in chart.values() for reading in readings]

    def _read_digits(self, word: str) -> tuple[object, ...]:
        values = (
            produce(*match.groups())
            for shape, produce in self._shapes
            if (match := shape.fullmatch(word))
        )
        return tuple(value for value in values if value is not None)

    def _add(self, state: _State, pattern: Sequence[Element], produce: Production) -> None:
        if not pattern:
            state.productions.append(produce)
            return
        element, rest = pattern[0], pattern[1:]
        if isinstance(element, str) and element.endswith("?"):
            self._add(state, rest, produce)
            element = element[:-1]
        self._add(self._follow(state, element), rest, produce)

    def _follow(self, state: _State, element: Element) -> _State:
        if isinstance(element, re.Pattern):
            raise TypeError("A regular expression must be the whole pattern.")
        if isinstance(element, type | UnionType):
            return state.by_class.setdefault(element, _State())
        key = element if isinstance(element, str) else id(element)
        if key not in state.by_element:
            target = state.by_element[key] = _State()
            if isinstance(element, str):
                for phrase in element.split("|"):
                    self._link(state, phrase, (), target)
            else:
                for phrase, value in element.items():
                    self._link(state, phrase, (value,), target)
        return state.by_element[key]

    def _link(self, state: _State, phrase: str, added: tuple[object, ...], target: _State) -> None:
        *leading, last = words = words_of(phrase)
        self.vocabulary.update(words)
        for word in leading:
            if word not in state.by_element:
                state.by_element[word] = _State()
                state.by_word.setdefault(word, []).append(((), state.by_element[word]))
            state = state.by_element[word]
        state.by_word.setdefault(last, []).append((added, target))


def words_of(phrase: str) -> list[str]:
    """Return the tokens of a phrase in a pattern."""
    return [phrase] if phrase.isalpha() or phrase == DASH else Tokens(phrase).words
