"""A live view of a document's events in time order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from typing import Protocol, TypeVar, overload

from .anchor import Anchor
from .chronology import Chronology
from .torders import Mentions

M = TypeVar("M")


class OrderedMentions(Mentions[M], Protocol[M]):
    def chronology(self) -> Chronology: ...
    def number_of(self, mention: M) -> int: ...
    def mentions(self, numbers: Iterable[int]) -> list[M]: ...


class Timeline(Sequence[M]):
    """The events in time order. Where their order is unknown, they keep that of the text."""

    def __init__(self, mentions: OrderedMentions[M], page: Callable[[], str]) -> None:
        self._mentions, self._page = mentions, page

    @overload
    def __getitem__(self, index: int) -> M: ...
    @overload
    def __getitem__(self, index: slice) -> list[M]: ...
    def __getitem__(self, index: int | slice) -> M | list[M]:
        order = self._mentions.chronology().events_in_order
        if isinstance(index, slice):
            return self._mentions.mentions(order[index])
        return self._mentions.mentions([order[index]])[0]

    def __iter__(self) -> Iterator[M]:
        return iter(self[:])

    def __len__(self) -> int:
        return len(self._mentions.chronology().events_in_order)

    def __repr__(self) -> str:
        return f"Timeline({self[:]})"

    def _repr_html_(self) -> str:
        return self._page()

    def relation(self, a: M | date, b: M | date) -> str:
        """Order two events, time expressions or dates.

        Return `BEFORE`, `AFTER`, `INCLUDES`, `IS_INCLUDED`, `SIMULTANEOUS` or `VAGUE`.
        """
        first, second = (x if isinstance(x, date) else self._mentions.number_of(x) for x in (a, b))
        return self._mentions.chronology().relation(first, second)

    def days_between(self, a: M, b: M) -> tuple[int | None, int | None]:
        """Return the least and most days from the begin of `a` to that of `b`, or `None` for no
        limit. It needs no calendar: "two days later" is enough."""
        numbers = map(self._mentions.number_of, (a, b))
        return self._mentions.chronology().days_between(*numbers).counts

    def within(self, first: date | None, last: date | None, *, certain: bool = True) -> list[M]:
        """Return the events that lie wholly from `first` to `last`; `None` leaves an end open.

        With `certain=False`, return all whose anchor allows a day in that range.
        """
        check_range(first, last)
        anchor = self._mentions.anchor
        return [event for event in self if is_within(anchor(event), first, last, certain=certain)]


def check_range(first: date | None, last: date | None) -> None:
    for end in (first, last):
        if end is not None and not isinstance(end, date):
            raise TypeError(f"An end of a range is a date or None, not {end!r}.")
    if first and last and first.toordinal() > last.toordinal():
        raise ValueError(f"The range begins ({first}) after it ends ({last}).")


def is_within(
    anchor: Anchor | None, first: date | None, last: date | None, *, certain: bool
) -> bool:
    earliest = (anchor and anchor.begin.after or date.min).toordinal()
    latest = (anchor and anchor.end.before or date.max).toordinal()
    low, high = (first or date.min).toordinal(), (last or date.max).toordinal()
    if certain:
        return low <= earliest and latest <= high
    return low <= latest and earliest <= high
