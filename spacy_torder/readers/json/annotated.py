"""Read our own JSON, as the pipeline wrote it or as a person corrected it."""

import datetime
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

from jsonschema_rs import Draft202012Validator

from ...data.event import Event
from ...data.json_keys import LABELS, VERSION, VERSION_KEY, Json
from ...data.link import Link
from ...data.mention import Mention
from ...data.offset import Offset
from ...data.source import Skipped, Source
from ...data.timex import Timex
from ...order.anchor import Anchor
from ...order.labels import TLINK_LABELS, TORDER_LABELS
from ...timex.dct import parse_dct
from ...timex.periods import anchor_of
from ..settled import with_settled
from .structure import structure_from_json
from .values import json_values

_MEANT_AS_DATE = re.compile(r"[ /]|^[1-9]\d{0,3}([-.])\d\d?\1\d+$")

Value = TypeVar("Value", Event, Timex)


def read_json(path: Path) -> Iterator[Source]:
    """Yield the documents of a file. The first bad one raises a `ValueError` that places it."""
    where = str(path)
    try:
        with path.open("rb") as stream:
            for line, value, position in json_values(stream):
                where = f"{path}:{line}"
                if isinstance(value, ValueError):
                    raise value
                yield source_from_json(value, f"{path}:{position or line}")
                where = str(path)
    except ValueError as error:
        raise ValueError(f"{where}: {error}") from None


def source_from_json(data: Any, default_name: str) -> Source:
    _validate(data)
    dct = parse_dct(data["dct"]).isoformat() if data.get("dct") else None
    events, timexes, signals = (_mentions(data, key) for key in LABELS)
    ids = Counter(mention.id for mention in (*(events or ()), *(timexes or ())))
    if repeated := [name for name, count in ids.items() if count > 1]:
        raise ValueError(f"Two mentions have the id {repeated[0]!r}.")
    _check_labels(data.get("tlinks", ()))
    times, known, skipped = {time.id for time in timexes or ()}, {None, *ids}, list[Skipped]()
    source = Source(
        data.get("id", default_name),
        data["text"],
        dct,
        events and [_without_deleted_times(event, times) for event in events],
        timexes,
        signals,
        _links(data["tlinks"], known, skipped) if "tlinks" in data else None,
        {name: _links(x, known, skipped) for name, x in data.get("other_links", {}).items()},
        set(data.get("unlabelled", ())),
        skipped,
        structure_from_json(data, skipped),
    )
    items = enumerate(data.get("events", ()))
    return with_settled(source, {x.get("id", f"$.events[{n}]"): x for n, x in items})


@cache
def schema() -> Json:
    found: Json = json.loads(
        files("spacy_torder").joinpath("formats/document.schema.json").read_bytes()
    )
    return found


@cache
def _validator() -> Draft202012Validator:
    return Draft202012Validator(schema())


def _validate(data: Any) -> None:
    if not isinstance(data, dict) or VERSION_KEY not in data:
        raise ValueError(f"This is not an annotated document: it has no {VERSION_KEY!r}.")
    if data[VERSION_KEY] not in range(1, VERSION + 1):
        raise ValueError(
            f"The format version is {data[VERSION_KEY]!r}; this release reads 1 to {VERSION}."
        )
    data = {key: value for key, value in data.items() if key != "timeline"}
    for error in _validator().iter_errors(data):
        steps = (f"[{x}]" if isinstance(x, int) else f".{x}" for x in error.instance_path)
        raise ValueError(f"${''.join(steps)}: {error.message[-200:]}.")


def _mentions(data: Json, key: str) -> list[Mention] | None:
    if key not in data:
        return None
    mentions: dict[tuple[int, int], Mention] = {}
    for number, item in enumerate(data[key]):
        where = f"$.{key}[{number}]"
        try:
            offsets = _offsets(item, data["text"])
            if offsets in mentions:
                raise ValueError(f"It covers the same characters as {mentions[offsets].id}.")
            label = item.get(*LABELS[key])
            mentions[offsets] = _mention(item.get("id", where), offsets, label, item)
        except ValueError as error:
            raise ValueError(f"{where}: {error}") from None
    return sorted(mentions.values(), key=lambda mention: (mention.start, mention.end))


