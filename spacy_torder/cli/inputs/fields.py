"""Which column of a table, or key of an object, holds a document's text, date and id."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...formats.record import Record
from .options import InputOptions

_USUAL_NAMES = {
    "text": ("text", "body", "content"),
    "date": ("dct", "date", "published", "created", "created_at"),
    "id": ("id", "doc_id"),
}


def position_of(role: str, names: Sequence[str], options: InputOptions) -> int | None:
    """Find the field of a role, whatever its letter case and spacing."""
    chosen = getattr(options, f"{role}_field")
    if chosen in names and names.count(chosen) == 1:
        return names.index(chosen)
    keys = [_key(name) for name in names]
    for wanted in [chosen] if chosen else _USUAL_NAMES[role]:
        if keys.count(_key(wanted)) > 1:
            raise ValueError(f"Two fields are named {wanted!r}.")
        if _key(wanted) in keys:
            return keys.index(_key(wanted))
    return None


def missing_field(role: str, names: Sequence[str], options: InputOptions) -> ValueError:
    wanted = getattr(options, f"{role}_field") or role
    found = ", ".join(repr(name[:30]) for name in names[:20])
    return ValueError(f"There is no field {wanted!r} among {found}: name it with --{role}-field.")


@dataclass(frozen=True)
class Fields:
    text: int
    date: int | None
    id: int | None

    @classmethod
    def among(cls, names: Sequence[str], options: InputOptions) -> "Fields":
        text, date, id_ = found = [position_of(role, names, options) for role in _USUAL_NAMES]
        if text is None:
            raise missing_field("text", names, options)
        for role, position in zip(_USUAL_NAMES, found, strict=True):
            if position is None and getattr(options, f"{role}_field"):
                raise missing_field(role, names, options)
        return cls(text, date, id_)

    def name(self, values: Sequence[Any], default: str) -> str:
        return _cell(values, self.id) or default

    def record(self, values: Sequence[Any], default_name: str) -> Record:
        if not isinstance(values[self.text], str):
            raise ValueError("Its text is not a string.")
        return Record(self.name(values, default_name), values[self.text], _cell(values, self.date))


def _cell(values: Sequence[Any], position: int | None) -> str | None:
    if position is None or position >= len(values) or values[position] is None:
        return None
    return str(values[position]).strip() or None


def _key(name: str) -> str:
    return re.sub(r"[\s\ufeff_-]+", "", name).casefold()
