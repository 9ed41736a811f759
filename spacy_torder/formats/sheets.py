"""Tables as people save them: any separator, a title above the header, empty rows."""

import csv
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from .reading import MAX_PIECE, check_size

#: Rows in which to look for the header.
TOP_ROWS = 50
_SEPARATORS = ",;\t|"


class Row(NamedTuple):
    line: int
    cells: list[str]
    #: Why the row could not be split into cells.
    fault: str = ""


def text_rows(lines: Sequence[str], rate: Callable[[list[str]], int]) -> Iterator[Row]:
    """Split lines at the separator under which `rate` likes one of the top rows best."""

    def best_rating(separator: str) -> int:
        return max((rate(_cells(line, separator)) for line in lines[:TOP_ROWS]), default=0)

    separator = max(_SEPARATORS, key=best_rating)
    start = 0
    while start < len(lines):
        rest = (lines[number] for number in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            yield Row(start + 1, [cell.strip() for cell in next(reader)])
            start += reader.line_num
        except csv.Error:
            # Go on from the next line, which an open quote mark would swallow.
            yield _loose_row(start + 1, lines[start], separator)
            start += 1


def workbook_sheets(path: Path) -> Iterator[tuple[str, list[Row]]]:
    """Yield the name and the rows of each sheet of an `.xlsx` file."""
    import openpyxl

    try:
        with ZipFile(path) as archive:
            check_size(sum(part.file_size for part in archive.infolist()), MAX_PIECE, "The file")
        book = openpyxl.load_workbook(path, data_only=True)
    except (BadZipFile, KeyError, SyntaxError):
        raise ValueError("This is not an .xlsx workbook.") from None
    for sheet in book.worksheets:
        texts = (["" if v is None else str(v).strip() for v in row] for row in sheet.values)
        yield sheet.title, [Row(number, cells) for number, cells in enumerate(texts, 1)]


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a cell as a formula."""
    return (
        f"'{cell}"
        if unicodedata.normalize("NFKC", cell).lstrip().startswith(tuple("=+-@"))
        else cell
    )


def _loose_row(number: int, line: str, separator: str) -> Row:
    """Strict reading also refuses a mere space after a closing quote mark."""
    if line.count('"') % 2 or not (cells := _cells(line, separator)):
        return Row(number, [], "The row has a stray quote mark, or a cell that is too long.")
    return Row(number, cells)


def _cells(line: str, separator: str) -> list[str]:
    with suppress(csv.Error):
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        return [cell.strip() for cell in cells]
    return []
