"""The few pairs of accounts that are worth comparing. Their number grows as the accounts do."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .accounts import Digest

Floats = NDArray[np.float32]

#: A document meets this many others: those that share most of its topic, of the nearest in time
#: under each word.
_NEIGHBOURS, _NEAREST_UNDER_WORD = 6, 12
#: An account meets those of another document's whose merit is so high, and so near its best.
_LEAST_MERIT, _NEAR_BEST = 0.6, 0.25
#: It meets no more than this many of them.
_PARTNERS = 4
#: What the same word for the event adds to the cosine of two signatures, and dates that meet.
_SAME_HEAD, _SAME_DAYS = 0.2, 0.01
#: Stands in for the cosine of two events with one word, where a pipeline gives no signatures.
_COSINE_OF_SAME_HEAD = 0.8
#: Rows of one matrix of cosines, which keeps that of two books small.
_BLOCK = 512


def neighbours(digests: Sequence[Digest]) -> list[tuple[int, int]]:
    """Return pairs of documents, the lower number first."""
    postings: dict[str, list[int]] = defaultdict(list)
    for number in sorted(range(len(digests)), key=lambda n: _place_in_time(digests[n])):
        for term in digests[number].topic.words | digests[number].topic.names:
            postings[term].append(number)
    places: dict[int, list[tuple[list[int], int]]] = defaultdict(list)
    for _, numbers in sorted(postings.items()):
        for place, number in enumerate(numbers):
            places[number].append((numbers, place))
    pairs = set()
    for number, lists in places.items():
        votes: Counter[int] = Counter()
        for numbers, place in lists:
            votes.update(numbers[max(place - _NEAREST_UNDER_WORD, 0) : place + _NEAREST_UNDER_WORD])
        del votes[number]
        pairs |= {(min(number, n), max(number, n)) for n, _ in votes.most_common(_NEIGHBOURS)}
    return sorted(pairs)


def _place_in_time(digest: Digest) -> tuple[float, str]:
    days = [a.written.toordinal() if a.written else a.guess for a in digest.accounts]
    known = sorted(filter(None, days))
    return known[len(known) // 2] if known else 0, digest.name


class Partner(NamedTuple):
    row: int
    column: int
    cosine: float
    #: By how much each has a likelier partner in the other's document: the lesser, the greater.
    least_outdone: float
    most_outdone: float


class Profile:
    """A document's accounts as arrays, one row for each."""

    def __init__(self, digest: Digest) -> None:
        self._units = np.divide(digest.signatures, 127, dtype=np.float32)
        self._heads = np.array([a.terms.head for a in digest.accounts], np.int16)
        self._days = np.array([a.dating.days for a in digest.accounts], np.float32).reshape(-1, 2)

    def partners(self, other: "Profile") -> Iterator[Partner]:
        """Yield the likely pairs. `other` may be the same document."""
        for start in range(0, len(self._heads) if len(other._heads) else 0, _BLOCK):
            rows = slice(start, start + _BLOCK)
            cosines, merit = self._merits(rows, other)
            if other is self:
                np.fill_diagonal(merit[:, start:], 0)
            best, rival = merit.max(axis=1), merit.max(axis=0)
            least = np.maximum(best - _NEAR_BEST, _LEAST_MERIT)
            if len(other._heads) > _PARTNERS:
                least = np.maximum(least, np.partition(merit, -_PARTNERS)[:, -_PARTNERS])
            found, columns = np.nonzero(merit >= least[:, None])
            gaps = np.sort([best[found], rival[columns]], axis=0) - merit[found, columns]
            fields: list[NDArray[Any]] = [found + start, columns, cosines[found, columns], *gaps]
            yield from map(Partner, *(field.tolist() for field in fields))

    def _merits(self, rows: slice, other: "Profile") -> tuple[Floats, Floats]:
        is_same_head = self._heads[rows, None] == other._heads
        if self._units.shape[1] == other._units.shape[1] > 0:
            cosines = self._units[rows] @ other._units.T
        else:
            cosines = is_same_head * np.float32(_COSINE_OF_SAME_HEAD)
        days = self._days[rows]
        meet = (days[:, :1] <= other._days[:, 1]) & (other._days[:, 0] <= days[:, 1:])
        # Among equals, the first.
        ties = np.arange(len(other._heads), dtype=np.float32) * np.float32(1e-6)
        bonus = is_same_head * np.float32(_SAME_HEAD) + meet * np.float32(_SAME_DAYS)
        return cosines, cosines + bonus - ties
