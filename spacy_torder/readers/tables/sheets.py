"""Tables as people save them: any separator, a title above the header, empty rows."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, time
from itertools import chain, islice, takewhile
from typing import Any, BinaryIO, NamedTuple, TextIO
from zipfile import BadZipFile, ZipFile

from ..streams import MAX_PIECE, NOT_TEXT, check_size, lines_of

#: Rows in which to look for the header.
TOP_ROWS = 50
# A table of one column shows no separator, and takes the first: its cells seldom hold a tab.
_SEPARATORS = "\t,;|"

#: How well some cells would do as the header. Of equal rows the first is taken.
Rate = Callable[[list[str]], int]


class Row(NamedTuple):
    line: int
    cells: list[str]
    #: Why the row could not be split into cells.
    fault: str = ""


class Table(NamedTuple):
    """The rows around a header, without the empty ones."""

    name: str
    above: list[Row]
    header: Row
    below: Iterator[Row]


def text_table(text: TextIO, name: str, rate: Rate, *, skip_spaces: bool = False) -> Table:
    """Stream a table. Spaces that begin a cell are skipped on request, or if the header has any."""
    csv.field_size_limit(MAX_PIECE)
    lines = lines_of(text)
    top = list(islice(lines, TOP_ROWS))
    candidates = ((sep, row) for sep in _SEPARATORS for row in _split(iter(top), sep, True))
    separator, header = max(candidates, key=lambda x: _rank(x[1], rate), default=(",", Row(0, [])))
    if not rate(header.cells) and any("\0" in line for line in top):
        raise ValueError(NOT_TEXT)
    skip_spaces = skip_spaces or (bool(top) and f"{separator} " in top[header.line - 1])
    rows = _split(chain(top, lines), separator, skip_spaces)
    above = list(takewhile(lambda row: row.line < header.line, rows))
    return _table(name, above, header, rows)


def workbook_tables(stream: BinaryIO, name: str, rate: Rate) -> list[Table]:
    """Read the sheets of an `.xlsx` file that have the best header, and so pass over notes."""
    import openpyxl

    try:
        with ZipFile(stream) as archive:
            check_size(sum(part.file_size for part in archive.infolist()), MAX_PIECE, "The file")
        book = openpyxl.load_workbook(stream, data_only=True)
    except (BadZipFile, KeyError, SyntaxError):
        raise ValueError("This is not an .xlsx workbook.") from None
    tables = []
    for sheet in book.worksheets:
        rows = [Row(n, list(map(_text_of, values))) for n, values in enumerate(sheet.values, 1)]
        if header := max(rows[:TOP_ROWS], key=lambda row: _rank(row, rate), default=None):
            above, below = rows[: header.line - 1], rows[header.line :]
            tables.append(_table(f"{name}[{sheet.title}]", above, header, below))
    best = max((rate(table.header.cells) for table in tables), default=0)
    return [table for table in tables if rate(table.header.cells) == best]


def position_of(wanted: Iterable[str], names: Sequence[str]) -> int | None:
    """Find the first of the wanted names, whatever its letter case, spacing and punctuation."""
    keys = list(map(_key, names))
    for name in wanted:
        if keys.count(_key(name)) > 1:
            raise ValueError(f"Two columns are named {name!r}.")
        if _key(name) in keys:
            return keys.index(_key(name))
    return None


def has_any(wanted: Iterable[str], names: Iterable[str]) -> bool:
    return not set(map(_key, wanted)).isdisjoint(map(_key, names))


def _rank(row: Row, rate: Rate) -> tuple[int, int, int]:
    """If no row will do, prefer the one with most short cells, for an error to quote."""
    rating = rate(row.cells)
    return rating, 0 if rating else sum(0 < len(cell) <= 40 for cell in row.cells), -row.line


def _table(name: str, above: list[Row], header: Row, below: Iterable[Row]) -> Table:
    def is_data(row: Row) -> bool:
        # Files that were joined repeat their header.
        return bool(row.fault or "".join(row.cells).strip()) and row.cells != header.cells

    return Table(name, list(filter(is_data, above)), header, filter(is_data, below))


def _split(lines: Iterator[str], separator: str, skip_spaces: bool) -> Iterator[Row]:
    number = 1
    dialect: dict[str, Any] = {
        "delimiter": separator,
        "skipinitialspace": skip_spaces,
        "strict": True,
    }
    taken: list[str] = []
    put_back: deque[str] = deque()

    def take() -> str | None:
        if line := put_back.popleft() if put_back else next(lines, None):
            taken.append(line)
        return line

    while True:
        try:
            yield Row(number, next(csv.reader(iter(take, None), **dialect)))
        except StopIteration:
            return
        except csv.Error:
            # An open quote mark must not swallow the rows after it.
            put_back.extendleft(reversed(taken[1:]))
            del taken[1:]
            yield _misquoted_row(number, taken[0].rstrip("\r\n"), dialect)
        number += len(taken)
        taken.clear()


def _misquoted_row(number: int, line: str, dialect: dict[str, Any]) -> Row:
    """Allow spaces after a closing quote mark, and tab-separated text that was never quoted."""
    separator = dialect["delimiter"]
    with suppress(csv.Error):
        tight = re.sub(rf'" +(?=[{separator}]|$)', '"', line)
        return Row(number, next(csv.reader([tight], **dialect)))
    if separator == "\t" and line.count('"') % 2 == 0:
        return Row(number, line.split(separator))
    return Row(number, [], "The row has a stray quote mark.")


def _text_of(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time.min:
        value = value.date()
    return "" if value is None else str(value)


def _key(name: str) -> str:
    return re.sub(r"[\W_]+", "", name).casefold()
