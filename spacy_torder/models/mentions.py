"""A document's mentions as a table, and the features of any pairs of its rows."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import numpy as np
from spacy.strings import get_string_id

from ..data.timex import TIMEX_TYPES
from ..extensions.storage import Place
from .arrays import Ints
from .layout import Layout
from .times import Time, ordinal

#: The row of the creation date. Its vector is that of the opening words, which show the genre.
CREATION = 0
_OPENING_WORDS = 64

_KINDS = ("creation", "event", *TIMEX_TYPES)
_CUES = (
    "in on at of for since until till by before after from to between and during through "
    "within over last , ( -"
).split()
_CUE_NUMBERS = {get_string_id(cue): number for number, cue in enumerate(_CUES, 1)}
_LENGTHS = [1, 2, 8, 32, 190, 367]
_AGES = [-3650, -365, -31, -7, -1, 0, 1, 2, 8, 32, 366]
_DISTANCES = [1, 2, 3, 4, 6, 9, 13, 20, 32, 64, 128, 256]
_SENTENCES, _BETWEEN = 4, 3

TRAIT_SIZES = (len(_KINDS), 5, len(_LENGTHS) + 1, len(_AGES) + 2, len(_CUES) + 1, 4)
FEATURE_SIZES = (2 * len(_DISTANCES) + 2, 2 * _SENTENCES + 1, *[_BETWEEN + 1] * 3, 2)


class Pairs(NamedTuple):
    """What the pair network is asked: mentions by their words, and pairs of them by row."""

    firsts: Ints
    ends: Ints
    traits: Ints
    left: Ints
    right: Ints
    features: Ints


class MentionTable:
    """The rows are the creation date, the events and the times, each in text order."""

    def __init__(
        self, layout: Layout, events: Sequence[Place], times: Sequence[Time], dct: date | None
    ) -> None:
        self.layout, self.events, self.times, self.dct = layout, events, times, dct
        self.event_rows: Ints = np.arange(len(events)) + 1
        self.time_rows: Ints = np.arange(len(times)) + 1 + len(events)
        offsets = [(0, 0), *((e.start, e.end) for e in events), *((t.start, t.end) for t in times)]
        self.firsts, self.ends = layout.words_at(offsets)
        self.ends[CREATION] = min(_OPENING_WORDS, len(layout))
        self.sentences: Ints = layout.sentences[self.firsts]
        #: The first and last day of each row, as ordinals.
        self.days: Ints = np.zeros((len(offsets), 2), np.int64)
        self.days[CREATION] = ordinal(dct)
        self.days[self.time_rows] = np.reshape([(t.first, t.last) for t in times], (-1, 2))
        self.stems = layout.stems(offsets)

    def pairs(self, left: Ints, right: Ints) -> Pairs:
        return Pairs(
            self.firsts, self.ends, self._traits(), left, right, self._features(left, right)
        )

    def _traits(self) -> Ints:
        types = [_KINDS.index(time.type if time.type in _KINDS else "DATE") for time in self.times]
        kinds = np.array([0] + [1] * len(self.events) + types)
        derivations = np.array([0] * (1 + len(self.events)) + [t.derivation for t in self.times])
        first, last = self.days.T
        known, creation = first > 0, ordinal(self.dct)
        lengths = np.digitize((last - first + 1) * known, _LENGTHS)
        days_ahead = np.clip(creation, first, last) - creation
        ages = (np.digitize(days_ahead, _AGES) + 1) * (known & (creation > 0))
        before = self.layout.lower[self.firsts - 1].tolist()
        cues = np.array([_CUE_NUMBERS.get(word, 0) for word in before]) * (self.firsts > 0)
        return np.stack([kinds, derivations, lengths, ages, cues, self.sentences.clip(max=3)], 1)

    def _features(self, left: Ints, right: Ints) -> Ints:
        gaps = np.maximum(
            self.firsts[right] - self.ends[left], self.firsts[left] - self.ends[right]
        )
        sign = np.sign(self.firsts[right] - self.firsts[left])
        distances = sign * np.digitize(gaps + 1, _DISTANCES) + len(_DISTANCES) + 1
        sentences = (self.sentences[right] - self.sentences[left]).clip(-_SENTENCES, _SENTENCES)
        clauses = self.layout.clauses[self.firsts]
        earlier, later = np.where(sign > 0, [left, right], [right, left])
        counts = [clauses[later] - clauses[earlier]]
        for rows in (self.event_rows, self.time_rows):
            positions = np.unique(self.firsts[rows])
            passed = np.searchsorted(positions, self.firsts, "right")
            counts.append(np.searchsorted(positions, self.firsts)[later] - passed[earlier])
        columns = [distances, sentences + _SENTENCES, *np.clip(counts, 0, _BETWEEN)]
        features: Ints = np.stack([*columns, self.stems[left] == self.stems[right]], axis=1)
        # The creation date has no place in the text.
        features[right == CREATION] = 0
        return features
