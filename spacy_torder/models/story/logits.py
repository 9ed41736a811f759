"""The story network's answers, which travel as one flat array, and the choices that they allow."""

from math import prod
from typing import NamedTuple, Self

import numpy as np

from ..arrays import IMPOSSIBLE, Bools, Floats
from .chapters import FIRST_TIME, Chapter
from .features import REACH

SIGNATURE_WIDTH = 48


class Logits(NamedTuple):
    """One row for each of E events, with C time columns. Each of the first seven is a softmax."""

    #: (E, 1 + 3C + E + 1): how it is dated; see `Ways`.
    way: Floats
    #: (E, C + E + 1): what an amount counts from: a time, an event, or day 0.
    base: Floats
    #: (E, 1 + C) each: nothing, or the time that bounds its begin or gives its clock.
    low: Floats
    high: Floats
    clock: Floats
    #: (E, 1 + E): nothing, or an earlier mention of the same event.
    same: Floats
    #: (E, 4, 2 * REACH): the first and last word of its clause, and of a subject that stands apart.
    #: A subject that starts at the event itself is none.
    statement: Floats
    #: (2, E, C): that it began no earlier than a date starts, and no later than it ends.
    limits: Floats
    #: (E, E): that the row's event began after the column's.
    after: Floats
    #: (E, E): that two events are one, judged by their signatures alone.
    alike: Floats
    #: (E) each: that it is an entry, and that it is the best mention of one.
    importance: Floats
    lead: Floats
    #: (E, SIGNATURE_WIDTH): a unit vector that is near those of the same event in other texts.
    signature: Floats

    @classmethod
    def view(cls, flat: Floats, chapter: Chapter) -> Self:
        shapes = _shapes(chapter)
        parts = np.split(flat, np.cumsum([prod(shape) for shape in shapes])[:-1])
        return cls(*(part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)))


class Ways(NamedTuple):
    """The first column of each way to date an event. Column 0 is: between two bounds."""

    at_time: int
    plus_amount: int
    minus_amount: int
    with_event: int
    #: The day from which a story with no calendar is told, such as that of an admission.
    on_day_zero: int

    @classmethod
    def of(cls, chapter: Chapter) -> Self:
        columns = FIRST_TIME + len(chapter.times)
        at, plus, minus, with_event = (1 + n * columns for n in range(4))
        return cls(at, plus, minus, with_event, with_event + len(chapter.events))


def count_logits(chapter: Chapter) -> int:
    return sum(map(prod, _shapes(chapter)))


def without_impossible(logits: Logits, chapter: Chapter) -> Logits:
    allowed = possible_choices(chapter)
    return logits._replace(
        **{
            name: np.where(mask, getattr(logits, name), np.float32(IMPOSSIBLE))
            for name, mask in allowed.items()
        }
    )


def possible_choices(chapter: Chapter) -> dict[str, Bools]:
    """Return a mask for each softmax, by its name in `Logits`."""
    count, times = len(chapter.events), chapter.times
    always, others = np.ones((count, 1), bool), ~np.eye(count, dtype=bool)
    points, amounts = chapter.uses
    undirected = chapter.columns([not time.is_directed for time in times])
    clocks = chapter.columns([time.clock is not None for time in times])
    return {
        "way": np.hstack([always, points, amounts, amounts & undirected, others, always]),
        "base": np.hstack([points, others, always]),
        "low": np.hstack([always, points]),
        "high": np.hstack([always, points]),
        "clock": np.hstack([always, clocks]),
        "same": np.hstack([always, np.tri(count, k=-1, dtype=bool)]),
        "statement": _possible_cuts(chapter),
    }


def _possible_cuts(chapter: Chapter) -> Bools:
    steps, sentences = np.arange(-REACH, REACH), chapter.layout.sentences
    words = chapter.event_words[:, None] + steps
    inside = words.clip(chapter.words.start, chapter.words.stop - 1)
    in_sentence = (words == inside) & (sentences[inside] == sentences[chapter.event_words, None])
    sides = np.stack([steps <= 0, steps >= 0, steps <= 0, steps <= 0])
    cuts: Bools = in_sentence[:, None] & sides
    return cuts


def _shapes(chapter: Chapter) -> list[tuple[int, ...]]:
    e, c = len(chapter.events), FIRST_TIME + len(chapter.times)
    pointers = [
        (e, 2 + 3 * c + e),
        (e, c + e + 1),
        *[(e, 1 + c)] * 3,
        (e, 1 + e),
        (e, 4, 2 * REACH),
    ]
    return [*pointers, (2, e, c), (e, e), (e, e), (e,), (e,), (e, SIGNATURE_WIDTH)]
