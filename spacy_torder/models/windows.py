"""Cut a document into the windows that the encoder reads, between sentences where it can."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise

import numpy as np
from spacy.tokens import Doc, Span
from spacy.util import registry

from .layout import Layout, layout_of

#: A long word counts as one for each so many characters, since it has many word pieces.
_CHARACTERS_PER_WORD = 12
#: How much longer than asked a window may grow to finish its sentence.
_SLACK = 0.25


def cut_windows(layout: Layout, size: int) -> list[tuple[int, int]]:
    """Return the first word and the end of windows of about `size` words, with no overlap."""
    if not len(layout):
        return []
    weights = 1 + (layout.ends - layout.starts) // _CHARACTERS_PER_WORD
    before = np.cumsum(weights) - weights
    total = int(weights.sum())
    count = -(-total // size)
    ideal = np.arange(1, count) * total / count
    openers = np.flatnonzero(np.diff(layout.sentences, prepend=-1))
    later = np.searchsorted(before[openers], ideal).clip(max=len(openers) - 1)
    either = openers[np.stack([(later - 1).clip(min=0), later])]
    misses = np.abs(before[either] - ideal)
    nearest = either[misses.argmin(axis=0), np.arange(count - 1)]
    cuts = np.where(misses.min(axis=0) <= size * _SLACK, nearest, np.searchsorted(before, ideal))
    return list(pairwise(np.unique([0, *cuts, len(layout)]).tolist()))


@registry.misc("spacy_torder.SentenceWindows.v1")
def make_span_getter(size: int) -> Callable[[Iterable[Doc]], list[list[Span]]]:
    return partial(_window_spans, size=size)


def _window_spans(docs: Iterable[Doc], size: int) -> list[list[Span]]:
    spans = []
    for doc in docs:
        layout = layout_of(doc)
        cuts = [int(layout.tokens[start]) for start, _ in cut_windows(layout, size)[1:]]
        spans.append([doc[a:b] for a, b in pairwise([0, *cuts, len(doc)]) if a < b])
    return spans
