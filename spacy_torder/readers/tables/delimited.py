"""CSV and TSV, with any separator and with slips in their quoting."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice, takewhile
from typing import Any

from ..options import InputFile
from ..streams import (
    LINE_TOO_LONG,
    MAX_PIECE,
    NOT_TEXT,
    SURROGATE,
    LongLine,
    decoded,
    lines_of,
    wrong_encoding,
)
from .sheets import TOP_ROWS, Rate, Row, Table, rank, table_of

# A table of one column shows no separator, and takes the first: its cells seldom hold a tab.
_SEPARATORS = "\t,;|"


@contextmanager
def text_table(file: InputFile, rate: Rate, *, skip_spaces: bool = False) -> Iterator[Table]:
    """Stream a table. Spaces that begin a cell are skipped on request, or if the header has any."""
    csv.field_size_limit(MAX_PIECE)
    with decoded(file.stream, file.options.encoding, "surrogateescape") as text:
        lines = lines_of(text)
        top = list(islice(lines, TOP_ROWS))
        rows = ((sep, row) for sep in _SEPARATORS for row in _split(iter(top), sep, True))
        separator, header = max(rows, key=lambda x: rank(x[1], rate), default=(",", Row(0, [])))
        if not rate(header.cells) and any("\0" in line for line in top):
            raise ValueError(NOT_TEXT)
        if SURROGATE.search("".join(header.cells)):
            raise ValueError(wrong_encoding(file.options.encoding))
        skip_spaces = skip_spaces or (bool(top) and f"{separator} " in top[header.line - 1])
        split = _split(chain(top, lines), separator, skip_spaces)
        checked = (_checked(row, file) for row in split)
        above = list(takewhile(lambda row: row.line < header.line, checked))
        yield table_of(file.name, above, header, checked)


def _checked(row: Row, file: InputFile) -> Row:
    if row.remark:
        file.note(f"{file.name}:{row.line}: {row.remark}")
    if any(map(SURROGATE.search, row.cells)):
        return Row(row.line, [], wrong_encoding(file.options.encoding))
    return row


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

    def first_alone() -> str:
        """An open quote mark must not swallow the rows after it."""
        put_back.extendleft(reversed(taken[1:]))
        del taken[1:]
        return taken[0].rstrip("\r\n")

    while True:
        try:
            row = Row(number, next(csv.reader(iter(take, None), **dialect)))
        except StopIteration:
            return
        except csv.Error:
            row = _misquoted_row(number, first_alone(), dialect)
        if any(isinstance(line, LongLine) for line in taken):
            row = Row(number, [], LINE_TOO_LONG)
        elif len(taken) > 1 and _are_rows(taken, separator):
            remark = "The quote mark is read as text, since the lines after it are rows."
            row = Row(number, first_alone().split(separator), remark=remark)
        yield row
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


def _are_rows(lines: list[str], separator: str) -> bool:
    """Whether a stray quote mark joined these lines, and not a cell with line breaks.

    Each then splits into as many cells, and begins as the first does: with a tab, with the next
    number, or with two cells of the same shape, such as an id and a date.
    """
    rows = [line.split(separator) for line in lines if line.strip()]
    leading = sum(1 for _ in takewhile(lambda cell: not cell.lstrip().startswith('"'), rows[0]))
    if len(rows) < 2 or len(rows[0]) < 2 or any(len(row) <= leading for row in rows):
        return False
    if separator == "\t" and len(set(map(len, rows))) == 1:
        return True
    if leading and all(row[0].isdecimal() and len(row[0]) < 20 for row in rows):
        first = int(rows[0][0])
        if all(int(row[0]) == first + n for n, row in enumerate(rows)):
            return True
    shapes = {tuple(map(_shape, row[:leading])) for row in rows}
    return leading > 1 and len(shapes) == 1 and "9" in "".join(*shapes)


def _shape(cell: str) -> str:
    return re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "9", cell))
