"""How one document tells an event: by which mention, in which words, and with what date."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ..data.mention import Mention
from ..data.segment import Range, Structure, covers
from ..data.source import Source
from ..order.days import ANY_DAY, Days
from ..order.window import Window
from ..timex.periods import clock_of, period_of
from .asides import is_heading, is_stamp
from .clusters import is_verb, role_of
from .cut import Cut
from .dates import Dating
from .entry import MIN_IMPORTANCE, REPEATED
from .prose import Prose
from .statement import (
    is_better_alone,
    is_fragment,
    is_label,
    is_one_word,
    mended,
    widened,
    with_main_clause,
)

_UNTIL = re.compile(r"\b(?:until|till)\s+")


class Telling(NamedTuple):
    #: The one that it is told by is first.
    mentions: Sequence[Mention]
    sentence: Range
    pieces: Sequence[Range]
    dating: Dating
    importance: float
    #: A heading, a stamp or a fragment: no line for a chronology, if the text has better ones.
    is_aside: bool = False
    #: Its statement, where no run of the text gives one.
    label: str = ""

    @property
    def event(self) -> Range:
        return self.mentions[0].start, self.mentions[0].end

    @property
    def is_verb(self) -> bool:
        return is_verb(self.mentions[0])


def is_factual(event: Mention) -> bool:
    return event.event is None or event.event.is_factual


class Teller:
    def __init__(
        self, source: Source, structure: Structure, prose: Prose, leads: Sequence[Mention]
    ) -> None:
        self._prose, self._headers = prose, structure.headers
        self._times = {time.id: time for time in source.timexes or ()}
        self._time_ranges = sorted((time.start, time.end) for time in self._times.values())
        important = (lead for lead in leads if role_of(lead).importance >= MIN_IMPORTANCE)
        self._verbs = sorted(lead.start for lead in important if is_verb(lead))

    def telling(self, cluster: Sequence[Mention], least_importance: float) -> Telling:
        """What will not be shown is left as the model cut it, which saves most of the work."""
        lead, importance = cluster[0], role_of(cluster[0]).importance
        sentence = self._prose.sentence(lead.start, lead.end)
        dating = self._dating(lead, sentence)
        if importance < min(least_importance, REPEATED):
            return Telling(cluster, sentence, self._pieces(lead), dating, importance)
        options = []
        for event in (event for event in cluster if is_factual(event) == is_factual(lead)):
            mentions = [event, *(other for other in cluster if other is not event)]
            options.append(self._told_by(mentions, dating, importance))
            if not options[-1].is_aside:
                return options[-1]
        return options[0]

    def _told_by(self, mentions: Sequence[Mention], dating: Dating, importance: float) -> Telling:
        prose, event = self._prose, mentions[0]
        first, last = sentence = prose.sentence(event.start, event.end)
        times, verbs = self._time_ranges, self._verbs
        times = times[bisect_left(times, (first, 0)) : bisect_left(times, (last, 0))]
        evidence = [self._times[id_] for id_ in event.anchor_evidence if dating.stated]
        cut = Cut(
            self._pieces(event),
            (event.start, event.end),
            times,
            [(time.start, time.end) for time in evidence if time.label == "DATE"],
            verbs[bisect_left(verbs, first) : bisect_left(verbs, last)],
        )
        pieces: Sequence[Range] = mended(prose, cut)
        is_aside = is_heading(prose, event.start, times) or is_stamp(prose, sentence, times)
        is_dated_here = any(first <= time.start < last for time in evidence)
        if is_aside or is_label(prose, cut.event):
            is_aside = is_aside or not is_dated_here
        elif is_fragment(prose, cut, pieces):
            # Under the date of "the arrests", a sentence that only refers to them would mislead.
            is_aside = not is_dated_here and bool(prose.verbs(*sentence) or not dating.clock)
            whole = widened(prose, cut)
            if not (is_dated_here and is_better_alone(prose, cut, pieces, whole)):
                pieces = whole
        else:
            pieces = with_main_clause(prose, cut, pieces)
        if is_one_word(prose, pieces):
            # "09:14 Resolved" tells enough, but not "Agreed", or "Run:" above a list.
            is_logged = dating.clock and not prose.text.startswith(":", event.end)
            is_aside = is_aside or not (is_dated_here or is_logged)
        return Telling(mentions, sentence, pieces, dating, importance, is_aside)

    def _pieces(self, event: Mention) -> Sequence[Range]:
        """A Doc that was cut or edited may have lost some of the words that stated an event."""
        size = len(self._prose.text)
        pieces = [p for p in role_of(event).statement if 0 <= p[0] < p[1] <= size]
        holds_event = pieces and pieces[-1][0] <= event.start < pieces[-1][1]
        if not holds_event:
            return [self._prose.sentence(event.start, event.end)]
        return [*pieces[:-1], (pieces[-1][0], max(pieces[-1][1], event.end))]

    def _dating(self, lead: Mention, sentence: Range) -> Dating:
        window = lead.window or Window()
        days = Days.of(window.first, window.last) if window.first or window.last else ANY_DAY
        time = self._times[lead.clock[0]] if lead.clock else None
        clock = lead.counted_clock or (clock_of(time.timex) if time and time.timex else None)
        if time and clock and self._is_of_another_day(time, days, sentence):
            clock = None
        is_stated = window.stated and days.width < inf
        end = self._end(lead, sentence) if is_stated else self._until(lead, days, sentence)
        return Dating(days, is_stated, clock, end)

    def _until(self, lead: Mention, begin: Days, sentence: Range) -> Window | None:
        """*He served until 1945* states an end, though no begin."""
        if not (lead.anchor and lead.anchor.multi_day and is_factual(lead)):
            return None
        word = _UNTIL.search(self._prose.text, lead.end, sentence[1])
        if not word or self._prose.verbs(lead.end, word.start()):
            return None
        timex = next((t.timex for t in self._times.values() if t.start == word.end()), None)
        period = period_of(timex.value) if timex else None
        is_after = period and begin.last <= Days.of(*period).last
        return Window(*period, stated=True) if period and is_after else None

    def _is_of_another_day(self, time: Mention, days: Days, sentence: Range) -> bool:
        """The hour of a log's line, or at which a message was sent, holds only on that day."""
        period = period_of(time.timex.value) if time.timex else None
        if not period or sentence[0] <= time.start < sentence[1]:
            return False
        if covers(self._headers, time.start, time.end):
            return days != Days.of(*period)
        return not days.meets(Days.of(*period))

    def _end(self, lead: Mention, sentence: Range) -> Window | None:
        """An anchor's end is a guess, unless the event's own sentence gives it."""
        anchor, window = lead.anchor, lead.window
        if not (anchor and anchor.multi_day and window and window.last and anchor.end.after):
            return None
        if anchor.end.before is None or anchor.end.after <= window.last:
            return None
        for time_ in map(self._times.__getitem__, lead.anchor_evidence):
            if time_.timex and sentence[0] <= time_.start < sentence[1]:
                period = period_of(time_.timex.value)
                # "Five days before admission" is no length.
                is_length = time_.label == "DURATION" and not time_.timex.offset
                if is_length or (period and period[1] == anchor.end.before):
                    return Window(*anchor.end, stated=True)
        return None if lead.anchor_score else Window(*anchor.end, stated=True)
