"""Sentence boundaries that stay private, and do not move when prose is rewrapped."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

from ..data.segment import Structure, blanked
from .structure import structure_of

Ints = NDArray[np.signedinteger[Any]]

# A run of stops is tried from its first only: trying each would take quadratic time.
_FULL_STOP = re.compile(r"""(?<![.!?])[.!?]+["'”’)\]]*\s+(?![\sa-z,;])""")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n\s*")
_ITEM_NUMBER = re.compile(r"(?:\d{1,3}|[a-z]|[ivx]{2,4})\.\s*")
_SPACE = re.compile(r"\s*")


def sentence_starts(doc: Doc) -> Ints:
    """Return the index of the first token of each sentence."""
    token_starts = doc.to_array("IDX").astype(np.int64)
    return find_sentence_starts(doc.text, token_starts, structure_of(doc))


def find_sentence_starts(text: str, token_starts: Ints, structure: Structure) -> Ints:
    prose = blanked(text, structure.masked)
    stops = np.array([m.span() for m in _FULL_STOP.finditer(prose)], np.int64).reshape(-1, 2)
    # The stop of an abbreviation is part of its token.
    after_stops = stops[np.isin(stops[:, 0], token_starts), 1].tolist()
    breaks = sorted({*after_stops, *_paragraphs(text, prose), *structure.breaks})
    starts = np.unique(np.searchsorted(token_starts, [0, *_openings(text, prose, breaks)]))
    return starts[starts < len(token_starts)]


def _paragraphs(text: str, prose: str) -> Iterator[int]:
    for gap in _BLANK_LINE.finditer(prose):
        # A sentence may run on past a line that holds only a URL or a page's footer.
        runs_on = prose[gap.end() : gap.end() + 1].islower()
        if not runs_on or _BLANK_LINE.search(text, *gap.span()):
            yield gap.end()


def _openings(text: str, prose: str, breaks: list[int]) -> Iterator[int]:
    """Give each sentence words, its item's number, and the markup that leads up to it."""
    previous = _skip_space(prose, 0)
    for offset in breaks:
        if offset <= previous or (word := _skip_space(prose, offset)) == len(prose):
            continue
        before, opened, previous = prose[previous:word].rstrip(), previous, word
        end = opened + len(before)
        line = text.rfind("\n", end, word)
        if line >= 0:
            yield _skip_space(text, line)
        elif not _ITEM_NUMBER.fullmatch(before):
            yield text.rfind(" ", end, word) + 1 or word


def _skip_space(text: str, offset: int) -> int:
    space = _SPACE.match(text, offset)
    return space.end() if space else offset
