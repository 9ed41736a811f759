"""Lines into paragraphs, which run on across columns, footnotes and pages."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ..prose import CELL, LINE, PARAGRAPH, Prose, heading, note_mark
from .hyphens import Hyphens
from .pages import Line

_SENTENCE_END = re.compile(r"""[.!?:]["'”’)\]]*(?:\[\^\d+\])?$""")
_ITEM = re.compile(r"\(?(?:[a-z]|[ivx]{2,4})[.)] ")
#: How many lines above and below show where a column's right edge is.
_NEARBY = 6
#: No column of prose is as narrow as this, in sizes of its type.
_NARROW = 12


class _Placed(NamedTuple):
    line: Line
    page: int
    #: The width of its column, from where the line begins.
    width: float
    #: It is part of a short cell that is wrapped, such as a date.
    is_wrapped: bool


def add_lines(prose: Prose, pages: list[list[Line]]) -> None:
    lines = [line for page in pages for line in page]
    if not lines:
        return
    sizes = Counter(round(word.size * 2) / 2 for line in lines for word in line.words)
    size = sizes.most_common(1)[0][0]
    flow = _Flow(prose, size, _pitch(lines, size), lines)
    notes: list[_Placed] = []
    for number, page in enumerate(pages, 1):
        placed = list(_place(page, number))
        foot = _footnotes_start(page, size)
        for item in placed[:foot]:
            if notes and not flow.runs_on(item):
                flow.add_apart(notes)
                notes = []
            flow.add(item)
        notes += placed[foot:]
    flow.add_apart(notes)


class _Flow:
    def __init__(self, prose: Prose, size: float, pitch: float, lines: list[Line]) -> None:
        self._prose, self._size, self._pitch = prose, size, pitch
        self._hyphens = Hyphens([line.text for line in lines])
        #: The last line is held back until the next shows whether it ends in a broken word.
        self._last: _Placed | None = None
        self._held = ("", PARAGRAPH, False)

    def add(self, item: _Placed) -> None:
        text, runs_on = _text(item.line), self.runs_on(item)
        gap = self._gap(item, runs_on)
        held = self._held[0]
        if runs_on and gap != CELL and held.endswith("-") and held[-2:-1].isalnum():
            gap = ""
            if self._hyphens.splits_word(held, text):
                held = held[:-1]
        elif not runs_on and item.line.size > 1.15 * self._size and len(item.line.words) <= 12:
            text, gap = heading(text, 1 if item.line.size > 1.5 * self._size else 2), PARAGRAPH
        elif runs_on and held.startswith("#"):
            gap = " "
        self._write(held)
        self._last, self._held = item, (text, gap, runs_on)

    def add_apart(self, items: list[_Placed]) -> None:
        self._end_paragraph()
        for item in items:
            first, *rest = item.line.words
            if (
                first.text.isdecimal()
                and rest
                and (rest[0].text.istitle() or first.size < rest[0].size)
            ):
                self._end_paragraph()
                words = first._replace(text=f"{note_mark(first.text)}:"), *rest
                item = item._replace(line=replace(item.line, words=words))
            self.add(item)
        self._end_paragraph()

    def runs_on(self, item: _Placed) -> bool:
        if self._last is None:
            return False
        last, line = self._last.line, item.line
        if self._last.is_wrapped or _is_next_cell(item, self._last):
            return True
        if abs(line.size - last.size) > 0.15 * last.size:
            return False
        is_open = not _SENTENCE_END.search(last.text)
        if is_open and line.text[0].islower() and not _ITEM.match(line.text):
            return True
        first = line.words[0]
        room = last.left + self._last.width - last.right
        is_full = room < first.right - first.left + line.size and len(last.words) > 1
        if item.page != self._last.page or line.base < last.base:
            return is_full and is_open
        is_below = is_full and line.right >= last.left and not self._is_far(line, last)
        return is_below and CELL not in _text(line)

    def _gap(self, item: _Placed, runs_on: bool) -> str:
        if self._last is None:
            return PARAGRAPH
        if runs_on:
            return (
                CELL if _is_next_cell(item, self._last) else " " if self._last.is_wrapped else LINE
            )
        is_heading = self._held[0].startswith("#")
        return PARAGRAPH if is_heading or self._is_far(item.line, self._last.line) else LINE

    def _is_far(self, line: Line, last: Line) -> bool:
        return not 0 <= line.base - last.base <= 1.25 * self._pitch * max(line.size, last.size)

    def _end_paragraph(self) -> None:
        self._write(self._held[0])
        self._last, self._held = None, ("", PARAGRAPH, False)

    def _write(self, text: str) -> None:
        if self._last:
            _, gap, runs_on = self._held
            self._prose.add(text, gap, citation=f"p. {self._last.page}", runs_on=runs_on)


