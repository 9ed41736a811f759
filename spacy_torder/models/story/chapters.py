"""Cut a long document into runs that the network reads whole, so that work stays linear."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property

import numpy as np

from ...data.segment import Range, Segment, Structure
from ...order.days import ANY_DAY, Days
from ..arrays import Bools, Ints
from ..layout import Layout
from .times import StoryTime

#: In words, punctuation included. The margins give context, and get their answers elsewhere.
_OWN_WORDS, _LEAD_IN, _LEAD_OUT = 1400, 400, 200

#: The columns that stand before a chapter's times: the day on which an event's segment was
#: written, and the day that its heading gives.
WRITTEN, HEADING, FIRST_TIME = 0, 1, 2


class Chapter:
    """E events and T times, each in text order. There are C = T + 2 time columns."""

    def __init__(self, story: "Story", words: range, own: range) -> None:
        self.layout, self.words = story.layout, words
        events, times = _within(story.event_words, words), _within(story.time_words, words)
        #: The number that the chapter's first event has in the document.
        self.first_event = events.start
        self.events, self.times = story.events[events], story.times[times]
        self.event_words, self.time_words = story.event_words[events], story.time_words[times]
        #: For each time, the first event that does not stand before it, or E if there is none.
        self.next_events: Ints = np.searchsorted(self.event_words, self.time_words)
        #: The events that this chapter answers for.
        self.own = range(*_within(self.event_words, own).indices(len(self.events)))
        self.segments = [story.segment_at(start) for start, _ in self.events]
        self.time_segments = [story.segment_at(time.start) for time in self.times]
        self.stems = self.layout.stems(self.events)
        self.dct = story.dct

    def columns(self, of_times: list[bool], *, of_segment: bool = False) -> Bools:
        """Return an (E, C) mask. An event has a heading's column only if that gives a day."""
        mask = np.tile([of_segment] * FIRST_TIME + of_times, (len(self.events), 1))
        mask[:, HEADING] &= [segment.day is not None for segment in self.segments]
        return mask

    @cached_property
    def uses(self) -> tuple[Bools, Bools]:
        """The columns that each event can be at, and those that it can count by."""
        points = self.columns([time.is_point for time in self.times], of_segment=True)
        return points, self.columns([time.amount is not None for time in self.times])

    def written(self, segment: Segment) -> Days:
        day = segment.written or self.dct
        return Days.of(day, day)

    def days(self, event: int, column: int) -> Days:
        if column >= FIRST_TIME:
            return self.times[column - FIRST_TIME].days
        segment = self.segments[event]
        if column == WRITTEN:
            return self.written(segment)
        return Days.of(segment.day, segment.day) if segment.day else ANY_DAY


class Story:
    """A document as the story head sees it."""

    def __init__(
        self,
        layout: Layout,
        structure: Structure,
        events: Sequence[Range],
        times: Sequence[StoryTime],
        dct: date | None,
    ) -> None:
        self.layout, self.events, self.times, self.dct = layout, events, times, dct
        self._structure = structure
        self.event_words, _ = layout.words_at(events)
        self.time_words, _ = layout.words_at((time.start, time.end) for time in times)

    def segment_at(self, offset: int) -> Segment:
        return self._structure.segment_at(offset) or Segment(0, 0)

    def chapters(self) -> Iterator[Chapter]:
        """Cuts are counted from the start, so more text at the end moves none of them."""
        count, start = len(self.layout), 0
        while start < count:
            end = start + _OWN_WORDS + (0 if start else _LEAD_IN)
            end = count if end + _LEAD_OUT >= count else end
            words = range(max(start - _LEAD_IN, 0), min(end + _LEAD_OUT, count))
            chapter = Chapter(self, words, range(start, end))
            if chapter.own:
                yield chapter
            start = end


def _within(positions: Ints, words: range) -> slice:
    return slice(*np.searchsorted(positions, [words.start, words.stop]).tolist())
