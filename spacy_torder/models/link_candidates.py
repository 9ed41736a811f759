"""Which pairs the pair classifier labels."""

from collections.abc import Callable
from functools import partial

import numpy as np
from spacy.util import registry

from .arrays import Ints, ranges
from .mentions import CREATION, MentionTable

#: Gives the rows of the sources, which are events, and of the targets.
LinkCandidates = Callable[[MentionTable], tuple[Ints, Ints]]


@registry.misc("spacy_torder.NearbyPairs.v1")
def make_nearby_pairs(events: int, times: int, sentences: int) -> LinkCandidates:
    """Pair each event with the creation date, and with the next events and the nearest times
    on either side that are at most `sentences` away."""
    return partial(_nearby_pairs, events=events, times=times, sentences=sentences)


def _nearby_pairs(
    table: MentionTable, events: int, times: int, sentences: int
) -> tuple[Ints, Ints]:
    sources = table.event_rows
    next_time = np.searchsorted(table.firsts[table.time_rows], table.firsts[sources])
    left, right = [sources], [np.full_like(sources, CREATION)]
    for rows, starts, ends in (
        (sources, sources, sources + events),
        (table.time_rows, next_time - times, next_time + times),
    ):
        starts, ends = starts.clip(0, len(rows)), ends.clip(0, len(rows))
        a, b = np.repeat(sources, ends - starts), rows[ranges(starts, ends)]
        near = np.abs(table.sentences[a] - table.sentences[b]) <= sentences
        left.append(a[near])
        right.append(b[near])
    return np.concatenate(left), np.concatenate(right)
