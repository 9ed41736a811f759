"""Which column of a table, or key of an object, holds a document's text, date and id."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..data.source import Source
from .options import InputOptions
from .tables.sheets import folded, has_any, position_of

_USUAL_NAMES = {
    "text": ("text", "body", "content", "full_text", "article_text"),
    "date": (
        "dct",
        "date",
        "published",
        "published_at",
        "publication_date",
        "created",
        "created_at",
    ),
    "id": ("id", "doc_id", "document_id"),
}
# Without their spaces and punctuation. "?" and "-" are then empty.
_NO_DATE = frozenset(
    "na nan nat nd nil none null tba tbc tbd undated unk unknown nodate notknown notavailable "
    "missing value ref 00000000 00000000000000".split()
) | {""}


def rate_header(options: InputOptions, names: list[str]) -> int:
    """Count the roles that a row names, provided that the text is among them."""
    found = [has_any(_wanted(role, options), names) for role in _USUAL_NAMES]
    return sum(found) if found[0] else 0


@dataclass(frozen=True)
class Fields:
    text: int
    date: int | None
    id: int | None

    @classmethod
    def among(cls, names: Sequence[str], options: InputOptions) -> "Fields":
        text, date, id_ = (_position(role, names, options) for role in _USUAL_NAMES)
        if text is None:
            raise _missing("text", "text", names)
        return cls(text, date, id_)

    def name(self, values: Sequence[Any], default: str) -> str:
        return _cell(values, self.id) or default

    def source(self, values: Sequence[Any], default_name: str) -> Source:
        if not isinstance(values[self.text], str):
            raise ValueError("Its text is not a string.")
        date = _cell(values, self.date)
        dct = date if date and folded(date) not in _NO_DATE else None
        return Source(self.name(values, default_name), values[self.text], dct)


def _wanted(role: str, options: InputOptions) -> Sequence[str]:
    return [chosen] if (chosen := options.field(role)) else _USUAL_NAMES[role]


def _position(role: str, names: Sequence[str], options: InputOptions) -> int | None:
    chosen = options.field(role)
    # An exact name tells apart two that differ only in case.
    if chosen and names.count(chosen) == 1:
        return names.index(chosen)
    position = position_of(_wanted(role, options), names)
    if chosen and position is None:
        raise _missing(role, chosen, names)
    return position


def _missing(role: str, wanted: str, names: Sequence[str]) -> ValueError:
    found = ", ".join(repr(name[:30]) for name in names[:20])
    return ValueError(f"There is no field {wanted!r} among {found}: name it with --{role}-field.")


def _cell(values: Sequence[Any], position: int | None) -> str | None:
    if position is None or position >= len(values) or values[position] is None:
        return None
    return str(values[position]).strip() or None
