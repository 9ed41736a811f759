"""What the grammar of a sentence says, where the network has seen too few examples to be sure."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np

from ...order.days import ANY_DAY
from ..arrays import IMPOSSIBLE, Bools
from .attachment import own_times
from .chapters import FIRST_TIME, Chapter
from .logits import Logits, Ways
from .times import StoryTime

#: In log odds, for a date or a count such as "three days later" that an event's clause holds, for
#: such a clock, and for the event that a count names as its base.
_OWN_TIME, _OWN_CLOCK, _NAMED_BASE = 2.5, 1.5, 3.0
#: More for a date that follows at once, as in "its decision of 3 May" and "Admitted: 3 May".
_NEXT_DATE = 3.0
_NEXT = re.compile(r"\s+(?:(?:on|in|of|dated)\s+)?|(?:\s(?i:date|on))?:\s*")
_DATES = re.compile(r"(?<=\b[oi]n\s)", re.I)
_RESTATES = re.compile(r"\s*[,(]?\s*(?:on|in)\s+", re.I)
_COUNTS_FROM = re.compile(r"\s+(?:after|before|following|prior\s+to)\s", re.I)
_BASE_WORDS = 6


def favour_own_times(logits: Logits, chapter: Chapter) -> None:
    own, ways, text = own_times(chapter), Ways.of(chapter), chapter.layout.text

    def own_where(test: Callable[[StoryTime], object]) -> Bools:
        passes: Bools = own & np.array([bool(test(time)) for time in chapter.times], bool)
        return passes

    counts = own_where(lambda time: time.is_directed)
    dates = own_where(lambda time: time.days != ANY_DAY and _DATES.match(text, time.start))
    # The clause's other events, such as the war in "the war ended in 1995", may begin long before.
    gaps = np.where(dates, np.abs(chapter.event_words[:, None] - chapter.time_words), np.inf)
    dates &= gaps == gaps.min(axis=0)
    event_bases = logits.base[:, FIRST_TIME + len(chapter.times) : -1]
    for time, base in _named_bases(chapter):
        if counts[base, time]:
            counts[:, time] = _main_clause(chapter, base)
        event_bases[:, base] += _NAMED_BASE * counts[:, time]
        _count_back(logits, chapter, FIRST_TIME + time, base)

    at = logits.way[:, ways.at_time + FIRST_TIME : ways.plus_amount]
    plus = logits.way[:, ways.plus_amount + FIRST_TIME : ways.minus_amount]
    at += _OWN_TIME * (counts | dates) + _NEXT_DATE * _next_dates(chapter)
    is_unresolved = np.array([time.days == ANY_DAY for time in chapter.times], bool)
    # Where the rules have followed a count to its date, the network need not guess at its base.
    plus += _OWN_TIME * (counts & is_unresolved)
    logits.clock[:, 1 + FIRST_TIME :] += _OWN_CLOCK * own_where(lambda time: time.clock)
    for count, date in _restated(chapter):
        at[:, date] = np.logaddexp.reduce([at[:, date], at[:, count], plus[:, count]])
        at[:, count] = plus[:, count] = IMPOSSIBLE
    # "Day 8" counts from where "day 2" does, and not from that day.
    is_numbered = counts & own_where(lambda time: text[time.end - 1].isdigit())
    has_number = is_numbered.any(axis=1)
    event_bases[np.ix_(has_number, has_number)] = IMPOSSIBLE
    at += _OWN_TIME * (is_numbered & ~is_unresolved)


def refuse_later_clocks(logits: Logits, chapter: Chapter) -> None:
    """A summary would take the first time of the log below it, which may be that of its cause."""
    sentences = chapter.layout.sentences
    is_ahead = sentences[chapter.time_words] > sentences[chapter.event_words, None] + 1
    clocks = logits.clock[:, 1 + FIRST_TIME :]
    ahead = np.logaddexp.reduce(clocks, axis=1, where=is_ahead, initial=IMPOSSIBLE)
    logits.clock[:, 0], clocks[is_ahead] = np.logaddexp(logits.clock[:, 0], ahead), IMPOSSIBLE


def _next_dates(chapter: Chapter) -> Bools:
    is_next = np.zeros((len(chapter.events), len(chapter.times)), bool)
    events = chapter.next_events - 1
    for number, (time, event) in enumerate(zip(chapter.times, events.tolist(), strict=True)):
        if event >= 0 and time.is_placed_date and not time.mod:
            link = _NEXT.fullmatch(chapter.layout.text, chapter.events[event][1], time.start)
            is_next[event, number] = bool(link)
    return is_next


def _restated(chapter: Chapter) -> Iterator[tuple[int, int]]:
    """Yield the count and the date of each "two days later, on 6 May"."""
    for number, (count, date) in enumerate(pairwise(chapter.times)):
        is_joined = _RESTATES.fullmatch(chapter.layout.text, count.end, date.start)
        if is_joined and count.is_directed and date.days != ANY_DAY and not date.is_directed:
            yield number, number + 1


def _count_back(logits: Logits, chapter: Chapter, column: int, event: int) -> None:
    """In "it burned in 1902, five years after it opened", the count dates what it counts from."""
    ways, words, sentences = Ways.of(chapter), chapter.event_words, chapter.layout.sentences
    way, dated = logits.way[event], event - 1
    if dated < 0 or sentences[words[dated]] != sentences[words[event]]:
        return
    its_column = logits.way[dated].argmax() - ways.at_time
    if FIRST_TIME <= its_column < column:
        plus = ways.plus_amount + column
        way[ways.minus_amount + column] = np.logaddexp(way[0], way[plus]) + _OWN_TIME
        way[plus] = logits.base[event] = IMPOSSIBLE
        logits.base[event, FIRST_TIME + len(chapter.times) + dated] = 0


def _named_bases(chapter: Chapter) -> Iterator[tuple[int, int]]:
    """Yield the time and the event of each "two days after the meeting"."""
    layout, events = chapter.layout, chapter.event_words
    for number, time in enumerate(chapter.times):
        if time.is_directed and _COUNTS_FROM.match(layout.text, time.end):
            link = np.searchsorted(layout.starts, time.end)
            event = int(np.searchsorted(events, link))
            is_near = event < len(events) and events[event] - link <= _BASE_WORDS
            if is_near and layout.clauses[events[event]] == layout.clauses[link + 1]:
                yield number, event


def _main_clause(chapter: Chapter, event: int) -> Bools:
    """Mark the events of the next clause that has any, in this event's sentence."""
    layout, words = chapter.layout, chapter.event_words
    clauses, sentences = layout.clauses[words], layout.sentences[words]
    is_later = (clauses > clauses[event]) & (sentences == sentences[event])
    is_main: Bools = is_later & (clauses == clauses[is_later.argmax()])
    return is_main
