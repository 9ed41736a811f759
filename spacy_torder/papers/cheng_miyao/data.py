"""The 36 TimeBank-Dense documents under either scheme, and their folds."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from ...data.link import Link
from ...data.source import Source
from ...order.anchor import Anchor
from ...order.induce import induce
from ...order.labels import SAME_DAY, SAME_SPAN, VAGUE
from ...order.torders import anchor_on
from ...timex.dct import parse_dct
from ...training.corpora import Corpora
from ...training.splits import DENSE_TEST
from .selection import relative_anchor

FOLDS = 6
TORDER, TLINK, RELEASED = "TORDER", "TLINK", "released"
EVENT_DATE, EVENT_TIME, EVENT_EVENT = KINDS = ("Event–DCT", "Event–Time", "Event–Event")
NO_EVENT = "Time–Time, Time–DCT"


@cache
def documents(corpora: Path) -> list[Source]:
    """Read the documents. Their `other_links` hold the dense pairs under each scheme."""
    source = Corpora(corpora)
    released = source.released_torders()
    return [with_schemes(source.find(name), released[name]) for name in sorted(source.dense_links)]


def with_schemes(record: Source, released: Iterable[Link]) -> Source:
    dct = parse_dct(record.dct[:10]) if record.dct else None
    times = [
        replace(time, anchor=time.anchor or relative_anchor(time.timex.value, dct))
        if time.timex
        else time
        for time in record.timexes or ()
    ]
    record = replace(record, timexes=times)
    tlinks = record.links or []
    torders = induced(tlinks, anchors_of(record))
    schemes = {TLINK: tlinks, TORDER: torders, RELEASED: list(_as_in_the_paper(released, record))}
    return replace(record, links=None, other_links=schemes)


def under(scheme: str, record: Source) -> Source:
    """Make one scheme's pairs the record's only links."""
    return replace(record, links=record.other_links[scheme], other_links={})


def anchors_of(record: Source) -> dict[str | None, Anchor | None]:
    creation = anchor_on(parse_dct(record.dct)) if record.dct else None
    return {None: creation, **{mention.id: mention.anchor for mention in record.mentions()}}


def induced(pairs: Iterable[Link], anchors: dict[str | None, Anchor | None]) -> list[Link]:
    return [Link(x.source, x.target, induce(anchors[x.source], anchors[x.target])) for x in pairs]


def by_kind(links: Iterable[Link], record: Source) -> Iterator[tuple[str, Link]]:
    events = {event.id for event in record.events or ()}
    for link in links:
        if link.target is None:
            yield EVENT_DATE if link.source in events else NO_EVENT, link
        else:
            count = len(events & {link.source, link.target})
            yield (NO_EVENT, EVENT_TIME, EVENT_EVENT)[count], link


def split(records: Sequence[Source], fold: int) -> tuple[list[Source], list[Source]]:
    """Return what to train on and to predict. Fold 0 is the test part, which none trains on."""
    rest = [record for record in records if record.name not in DENSE_TEST]
    if fold == 0:
        return rest, [record for record in records if record.name in DENSE_TEST]
    held = rest[fold - 1 :: FOLDS - 1]
    return [record for record in rest if record not in held], held


def _as_in_the_paper(released: Iterable[Link], record: Source) -> Iterator[Link]:
    """The released file has one label for SAME_DAY and SAME_SPAN, and an `overlap` of its own."""
    anchors = anchors_of(record)
    for link in released:
        if link.source in anchors and link.target in anchors:
            ends = anchors[link.source], anchors[link.target]
            spans = link.label == SAME_DAY and all(end and end.multi_day for end in ends)
            label = SAME_SPAN if spans else VAGUE if link.label == "OVERLAP" else link.label
            yield replace(link, label=label)
