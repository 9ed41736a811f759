"""Each event's rank in time and its role. Offsets are relative, so they move with the text."""

from collections.abc import Sequence

from spacy.tokens import Doc

from ..data.role import Role
from ..data.segment import Range
from ..order.days import Days
from .storage import EVENTS, FOUND, Place, erase, read, write


def store_sequence(doc: Doc, events: Sequence[Place], origin: str = FOUND) -> None:
    """The k-th event in time gets the offset of the k-th in the text as its rank. So the events of
    joined documents stay apart, where no date orders them."""
    erase(doc, group=EVENTS, name="rank", origin=origin)
    for event, slot in zip(events, sorted(events), strict=True):
        write(doc, event, "rank", origin, slot.start - event.start)


def rank_at(doc: Doc, event: Place) -> int | None:
    shift = read(doc, event, "rank")
    return None if shift is None else event.start + int(shift)


def store_role(doc: Doc, event: Place, role: Role) -> None:
    lead, *statement = (_moved(r, -event.start) for r in (role.lead, *role.statement))
    gaps = tuple((_moved(base, -event.start), *days) for base, days in role.gaps)
    write(doc, event, "role", FOUND, (role.importance, lead, statement, role.signature, gaps))


def role_at(doc: Doc, event: Place) -> Role | None:
    if (stored := read(doc, event, "role")) is None:
        return None
    importance, lead, statement, signature, gaps = stored
    return Role(
        importance,
        _moved(lead, event.start),
        tuple(_moved(piece, event.start) for piece in statement),
        signature,
        tuple((_moved(base, event.start), Days(*days)) for base, *days in gaps),
    )


def _moved(characters: Range, shift: int) -> Range:
    return characters[0] + shift, characters[1] + shift
