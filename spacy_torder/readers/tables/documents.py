"""A document in each row of a table."""

from collections.abc import Iterator
from functools import partial

from ..fields import Fields, rate_header
from ..options import Failure, InputFile, InputOptions, Item, Note
from ..streams import decoded
from .sheets import Row, Table, text_table, workbook_tables


def read_csv(file: InputFile) -> Iterator[Item]:
    with decoded(file.stream, file.options.encoding) as text:
        table = text_table(text, file.name, partial(rate_header, file.options))
        yield from _documents(table, file.options, file.note)


def read_workbook(file: InputFile) -> Iterator[Item]:
    for table in workbook_tables(file.stream, file.name, partial(rate_header, file.options)):
        yield from _documents(table, file.options, file.note)


def _documents(table: Table, options: InputOptions, note: Note) -> Iterator[Item]:
    header = table.header.cells
    if not "".join(header).strip():
        return
    fields = Fields.among(header, options)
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
        return Failure(fields.name(cells, place), reason + hint)
    return fields.source(cells, place)
