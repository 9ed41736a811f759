"""A chapter in numbers. Stored weights depend on every table here: to change one, add a version.

Shapes: W words, N nodes (the sentences, times and events in text order), E events, C time columns.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...order.days import ANY_DAY, Days
from ..arrays import Floats, Ints
from .attachment import LINK_KINDS, beside_times, link_kinds, own_times
from .chapters import FIRST_TIME, HEADING, WRITTEN, Chapter
from .times import StoryTime

#: A statement reaches at most this many words to either side of its event.
REACH = 56

_WORD_GAPS = [1, 2, 3, 4, 6, 9, 13, 20, 32, 64, 128, 256]
_SENTENCE_GAPS = [1, 2, 3, 5, 9]
_LENGTHS = [2, 8, 32, 190, 367]
_AGES = [-36500, -3650, -365, -31, -7, -1, 0, 1, 2, 8, 32, 366]
_SENTENCE_LENGTHS = [3, 6, 10, 20, 40]
_PLACES = [1, 2, 4, 8, 16]
_TYPES = ("DATE", "TIME", "DURATION", "SET")
_UNITS = ("second", "minute", "hour", "day", "week", "month", "year")
#: How two runs of days lie: either is unknown, earlier, equal, later, within, around, across.
_RELATIONS = 7
_SIGNED_WORDS, _SIGNED_SENTENCES = 2 * len(_WORD_GAPS) + 1, 2 * len(_SENTENCE_GAPS) + 1

#: The number of values of each feature.
NODE_SIZES = (9, 6, 6 * 2, 7, 14, _RELATIONS, 11, 1 + 3 * len(_UNITS), 2 * 2, LINK_KINDS)
TIME_PAIR_SIZES = (
    _SIGNED_WORDS + 2,
    _SIGNED_SENTENCES * 4 * 2,
    11 * 3 * 2,
    _RELATIONS**2,
    _RELATIONS * 4,
    LINK_KINDS * 3 * 2 * 2,
)
EVENT_PAIR_SIZES = (_SIGNED_WORDS * 2, _SIGNED_SENTENCES * _RELATIONS * 2)
WORD_SIZES = (2 * REACH, 9 * 7, 4 * 4)


class Features(NamedTuple):
    """The network's inputs, besides the W word vectors. A feature's values are numbered on from
    those of the feature before it, so that one table embeds them all."""

    #: (N, 2): each node's first word, and the word after its last.
    node_words: Ints
    node_features: Ints  # (N, len(NODE_SIZES))
    event_nodes: Ints  # (E)
    time_nodes: Ints  # (C); the two columns that have no words get nodes of their own.
    time_pairs: Ints  # (len(TIME_PAIR_SIZES), E, C)
    event_pairs: Ints  # (len(EVENT_PAIR_SIZES), E, E)
    #: (C, C): 1 where the row's time is known to be before the column's, and -1 where after.
    time_order: Floats
    #: (3, C, C): 1 where both times are dates, and the row's starts later, ends earlier, is equal.
    date_order: Floats
    #: (2, E, C): 1 where an event can be at a time, and where it can count by it.
    time_uses: Floats
    nearby_words: Ints  # (E, 2 * REACH)
    word_pairs: Ints  # (len(WORD_SIZES), E, 2 * REACH)


def features_of(chapter: Chapter) -> Features:
    table = _Table(chapter)
    node_words, node_features, event_nodes, time_nodes = _nodes(table)
    nearby = chapter.event_words[:, None] + np.arange(-REACH, REACH)
    nearby = nearby.clip(chapter.words.start, chapter.words.stop - 1)
    return Features(
        node_words - chapter.words.start,
        _numbered(node_features.T, NODE_SIZES).T,
        event_nodes,
        time_nodes,
        _numbered(_time_pairs(table), TIME_PAIR_SIZES),
        _numbered(_event_pairs(table), EVENT_PAIR_SIZES),
        _time_order(table),
        _date_order(table),
        np.stack(chapter.uses).astype(np.float32),
        nearby - chapter.words.start,
        _numbered(_word_pairs(table, nearby), WORD_SIZES),
    )


class _Table:
    """The columns that the features are made from. Days have the shape (..., 2)."""

    def __init__(self, chapter: Chapter) -> None:
        self.chapter, self.layout = chapter, chapter.layout
        self.events, self.times = chapter.event_words, chapter.time_words
        events = range(len(self.events))
        self.links = link_kinds(chapter)
        self.days = np.array([time.days for time in chapter.times], float).reshape(-1, 2)
        self.written = np.array([chapter.days(event, WRITTEN) for event in events], float)
        self.heading = np.array([chapter.days(event, HEADING) for event in events], float)
        #: Each column's days, with the creation date for those of all segments.
        self.columns = np.vstack([Days.of(chapter.dct, chapter.dct), ANY_DAY, self.days])
        dated = np.flatnonzero(np.isfinite(self.days[:, 0]))
        padded = np.vstack([[-np.inf, np.inf], self.days[dated], [-np.inf, np.inf]])
        passed = np.searchsorted(self.times[dated], self.events)
        #: The date before each event in the text, the date after it, and that before each time.
        self.previous, self.next = padded[passed], padded[passed + 1]
        self.before_time = padded[np.searchsorted(self.times[dated], self.times)]
        # Pages and headings part a text too, but only a new date makes it another document.
        keys = [hash((s.written, s.written_at)) for s in chapter.segments + chapter.time_segments]
        self.event_messages, self.time_messages = np.split(np.array(keys), [len(self.events)])


def _nodes(table: _Table) -> tuple[Ints, Ints, Ints, Ints]:
    chapter, layout, words = table.chapter, table.layout, table.chapter.words
    sentences = layout.sentences[words.start : words.stop]
    openers = np.flatnonzero(np.diff(sentences, prepend=-1)) + words.start
    # The two columns without words come first, and take the opening sentence's.
    sentence_words = np.stack([openers, np.append(openers[1:], words.stop)], axis=1)
    groups = [
        sentence_words[[0] * FIRST_TIME],
        sentence_words,
        np.stack(layout.words_at((time.start, time.end) for time in chapter.times), axis=1),
        np.stack(layout.words_at(chapter.events), axis=1),
    ]
    node_words = np.vstack(groups).clip(words.start, words.stop)
    _, first_time, first_event, _ = np.cumsum([len(group) for group in groups])
    features = np.zeros((len(node_words), len(NODE_SIZES)), np.int64)
    features[:, 0] = np.repeat([0, 2, 3, 8], [len(group) for group in groups])
    features[HEADING, 0] = 1
    features[:, 1] = np.digitize(layout.sentences[node_words[:, 0]], _PLACES)
    lengths = np.digitize(np.diff(sentence_words)[:, 0], _SENTENCE_LENGTHS)
    gaps = (layout.text[layout.ends[word - 1] : layout.starts[word]] for word in openers)
    opens_paragraph = np.array([gap.count("\n") > 1 for gap in gaps])
    features[FIRST_TIME:first_time, 2] = 2 * lengths + opens_paragraph
    features[first_time:first_event, [0, *range(3, len(NODE_SIZES))]] = _time_traits(table)
    features[WRITTEN, 3] = chapter.dct is not None
    order = np.argsort(node_words[:, 0], kind="stable")
    nodes = np.argsort(order)
    time_nodes = np.concatenate([nodes[:FIRST_TIME], nodes[first_time:first_event]])
    return node_words[order], features[order], nodes[first_event:], time_nodes


def _time_traits(table: _Table) -> Ints:
    chapter, (first, last) = table.chapter, table.days.T
    known = np.isfinite(first)
    written = np.array([chapter.written(segment).first for segment in chapter.time_segments])
    has_age = known & np.isfinite(written)
    written = np.where(has_age, written, 0)
    distinct = np.unique(first[known])
    columns = [
        [3 + (_TYPES.index(time.type) if time.type in _TYPES else 4) for time in chapter.times],
        (np.digitize(last - first + 1, _LENGTHS) + 1) * known,
        (np.digitize(np.clip(written, first, last) - written, _AGES) + 1) * has_age,
        _relation(table.days, table.before_time),
        (1 + 10 * np.searchsorted(distinct, first) // max(len(distinct), 1)) * known,
        [_amount_trait(time) for time in chapter.times],
        [2 * (time.clock is not None) + time.is_point for time in chapter.times],
        table.links,
    ]
    return np.array(columns, np.int64).T


def _amount_trait(time: StoryTime) -> int:
    if time.amount is None:
        return 0
    direction = 1 + (time.amount.amount < 0) if time.is_directed else 0
    return 1 + 3 * _UNITS.index(time.amount.unit) + direction


def _time_pairs(table: _Table) -> Ints:
    events, times, layout = table.events[:, None], table.times[None], table.layout
    passed = np.searchsorted(table.times, table.events)[:, None]
    steps = np.arange(len(table.times)) - passed
    events_between = np.abs(table.chapter.next_events - np.arange(len(table.events))[:, None] - 0.5)
    is_same_message = table.event_messages[:, None] == table.time_messages
    days = _with_columns(table)
    of_times = [
        _signed(times - events, _WORD_GAPS) + FIRST_TIME,
        _signed(layout.sentences[times] - layout.sentences[events], _SENTENCE_GAPS) * 8
        + np.abs(layout.clauses[times] - layout.clauses[events]).clip(max=3) * 2
        + is_same_message,
        ((steps + (steps >= 0)).clip(-5, 5) + 5) * 6
        + events_between.astype(np.int64).clip(max=2) * 2
        + _is_latest_clock(table, passed[:, 0]),
        _attachments(table),
    ]
    *gaps, attachments = np.pad(np.stack(of_times), ((0, 0), (0, 0), (FIRST_TIME, 0)))
    gaps[0][:, HEADING] = 1
    previous, following, written, heading = (
        _relation(days, other[:, None])
        for other in (table.previous, table.next, table.written, table.heading)
    )
    relations = previous * _RELATIONS + following, written * 4 + heading.clip(max=3)
    return np.stack([*gaps, *relations, attachments])


def _attachments(table: _Table) -> Ints:
    chapter = table.chapter
    is_amount = np.array([time.amount is not None for time in chapter.times], bool)
    places = (table.links * 3 + beside_times(chapter)) * 2 + own_times(chapter)
    kinds: Ints = places * 2 + is_amount
    return kinds


def _with_columns(table: _Table) -> Floats:
    """Return each event's days for each column, as (E, C, 2)."""
    times = np.broadcast_to(table.days, (len(table.events), *table.days.shape))
    return np.concatenate([table.written[:, None], table.heading[:, None], times], axis=1)


