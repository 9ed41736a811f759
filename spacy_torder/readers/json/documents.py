"""A document in each object of a JSON file."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ...data.json_keys import VERSION_KEY, Json
from ...data.source import Source
from ..fields import Fields, rate_header
from ..options import REPLACED, Failure, InputFile, InputOptions, Item, Note
from .annotated import source_from_json
from .values import json_values
from .wrappers import wrapped_documents


def read_objects(file: InputFile) -> Iterator[Item]:
    options, is_undated = file.options, None
    for name, place, value in _objects(file):
        item = _object_item(value, name, options, file.note)
        lacks_date = isinstance(item, Source) and not item.dct and VERSION_KEY not in value
        is_undated = is_undated is not False and lacks_date
        yield replace(item, place=place) if isinstance(item, Source) else item._replace(place=place)
    if is_undated and not options.gives_dates:
        file.note(f"{file.name} has no date field; if it does, name it with --date-field.")


def _objects(file: InputFile) -> Iterator[tuple[str, str, Any]]:
    """Yield each document's default id, place and value."""
    has_text = partial(_has_text, file.options)
    values = json_values(file.stream, file.options.encoding)
    for number, (line, value, position) in enumerate(values):
        place = f"{file.name}:{line}"
        if position:
            yield f"{file.name}:{position}", f"{place} (item {position})", value
            continue
        may_wrap = isinstance(value, dict) and not number and not has_text(value)
        members = wrapped_documents(value, has_text) if may_wrap else {}
        # In JSON Lines, a list within an object is a part of that document, such as its comments.
        if members and (following := next(values, None)):
            yield place, place, value
            place, value, members = f"{file.name}:{following.line}", following.value, {}
        if members:
            file.note(f"{file.name} is read as {len(members)} documents, from {[*members][0]} on.")
            for key, member in members.items():
                yield f"{file.name}:{key}", f"{file.name}:{key}", member
        else:
            yield place, place, value


def _has_text(options: InputOptions, value: Json) -> bool:
    names = [name for name, leaf in _flattened(value).items() if isinstance(leaf, str)]
    return VERSION_KEY in value or rate_header(options, names) > 0


def _object_item(value: Any, default_name: str, options: InputOptions, note: Note) -> Item:
    if not isinstance(value, dict):
        is_error = isinstance(value, ValueError)
        return Failure(default_name, str(value) if is_error else "This is not a JSON object.")
    name = default_name
    try:
        if VERSION_KEY in value:
            name = str(value.get("id") or default_name)
            return source_from_json(value if options.keep else _unannotated(value, note), name)
        flat = _flattened(value)
        fields, values = Fields.among(list(flat), options), list(flat.values())
        name = fields.name(values, default_name)
        return fields.source(values, default_name)
    except ValueError as error:
        return Failure(name, str(error))


def _unannotated(document: dict[str, Any], note: Note) -> dict[str, Any]:
    """Drop the annotation unread, since it need not fit a text that was edited."""
    if document.get("events") or document.get("timexes"):
        note(REPLACED)
    kept = VERSION_KEY, "id", "dct", "text", "structure"
    return {key: document[key] for key in kept if key in document}


def _flattened(value: dict[str, Any]) -> dict[str, Any]:
    """Name the keys of nested objects as `meta.date`."""
    flat: dict[str, Any] = {}
    for key, inner in value.items():
        if isinstance(inner, dict):
            flat |= {f"{key}.{name}": leaf for name, leaf in _flattened(inner).items()}
        else:
            flat[key] = inner
    return flat