def _mention(id_: str, offsets: tuple[int, int], label: str, item: Json) -> Mention:
    timex = anchor = None
    if "value" in item:
        offset = Offset(**item["offset"]) if item.get("offset") else None
        timex, anchor = _value(Timex, item | {"offset": offset}), anchor_of(item["value"])
        if anchor is None and _MEANT_AS_DATE.search(item["value"]):
            raise ValueError(f"{item['value']!r} is not a TIMEX3 value, such as 2021-03-05.")
    clock = item.get("clock", {})
    return Mention(
        id_,
        *offsets,
        label,
        event=_value(Event, item),
        timex=timex,
        anchor=Anchor.parse(item["anchor"]) if item.get("anchor") else anchor,
        anchor_score=item.get("score"),
        anchor_evidence=tuple(item.get("evidence", ())),
        clock=(clock["timex"], clock.get("day", 0)) if "timex" in clock else None,
        counted_clock=_time(clock["time"]) if clock.get("time") else None,
        is_clock_given="time" in clock and "timex" not in clock,
    )


def _time(text: str) -> datetime.time:
    try:
        return datetime.time.fromisoformat(text)
    except ValueError:
        raise ValueError(f"{text!r} is no time of day such as 07:20 or 07:20+01:00.") from None


def _value(kind: type[Value], item: Json) -> Value | None:
    given = {name: item[name] for name in kind.__dataclass_fields__ if name in item}
    return kind(**given) if given else None


def _offsets(item: Json, text: str) -> tuple[int, int]:
    words, start, end = item.get("text"), item.get("start"), item.get("end")
    if words is None:
        if start is None or end is None or not start < end <= len(text):
            raise ValueError("A mention needs its 'text', or a 'start' and 'end' within the text.")
        return int(start), int(end)
    if start is None:
        starts = _occurrences(words, text)
        if len(starts) != 1:
            raise ValueError(f"{_where_is(words, starts)}{': give its start' if starts else ''}.")
        start = starts[0]
    start = int(start)
    end = start + len(words) if end is None else int(end)
    if text[start:end] != words:
        found = _where_is(words, _occurrences(words, text))
        raise ValueError(f"The text at {start}–{end} is {text[start:end][:40]!r}. {found}.")
    return start, end


def _occurrences(words: str, text: str) -> list[int]:
    return [match.start() for match in re.finditer(rf"(?<!\w){re.escape(words)}(?!\w)", text)]


def _where_is(words: str, starts: list[int]) -> str:
    if not starts:
        return f"{words!r} is not in the text"
    return f"{words!r} starts at {', '.join(map(str, starts[:20]))}"


def _without_deleted_times(event: Mention, times: set[str]) -> Mention:
    evidence = tuple(name for name in event.anchor_evidence if name in times)
    clock = event.clock if event.clock and event.clock[0] in times else None
    is_whole = (evidence, clock) == (event.anchor_evidence, event.clock)
    return event if is_whole else replace(event, anchor_evidence=evidence, clock=clock)


def _check_labels(links: list[Json]) -> None:
    for number, link in enumerate(links):
        if link["label"] not in (*TLINK_LABELS, *TORDER_LABELS):
            known = ", ".join(TLINK_LABELS)
            raise ValueError(f"$.tlinks[{number}]: {link['label']!r} is not one of {known}.")


def _links(items: list[Json], known: set[str | None], skipped: list[Skipped]) -> list[Link]:
    """Leave out the links of deleted mentions, so that deleting one is a single edit."""
    links = []
    for link in (Link(**item) for item in items):
        if link.source in known and link.target in known and link.source != link.target:
            links.append(link)
        else:
            reason = f"{link.source} to {link.target or 'the creation date'} lacks a mention."
            skipped.append(("link", reason))
    return links
