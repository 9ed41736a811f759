"""The times and the other events that each event may take its anchor from."""

import numpy as np

from ..arrays import Bools, Ints
from ..mentions import CREATION, MentionTable, Pairs
from ..times import AFTER_CREATION, BEFORE_CREATION, STATED

MAX_TIMES = 14
_EARLIER_EVENTS, _LATER_EVENTS = 8, 3
# In words. A story's date runs forwards, so a time in a later sentence seems further away.
_OTHER_SENTENCE, _LATER_SENTENCE_FACTOR, _NEVER = 20, 2, 10**9


class Context:
    """One row for each event. The number of columns is capped, so work is linear in events."""

    def __init__(self, table: MentionTable) -> None:
        self.table = table
        #: The rows of each event's times, nearest first, and which of them are real.
        self.times, self.has_time = _nearest_times(table)
        #: The indices of each event's neighbours, itself first, and which of them are real.
        self.neighbours, self.has_neighbour = _neighbours(table)

    def pairs(self) -> Pairs:
        """Pair each event with the creation date, its times and its neighbours, in that order."""
        events = self.table.event_rows
        creation = np.full((len(events), 1), CREATION)
        right = np.hstack([creation, self.times, events[self.neighbours[:, 1:]]])
        return self.table.pairs(np.repeat(events, right.shape[1]), right.ravel())


def _nearest_times(table: MentionTable) -> tuple[Ints, Bools]:
    events, times = table.event_rows[:, None], table.time_rows
    if not len(times):
        return np.zeros((len(events), 0), np.int64), np.zeros((len(events), 0), np.bool_)
    width = min(4 * MAX_TIMES, len(times))
    following = np.searchsorted(table.firsts[times], table.firsts[events])
    around = (following - width // 2).clip(0, len(times) - width) + np.arange(width)
    rows = times[around]
    ahead = table.sentences[rows] - table.sentences[events]
    costs = np.abs(table.firsts[rows] - table.firsts[events]) + _OTHER_SENTENCE * (ahead != 0)
    costs[ahead > 0] *= _LATER_SENTENCE_FACTOR
    derivations = np.array([time.derivation for time in table.times])[around]
    # Only the nearest times are paired, and a duration's four must not crowd out its own date.
    costs += 2 * _OTHER_SENTENCE * np.isin(derivations, (BEFORE_CREATION, AFTER_CREATION))
    costs[(derivations != STATED) & (ahead != 0)] = _NEVER
    nearest = np.argsort(costs, axis=1, kind="stable")[:, :MAX_TIMES]
    return np.take_along_axis(rows, nearest, 1), np.take_along_axis(costs, nearest, 1) < _NEVER


def _neighbours(table: MentionTable) -> tuple[Ints, Bools]:
    """Return the events around each one, and the first and latest mention of the same word."""
    count = len(table.events)
    index = np.arange(count)[:, None]
    around = index + np.array([0, *range(-_EARLIER_EVENTS, 0), *range(1, _LATER_EVENTS + 1)])
    stems = table.stems[table.event_rows]
    _, firsts, inverse = np.unique(stems, return_index=True, return_inverse=True)
    order = np.argsort(stems, kind="stable")
    latest = np.full(count, -1)
    latest[order[1:]] = np.where(np.diff(stems[order]) == 0, order[:-1], -1)
    namesakes = np.stack([latest, np.where(firsts[inverse] == latest, -1, firsts[inverse])], axis=1)
    namesakes[namesakes >= index - _EARLIER_EVENTS] = -1
    neighbours = np.hstack([around, namesakes])
    return neighbours.clip(0, count - 1), (neighbours >= 0) & (neighbours < count)