def _is_latest_clock(table: _Table, passed: Ints) -> Ints:
    numbers = np.arange(len(table.times))
    has_clock = np.array([time.clock is not None for time in table.chapter.times], bool)
    latest = np.maximum.accumulate(np.append(-1, np.where(has_clock, numbers, -1)))
    is_latest: Ints = (numbers == latest[passed][:, None]).astype(np.int64)
    return is_latest


def _event_pairs(table: _Table) -> Ints:
    events, sentences = table.events, table.layout.sentences[table.events]
    stem_numbers = table.chapter.stems
    dates = _relation(table.previous[None], table.previous[:, None])
    return np.stack(
        [
            _signed(events - events[:, None], _WORD_GAPS) * 2
            + (stem_numbers == stem_numbers[:, None]),
            (_signed(sentences - sentences[:, None], _SENTENCE_GAPS) * _RELATIONS + dates) * 2
            + (table.event_messages == table.event_messages[:, None]),
        ]
    )


def _time_order(table: _Table) -> Floats:
    times, (first, last) = table.chapter.times, table.columns.T
    minutes = [t.clock.hour * 60 + t.clock.minute if t.clock else np.nan for t in times]
    counts = [t.amount.days[0] if t.amount and t.is_directed else np.nan for t in times]
    clocks, amounts = (np.array([np.nan] * FIRST_TIME + values) for values in (minutes, counts))
    is_before = last[:, None] < first
    is_open = ~(is_before | is_before.T)
    is_before |= is_open & ((clocks[:, None] < clocks) | (amounts[:, None] < amounts))
    order: Floats = is_before.astype(np.float32) - is_before.T
    return order


