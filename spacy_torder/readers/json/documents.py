"""A document in each object of a JSON file."""

from collections.abc import Iterator
from typing import Any, TextIO

from ...data.json_keys import VERSION_KEY
from ..fields import Fields
from ..options import REPLACED, Failure, InputFile, InputOptions, Item, Note
from ..streams import decoded
from .annotated import source_from_json
from .values import json_values


def read_objects(file: InputFile) -> Iterator[Item]:
    with decoded(file.stream, file.options.encoding) as text:
        yield from _objects(text, file.name, file.options, file.note)


def _objects(text: TextIO, name: str, options: InputOptions, note: Note) -> Iterator[Item]:
    has_dates, number = options.gives_dates, 0
    for number, value in json_values(text):
        item = _object_item(value, f"{name}:{number}", options, note)
        has_dates = has_dates or isinstance(item, Failure) or bool(item.dct)
        yield item
    if number and not has_dates:
        note(f"{name} has no date field; if it does, name it with --date-field.")


def _object_item(value: Any, place: str, options: InputOptions, note: Note) -> Item:
    if not isinstance(value, dict):
        is_error = isinstance(value, ValueError)
        return Failure(place, str(value) if is_error else "This is not a JSON object.")
    name = place
    try:
        if VERSION_KEY in value:
            name = str(value.get("id") or place)
            return source_from_json(value if options.keep else _unannotated(value, note), place)
        flat = _flattened(value)
        fields, values = Fields.among(list(flat), options), list(flat.values())
        name = fields.name(values, place)
        return fields.source(values, place)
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
