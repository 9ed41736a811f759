"""Files that hold many documents: tables and JSON Lines."""

import csv
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any, TextIO

from ...formats.json import VERSION_KEY, record_from_json
from ...formats.json_lines import json_values
from ...formats.reading import MAX_PIECE, lines_of
from .fields import Fields, missing_field, position_of
from .options import Failure, InputOptions, Item

_SEPARATORS = ",;\t|"
#: Lines in which to look for the header, below any title.
_TOP_LINES = 50

Note = Callable[[str], None]


def read_table(text: TextIO, name: str, options: InputOptions, note: Note) -> Iterator[Item]:
    csv.field_size_limit(MAX_PIECE)
    lines = lines_of(text)
    top = list(islice(lines, _TOP_LINES))
    if not "".join(top).strip():
        return
    header_line, separator, header = _find_header(top, options)
    fields = Fields.among(header, options)
    if fields.date is None and not (options.dct or options.date_from_name):
        note(f"{name} has no date column; if it does, name it with --date-field.")
    rows = csv.reader(
        chain(top[header_line:], lines),
        delimiter=separator,
        skipinitialspace=f"{separator} " in top[header_line - 1],
        strict=True,
    )
    while True:
        line = header_line + rows.line_num + 1
        try:
            row = next(rows, None)
        except csv.Error as error:
            last = header_line + rows.line_num
            lost = f", which runs on to line {last}" * (last > line)
            yield Failure(f"{name}:{line}", f"The row has a stray quote mark{lost} ({error}).")
            continue
        if row is None:
            return
        if "".join(row).strip() and row != header:
            yield _table_item(row, len(header), fields, f"{name}:{line}")


def read_objects(text: TextIO, name: str, options: InputOptions, note: Note) -> Iterator[Item]:
    has_dates, number = bool(options.dct or options.date_from_name), 0
    for number, value in json_values(text):
        item = _object_item(value, f"{name}:{number}", options)
        has_dates = has_dates or isinstance(item, Failure) or bool(item.dct)
        yield item
    if number and not has_dates:
        note(f"{name} has no date field; if it does, name it with --date-field.")


def _find_header(top: list[str], options: InputOptions) -> tuple[int, str, list[str]]:
    """Return the line number, separator and cells of the row that names the most fields."""
    rows = [
        (number, separator, cells)
        for number, line in enumerate(top, 1)
        for separator in _SEPARATORS
        if (cells := _cells(line, separator))
    ]

    def roles(cells: list[str]) -> int:
        if position_of("text", cells, options) is None:
            return 0
        return 1 + sum(position_of(role, cells, options) is not None for role in ("date", "id"))

    best = max(rows, key=lambda row: roles(row[2]), default=None)
    if best is None or not roles(best[2]):
        widest = (cells for *_, cells in rows if all(len(cell) <= 40 for cell in cells))
        names = max(widest, key=lambda cells: sum(map(bool, cells)), default=[])
        raise missing_field("text", names, options)
    return best


def _cells(line: str, separator: str) -> list[str]:
    with suppress(csv.Error):
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return []


def _table_item(row: list[str], width: int, fields: Fields, place: str) -> Item:
    if len(row) <= fields.text or "".join(row[width:]).strip():
        reason = f"The row has {len(row)} cells and the header {width}."
        hint = " Put quote marks around text that holds the separator." * (len(row) > width)
        return Failure(fields.name(row, place), reason + hint)
    return fields.record(row, place)


def _object_item(value: Any, place: str, options: InputOptions) -> Item:
    if not isinstance(value, dict):
        is_error = isinstance(value, ValueError)
        return Failure(place, str(value) if is_error else "This is not a JSON object.")
    name = place
    try:
        if VERSION_KEY in value:
            name = str(value.get("id") or place)
            return record_from_json(value, place)
        fields, values = Fields.among(list(value), options), list(value.values())
        name = fields.name(values, place)
        return fields.record(values, place)
    except ValueError as error:
        return Failure(name, str(error))
