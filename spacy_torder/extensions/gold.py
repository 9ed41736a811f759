"""What a corpus document says about itself: its name, its chronicle, and the labels it lacks."""

from collections.abc import Iterable
from dataclasses import astuple

from spacy.tokens import Doc

from ..data.happening import Basis, Chronicle, Happening
from ..order.days import Days

_NAME, _UNLABELLED, _CHRONICLE = "torder.name", "torder.unlabelled", "torder.chronicle"


def name_of(doc: Doc) -> str:
    return str(doc.user_data.get(_NAME, ""))


def unlabelled_parts(doc: Doc) -> set[str]:
    """Name what must be neither learnt nor scored: `events`, `class`, or an event attribute."""
    return set(doc.user_data.get(_UNLABELLED, ()))


def describe(doc: Doc, name: str, unlabelled: Iterable[str] = ()) -> None:
    doc.user_data[_NAME] = name
    if parts := tuple(sorted(unlabelled)):
        doc.user_data[_UNLABELLED] = parts


def set_chronicle(doc: Doc, chronicle: Chronicle) -> None:
    doc.user_data[_CHRONICLE] = astuple(chronicle)


def chronicle_of(doc: Doc) -> Chronicle | None:
    if _CHRONICLE not in doc.user_data:
        return None
    stored, *rest = doc.user_data[_CHRONICLE]
    happenings = (
        Happening(mentions, kind, Days(*days), on_calendar, clock, basis and Basis(*basis), *entry)
        for mentions, kind, days, on_calendar, clock, basis, *entry in stored
    )
    return Chronicle(tuple(happenings), *rest)
