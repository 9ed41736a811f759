"""What the grammar of a sentence says, where the network has seen too few examples to be sure."""

import numpy as np

from ..arrays import IMPOSSIBLE, Bools
from .chapters import FIRST_TIME, Chapter
from .logits import Logits, Ways

#: In log odds, for a count such as "three days later", or a clock, that an event's clause holds.
_OWN_COUNT, _OWN_CLOCK = 2.5, 1.5


def favour_own_times(logits: Logits, chapter: Chapter) -> None:
    counts = np.array([time.is_directed for time in chapter.times], bool)
    clocks = np.array([time.clock is not None for time in chapter.times], bool)
    own, ways = _own_times(chapter), Ways.of(chapter)
    is_own = own & counts
    logits.clock[:, 1 + FIRST_TIME :] += _OWN_CLOCK * (own & clocks)
    for first in (ways.at_time + FIRST_TIME, ways.plus_amount + FIRST_TIME):
        logits.way[:, first : first + len(counts)] += _OWN_COUNT * is_own
    # "Day 8" counts from where "day 2" does, and not from that day.
    numbered = [chapter.layout.text[time.end - 1].isdigit() for time in chapter.times]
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
