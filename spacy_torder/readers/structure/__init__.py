"""Find the structure that a text shows by itself, and join it to what its reader knew."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...data.segment import Range, Segment, Structure, blanked, joined
from .lines import Line, find_breaks, heading_levels, split_lines
from .markup import find_markup
from .messages import Header, find_headers, message_segments
from .sections import section_segments
from .stamps import is_day_first

__all__ = ["find_masked", "find_structure"]

_LONE_RETURN = re.compile(r"\r(?!\n)")


class _Scan(NamedTuple):
    """What depends on neither the creation date nor the order of numeric dates."""

    structure: Structure
    lines: list[Line]
    headers: list[Header]
    headings: dict[int, int]


def find_masked(text: str) -> tuple[Range, ...]:
    return _scan(text, ()).structure.masked


def find_structure(
    text: str, creation: date | None = None, *, given: Structure | None = None
) -> Structure:
    """Return a text's structure. `given` is what the reader of its file knew.

    >>> text = "# 2 May 2021\\nIt rained.\\n# 3 May\\nIt *poured*."
    >>> [str(segment.day) for segment in find_structure(text).segments]
    ['2021-05-02', '2021-05-03']
    """
    given = given or Structure()
    scan = _scan(text, given.masked)
    found, day_first = scan.structure, is_day_first(text, given.day_first)
    stated = given.creation or found.creation or _first_header_date(scan, day_first)
    near = creation or stated
    near = near.date() if isinstance(near, datetime) else near
    messages = list(message_segments(scan.lines, scan.headers, near, day_first))
    sections = list(_sections(scan, messages or [Segment(0, len(text))], near, day_first))
    return Structure(
        tuple(_overlay(len(text), given.segments, messages, sections)),
        found.masked,
        joined((*given.literals, *found.literals)),
        joined((*given.headers, *found.headers)),
        tuple(sorted({*given.breaks, *found.breaks})),
        stated,
        given.day_first,
    )


# The tokenizer and the components ask about the same text in turn.
@lru_cache(maxsize=2)
def _scan(text: str, known: tuple[Range, ...]) -> _Scan:
    text = blanked(_LONE_RETURN.sub("\n", text), known)
    markup = find_markup(text)
    lines = split_lines(text, blanked(text, markup.masked))
    headers = find_headers(lines)
    shown = joined(part for header in headers for part in header.shown)
    hidden = [part for header in headers for part in header.masked]
    body = list(lines)
    for number in (n for header in headers for n in range(header.first, header.last)):
        body[number] = replace(lines[number], text="")
    headings = heading_levels(body)
    breaks = {*find_breaks(body, headings), *(edge for part in shown for edge in part)}
    masked, literals = joined((*known, *markup.masked, *hidden)), joined(markup.literals)
    structure = Structure((), masked, literals, shown, tuple(breaks), markup.creation)
    return _Scan(structure, lines, headers, headings)


def _first_header_date(scan: _Scan, day_first: bool) -> date | None:
    """A header dates the whole text only if it opens it, and no separator shows it is quoted."""
    if not scan.headers or any(line.text for line in scan.lines[: scan.headers[0].first]):
        return None
    header = scan.headers[0]
    day = header.stamp and not header.is_quoted and header.stamp.day(None, day_first)
    return header.stamp.moment(day) if header.stamp and day else None


def _sections(
    scan: _Scan, messages: list[Segment], near: date | None, day_first: bool
) -> Iterator[Segment]:
    starts = [line.raw_start for line in scan.lines]
    for message in messages:
        first, last = bisect_left(starts, message.start), bisect_left(starts, message.end)
        if first < last:
            levels = {n - first: scan.headings[n] for n in range(first, last) if n in scan.headings}
            lines = scan.lines[first:last]
            yield from section_segments(lines, levels, message.written or near, day_first)


def _overlay(length: int, *layers: Sequence[Segment]) -> Iterator[Segment]:
    """Cut the text wherever a layer does, and give each piece the fields of all three."""
    edges = {min(edge, length) for layer in layers for s in layer for edge in (s.start, s.end)}
    lookups = [Structure(tuple(layer)) for layer in layers]
    for start, end in pairwise(sorted(edges)):
        given, message, section = (x.segment_at(start) or Segment(0, 0) for x in lookups)
        # A file's own paragraph numbers and headings are surer than those found in its text.
        adds_to_page = given.citation.startswith("p. ") and "¶" in section.citation
        within = section.citation if adds_to_page or not given.citation else ""
        citation = ", ".join(filter(None, (message.citation, given.citation, within)))
        author = message if message.written or message.sender else given
        day, zone = section.day or given.day, section.zone or author.zone
        piece = replace(author, start=start, end=end, citation=citation, day=day, zone=zone)
        if piece != Segment(start, end):
            yield piece
