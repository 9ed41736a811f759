"""Shortest dependency paths between mentions."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import numpy as np
from spacy.tokens import Doc
from spacy.util import registry

from ...models.layout import layout_of
from ..parser import load_parser

#: Gives a parsed copy of a document, with one token for each word of its layout.
Parser = Callable[[Doc], Doc]
#: Words, from a mention's head upwards.
Branch = tuple[int, ...]


@registry.misc("spacy_torder.Parser.v1")
def make_parser(name: str) -> Parser:
    """Parse with an installed pipeline. The document itself is left as it is."""
    return partial(_parsed_copy, name)


def branch_to_root(heads: Sequence[int], first: int, end: int) -> Branch:
    """Climb from the head of some words, which is the one nearest to its root."""
    branches = []
    for word in reversed(range(first, end)):
        branch = [word]
        while heads[branch[-1]] != branch[-1]:
            branch.append(heads[branch[-1]])
        branches.append(tuple(branch))
    return min(branches, key=len)


def shortest_path(a: Branch, b: Branch) -> tuple[Branch, Branch]:
    """Cut two branches where they meet. Those of two sentences meet just above their roots."""
    for steps, word in enumerate(a):
        if word in b:
            return a[: steps + 1], b[: b.index(word) + 1]
    return a, b


def _parsed_copy(name: str, doc: Doc) -> Doc:
    layout = layout_of(doc)
    offsets = zip(layout.starts.tolist(), layout.ends.tolist(), strict=True)
    words = tuple(layout.text[start:end] for start, end in offsets)
    return _parse(name, words, tuple((np.diff(layout.sentences, prepend=-1) > 0).tolist()))


# Training sees a new copy of each document in every epoch.
@lru_cache(maxsize=512)
def _parse(name: str, words: tuple[str, ...], sentence_starts: tuple[bool, ...]) -> Doc:
    nlp = load_parser(name)
    return nlp(Doc(nlp.vocab, words=list(words), sent_starts=list(sentence_starts)))
