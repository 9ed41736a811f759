"""Word profiling (section 5.1): a word's contexts in unlabelled text, compressed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, diags_array
from scipy.sparse.linalg import svds

from .rrm import Floats
from .syntax import Sentence, Word
from .token_features import constructions

#: For each kind of context: the word to the left, the word to the right, and syntactic partners.
DIMENSIONS = 30
MIN_COUNT = 2


@dataclass(frozen=True)
class Profiles:
    rows: dict[str, int]
    #: The last row is zero, for words without a profile.
    vectors: Floats

    def of(self, words: Iterable[Word]) -> Floats:
        return self.vectors[[self.rows.get(word.text.lower(), -1) for word in words]]


def learn_profiles(sentences: list[Sentence], *, dimensions: int = DIMENSIONS) -> Profiles:
    frequencies = Counter(word.text.lower() for sentence in sentences for word in sentence)
    words = sorted(word for word, count in frequencies.items() if count >= MIN_COUNT)
    rows = {word: row for row, word in enumerate(words)}
    counts: dict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
    for sentence in sentences:
        for word, kind, context in _contexts(sentence):
            if word in rows:
                counts[kind][rows[word], context] += 1
    parts = [_compress(counts[kind], len(rows) + 1, dimensions) for kind in sorted(counts)]
    return Profiles(rows, np.hstack(parts))


def _contexts(sentence: Sentence) -> Iterator[tuple[str, str, str]]:
    lower = ["", *(word.text.lower() for word in sentence), ""]
    for left, word, right in zip(lower, lower[1:], lower[2:], strict=False):
        yield word, "left", left
        yield word, "right", right
    for i, relation, other in constructions(sentence):
        yield lower[i + 1], "syntax", f"{relation}={other}"


def _compress(counts: Counter[tuple[int, str]], height: int, dimensions: int) -> Floats:
    """Project each word's damped counts on their leading singular vectors, at unit length."""
    index: dict[str, int] = {}
    rows = [row for row, _ in counts]
    columns = [index.setdefault(context, len(index)) for _, context in counts]
    rarity = np.log(height / np.bincount(columns))
    values = np.log1p(list(counts.values())) * rarity[columns]
    matrix = csr_array((values, (rows, columns)), shape=(height, len(index)))
    matrix = diags_array(_inverse(np.sqrt(matrix.power(2).sum(axis=1)))) @ matrix
    *_, directions = svds(matrix, k=min(dimensions, min(matrix.shape) - 1), random_state=0)
    vectors = matrix @ directions.T
    return np.asarray(vectors * _inverse(np.linalg.norm(vectors, axis=1))[:, None], np.float32)


def _inverse(lengths: Floats) -> Floats:
    return np.asarray(1 / np.maximum(lengths, 1e-6))
