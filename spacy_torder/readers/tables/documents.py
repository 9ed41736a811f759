"""A document in each row of a table."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ..fields import Fields, rate_header
from ..options import Failure, InputFile, InputOptions, Item, Note
from .delimited import text_table
from .sheets import TOP_ROWS, Row, Table
from .workbook import workbook_tables


def read_csv(file: InputFile) -> Iterator[Item]:
    with text_table(file, partial(rate_header, file.options)) as table:
        yield from _documents(table, file.options, file.note)


def read_workbook(file: InputFile) -> Iterator[Item]:
    # A sheet that only has a cell "Text" may as well be notes on the other sheets' columns.
    for table in workbook_tables(file, partial(rate_header, file.options), enough=2):
        yield from _documents(table, file.options, file.note)


def _documents(table: Table, options: InputOptions, note: Note) -> Iterator[Item]:
    header = table.header.cells
    if not "".join(header).strip():
        return
    try:
        fields = Fields.among(header, options)
    except ValueError as error:
        is_found = rate_header(options, header) > 0
        hint = "" if is_found else f" The header must be within the first {TOP_ROWS} lines."
        yield Failure(table.name, f"{error}{hint}")
        return
    if fields.date is None and not options.gives_dates:
        note(f"{table.name} has no date column; if it does, name it with --date-field.")
    for row in table.below:
        yield _table_item(row, len(header), fields, f"{table.name}:{row.line}")


def _table_item(row: Row, width: int, fields: Fields, place: str) -> Item:
    cells = row.cells
    if row.fault:
        return Failure(place, row.fault)
    if len(cells) <= fields.text or "".join(cells[width:]).strip():
        reason = f"The row has {len(cells)} cells and the header {width}."
        hint = " Put quote marks around text that holds the separator." * (len(cells) > width)
        return Failure(fields.name(cells, place), reason + hint, place)
    return replace(fields.source(cells, place), place=place)
