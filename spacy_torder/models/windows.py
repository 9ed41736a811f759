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
    """Return the first word and the end of windows of about `size` words, with no overlap.

    Cuts are counted from the start, so more text at the end moves none but the last.
    """
    weights = 1 + (layout.ends - layout.starts) // _CHARACTERS_PER_WORD
    before = np.append(0, np.cumsum(weights))
    openers = np.flatnonzero(np.diff(layout.sentences, prepend=-1))
    before_openers, cuts = before[openers], [0]
    while before[-1] - (ideal := before[cuts[-1]] + size) > size * _SLACK:
        later = int(np.searchsorted(before_openers, ideal))
        nearest = min(openers[max(later - 1, 0) : later + 1], key=lambda w: abs(before[w] - ideal))
        is_near = abs(before[nearest] - ideal) <= size * _SLACK
        cuts.append(int(nearest if is_near else np.searchsorted(before, ideal)))
    return list(pairwise(sorted({*cuts, len(layout)})))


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
