"""Tables as people save them: a title above the header, empty rows, names in any case."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

#: Rows in which to look for the header.
TOP_ROWS = 50

#: How well some cells would do as the header. Of equal rows the first is taken.
Rate = Callable[[list[str]], int]


class Row(NamedTuple):
    line: int
    cells: list[str]
    #: Why the row could not be split into cells.
    fault: str = ""
    #: What was assumed in splitting it.
    remark: str = ""


class Table(NamedTuple):
    """The rows around a header, without the empty ones."""

    name: str
    above: list[Row]
    header: Row
    below: Iterator[Row]


def position_of(wanted: Iterable[str], names: Sequence[str]) -> int | None:
    """Find the first of the wanted names, whatever its letter case, spacing and punctuation."""
    keys = list(map(folded, names))
    for name in wanted:
        if keys.count(folded(name)) > 1:
            raise ValueError(f"Two columns are named {name!r}.")
        if folded(name) in keys:
            return keys.index(folded(name))
    return None


def has_any(wanted: Iterable[str], names: Iterable[str]) -> bool:
    return not set(map(folded, wanted)).isdisjoint(map(folded, names))


def rank(row: Row, rate: Rate) -> tuple[int, int, int]:
    """If no row will do, prefer the one with most short cells, for an error to quote."""
    rating = rate(row.cells)
    return rating, 0 if rating else sum(0 < len(cell) <= 40 for cell in row.cells), -row.line


def table_of(name: str, above: list[Row], header: Row, below: Iterable[Row]) -> Table:
    def is_data(row: Row) -> bool:
        # Files that were joined repeat their header.
        return bool(row.fault or "".join(row.cells).strip()) and row.cells != header.cells

    return Table(name, list(filter(is_data, above)), header, filter(is_data, below))


def folded(name: str) -> str:
    return re.sub(r"[\W_]+", "", name).casefold()
