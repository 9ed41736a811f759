"""What a page bears besides its text: running headers and footers, and line numbers."""

import re
from collections import Counter
from collections.abc import Hashable
from dataclasses import replace
from itertools import combinations, pairwise
from statistics import median

from ...structure.stamps import CLOCK, DATE
from .pages import Line, Word

#: The share of a page's height, at its top and at its foot, where running lines are looked for.
_MARGIN = 0.15
_EDGE = 0.04
_STAMP = re.compile(rf"^{DATE},? {CLOCK}|^(?:https?|file)://|\bpage \d+ of \d+", re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"[-–— ]*(?:page )?\d{1,3}(?: ?(?:of|/) ?\d+)?[-–— ]*", re.IGNORECASE)
#: A diary has the next date at the top of each page, so the numbers of a date count no pages.
_NUMBER = re.compile(rf"{DATE}|{CLOCK}|(\d{{1,9}})", re.IGNORECASE)
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){6}(\d{1,3})$")
_FEWEST_LINE_NUMBERS = 5


def without_running_lines(pages: list[list[Line]]) -> list[list[Line]]:
    keys = [
        {line: _keys(line, n) for line in lines if _is_in_margin(line)}
        for n, lines in enumerate(pages)
    ]
    counts = Counter(key for page in keys for key in set().union(*page.values()))
    # Left and right pages may differ, and so may the chapters of a book.
    enough = 2 if len(pages) <= 4 else 3
    bodies = []
    for lines, page in zip(pages, keys, strict=True):
        running = {
            line
            for line, own in page.items()
            if _is_printers(line) or any(counts[key] >= enough for key in own)
        }
        depths = [line.depth for line in lines if line not in running] or [0.5]
        top, foot = min(depths) + 0.005, max(depths) - 0.005
        bodies.append([line for line in lines if line not in running or top < line.depth < foot])
    return bodies


def without_contents(lines: list[Line]) -> list[Line]:
    """A table of contents repeats headings, and their dates, out of place."""
    entries = {line: int(m[1]) for line in lines if (m := _CONTENTS_ENTRY.search(line.text))}
    is_contents = len(entries) >= 3 and sorted(entries.values()) == [*entries.values()]
    return [line for line in lines if not (is_contents and line in entries)]


def _is_printers(line: Line) -> bool:
    """Tell what needs no second page to give it away: a page's number, or a browser's stamp."""
    is_at_edge = not _EDGE < line.depth < 1 - _EDGE
    return bool(_PAGE_NUMBER.fullmatch(line.text) or (is_at_edge and _STAMP.search(line.text)))


def _is_in_margin(line: Line) -> bool:
    return not _MARGIN < line.depth < 1 - _MARGIN


def _keys(line: Line, page: int) -> set[Hashable]:
    """Return what is the same on each page if up to two of a line's numbers count the pages."""
    numbers = [match for match in _NUMBER.finditer(line.text) if match[1]][-6:]
    keys: set[Hashable] = set()
    for counting in (chosen for size in range(3) for chosen in combinations(numbers, size)):
        text = line.text
        for number in reversed(counting):
            text = f"{text[: number.start()]}<{int(number[1]) - page}>{text[number.end() :]}"
        keys |= {(text, int(line.depth * 100 + shift)) for shift in (0, 1)}
    # A chapter's title changes, but the page's number stands apart from it in one place.
    for first, second in {line.words[:2], line.words[-2:]} if len(line.words) > 1 else ():
        if second.left - first.right > 6 * first.size:
            ends = {first, second} & {line.words[0], line.words[-1]}
            counts = (int(w.text) - page for w in ends if w.text.isdecimal() and len(w.text) < 4)
            keys |= {(count, round(line.depth * 100)) for count in counts}
    return keys


def without_line_numbers(lines: list[Line]) -> list[Line]:
    """Take out numbers that count evenly down a margin, as on a pleading or a transcript."""
    for side in (0, -1):
        ends = (line.words[side] for line in lines)
        numbers = {word for word in ends if word.text.isdecimal() and len(word.text) <= 3}
        words = [word for line in lines if not _is_in_margin(line) for word in line.words]
        others = [word for word in words if word not in numbers]
        left = min((word.left for word in others), default=float("inf"))
        right = max((word.right for word in others), default=0)
        outside = [n for n in numbers if (n.left >= right if side else n.right <= left)]
        if _count_lines(sorted(outside, key=lambda word: word.base)):
            kept = (tuple(word for word in line.words if word not in outside) for line in lines)
            return [
                replace(line, words=words) for line, words in zip(lines, kept, strict=True) if words
            ]
    return lines


def _count_lines(numbers: list[Word]) -> bool:
    if len(numbers) < _FEWEST_LINE_NUMBERS:
        return False
    steps = [(int(b.text) - int(a.text), b.base - a.base) for a, b in pairwise(numbers)]
    step, pitch = (median(values) for values in zip(*steps, strict=True))
    even = sum(count == step and abs(space - pitch) < 0.25 * pitch for count, space in steps)
    return step in (1, 5, 10) and even >= 0.7 * len(steps)
