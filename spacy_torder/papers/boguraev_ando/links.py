"""Links between an event and a time expression of one sentence (sections 5.3 and 6.3)."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from ...data.mention import Mention
from ...order.labels import IS_INCLUDED
from .data import Document
from .rrm import FeatureIndex, classify
from .scores import Score, score
from .syntax import Segment, Sentence, segments, words_at

#: The most tokens between the two mentions of a pair.
DISTANCES = (64, 16, 4)
LINKED, UNLINKED = "LINKED", "NONE"


class Pair(NamedTuple):
    document: Document
    sentence: Sentence
    event: Mention
    time: Mention
    event_words: range
    time_words: range
    label: str
    #: Whether each is the other's nearest mention of its kind.
    is_close: bool

    @property
    def distance(self) -> int:
        return _gap(self.event_words, self.time_words)


def candidate_pairs(document: Document, distance: int = max(DISTANCES)) -> Iterator[Pair]:
    record = document.record
    labels = {(link.source, link.target): link.label for link in record.links or ()}
    for sentence in document.sentences:
        times = _placed(record.timexes or [], sentence)
        events = _placed(record.events or [], sentence) if times else []
        for (event, at_event), (time, at_time) in product(events, times):
            if _gap(at_event, at_time) <= distance:
                label = labels.get((event.id, time.id), UNLINKED)
                close = _nearest(events, at_time) is event and _nearest(times, at_event) is time
                yield Pair(document, sentence, event, time, at_event, at_time, label, close)


def closest_pair_baseline(pairs: Sequence[Pair]) -> list[str]:
    return [IS_INCLUDED if pair.is_close else UNLINKED for pair in pairs]


def classify_pairs(pairs: Sequence[Pair], *, typed: bool, with_segments: bool) -> list[str]:
    """Label each pair with a classifier trained on the other folds."""
    features = FeatureIndex().matrix(
        [*partition_features(pair), *(segment_features(pair) if with_segments else ())]
        for pair in pairs
    )
    labels = {
        i: pair.label if typed or pair.label == UNLINKED else LINKED for i, pair in enumerate(pairs)
    }
    return classify(features, labels, [pair.document.fold for pair in pairs])


def score_links(found: Sequence[str], pairs: Sequence[Pair], *, typed: bool) -> Score:
    def links(labels: Sequence[str]) -> list[tuple[int, object]]:
        return [(i, typed and label) for i, label in enumerate(labels) if label != UNLINKED]

    return score(links(found), links([pair.label for pair in pairs]))


def partition_features(pair: Pair) -> Iterator[str]:
    first, second, order = _in_text_order(pair)
    partitions = {
        "left": range(max(first.start - 2, 0), first.start),
        "first": first,
        "middle": range(first.stop, second.start),
        "second": second,
        "right": range(second.stop, min(second.stop + 2, len(pair.sentence))),
    }
    yield order
    for name, positions in partitions.items():
        for word in (pair.sentence[i] for i in positions):
            yield f"{order} {name} word={word.text.lower()}"
            yield f"{order} {name} tag={word.tag}"


def segment_features(pair: Pair) -> Iterator[str]:
    """Yield unigrams and bigrams of the kinds of segment in each relation to the partitions."""
    first, second, order = _in_text_order(pair)
    kinds: dict[str, list[str]] = {}
    for segment in segments(pair.sentence):
        if relation := _relation(segment, first, second):
            kinds.setdefault(relation, []).append(segment.kind)
    for relation, sequence in kinds.items():
        yield from (f"{order} {relation}={kind}" for kind in sequence)
        yield from (f"{order} {relation}={a} {b}" for a, b in pairwise(["", *sequence, ""]))


def _relation(segment: Segment, first: range, second: range) -> str | None:
    start, stop, _ = segment
    covers_first, covers_second = (start <= p.start and p.stop <= stop for p in (first, second))
    relations = {
        "covers both": covers_first and covers_second,
        "covers first": covers_first and stop <= second.start,
        "covers second": covers_second and first.stop <= start,
        "in first": first.start <= start and stop <= first.stop,
        "in second": second.start <= start and stop <= second.stop,
        "in middle": first.stop <= start and stop <= second.start,
        "to the left": stop <= first.start,
        "to the right": second.stop <= start,
    }
    return next((name for name, holds in relations.items() if holds), None)


def _in_text_order(pair: Pair) -> tuple[range, range, str]:
    if pair.event_words.start < pair.time_words.start:
        return pair.event_words, pair.time_words, "event-time"
    return pair.time_words, pair.event_words, "time-event"


def _placed(mentions: list[Mention], sentence: Sentence) -> list[tuple[Mention, range]]:
    inside = (m for m in mentions if sentence[0].start < m.end <= sentence[-1].end)
    return [(mention, words_at(sentence, mention.start, mention.end)) for mention in inside]


def _nearest(mentions: list[tuple[Mention, range]], words: range) -> Mention:
    return min(mentions, key=lambda placed: _gap(placed[1], words))[0]


def _gap(a: range, b: range) -> int:
    return max(a.start - b.stop, b.start - a.stop, 0)
