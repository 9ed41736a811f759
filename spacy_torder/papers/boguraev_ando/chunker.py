"""Mentions as chunks: I, E and O tags by RRM, then Viterbi decoding (section 5.2)."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy.sparse import csr_array, hstack

from ...data.mention import Mention
from ...data.source import Source
from .data import Document
from .profiles import Profiles
from .rrm import FeatureIndex, Floats, held_out_scores, train_folds
from .scores import Found
from .syntax import Sentence, Word, words_at
from .token_features import left_tag_features, shape, token_features

OUTSIDE = "O"


def encode(sentence: Sentence, mentions: Sequence[Mention], *, typed: bool) -> list[str]:
    """Tag a chunk's last word `E:class`, and its other words `I:class`."""
    tags = [OUTSIDE] * len(sentence)
    for mention in mentions:
        if mention.start < sentence[-1].end and sentence[0].start < mention.end:
            words = words_at(sentence, mention.start, mention.end)
            for i in words:
                tags[i] = f"{'E' if i == words[-1] else 'I'}:{mention.label if typed else ''}"
    return tags


def decode(sentence: Sentence, tags: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    first = 0
    for i, tag in enumerate(tags):
        if tag.startswith("E"):
            yield sentence[first].start, sentence[i].end, tag[2:]
        if not tag.startswith("I"):
            first = i + 1


def viterbi(scores: Floats, tags: Sequence[str]) -> list[str]:
    """Return the well-formed tag sequence whose scores have the greatest sum.

    `scores[i, a, b, c]` is for the tag `c` on word `i`, after the tags `a` and `b`.
    """
    barred = np.array([[0 if _may_follow(b, c) else -np.inf for c in tags] for b in tags])
    outside = tags.index(OUTSIDE)
    best = np.full(barred.shape, -np.inf)
    best[outside, outside] = 0
    origins = []
    for word_scores in scores:
        paths = best[:, :, None] + word_scores
        origins.append(paths.argmax(axis=0))
        best = paths.max(axis=0) + barred
    b, c = divmod(int((best + barred[:, outside]).argmax()), len(tags))
    path = []
    for origin in reversed(origins):
        path.append(tags[c])
        b, c = origin[b, c], b
    return path[::-1]


def find_chunks(
    documents: Sequence[Document],
    mentions_of: Callable[[Source], Sequence[Mention] | None],
    *,
    typed: bool,
    profiles: Profiles | None = None,
) -> list[Found]:
    """Find the mentions of each document with a chunker trained on the other folds."""
    sentences = [(document, sentence) for document in documents for sentence in document.sentences]
    gold = [encode(s, mentions_of(document.record) or (), typed=typed) for document, s in sentences]
    folds = [document.fold for document, sentence in sentences for _ in sentence]
    features = FeatureIndex().matrix(names for _, s in sentences for names in token_features(s))
    if profiles:
        vectors = profiles.of(word for _, sentence in sentences for word in sentence)
        features = hstack([features, csr_array(vectors)], format="csr")
    left_index = FeatureIndex()
    left = left_index.matrix(
        names for (_, s), tags in zip(sentences, gold, strict=True) for names in _history(s, tags)
    )
    labels = [tag for tags in gold for tag in tags]
    tags, weights = train_folds(hstack([features, left], format="csr"), labels, folds)
    word_weights, left_weights = np.split(weights, [features.shape[1]])
    scores = held_out_scores(features, word_weights, folds)
    transitions = [_Transitions(tags, left_index, fold) for fold in left_weights.swapaxes(0, 1)]
    found, offset = [], 0
    for document, sentence in sentences:
        history = np.stack([transitions[document.fold].at(word) for word in sentence])
        total = history + scores[offset : offset + len(sentence), None, None, :]
        offset += len(sentence)
        # Cut off at ±1, a score estimates twice the tag's probability, less one.
        path = viterbi(total.clip(-1, 1), tags)
        found += [Found(document.record.name, *chunk) for chunk in decode(sentence, path)]
    return found


class _Transitions:
    """What each two tags to a word's left add to the score of each of its own."""

    def __init__(self, tags: Sequence[str], index: FeatureIndex, weights: Floats) -> None:
        self._tags, self._index = tags, index
        self._weights = np.vstack([weights, np.zeros_like(weights[:1])])
        self._by_shape: dict[str, Floats] = {}

    def at(self, word: Word) -> Floats:
        if (key := shape(word)) not in self._by_shape:
            names = [left_tag_features(word, tag) for tag in self._tags]
            rows = self._weights[[[self._index.get(name, -1) for name in three] for three in names]]
            self._by_shape[key] = rows[:, None, 2] + (rows[:, 0] + rows[:, 1])[None]
        return self._by_shape[key]


def _history(sentence: Sentence, tags: Sequence[str]) -> Iterator[list[str]]:
    padded = [OUTSIDE, OUTSIDE, *tags]
    for i, word in enumerate(sentence):
        yield [*left_tag_features(word, padded[i + 1])[:2], left_tag_features(word, padded[i])[2]]


def _may_follow(left: str, tag: str) -> bool:
    return not left.startswith("I") or tag != OUTSIDE and tag[2:] == left[2:]
