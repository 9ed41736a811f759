"""A `Doc` as the lazy views in `order` see it."""

from collections.abc import Iterable
from typing import NamedTuple

from spacy.tokens import Doc, Span

from ..order.anchor import Anchor
from ..order.axis import Clock, in_one_zone, minutes_of
from ..order.chronology import Chronology, IndexLink, Item
from ..order.days import Days
from ..order.gaps import NOT_EARLIER, Gap
from ..timex.periods import anchor_of, clock_of, minute_of
from .alignment import span_at
from .begins import clock_at, time_of_day, window_at
from .dct import creation_time
from .groups import mentions_of, revision_of
from .links import TLINKS, placed_links
from .roles import rank_at, role_at
from .storage import EVENTS, TIMEXES, Place, derived, place_of
from .values import get_value, is_given, value_at


class _Snapshot(NamedTuple):
    """Holds no `Span`, which would keep its `Doc` alive."""

    revisions: list[object]
    numbers: dict[Place, int]
    #: Each mention's character offsets and label.
    spans: list[tuple[int, int, int]]
    chronology: Chronology


class DocMentions:
    def __init__(self, doc: Doc) -> None:
        self._doc = doc

    def in_text_order(self) -> list[Span]:
        return list(mentions_of(self._doc).values())

    def is_event(self, mention: Span) -> bool:
        return place_of(mention).group == EVENTS

    def anchor(self, mention: Span) -> Anchor | None:
        anchor: Anchor | None = get_value(_checked(mention), "anchor")
        return anchor

    def chronology(self) -> Chronology:
        return self._snapshot().chronology

    def number_of(self, mention: Span) -> int:
        number = self._snapshot().numbers.get(place_of(_checked(mention)))
        if number is None or mention.doc is not self._doc:
            raise ValueError(f"{mention.text!r} is no event or time expression of this document.")
        return number

    def mentions(self, numbers: Iterable[int]) -> list[Span]:
        spans = self._snapshot().spans
        return [span_at(self._doc, *spans[number]) for number in numbers]

    def _snapshot(self) -> _Snapshot:
        doc = self._doc
        revisions = [revision_of(doc, key) for key in (EVENTS, TIMEXES)]
        snapshot: _Snapshot | None = derived.get(doc)
        if snapshot is None or snapshot.revisions != revisions:
            mentions = mentions_of(doc)
            numbers = {place: number for number, place in enumerate(mentions)}
            spans = [(span.start_char, span.end_char, span.label) for span in mentions.values()]
            chronology = _chronology(doc, numbers)
            snapshot = derived[doc] = _Snapshot(revisions, numbers, spans, chronology)
        return snapshot


def _checked(mention: Span) -> Span:
    if not isinstance(mention, Span):
        raise TypeError(f"Expected a Span or a date, not {type(mention).__name__} ({mention!r}).")
    return mention


def _chronology(doc: Doc, numbers: dict[Place, int]) -> Chronology:
    links = (
        IndexLink(numbers[source], numbers[target] if target else None, label, score)
        for source, target, label, score in placed_links(doc, TLINKS, numbers)
    )
    items = [_item(doc, place) for place in numbers]
    clocks = in_one_zone([item.clock for item in items])
    items = [item._replace(clock=clock) for item, clock in zip(items, clocks, strict=True)]
    return Chronology(items, links, _gaps(doc, numbers), dated=creation_time(doc) is not None)


def _item(doc: Doc, place: Place) -> Item:
    anchor, window = value_at(doc, place, "anchor"), window_at(doc, place)
    days, rank = Days.of(window.first, window.last), rank_at(doc, place)
    return Item(anchor, place.group == EVENTS, _clock(doc, place, anchor), days, rank)


def _clock(doc: Doc, place: Place, anchor: Anchor | None) -> Clock | None:
    expression, day = time_of_day(doc, place)
    exact = clock_at(doc, place)
    if (timex := value_at(doc, expression, "timex")) is None:
        return Clock(*minutes_of(exact), place, exact) if exact else None
    minutes = minutes_of(exact) if exact and exact != clock_of(timex) else minute_of(timex.value)
    is_corrected = is_given(doc, place, "anchor") and rank_at(doc, place) is None
    if not minutes or (is_corrected and anchor and anchor_of(timex.value) not in (None, anchor)):
        return None
    return Clock(*minutes, (day, timex.value.partition("T")[0]), exact)


def _gaps(doc: Doc, numbers: dict[Place, int]) -> list[Gap]:
    """Put those that count days before those that only order, which give way in a conflict."""
    gaps = []
    for place, event in numbers.items():
        if role := role_at(doc, place):
            for characters, days in ((role.lead, Days(0, 0)), *role.gaps):
                if (base := numbers.get(Place(EVENTS, *characters), event)) != event:
                    gaps.append(Gap(event, base, days))
    return sorted(gaps, key=lambda gap: gap.days == NOT_EARLIER)
