"""One line of a chronology."""

from dataclasses import dataclass
from datetime import time
from typing import Generic, NamedTuple, TypeVar

from ..order.window import Window

M = TypeVar("M")

#: Entries that are less likely to matter are left out, unless more are asked for.
MIN_IMPORTANCE = 0.35
#: What is left of the importance of an event that another entry tells, or that only a heading does.
REPEATED = 0.25 * MIN_IMPORTANCE


def demoted(importance: float) -> float:
    return round(min(importance, 0.99) * REPEATED, 3)


class Citation(NamedTuple):
    #: As much of the end of its name as tells it from the other documents.
    document: str
    #: Such as `p. 3`, `¶ 12`, a heading, or a message's sender and time.
    place: str

    def __str__(self) -> str:
        return ", ".join(filter(None, self))


class Passage(NamedTuple):
    """A mention where there is no Doc: the number of its document, and its characters."""

    document: int
    start: int
    end: int


class Dissent(NamedTuple):
    """Another date that a source states for the same event."""

    window: Window
    clock: time | None
    citation: Citation


@dataclass(frozen=True)
class Entry(Generic[M]):
    """Something that happened. The mention that `text` came from is first."""

    #: The days within which it began: the best that any source gives.
    window: Window
    clock: time | None
    #: Who did what, in the source's own words.
    text: str
    #: The chance that it belongs in a chronology.
    importance: float
    mentions: tuple[M, ...]
    #: One for each mention.
    citations: tuple[Citation, ...]
    #: The days within which it ended, if it lasted and a source says until when.
    end: Window | None = None
    #: In a document with no calendar, the least and most days since the entry that is day 0.
    day: tuple[int | None, int | None] | None = None
    dissents: tuple[Dissent, ...] = ()

    @property
    def is_dated(self) -> bool:
        return None not in (self.day or (self.window.first, self.window.last))
