"""The creation date of a document."""

from datetime import date, datetime

from spacy.tokens import Doc

from ..timex.dct import parse_dct
from .storage import FOUND, GIVEN, Key, derived


def creation_time(doc: Doc) -> date | datetime | None:
    """Return the creation date, with its time of day if that is known."""
    text = doc.user_data.get(_key(GIVEN)) or doc.user_data.get(_key(FOUND))
    if text is None:
        return None
    return datetime.fromisoformat(text) if "T" in text else date.fromisoformat(text)


def creation_date(doc: Doc) -> date | None:
    time = creation_time(doc)
    return time.date() if isinstance(time, datetime) else time


def set_dct(doc: Doc, value: date | str | None) -> None:
    _store(doc, GIVEN, None if value is None else parse_dct(value))
    _store(doc, FOUND, None)


def fill_dct(doc: Doc, value: date | None) -> None:
    """Store a date that was found in the text. One that the user set takes precedence."""
    _store(doc, FOUND, value)


def _key(origin: str) -> Key:
    return "._.", f"torder.dct.{origin}", None, None


def _store(doc: Doc, origin: str, value: date | None) -> None:
    if value is None:
        doc.user_data.pop(_key(origin), None)
    else:
        doc.user_data[_key(origin)] = value.isoformat()
    derived.pop(doc, None)
