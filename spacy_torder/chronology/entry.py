"""One line of a chronology."""

from dataclasses import dataclass
from datetime import time
from typing import Generic, NamedTuple, TypeVar

from ..order.window import Window

M = TypeVar("M")

#: Entries that are less likely to matter are left out, unless more are asked for.
MIN_IMPORTANCE = 0.4


class Citation(NamedTuple):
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


@dataclass(frozen=True)
class Entry(Generic[M]):
    """Something that happened. The mention that `text` came from is first."""

    window: Window
    clock: time | None
    #: Who did what, in the source's own words.
    text: str
    #: The chance that it belongs in a chronology.
    importance: float
    mentions: tuple[M, ...]
    #: One for each mention.
    citations: tuple[Citation, ...]