def _date_order(table: _Table) -> Floats:
    first, last = table.columns.T
    are_dates = np.isfinite(last) & np.isfinite(last)[:, None]
    is_equal = (first[:, None] == first) & (last[:, None] == last)
    order = np.stack([first[:, None] > first, last[:, None] < last, is_equal])
    return np.asarray(order & are_dates, np.float32)


def _word_pairs(table: _Table, nearby: Ints) -> Ints:
    layout, events = table.layout, table.events[:, None]
    passed = np.searchsorted(table.events, nearby, "right") - np.arange(1, len(events) + 1)[:, None]
    clauses = layout.clauses[nearby] - layout.clauses[events]
    sentences = np.pad(layout.sentences, (1, 2), constant_values=-1)
    own = sentences[nearby + 1]
    edge = np.select([own != sentences[nearby + n] for n in (0, 2, 3)], [1, 2, 3])
    firsts, ends = layout.words_at((time.start, time.end) for time in table.chapter.times)
    beside_time = np.select(
        [np.isin(nearby, places) for places in (ends, ends + 1, firsts - 2)], [1, 2, 3]
    )
    places = np.broadcast_to(np.arange(2 * REACH), nearby.shape)
    return np.stack(
        [places, (clauses.clip(-4, 4) + 4) * 7 + passed.clip(-3, 3) + 3, edge * 4 + beside_time]
    )


def _signed(gaps: Ints, bounds: Sequence[int]) -> Ints:
    signed: Ints = np.sign(gaps) * np.searchsorted(bounds, np.abs(gaps), "right") + len(bounds)
    return signed


def _relation(a: Floats, b: Floats) -> Ints:
    a_first, a_last, b_first, b_last = a[..., 0], a[..., 1], b[..., 0], b[..., 1]
    cases = [
        np.isinf(a_first) | np.isinf(b_first),
        a_last < b_first,
        (a_first == b_first) & (a_last == b_last),
        a_first > b_last,
        (a_first >= b_first) & (a_last <= b_last),
        (a_first <= b_first) & (a_last >= b_last),
    ]
    return np.select(cases, range(len(cases)), len(cases))


def _numbered(features: Ints, sizes: Sequence[int]) -> Ints:
    firsts = np.cumsum([0, *sizes[:-1]]).reshape(-1, *[1] * (features.ndim - 1))
    numbered: Ints = (features + firsts).astype(np.int32)
    return numbered
