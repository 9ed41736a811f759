"""One JSON object that holds many documents, as APIs and pandas write it."""

from collections.abc import Callable, Iterator
from typing import Any

from ...data.json_keys import Json

#: Whether an object has a document's text.
HasText = Callable[[Json], bool]


def wrapped_documents(wrapper: Json, has_text: HasText) -> dict[str, Any]:
    """Return the documents by their keys, or none unless just one place holds them."""
    found = [
        members
        for members in _collections(wrapper, "")
        if any(isinstance(member, dict) and has_text(member) for member in members.values())
    ]
    return found[0] if len(found) == 1 else {}


def _collections(value: Json, prefix: str) -> Iterator[dict[str, Any]]:
    """Yield each way of seeing an object as a list of objects."""
    columns, rows = value.get("columns"), value.get("data", [])
    if isinstance(columns, list) and _all(list, rows):
        # pandas' "split".
        names = list(map(str, columns))
        yield {f"{prefix}{n}": dict(zip(names, row, strict=False)) for n, row in enumerate(rows)}
    if _all(dict, list(value.values())):
        # Documents by their ids, as in pandas' "index"; then its default, "columns".
        yield {f"{prefix}{key}": member for key, member in value.items()}
        by_row: dict[str, Json] = {}
        for name, column in value.items():
            for key, cell in column.items():
                by_row.setdefault(f"{prefix}{key}", {})[name] = cell
        yield by_row
    for key, inner in value.items():
        if isinstance(inner, list):
            yield {f"{prefix}{key}.{n}": member for n, member in enumerate(inner)}
        elif isinstance(inner, dict):
            yield from _collections(inner, f"{prefix}{key}.")


def _all(kind: type, values: Any) -> bool:
    return isinstance(values, list) and all(isinstance(value, kind) for value in values)
