"""What the grammar of a sentence says, where the network has seen too few examples to be sure."""

import numpy as np

from ..arrays import IMPOSSIBLE, Bools
from .chapters import FIRST_TIME, Chapter
from .logits import Logits, Ways

#: In log odds, for dating an event by a count such as "three days later" that its clause holds.
_OWN_COUNT = 2.5


def favour_own_counts(logits: Logits, chapter: Chapter) -> None:
    counts = np.array([time.is_directed for time in chapter.times], bool)
    is_own, ways = _own_times(chapter) & counts, Ways.of(chapter)
    for first in (ways.at_time + FIRST_TIME, ways.plus_amount + FIRST_TIME):
        logits.way[:, first : first + len(counts)] += _OWN_COUNT * is_own
    # "Day 8" counts from where "day 2" does, and not from that day.
    numbered = [bool(time.amount and time.amount.kind == "running") for time in chapter.times]
    has_number = (is_own & np.array(numbered, bool)).any(axis=1)
    logits.base[:, FIRST_TIME + len(counts) :][np.ix_(has_number, has_number)] = IMPOSSIBLE


def _own_times(chapter: Chapter) -> Bools:
    """Return (E, T). A time whose clause has no event belongs to the next, as if it opened that."""
    layout, events, times = chapter.layout, chapter.event_words, chapter.time_words
    following = events[np.searchsorted(events, times).clip(max=len(events) - 1)]
    is_alone = ~np.isin(layout.clauses[times], layout.clauses[events])
    opens = (
        is_alone & (following > times) & (layout.sentences[following] == layout.sentences[times])
    )
    is_own: Bools = (
        layout.clauses[events, None] == layout.clauses[np.where(opens, following, times)]
    )
    return is_own
