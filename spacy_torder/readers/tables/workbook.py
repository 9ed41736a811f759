"""Excel workbooks."""

import re
from bisect import bisect_left, bisect_right
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from ..options import InputFile, Omission
from ..streams import MAX_PIECE, check_size, read_at_most
from .sheets import TOP_ROWS, Rate, Row, Table, rank, table_of

#: Rows times columns, up to a sheet's last value. Calamine holds the empty ones among them too.
MAX_CELLS = 10_000_000

_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,3})(\d{1,7})["'][^<>]*(?<!/)>(?!</)"""
)
_FORMULA_WITHOUT_VALUE = re.compile(
    rb"""<c\s(?![^<>]*t="str")[^<>]*?\br="(\w+)"[^<>]*>
    <f\b[^<>]*(?:/>|>[^<]*</f>) (?:<v\s?/>|<v></v>)? </c>""",
    re.VERBOSE,
)


def workbook_tables(file: InputFile, rate: Rate, *, enough: int) -> list[Table]:
    """Read the sheets whose header rates `enough`, or else best, and name the others."""
    data = read_at_most(file.stream, MAX_PIECE, "The file")
    try:
        _inspect(data, file)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets = map(book.get_sheet_by_name, book.sheet_names)
        tables = [_table(f"{file.name}[{sheet.name}]", sheet, rate) for sheet in sheets]
    except (BadZipFile, CalamineError):
        raise ValueError("This is not an .xlsx workbook, or it has a password.") from None
    rated = [(table, rate(table.header.cells)) for table in tables if table]
    least = min(enough, max((rating for _, rating in rated), default=0))
    for table, rating in rated:
        if rating < least:
            file.note(Omission(f"Passed over {table.name}, which lacks the other sheets' columns."))
    return [table for table, rating in rated if rating >= least]


def _inspect(data: bytes, file: InputFile) -> None:
    """Look for what Calamine would do silently: fill the memory, or read a formula as empty."""
    with ZipFile(BytesIO(data)) as archive:
        check_size(sum(part.file_size for part in archive.infolist()), MAX_PIECE, "The file")
        for name in archive.namelist():
            if "worksheets/" in name.lower():
                _check_extent(sheet := archive.read(name))
                if formula := _FORMULA_WITHOUT_VALUE.search(sheet):
                    file.note(
                        f"{file.name} has formulas with no stored value, as in "
                        f"{formula[1].decode()}, which read as empty: save it from a spreadsheet."
                    )


def _check_extent(sheet: bytes) -> None:
    columns, last_row = {b"A"}, 0
    for match in _FILLED_CELL.finditer(sheet):
        columns.add(match[1])
        last_row = max(last_row, int(match[2]))
    last = max(columns, key=lambda letters: (len(letters), letters))
    width = sum((letter - ord("@")) * 26**power for power, letter in enumerate(reversed(last)))
    if width * last_row > MAX_CELLS:
        raise ValueError(
            f"A sheet's values reach to column {last.decode()} and row {last_row}, past the limit "
            f"of {MAX_CELLS:,} cells: delete stray values, or save it as CSV."
        )


def _table(name: str, sheet: CalamineSheet, rate: Rate) -> Table | None:
    if sheet.start is None:
        return None
    left = [""] * sheet.start[1]
    rows = [
        Row(line, [*left, *map(_text_of, values[-sheet.width :])])
        for line, values in enumerate(sheet.iter_rows(), 1)
        if values.count("") < len(values)
    ]
    if not rows:
        return None
    header = max(rows[:TOP_ROWS], key=lambda row: rank(row, rate))
    position = rows.index(header)
    _fill_merged_cells(sheet, below := rows[position + 1 :], header.line)
    return table_of(name, rows[:position], header, below)


def _fill_merged_cells(sheet: CalamineSheet, rows: list[Row], header_line: int) -> None:
    """A cell that is merged over several rows, such as their date, holds for each of them."""
    lines = [row.line for row in rows]
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        covered = rows[bisect_left(lines, top + 1) : bisect_right(lines, bottom + 1)]
        if covered and top >= header_line and column < len(covered[0].cells):
            for row in covered[1:]:
                row.cells[column] = covered[0].cells[column]


def _text_of(value: object) -> str:
    # A workbook stores every number as a float, the id 7 included.
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) < 1e16
    return str(value).removesuffix(".0") if is_whole else str(value)
