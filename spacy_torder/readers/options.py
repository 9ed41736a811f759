"""How to read the input, and what reading it gives."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import BinaryIO, NamedTuple

from ..data.source import Source

REPLACED = "The input's own events and times are replaced; --keep keeps them."


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"
    YEAR_FIRST = "ymd"


@dataclass(frozen=True, kw_only=True)
class InputOptions:
    #: A name in `READERS`. By default a file's suffix gives it.
    format: str | None = None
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
    #: As `Source.place`.
    place: str = ""

    @classmethod
    def of(cls, item: "Item", reason: str) -> "Failure":
        return cls(item.name, reason, item.place)

    def __str__(self) -> str:
        file = self.place.rpartition(":")[0] or self.place
        # An id that was made from the file's name adds nothing to the place.
        has_own_id = self.name != file and not self.name.startswith(f"{file}:")
        return ": ".join(filter(None, [self.place, self.name * has_own_id, self.reason]))


def reason_of(error: Exception) -> str:
    """Say why a document failed. An error that we did not foresee is named by its type."""
    if isinstance(error, MemoryError):
        return "There is not enough memory."
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}."
    return str(error) if isinstance(error, ValueError) else f"{type(error).__name__}: {error}"


class Omission(str):
    """A note that part of a file was not read, which Python's callers must hear of too."""


Item = Source | Failure
#: Tells the user something, once, without failing a document.
Note = Callable[[str], None]


@dataclass(frozen=True)
class InputFile:
    """What a reader gets."""

    stream: BinaryIO
    name: str
    options: InputOptions
    note: Note
