"""Files that hold many documents: tables and JSON Lines."""

from collections.abc import Callable, Iterator
from typing import Any, TextIO

from ...formats.json import VERSION_KEY, record_from_json
from ...formats.json_lines import json_values
from ...formats.sheets import Row, Table
from .fields import Fields
from .options import Failure, InputOptions, Item

Note = Callable[[str], None]

REPLACED = "The input's own events and times are replaced; --keep keeps them."


def read_table(table: Table, options: InputOptions, note: Note) -> Iterator[Item]:
    header = table.header.cells
    if not "".join(header).strip():
        return
    fields = Fields.among(header, options)
    if fields.date is None and not options.gives_dates:
        note(f"{table.name} has no date column; if it does, name it with --date-field.")
    for row in table.below:
        yield _table_item(row, len(header), fields, f"{table.name}:{row.line}")


def read_objects(text: TextIO, name: str, options: InputOptions, note: Note) -> Iterator[Item]:
    has_dates, number = options.gives_dates, 0
    for number, value in json_values(text):
        item = _object_item(value, f"{name}:{number}", options, note)
        has_dates = has_dates or isinstance(item, Failure) or bool(item.dct)
        yield item
    if number and not has_dates:
        note(f"{name} has no date field; if it does, name it with --date-field.")


def _table_item(row: Row, width: int, fields: Fields, place: str) -> Item:
    cells = row.cells
    if row.fault:
        return Failure(place, row.fault)
    if len(cells) <= fields.text or "".join(cells[width:]).strip():
        reason = f"The row has {len(cells)} cells and the header {width}."
        hint = " Put quote marks around text that holds the separator." * (len(cells) > width)
        return Failure(fields.name(cells, place), reason + hint)
    return fields.record(cells, place)


def _object_item(value: Any, place: str, options: InputOptions, note: Note) -> Item:
    if not isinstance(value, dict):
        is_error = isinstance(value, ValueError)
        return Failure(place, str(value) if is_error else "This is not a JSON object.")
    name = place
    try:
        if VERSION_KEY in value:
            name = str(value.get("id") or place)
            return record_from_json(value if options.keep else _unannotated(value, note), place)
        flat = _flattened(value)
        fields, values = Fields.among(list(flat), options), list(flat.values())
        name = fields.name(values, place)
        return fields.record(values, place)
    except ValueError as error:
        return Failure(name, str(error))


def _unannotated(document: dict[str, Any], note: Note) -> dict[str, Any]:
    """Drop the annotation unread, since it need not fit a text that was edited."""
    if document.get("events") or document.get("timexes"):
        note(REPLACED)
    return {key: document[key] for key in (VERSION_KEY, "id", "dct", "text") if key in document}


def _flattened(value: dict[str, Any]) -> dict[str, Any]:
    """Name the keys of nested objects as `meta.date`."""
    flat: dict[str, Any] = {}
    for key, inner in value.items():
        if isinstance(inner, dict):
            flat |= {f"{key}.{name}": leaf for name, leaf in _flattened(inner).items()}
        else:
            flat[key] = inner
    return flat
