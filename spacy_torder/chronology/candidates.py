"""The few pairs of accounts that are worth comparing. Their number grows as the accounts do."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from .accounts import Digest

#: A document meets this many others: those that share most of its topic, of the nearest in time
#: under each word.
_NEIGHBOURS, _NEAREST_UNDER_WORD = 10, 12
#: An account meets this many of another document's, if their signatures have this cosine.
_PARTNERS, _LEAST_COSINE = 2, 0.65
#: What the same word for the event adds to the cosine.
_SAME_HEAD = 0.3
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


class Profile:
    """A document's accounts as arrays, one row for each."""

    def __init__(self, digest: Digest) -> None:
        self.signatures = digest.signatures
        self._heads = np.array([a.terms.heads.bit_length() for a in digest.accounts], np.int16)
        self._days = np.array([a.dating.days for a in digest.accounts], np.float32).reshape(-1, 2)

    def partners(self, other: "Profile") -> Iterator[tuple[int, int]]:
        """Yield the rows of likely pairs. Among equals, those whose dates meet come first."""
        if not len(other._heads):
            return
        for start in range(0, len(self._heads), _BLOCK):
            rows = slice(start, start + _BLOCK)
            merit = _SAME_HEAD * (self._heads[rows, None] == other._heads)
            if self.signatures.shape[1] == other.signatures.shape[1] > 0:
                merit += _units(self.signatures[rows]) @ _units(other.signatures).T
            else:
                merit *= _LEAST_COSINE / _SAME_HEAD + 1
            is_likely, days = merit >= _LEAST_COSINE, self._days[rows]
            merit += (days[:, :1] <= other._days[:, 1]) & (other._days[:, 0] <= days[:, 1:])
            if len(other._heads) > _PARTNERS:
                merit[~is_likely] = 0
                best = np.argpartition(merit, -_PARTNERS, axis=1)[:, :-_PARTNERS]
                np.put_along_axis(is_likely, best, False, axis=1)
            found, columns = np.nonzero(is_likely)
            yield from zip((found + start).tolist(), columns.tolist(), strict=True)


def _units(signatures: NDArray[np.int8]) -> NDArray[np.float32]:
    return np.divide(signatures, 127, dtype=np.float32)
