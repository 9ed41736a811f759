"""Headings, and the lines that are a sentence of their own: those of a log, a list or a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from .stamps import CLOCK, DATE, MONTH

#: The level of a line that only looks like a heading, as it stands alone or is bold.
UNMARKED = 7

_ITEM = re.compile(
    rf"""(?P<bullet> [-*+•◦▪‣–]\s | \d\d?[.)]\s | \(?(?:[a-z]|[ivx]{{2,4}}|\d\d?)\)\s )
    | [\[(~]? (?: \d{{4}}-\d\d-\d\d | \d\d?:\d\d | \d\d?/\d\d?/\d\d | \d{{4}}: | \d\d?\s?[ap]m\b
                | {MONTH}\s+\d\d?\s{CLOCK} | {DATE}\s*(?:[:|–—]|-\s) )""",
    re.VERBOSE | re.IGNORECASE,
)
_LABEL = re.compile(r"[A-Z][\w'/ -]{0,25}?\s*:\s+\S")
_ROW = re.compile(r"\S[ ]*(?:\||\t)\s*\S")
_STAMP_LINE = re.compile(rf"{DATE}(?:,?\s+{CLOCK})?:?", re.IGNORECASE)
_HASHES = re.compile(r"[ >]{0,4}(#{1,6})[ \t]")
_UNDERLINE = re.compile(r"(={3,}|-{3,})\s*")
_LONGEST_HEADING = 80


@dataclass(frozen=True)
class Line:
    """A line less its markup and the white space around it."""

    start: int
    end: int
    text: str
    #: The line as it was written, and where that begins.
    raw: str
    raw_start: int


def split_lines(text: str, prose: str) -> list[Line]:
    lines, position = [], 0
    for raw, line in zip(text.split("\n"), prose.split("\n"), strict=True):
        start, words = position + len(line) - len(line.lstrip()), line.strip()
        lines.append(Line(start, start + len(words), words, raw, position))
        position += len(line) + 1
    return lines


def heading_levels(lines: list[Line]) -> dict[int, int]:
    """Return the level of each heading, by the number of its line."""
    levels = {}
    for number, line in enumerate(lines):
        if not line.text:
            continue
        opens = number == 0 or not lines[number - 1].text
        below = lines[number + 1] if number + 1 < len(lines) else None
        is_short = len(line.text) <= _LONGEST_HEADING
        if hashes := _HASHES.match(line.raw):
            levels[number] = len(hashes[1])
        elif opens and is_short and below and _UNDERLINE.fullmatch(below.raw):
            levels[number] = 1 if below.raw[0] == "=" else 2
        elif is_short and not _ITEM.match(line.text) and line.text[-1] not in ".,;!?\"”'":
            is_bold = line.raw.startswith("**") and line.raw.rstrip(" :\r").endswith("**")
            if opens and (is_bold or below is None or not below.text):
                levels[number] = UNMARKED
        if number not in levels and _STAMP_LINE.fullmatch(line.text):
            before = "" if opens else lines[number - 1].text
            after = below.text if below else ""
            # Unless prose was wrapped around it.
            if (opens or before[-1] in ".!?" or _ITEM.match(before)) and not after[:1].islower():
                levels[number] = UNMARKED
    return levels


def is_log_line(line: Line) -> bool:
    """Tell whether a line opens with a date or a time, after its bullet if it has one."""
    item = _ITEM.match(line.text)
    if item and item["bullet"]:
        item = _ITEM.match(line.text[item.end() :].lstrip())
    return item is not None and not item["bullet"]


def find_breaks(lines: list[Line], headings: dict[int, int]) -> Iterator[int]:
    for number in headings:
        yield from (lines[number].start, lines[number].end)
    for block in _blocks(lines, headings):
        yield from _items(block)
        for first, second in pairwise(block):
            if all(_ROW.search(line.text) for line in (first, second)):
                yield from (first.start, second.start, second.end)
            elif all(_LABEL.match(line.text) for line in (first, second)):
                yield from (first.start, second.start)


def _blocks(lines: list[Line], headings: dict[int, int]) -> Iterator[list[Line]]:
    block: list[Line] = []
    for number, line in enumerate(lines):
        if line.text and number not in headings:
            block.append(line)
        elif block:
            yield block
            block = []
    if block:
        yield block


def _items(block: list[Line]) -> Iterator[int]:
    """A lone line that looks like an item is more likely a wrapped line of prose."""
    is_item = [False, *(bool(_ITEM.match(line.text)) for line in block), False]
    in_list = False
    for number, line in enumerate(block):
        above = block[number - 1].text if number else ":"
        if is_item[number + 1]:
            follows = in_list and (above[-1] in ".!?;" or not line.text[0].isdigit())
            if follows or above.endswith(":") or is_item[number] or is_item[number + 2]:
                in_list = True
                yield line.start
