"""A lazy view of the TORDERs of a document."""

from collections.abc import Iterator
from datetime import date
from itertools import combinations
from typing import Generic, NamedTuple, Protocol, TypeVar

from .anchor import Anchor
from .induce import induce

M = TypeVar("M")


class Torder(NamedTuple, Generic[M]):
    source: M
    target: M
    label: str


class Mentions(Protocol[M]):
    """The current events and time expressions of a document."""

    def in_text_order(self) -> list[M]: ...
    def is_event(self, mention: M) -> bool: ...
    def anchor(self, mention: M) -> Anchor | None: ...


class Torders(Generic[M]):
    """Every event–event and event–time pair in text order. Nothing is stored per pair."""

    def __init__(self, mentions: Mentions[M]) -> None:
        self._mentions = mentions

    def __iter__(self) -> Iterator[Torder[M]]:
        mentions = self._mentions
        rows = [(m, mentions.is_event(m), mentions.anchor(m)) for m in mentions.in_text_order()]
        for (source, a_is_event, a), (target, b_is_event, b) in combinations(rows, 2):
            if a_is_event or b_is_event:
                yield Torder(source, target, induce(a, b))

    def __len__(self) -> int:
        mentions = self._mentions.in_text_order()
        events = sum(map(self._mentions.is_event, mentions))
        return events * (events - 1) // 2 + events * (len(mentions) - events)

    def __repr__(self) -> str:
        return f"<Torders of {len(self)} pairs>"

    def between(self, a: M | Anchor | date | None, b: M | Anchor | date | None) -> str:
        """Return the TORDER of two spans, anchors or dates."""
        return induce(self._anchor(a), self._anchor(b))

    def _anchor(self, item: M | Anchor | date | None) -> Anchor | None:
        if isinstance(item, date):
            return anchor_on(item)
        if item is None or isinstance(item, Anchor):
            return item
        return self._mentions.anchor(item)


def anchor_on(day: date) -> Anchor:
    """Return the anchor of one known day. A `datetime` loses its time."""
    day = date(day.year, day.month, day.day)
    return Anchor((day, day, day, day))
