"""The words by which two accounts are compared."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import sqrt
from typing import NamedTuple, Self
from zlib import crc32

_WORD = re.compile(r"[^\W\d_]{2,}|\d+(?:[.,]\d+)*")
_SUFFIX = re.compile(r"(?<=...)(?:ations?|ions?|ments?|ings?|ie[sd]|e[sd]|(?<!s)s|e|y)$")
_COMMON = frozenset(
    """about after again against all also an and another any are as at be because been before being
    between both but by can could did do does during each for from had has have he her here him his
    how however if in into is it its just last may me more most mr ms much my new no not now of off
    on once only or other our out over said say says she should since so some such than that the
    their them then there these they this those through to under until up us very was we were what
    when where which while who will with would you your one according told
    january february march april june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday""".split()
)
_NUMBERS = {
    word: str(value)
    for words in (
        "two three four five six seven eight nine ten eleven twelve",
        "second third fourth fifth sixth seventh eighth ninth tenth",
    )
    for value, word in enumerate(words.split(), 2)
} | {"first": "1"}
#: Each run is the forms of one word, of which suffixes alone would make several.
_IRREGULAR = {
    form: forms.split()[0]
    for forms in """begin began begun, bought buy buying buys, break broke broken, bring brought,
    build built, catch caught, choose chose chosen choice, come came, death deaths dead die died
    dies dying, draw drew drawn, drive drove driven, fall fell fallen, fight fought, find found,
    flee fled, flight fly flew flown, give gave given, hang hung, hold held, leave left,
    lose lost loss, make made, marry marriage, meet met, pay paid, rise rose risen, run ran,
    sale sell sold selling sells, see saw seen, send sent, shake shook shaken, shoot shot,
    sink sank sunk, speak spoke spoken speech, steal stole stolen, strike struck, take took taken,
    throw threw thrown, win won, withdraw withdrew withdrawn, write wrote written""".split(",")
    for form in forms.split()
}
#: A set of words is the bits of an integer, which is small and quick to intersect.
_BITS = 2048
_TOPIC_WORDS, _TOPIC_NAMES = 40, 15


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """Return what a word has in common with its other forms, or nothing for a function word."""
    word = _IRREGULAR.get(word.lower(), word.lower())
    if word[0].isdigit() or word in _NUMBERS:
        return _NUMBERS.get(word) or word.replace(",", "")
    return "" if word in _COMMON else re.sub(r"(.)\1$", r"\1", _SUFFIX.sub("", word))[:6]


def stems(text: str) -> list[str]:
    return list(filter(None, map(stem, _WORD.findall(text))))


@lru_cache(maxsize=1 << 16)
def _bit(term: str) -> int:
    return 1 << crc32(term.encode(errors="replace")) % _BITS


def bits(terms: Iterable[str]) -> int:
    return sum({*map(_bit, terms)})


def overlap(a: int, b: int) -> float:
    """Return the cosine of two sets."""
    shared = a & b
    return shared.bit_count() / sqrt(a.bit_count() * b.bit_count()) if shared else 0.0


class Likeness(NamedTuple):
    words: float
    names: float


class Topic(NamedTuple):
    """What a document is about: its commonest words and names."""

    words: frozenset[str]
    names: frozenset[str]

    @classmethod
    def of(cls, text: str, names: frozenset[str]) -> Self:
        ranked = [term for term, _ in Counter(stems(text)).most_common()]
        named = [term for term in ranked if term in names]
        return cls(frozenset(ranked[:_TOPIC_WORDS]), frozenset(named[:_TOPIC_NAMES]))

    def likeness(self, other: "Topic") -> Likeness:
        words, names = (
            len(a & b) / sqrt(len(a) * len(b) or 1) for a, b in zip(self, other, strict=True)
        )
        return Likeness(words, names)


def names_in(text: str) -> frozenset[str]:
    """Return the stems of the words that a text always writes with a capital."""
    words = set(_WORD.findall(text))
    capitalised = {stem(word) for word in words if word[0].isupper()}
    return frozenset(capitalised - {stem(word) for word in words if word[0].islower()} - {""})


class Terms(NamedTuple):
    """Each but the first is a set, as bits."""

    #: The number of the bit of the word that it is told by.
    head: int
    #: Of the event's own words, in all its mentions.
    heads: int
    #: Of its statement.
    words: int
    names: int
    numbers: int
    #: The names that stand before its verb.
    actors: int
    #: Of the sentences of its mentions.
    context: int
