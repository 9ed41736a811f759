"""Sentence boundaries that stay private, and do not move when a text is rewrapped."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

Ints = NDArray[np.signedinteger[Any]]

# A run of stops is tried from its first only: trying each would take quadratic time.
_FULL_STOP = re.compile(r"""(?<![.!?])[.!?]+["'”’)\]]*\s+(?![\sa-z,;])""")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n\s*")
_LIST_ITEM = re.compile(
    r"""^[^\S\n]* (?P<marker> [-*•◦▪‣–][^\S\n] | \d\d?[.)][^\S\n]   # a bullet or a number
        | \[?\d{4}-\d\d-\d\d | \[?\d\d?:\d\d | \d\d?/\d\d?/\d\d | \d{4}:  # a log or a chronology
    ) .*\n?""",
    re.MULTILINE | re.VERBOSE,
)


def sentence_starts(doc: Doc) -> Ints:
    """Return the index of the first token of each sentence."""
    return find_sentence_starts(doc.text, doc.to_array("IDX").astype(np.int64))


def find_sentence_starts(text: str, token_starts: Ints) -> Ints:
    stops = np.array([match.span() for match in _FULL_STOP.finditer(text)], np.int64).reshape(-1, 2)
    # The stop of an abbreviation is part of its token.
    after_stops = stops[np.isin(stops[:, 0], token_starts), 1]
    breaks = [0, *(match.end() for match in _BLANK_LINE.finditer(text)), *_list_items(text)]
    starts = np.unique(np.searchsorted(token_starts, np.concatenate([after_stops, breaks])))
    return starts[starts < len(token_starts)]


def _list_items(text: str) -> Iterator[int]:
    """A lone line that looks like an item is more likely a wrapped line of prose."""
    items = list(_LIST_ITEM.finditer(text))
    starts, ends = {item.start() for item in items}, {item.end() for item in items}
    for item in items:
        introduced = text[max(item.start() - 4, 0) : item.start()].rstrip().endswith(":")
        if introduced or item.start() in ends or item.end() in starts:
            yield item.start("marker")
