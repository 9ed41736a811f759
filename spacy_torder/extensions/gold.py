"""What a corpus document says about itself: its name, and the labels that it lacks."""

from collections.abc import Iterable

from spacy.tokens import Doc

_NAME, _UNLABELLED = "torder.name", "torder.unlabelled"


def name_of(doc: Doc) -> str:
    return str(doc.user_data.get(_NAME, ""))


def unlabelled_parts(doc: Doc) -> set[str]:
    """Name what must be neither learnt nor scored: `events`, `class`, or an event attribute."""
    return set(doc.user_data.get(_UNLABELLED, ()))


def describe(doc: Doc, name: str, unlabelled: Iterable[str] = ()) -> None:
    doc.user_data[_NAME] = name
    if parts := tuple(sorted(unlabelled)):
        doc.user_data[_UNLABELLED] = parts
