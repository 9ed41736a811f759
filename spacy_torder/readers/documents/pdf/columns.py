"""Columns of prose that a file draws line by line, straight across the gutter."""

from bisect import bisect
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median

from .pages import Line

#: The widest space between words, in sizes of their type.
_SPACE = 0.8
_FEWEST_LINES = 3
#: A column of prose has this many words in a line. One of a table has fewer.
_FEWEST_WORDS = 3


def in_columns(lines: list[Line]) -> list[Line]:
    """Put each column after the one to its left. Tables stay in rows."""
    # Lines of the two columns need not be level, so a gutter may also lie between two lines.
    words = [word for line in lines for word in line.words]
    starts = Counter(
        round(word.left)
        for before, word in pairwise(words)
        if word.left - before.right > _SPACE * word.size
    )
    for start, count in starts.most_common(4):
        if count >= _FEWEST_LINES and (ordered := _split(lines, start - 2)) != lines:
            return ordered
    return lines


def _split(lines: list[Line], gutter: float) -> list[Line]:
    ordered: list[Line] = []
    for crosses, group in groupby(lines, key=lambda line: _crosses(line, gutter)):
        run = list(group)
        if not crosses and len(run) >= _FEWEST_LINES:
            left = _side(run, gutter, is_left=True)
            if _is_prose(left) and _is_prose(right := _side(run, gutter, is_left=False)):
                run = in_columns(left) + in_columns(right)
        ordered += run
    return ordered


def _crosses(line: Line, gutter: float) -> bool:
    if not line.left < gutter < line.right:
        return False
    index = bisect(line.words, gutter, key=lambda word: word.left)
    before, after = line.words[index - 1], line.words[min(index, len(line.words) - 1)]
    return gutter < before.right or after.left - before.right <= _SPACE * after.size


def _side(lines: list[Line], gutter: float, is_left: bool) -> list[Line]:
    parts = ((line, tuple(w for w in line.words if (w.left < gutter) == is_left)) for line in lines)
    return [replace(line, words=words) for line, words in parts if words]


def _is_prose(lines: list[Line]) -> bool:
    """Most lines of prose are of one width, evenly spaced, and begin within a sentence."""
    if len(lines) < _FEWEST_LINES:
        return False
    widths = [line.right - line.left for line in lines]
    return (
        median(len(line.words) for line in lines) >= _FEWEST_WORDS
        and median(widths) > 0.75 * max(widths)
        and sum(line.text[0].islower() for line in lines) >= 0.4 * len(lines)
    )
