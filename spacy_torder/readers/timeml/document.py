"""Read a user's TimeML file, which need not be complete or tidy as a corpus file is."""

import datetime
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from typing import Any, BinaryIO

from lxml import etree

from ...data.mention import Mention
from ...data.offset import Offset
from ...data.source import Source
from ...order.labels import TLINK_LABELS
from ..options import InputFile, Item
from ..settled import with_settled
from ..streams import MAX_PIECE, decoded, read_at_most
from .markup import instance_ids, parse_bytes, record_of, written_anchor
from .settled import settled_item

_KEYWORDS = ("aspect", "class", "functionInDocument", "mod", "polarity", "relType", "tense", "type")
_GRAMMAR = frozenset(("tense", "aspect", "polarity", "modality"))
# In order of preference.
_CREATION_TIMES = (
    ".//TIMEX3[@functionInDocument='CREATION_TIME']",
    ".//DCT/TIMEX3",
    ".//TIMEX3[@functionInDocument='PUBLICATION_TIME']",
)


def read_timeml_file(file: InputFile) -> Iterator[Item]:
    yield read_timeml_document(file.stream, file.name, file.options.encoding)


def read_timeml_document(stream: BinaryIO, name: str, encoding: str | None = None) -> Source:
    """A kind of tag that the file never uses, and a value that it omits, count as not annotated.

    `name` stands in for a missing `DOCID`, and `encoding` overrides the file's declaration.
    """
    root = _root(stream, encoding)
    _tidy(root)
    source = record_of(root, (root.findtext("DOCID") or "").strip() or name)
    ids = Counter(mention.id for mention in source.mentions())
    if "" in ids or len(ids) != ids.total():
        raise ValueError("Each EVENT needs an eid of its own, and each TIMEX3 a tid.")
    events, times = _finished_events(root, source), _finished_times(root, source)
    for link in source.links or ():
        if link.label not in TLINK_LABELS:
            source.skipped.append(("link", f"{link.label} is not a TimeML relation."))
    links = [link for link in source.links or () if link.label in TLINK_LABELS]
    # "2021-03-04TXX:XX" and "2021-03-04TMO" give a day, but no time of day.
    day, _, clock = (source.dct or "").partition("T")
    source = replace(
        source,
        dct=day if clock[:1].isalpha() else source.dct,
        events=events or None,
        timexes=times or None,
        signals=source.signals or None,
        links=links or None,
    )
    return with_settled(source, {x.get("eid", ""): settled_item(x) for x in root.iter("EVENT")})


def _root(stream: BinaryIO, encoding: str | None) -> etree._Element:
    data = read_at_most(stream, MAX_PIECE, "The file")
    if encoding:
        # libxml2 knows fewer names for encodings than Python does.
        with decoded(BytesIO(data), encoding) as text:
            data = text.read().encode()
    root = parse_bytes(data, "The file", encoding and "utf-8")
    if root.tag != "TimeML":
        raise ValueError(f"This is not TimeML: its root is <{root.tag}>.")
    return root


def _tidy(root: etree._Element) -> None:
    for element in root.iter("EVENT", "TIMEX3", "MAKEINSTANCE", "TLINK"):
        for name in _KEYWORDS:
            if value := element.get(name):
                element.set(name, value.strip().upper())
    if times := [time for path in _CREATION_TIMES for time in root.iterfind(path)]:
        times[0].set("functionInDocument", "CREATION_TIME")


def _finished_times(root: etree._Element, source: Source) -> list[Mention]:
    times = {time.id: time for time in source.timexes or ()}
    for element in root.iter("TIMEX3"):
        if time := times.get(element.get("tid")):
            anchor = written_anchor(element, source) or time.anchor
            timex = time.timex if element.get("value") else None
            if timex and (offset := element.get("fromEvent")):
                timex = replace(timex, offset=_offset(offset))
            times[time.id] = replace(time, anchor=anchor, timex=timex)
    return list(times.values())


def _offset(text: str) -> Offset:
    try:
        parts: list[Any] = text.split()
        amount, unit, spread, kind = parts
        return Offset(int(amount), unit, float(spread), kind)
    except ValueError:
        raise ValueError(f"Write fromEvent={text!r} as '2 day 0 elapsed'.") from None


def _finished_events(root: etree._Element, source: Source) -> list[Mention]:
    """Also read what our own writer adds to the standard."""
    events = {event.id: event for event in source.events or ()}
    times = {time.id for time in source.timexes or ()}
    with_instance = set(instance_ids(root).values())
    for element in root.iter("EVENT"):
        get = element.get
        if event := events.get(get("eid")):
            has_grammar = event.id in with_instance or not _GRAMMAR.isdisjoint(element.attrib)
            counted = get("clockTime")
            events[event.id] = replace(
                event,
                event=event.event if has_grammar else None,
                anchor_score=float(get("score")) if get("score") else None,
                anchor_evidence=tuple(i for i in get("evidence", "").split() if i in times),
                clock=(get("clock"), int(get("clockDay", 0))) if get("clock") in times else None,
                counted_clock=datetime.time.fromisoformat(counted) if counted else None,
                is_clock_given=counted is not None and get("clock") is None,
            )
    return list(events.values())
