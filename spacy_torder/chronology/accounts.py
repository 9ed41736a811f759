"""What one document tells of each event: all that merging needs, without the text."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import reduce
from operator import or_
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ..data.mention import Mention
from ..data.report import Report
from ..data.role import Role
from ..data.segment import Range, Segment, Structure, blanked
from ..data.source import Source
from ..order.days import Days
from .clusters import clusters_of, is_plural, role_of, signatures_of
from .counted_days import count_days
from .dates import Dating
from .entry import REPEATED
from .life_spans import with_life_spans
from .pronouns import Pronouns
from .prose import Prose
from .repeats import without_repeats
from .selection import Selection
from .statement import worded
from .tellings import Teller, Telling, is_factual
from .terms import Terms, Topic, bits, names_in, stems

#: Of every event, where the pipeline has no story head to tell them apart.
_UNKNOWN_IMPORTANCE = 0.5
#: From here on, what was denied or only planned matters for that very reason.
_TELLING_NON_EVENT = 0.5
#: A third of all events matter less than this. They are merged only if they may be shown.
_PASSING = 0.03
_NO_SEGMENT = Segment(0, 0)
_DAY_OR_YEAR = re.compile(r"\d{4}|[A-Z][a-z.]+ \d\d?\b(?!:)|\d(?:\w\w)? [A-Z][a-z]|\d[-/]\d")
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
    sentence: Range
    #: The citation of each mention, within its document.
    places: tuple[str, ...]
    written: date | None
    is_factual: bool
    is_verb: bool
    is_plural: bool
    is_aside: bool
    #: Whether its date is stated, and not by a mere *Sunday* in a text of unknown date.
    is_firm: bool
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


def digest(source: Source, structure: Structure, selection: Selection) -> Digest:
    """Take a source that `is_settled`, and its whole structure."""
    clusters = list(clusters_of(source))
    counts = zip(clusters, count_days(clusters), strict=True)
    days = {event.id: day for cluster, day in counts for event in cluster}
    least = _PASSING if selection.least_importance >= REPEATED else 0
    clusters = [c for c in clusters if _is_entry(c) and role_of(c[0]).importance >= least]
    prose = Prose(source.text, structure, source.events or ())
    teller = Teller(source, structure, prose, [cluster[0] for cluster in clusters])
    tellings = [teller.telling(cluster, selection.least_importance) for cluster in clusters]
    tellings = without_repeats(with_life_spans(tellings, prose, source.timexes or ()))
    reader = _Reader(source, structure, prose, selection)
    accounts = (reader.account(telling, days[telling.mentions[0].id]) for telling in tellings)
    signatures = signatures_of([telling.mentions for telling in tellings])
    return Digest(source.name, reader.topic, tuple(accounts), signatures)


def _is_entry(cluster: Sequence[Mention]) -> bool:
    return any(map(is_factual, cluster)) or role_of(cluster[0]).importance > _TELLING_NON_EVENT


class _Reader:
    def __init__(
        self, source: Source, structure: Structure, prose: Prose, selection: Selection
    ) -> None:
        self._source, self._structure, self._selection = source, structure, selection
        self._prose, self._pronouns = prose, Pronouns(prose)
        self._line_ends = [match.start() for match in re.finditer("\r\n?|\n", source.text)]
        # Dates are compared as dates, and not as words.
        dates = ((t.start, t.end) for t in source.timexes or () if t.label != "DURATION")
        self._words = blanked(self._prose.text, (*dates, *structure.headers))
        self._names = names_in(self._words)
        self._numbered = {
            t.id for t in source.timexes or () if _DAY_OR_YEAR.search(source.words(t))
        }
        self._contexts: dict[Range, int] = {}
        self.topic = Topic.of(self._words, self._names)

    def account(self, telling: Telling, day: Days | None) -> Account:
        cluster, lead = telling.mentions, telling.mentions[0]
        statement = telling.label or worded(self._prose, telling.pieces)
        if telling.importance >= min(self._selection.least_importance, REPEATED):
            statement = self._pronouns.explained(statement, telling.pieces[0][0])
        segment = self._structure.segment_at(lead.start) or _NO_SEGMENT
        written = segment.written or self._source.creation_day
        begin = lead.anchor.begin if lead.anchor else (None, None)
        return Account(
            statement,
            telling.importance,
            telling.dating,
            next((guess.toordinal() for guess in begin if guess), None),
            day,
            tuple((event.start, event.end) for event in cluster),
            telling.sentence,
            tuple(self._place(event.start) for event in cluster),
            written,
            any(map(is_factual, cluster)),
            telling.is_verb,
            is_plural(lead, self._source),
            telling.is_aside,
            telling.dating.stated and not (written is None and self._is_dated_by_name(lead)),
            self._is_relevant(cluster, statement, segment),
            self._terms(telling),
            self._quote(lead, telling.sentence, segment),
        )

    def _place(self, offset: int) -> str:
        segment = self._structure.segment_at(offset) or _NO_SEGMENT
        return segment.citation or f"line {bisect_left(self._line_ends, offset) + 1}"

    def _is_dated_by_name(self, event: Mention) -> bool:
        return bool(event.anchor_evidence) and self._numbered.isdisjoint(event.anchor_evidence)

    def _is_relevant(self, cluster: Sequence[Mention], statement: str, segment: Segment) -> bool:
        is_about = self._selection.is_about
        if is_about(segment.sender or "") or is_about(statement):
            return True
        sentences = [self._prose.sentence(event.start, event.end) for event in cluster]
        if _PRONOUN.match(statement) and (start := sentences[0][0]):
            sentences.append(self._prose.sentence(start - 1, start))
        texts = (self._prose.text[start:end] for start, end in sentences)
        return any(map(is_about, texts))

    def _terms(self, telling: Telling) -> Terms:
        cluster, pieces = telling.mentions, telling.pieces
        words = stems(" ".join(self._words[start:end] for start, end in pieces))
        before = " ".join(self._words[start : min(end, cluster[0].start)] for start, end in pieces)
        heads = " ".join(map(self._source.words, cluster))
        if telling.label:
            before, heads = telling.label.rsplit(maxsplit=1)
            words = stems(telling.label)
        return Terms(
            bits(stems(heads)[:1]).bit_length(),
            bits(stems(heads)),
            bits(words),
            bits(self._names.intersection(words)),
            bits(word for word in words if word[0].isdigit()),
            bits(self._names.intersection(stems(before))) if telling.is_verb else 0,
            reduce(or_, map(self._context, cluster)),
        )

    def _context(self, event: Mention) -> int:
        sentence = self._prose.sentence(event.start, event.end)
        if sentence not in self._contexts:
            self._contexts[sentence] = bits(stems(self._words[slice(*sentence)]))
        return self._contexts[sentence]

    def _quote(self, lead: Mention, sentence: Range, segment: Segment) -> Quote | None:
        if not segment.sender:
            return None
        text = self._prose.text
        marked = f"{text[sentence[0] : lead.start]}_{text[lead.start : sentence[1]]}"
        checksum = crc32(re.sub(r"\W", "", marked).encode(errors="replace"))
        day, clock = segment.written, segment.written_at or time()
        sent = datetime.combine(day, clock, tzinfo=None) if day else None
        return Quote(checksum, segment.sender, sent, segment.start)
