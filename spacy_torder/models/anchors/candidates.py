"""Every template, filled with each of an event's times and with each pair of its nearest."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from ...order.anchor import ORDERED_BOUNDS, Anchor
from ..arrays import IMPOSSIBLE, Floats, Ints
from ..mentions import CREATION
from ..times import ordinal
from .context import Context
from .templates import MULTI_DAY, PAIRED_TIMES, SYMBOLS, Template, times_used

#: The logit by which an event weighs a neighbour. The others belong to the templates.
CARRY = 0
# Odd, and unrelated: two anchors share a key with a chance of about one in 2**60.
_KEY_FACTORS = np.array(
    [0x1E3779B97F4A7C15, 0x3F58476D1CE4E5B9, 0x14D049BB133111EB, 0x56E8FEB86659FD93, 1]
)


def count_logits(templates: Sequence[Template]) -> int:
    return 1 + sum(max(times_used(template), 1) for template in templates)


def encode(anchor: Anchor) -> tuple[int, ...]:
    """Return an anchor as four ordinals and whether it is multi-day."""
    return *map(ordinal, anchor.bounds), anchor.multi_day


@lru_cache(maxsize=4096)
def decode(row: tuple[int, ...]) -> Anchor | None:
    a, b, c, d = (date.fromordinal(day) if day else None for day in row[:4])
    return Anchor((a, b, c, d), bool(row[4])) if any(row[:4]) else None


def keys_of(anchors: Ints) -> Ints:
    """Return one number for each encoded anchor, so that equal ones can be found by sorting."""
    keys: Ints = anchors @ _KEY_FACTORS
    return keys


class Grid(NamedTuple):
    """One row for each candidate. It is the same for all events with as many times."""

    #: Where the four bounds and the multi-day flag are, in a row of `Candidates.days`.
    bounds: Ints
    #: The two times used, counted from 1; 0 is none.
    slots: Ints
    #: Where its two logits are among the event's flattened logits; -1 is none.
    logits: Ints


@lru_cache(maxsize=64)
def _grid(templates: tuple[Template, ...], n_times: int) -> Grid:
    width, column = count_logits(templates), CARRY + 1
    slots = range(1, n_times + 1)
    choices = [[(0, 0)], [(a, 0) for a in slots], list(permutations(slots[:PAIRED_TIMES], 2))]
    rows = []
    for template in templates:
        used = times_used(template)
        for a, b in choices[used]:
            days = dict(
                zip(SYMBOLS, (0, 2, 2 * a + 2, 2 * a + 3, 2 * b + 2, 2 * b + 3), strict=True)
            )
            bounds = [*(days[symbol] for symbol in template[:4]), template.endswith(MULTI_DAY)]
            rows.append([*bounds, a, b, a * width + column, b * width + column + 1 if b else -1])
        column += max(used, 1)
    return Grid(*np.hsplit(np.array(rows), [5, 7]))


class Candidates:
    """The candidates of a block of events."""

    def __init__(self, context: Context, templates: Sequence[Template], block: slice) -> None:
        self.grid = _grid(tuple(templates), context.times.shape[1])
        #: The table row of each slot.
        self.rows = np.pad(context.times[block], ((0, 0), (1, 0)), constant_values=CREATION)
        count = len(self.rows)
        #: The numbers 0 and 1, then the first and last day of each slot.
        self.days = np.hstack(
            [np.tile([0, 1], (count, 1)), context.table.days[self.rows].reshape(count, -1)]
        ).astype(np.int32)
        real = np.pad(context.has_time[block], ((0, 0), (1, 0)), constant_values=True)
        a, b = self.grid.slots.T
        self.possible = real[:, a] & real[:, b]
        # A duration is counted once: "six weeks" cannot give both the begin and the end.
        words = context.table.firsts[self.rows]
        self.possible &= (b == 0) | (words[:, a] != words[:, b])
        bounds = [self.days[:, self.grid.bounds[:, i]] for i in range(4)]
        for i, j in ORDERED_BOUNDS:
            self.possible &= (bounds[i] <= bounds[j]) | (bounds[j] == 0)
        within_one_day = (bounds[0] == bounds[3]) & (bounds[0] > 0)
        self.possible &= ~(within_one_day & self.is_multi_day)

    @property
    def is_multi_day(self) -> np.ndarray:
        multi_day: np.ndarray = self.grid.bounds[:, 4] == 1
        return multi_day

    def anchors(self, chosen: Ints) -> Ints:
        """Return the encoded anchor of some candidates of each event."""
        return self.days[np.arange(len(self.days))[:, None, None], self.grid.bounds[chosen]]

    def times(self, chosen: Ints) -> Ints:
        """Return the table rows of the two times of some candidates of each event."""
        return self.rows[np.arange(len(self.rows))[:, None, None], self.grid.slots[chosen]]

    def score(self, logits: Floats) -> Floats:
        """Turn the logits of each event's pairs into those of its candidates."""
        flat = logits.reshape(len(logits), -1)
        first, second = self.grid.logits.T
        scores = flat[:, first] + flat[:, second] * (second >= 0)
        return np.where(self.possible, scores, np.float32(IMPOSSIBLE))

    def backprop(self, d_scores: Floats, d_logits: Floats) -> None:
        """Add the candidates' gradient to that of the pairs."""
        flat = d_logits.reshape(len(d_logits), -1)
        for columns in self.grid.logits.T:
            np.add.at(flat.T, columns[columns >= 0], d_scores.T[columns >= 0])
