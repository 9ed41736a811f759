"""What one document tells of each event: all that merging needs, without the text."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from math import inf
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ..data.mention import Mention
from ..data.report import Report
from ..data.role import Role
from ..data.segment import Range, Segment, Structure, blanked
from ..data.source import Source
from ..order.days import ANY_DAY, Days
from ..order.window import Window
from ..timex.periods import clock_of, period_of
from .clusters import clusters_of, role_of, signatures_of
from .counted_days import count_days
from .dates import Dating
from .entry import MIN_IMPORTANCE
from .prose import Prose
from .repeats import Telling, importances
from .statement import Cut, mended, worded
from .terms import Terms, Topic, bits, names_in, stems

#: Of every event, where the pipeline has no story head to tell them apart.
_UNKNOWN_IMPORTANCE = 0.5
#: From here on, what was denied or only planned matters for that very reason.
_TELLING_NON_EVENT = 0.5
_NO_SEGMENT = Segment(0, 0)
_PRONOUN = re.compile(r"(?:he|she|it|they|his|her|their|this)\b", re.IGNORECASE)


class Quote(NamedTuple):
    """Where a message tells of an event. Replies repeat it."""

    #: Of the sentence, and the event's place in it.
    checksum: int
    sender: str
    sent: datetime | None
    #: Where the message begins in its document.
    start: int


@dataclass(frozen=True, slots=True)
class Account:
    """An event that really happened, as one document tells it. Its lead mention is first."""

    statement: str
    importance: float
    dating: Dating
    #: The ordinal of the likeliest day on which it began.
    guess: float | None
    #: Since its document's origin, if that has no calendar.
    day: Days | None
    mentions: tuple[Range, ...]
    #: The citation of each mention, within its document.
    places: tuple[str, ...]
    written: date | None
    is_factual: bool
    is_verb: bool
    #: Whether it concerns what the user asked about.
    is_relevant: bool
    terms: Terms
    quote: Quote | None


@dataclass(frozen=True)
class Digest:
    name: str
    topic: Topic
    #: In time order.
    accounts: tuple[Account, ...]
    #: (accounts, width): unit vectors, times 127. The width is 0 without a story head.
    signatures: NDArray[np.int8]


def is_settled(source: Source) -> bool:
    """Whether the decoder has decided all that `digest` needs, so that no `Report` is wanted."""
    events = source.events
    return events is not None and all(e.role and e.window and e.rank is not None for e in events)


def settled(report: Report) -> Source:
    """Fill in what a user's correction, or a pipeline with no story head, has left open."""
    events = []
    for rank, event in enumerate(report.timeline):
        mention = event.mention
        role = mention.role or Role(_UNKNOWN_IMPORTANCE, (mention.start, mention.end))
        role = replace(role, statement=role.statement or (event.clause,))
        events.append(replace(mention, window=event.window, rank=rank, role=role))
    return replace(report.source, events=events)


def digest(
    source: Source, structure: Structure, is_about: Callable[[str], bool] = lambda text: True
) -> Digest:
    """Take a source that `is_settled`, and its whole structure."""
    clusters = list(clusters_of(source))
    days = dict(zip((cluster[0].id for cluster in clusters), count_days(clusters), strict=True))
    clusters = list(filter(_is_entry, clusters))
    reader = _Reader(source, structure, is_about, [cluster[0] for cluster in clusters])
    tellings = [reader.telling(cluster[0]) for cluster in clusters]
    accounts = (
        reader.account(cluster, telling._replace(importance=importance), days[cluster[0].id])
        for cluster, telling, importance in zip(
            clusters, tellings, importances(tellings), strict=True
        )
    )
    return Digest(source.name, reader.topic, tuple(accounts), signatures_of(clusters))


def _is_factual(event: Mention) -> bool:
    return event.event is None or event.event.is_factual


def _is_verb(event: Mention) -> bool:
    return event.event is not None and event.event.tense != "NONE"


def _is_entry(cluster: Sequence[Mention]) -> bool:
    return any(map(_is_factual, cluster)) or role_of(cluster[0]).importance > _TELLING_NON_EVENT