def _text(line: Line) -> str:
    """A wide gap parts two cells, unless it follows an item's number or a field's label."""
    pieces = [line.words[0].text]
    gaps = [word.left - before.right for before, word in pairwise(line.words)]
    # Justified lines have wide gaps throughout.
    is_even = len(gaps) > 1 and max(gaps) < 1.1 * min(gaps) and line.words[-1].text.islower()
    usual = min(gaps) if len(gaps) > 3 or is_even else 0
    for gap, word in zip(gaps, line.words[1:], strict=True):
        is_label = pieces[-1].endswith(":") or (len(pieces) == 1 and _is_marker(pieces[0]))
        pieces += CELL if gap > usual + 1.2 * word.size and not is_label else " ", word.text
    return "".join(pieces)


def _is_marker(word: str) -> bool:
    return len(word) == 1 or bool(re.fullmatch(r"[(\[]?\w{1,4}[.)\]]|\d\d?(?:\.\d\d?){1,2}", word))


def _is_beside(line: Line, last: Line) -> bool:
    """Tell whether a line is the top of the next cell or column."""
    return line.left > last.right and line.base <= last.base + 0.5 * last.size


def _is_next_cell(item: _Placed, before: _Placed) -> bool:
    line, last = item.line, before.line
    ends_column = last.base - line.base > 2.5 * last.size and before.width > _NARROW * last.size
    return item.page == before.page and _is_beside(line, last) and not ends_column


def _pitch(lines: list[Line], size: float) -> float:
    """Return the distance between two lines of a paragraph, in lines of type."""
    pairs = [(a, b) for a, b in pairwise(lines) if 0.7 * size < b.base - a.base < 3 * size]
    wrapped = [b.base - a.base for a, b in pairs if b.text[0].islower()]
    return median(wrapped) / size if wrapped else 1.2


def _place(lines: list[Line], page: int) -> Iterator[_Placed]:
    wrapped: set[int] = set()
    for index, line in enumerate(lines):
        for beside in range(index + 2, min(index + 4, len(lines))):
            if _is_wrapped_cell(lines[index:beside], lines[beside]):
                wrapped.update(range(index, beside - 1))
        nearby = lines[max(index - _NEARBY, 0) : index + _NEARBY + 1]
        edge = max(x.right for x in nearby if abs(x.left - line.left) <= 4 * line.size)
        # Where all lines are short, as in an address, none of them is full.
        yield _Placed(line, page, max(edge - line.left, _NARROW * line.size), index in wrapped)


def _is_wrapped_cell(cell: list[Line], following: Line) -> bool:
    """The next cell begins level with this one or, where cells are centred, above its middle."""
    if any(following.left <= line.right for line in cell):
        return False
    top, size = cell[0].base, cell[0].size
    if abs(following.base - top) < 0.5 * size:
        return all(_is_beside(following, line) for line in cell)
    is_one_cell = all(0 < b.base - a.base < 1.6 * size for a, b in pairwise(cell))
    is_narrow = all(line.right - line.left < _NARROW * size for line in cell)
    middle = (top + cell[-1].base) / 2
    return is_one_cell and is_narrow and top - 2.5 * size < following.base < middle + 0.25 * size


def _footnotes_start(lines: list[Line], size: float) -> int:
    start = len(lines)
    while start and lines[start - 1].size < 0.92 * size and lines[start - 1].depth > 0.5:
        start -= 1
    numbered = (n for n in range(start, len(lines)) if lines[n].text[0] in "0123456789*†")
    return start if next(numbered, None) is not None else len(lines)
