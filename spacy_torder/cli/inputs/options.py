"""How to read the input, and what reading it gives."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ...formats.names import Format
from ...formats.record import Record


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"


@dataclass(frozen=True, kw_only=True)
class InputOptions:
    format: Format | None = None
    encoding: str | None = None
    text_field: str | None = None
    date_field: str | None = None
    id_field: str | None = None
    #: The creation date of documents that have none of their own.
    dct: str | None = None
    date_order: DateOrder | None = None
    date_from_name: bool = False
    keep: bool = False

    @property
    def gives_dates(self) -> bool:
        return bool(self.dct or self.date_from_name)

    def field(self, role: str) -> str | None:
        return {"text": self.text_field, "date": self.date_field, "id": self.id_field}[role]


class Failure(NamedTuple):
    """A document, or the rest of a file, that cannot be annotated."""

    name: str
    reason: str


Item = Record | Failure