class _Reader:
    def __init__(
        self,
        source: Source,
        structure: Structure,
        is_about: Callable[[str], bool],
        leads: Sequence[Mention],
    ) -> None:
        self._source, self._structure, self._is_about = source, structure, is_about
        self._prose = Prose(source.text, structure)
        self._times = {time.id: time for time in source.timexes or ()}
        self._time_ranges = sorted((time.start, time.end) for time in self._times.values())
        important = (lead for lead in leads if role_of(lead).importance >= MIN_IMPORTANCE)
        self._verbs = sorted(lead.start for lead in important if _is_verb(lead))
        self._line_ends = [match.start() for match in re.finditer("\r\n?|\n", source.text)]
        # Dates are compared as dates, and not as words.
        dates = ((t.start, t.end) for t in self._times.values() if t.label != "DURATION")
        self._words = blanked(self._prose.text, (*dates, *structure.headers))
        self._names = names_in(self._words)
        self._contexts: dict[Range, int] = {}
        self.topic = Topic.of(self._words, self._names)

    def telling(self, lead: Mention) -> Telling:
        event = lead.start, lead.end
        first, last = sentence = self._prose.sentence(*event)
        dating, times, verbs = self._dating(lead, sentence), self._time_ranges, self._verbs
        dates = [self._times[id_] for id_ in lead.anchor_evidence if dating.stated]
        cut = Cut(
            self._pieces(lead),
            event,
            times[bisect_left(times, (first, 0)) : bisect_left(times, (last, 0))],
            [(time.start, time.end) for time in dates if time.label == "DATE"],
            verbs[bisect_left(verbs, first) : bisect_left(verbs, last)],
        )
        pieces = mended(self._prose, cut)
        return Telling(event, sentence, pieces, dating, role_of(lead).importance, _is_verb(lead))

    def account(self, cluster: Sequence[Mention], telling: Telling, day: Days | None) -> Account:
        lead, statement = cluster[0], worded(self._prose, telling.pieces, cluster[0].start)
        segment = self._structure.segment_at(lead.start) or _NO_SEGMENT
        begin = lead.anchor.begin if lead.anchor else (None, None)
        return Account(
            statement,
            telling.importance,
            telling.dating,
            next((guess.toordinal() for guess in begin if guess), None),
            day,
            tuple((event.start, event.end) for event in cluster),
            tuple(self._place(event.start) for event in cluster),
            segment.written or self._source.creation_day,
            any(map(_is_factual, cluster)),
            telling.is_verb,
            self._is_relevant(cluster, statement, segment),
            self._terms(cluster, telling.pieces, telling.sentence),
            self._quote(lead, telling.sentence, segment),
        )

    def _pieces(self, lead: Mention) -> Sequence[Range]:
        """A Doc that was cut or edited may have lost some of the words that stated an event."""
        pieces = [p for p in role_of(lead).statement if 0 <= p[0] < p[1] <= len(self._source.text)]
        holds_event = pieces and pieces[-1][0] <= lead.start < pieces[-1][1]
        if not holds_event:
            return [self._prose.sentence(lead.start, lead.end)]
        return [*pieces[:-1], (pieces[-1][0], max(pieces[-1][1], lead.end))]

    def _place(self, offset: int) -> str:
        segment = self._structure.segment_at(offset) or _NO_SEGMENT
        return segment.citation or f"line {bisect_left(self._line_ends, offset) + 1}"

    def _dating(self, lead: Mention, sentence: Range) -> Dating:
        window = lead.window or Window()
        days = Days.of(window.first, window.last) if window.first or window.last else ANY_DAY
        timex = self._times[lead.clock[0]].timex if lead.clock else None
        clock = lead.counted_clock or (clock_of(timex) if timex else None)
        is_stated = window.stated and days.width < inf
        return Dating(days, is_stated, clock, self._end(lead, sentence) if is_stated else None)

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
                if time_.label == "DURATION" or (period and period[1] == anchor.end.before):
                    return Window(*anchor.end, stated=True)
        return None if lead.anchor_score else Window(*anchor.end, stated=True)

    def _is_relevant(self, cluster: Sequence[Mention], statement: str, segment: Segment) -> bool:
        if self._is_about(segment.sender or ""):
            return True
        sentences = [self._prose.sentence(event.start, event.end) for event in cluster]
        if _PRONOUN.match(statement) and (start := sentences[0][0]):
            sentences.append(self._prose.sentence(start - 1, start))
        texts = (self._prose.text[start:end] for start, end in sentences)
        return any(map(self._is_about, texts))

    def _terms(self, cluster: Sequence[Mention], pieces: Sequence[Range], sentence: Range) -> Terms:
        if sentence not in self._contexts:
            self._contexts[sentence] = bits(stems(self._words[slice(*sentence)]))
        words = stems(" ".join(self._words[start:end] for start, end in pieces))
        before = " ".join(self._words[start : min(end, cluster[0].start)] for start, end in pieces)
        return Terms(
            bits(term for event in cluster for term in stems(self._source.words(event))),
            bits(words),
            bits(self._names.intersection(words)),
            bits(word for word in words if word[0].isdigit()),
            bits(self._names.intersection(stems(before))) if _is_verb(cluster[0]) else 0,
            self._contexts[sentence],
        )

    def _quote(self, lead: Mention, sentence: Range, segment: Segment) -> Quote | None:
        if not segment.sender:
            return None
        text = self._prose.text
        marked = f"{text[sentence[0] : lead.start]}_{text[lead.start : sentence[1]]}"
        checksum = crc32(re.sub(r"\W", "", marked).encode(errors="replace"))
        day, clock = segment.written, segment.written_at or time()
        sent = datetime.combine(day, clock, tzinfo=None) if day else None
        return Quote(checksum, segment.sender, sent, segment.start)
