"""The parts of a text: those that have their own date or citation, and those that are no prose."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, time

#: The start and end of a run of characters.
Range = tuple[int, int]


@dataclass(frozen=True)
class Segment:
    """A run of characters: a message, a section, a page. A text's segments are in order, and do
    not overlap. Each is complete: a page within a message repeats the message's fields.
    """

    start: int
    end: int
    #: Where a person finds it: `p. 3`, `¶ 12`, a heading, or a sender and the time sent.
    citation: str = ""
    #: When it was written, if not on the creation date. "Yesterday" counts from this day.
    written: date | None = None
    written_at: time | None = None
    #: The day that a heading or a stated default gives to what it tells.
    day: date | None = None
    #: The zone of its clock times where they name none, as ISO 8601 writes it: `Z`, `-05:00`.
    zone: str | None = None
    sender: str | None = None


@dataclass(frozen=True)
class Structure:
    """What a text holds besides its words. The ranges of a field are in order and apart."""

    segments: tuple[Segment, ...] = ()
    #: Markup, code blocks and URLs. They are read as white space.
    masked: tuple[Range, ...] = ()
    #: Code and addresses within a sentence. They are read, but are neither events nor times.
    literals: tuple[Range, ...] = ()
    #: A message's header lines. They hold times, but no events.
    headers: tuple[Range, ...] = ()
    #: Where a sentence begins whatever stands before it: at a list item, a row, a heading.
    breaks: tuple[int, ...] = ()
    #: The creation date that front matter or the first message's header gives.
    creation: date | None = None
    #: Whether 03/04/2021 is in April, if the user has said. The text's other dates come first.
    day_first: bool | None = None

    def segment_at(self, offset: int) -> Segment | None:
        index = bisect_right(self.segments, offset, key=lambda segment: segment.start) - 1
        return self.segments[index] if index >= 0 and offset < self.segments[index].end else None

    def may_hold_time(self, start: int, end: int) -> bool:
        return not (covers(self.masked, start, end) or covers(self.literals, start, end))

    def may_hold_event(self, start: int, end: int) -> bool:
        return self.may_hold_time(start, end) and not covers(self.headers, start, end)


def covers(ranges: Sequence[Range], start: int, end: int) -> bool:
    """Tell whether the characters lie wholly within one of the ranges."""
    index = bisect_right(ranges, start, key=lambda item: item[0]) - 1
    return index >= 0 and end <= ranges[index][1]


def joined(ranges: Iterable[Range]) -> tuple[Range, ...]:
    """Put ranges in order, and make one of those that touch."""
    result: list[Range] = []
    for start, end in sorted(ranges):
        if result and start <= result[-1][1]:
            result[-1] = result[-1][0], max(end, result[-1][1])
        elif start < end:
            result.append((start, end))
    return tuple(result)


def blanked(text: str, ranges: Iterable[Range], filler: str = " ") -> str:
    """Overwrite the ranges, but for their line ends, so that every offset still holds."""
    pieces, position = list[str](), 0
    for start, end in joined(ranges):
        lines = text[start:end].split("\n")
        pieces += text[position:start], "\n".join(filler * len(line) for line in lines)
        position = end
    return "".join([*pieces, text[position:]])
