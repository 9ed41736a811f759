"""Texts with inline labels, in the notation of assets/labelled/GUIDE.md."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import combinations
from pathlib import Path

from ...data.event import HYPOTHETICAL, Event
from ...data.link import Link
from ...data.mention import Mention
from ...data.source import Source
from ...data.timex import Timex
from ...timex.periods import anchor_of
from ..shorthand import parse_shorthand

_CLASSES = {
    "O": "OCCURRENCE", "R": "REPORTING", "P": "PERCEPTION", "A": "ASPECTUAL",
    "I": "I_ACTION", "F": "I_STATE", "S": "STATE",
}  # fmt: skip
_HEADER = re.compile(r"^# (\S+) \S+ (\d{4}-\d\d-\d\d)[ \t]*\n", re.MULTILINE)
_MARKUP = re.compile(
    r"\{(?P<event>[^\s{}|]+)\|(?P<cls>[ORPAIFS])(?P<flags>[-?]*)\|(?P<anchor>[^{}|]+)"
    r"(?:\|(?P<chain>[a-z])(?P<rank>\d+))?\}"
    r"|\[(?P<timex>[^\[\]{}|^]+)\|(?P<recurs>\*?)(?P<value>[\w.:+-]+)\]"
    r"|\^(?P<signal>\w+)"
    r"|(?P<stray>[{}\[\]|^]|^#)",
    re.MULTILINE,
)


def read_written(path: Path) -> Iterator[Source]:
    parts = _HEADER.split(path.read_text(encoding="utf8"))
    if parts[0].strip():
        raise ValueError(f"{path}: the first line must be '# ID GENRE CREATION-DATE'.")
    for name, dct, marked in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        try:
            yield _read_document(name, date.fromisoformat(dct), marked.strip())
        except ValueError as error:
            raise ValueError(f"{path}, document {name}: {error}") from None


def _read_document(name: str, dct: date, marked: str) -> Source:
    text, position = "", 0
    events, timexes, signals = list[Mention](), list[Mention](), list[Mention]()
    ranks: list[tuple[str, str, int]] = []
    for match in _MARKUP.finditer(marked):
        if match["stray"]:
            raise ValueError(f"cannot read the markup at {marked[match.start() :][:50]!r}.")
        words = match["event"] or match["timex"] or match["signal"]
        text += marked[position : match.start()] + words
        position = match.end()
        mention = Mention(f"m{position}", len(text) - len(words), len(text))
        if match["event"]:
            events.append(_as_event(mention, match, dct))
            if match["chain"]:
                ranks.append((mention.id, match["chain"], int(match["rank"])))
        elif match["timex"]:
            timexes.append(_as_timex(mention, match))
        else:
            signals.append(replace(mention, label="SIGNAL"))
    text += marked[position:]
    return Source(
        name, text, str(dct), events, timexes, signals, _links(ranks),
        unlabelled={"tense", "aspect", "modality"},
    )  # fmt: skip


def _as_event(mention: Mention, match: re.Match[str], dct: date) -> Mention:
    event = Event(
        polarity="NEG" if "-" in match["flags"] else "POS",
        modality=HYPOTHETICAL if "?" in match["flags"] else None,
    )
    try:
        anchor = parse_shorthand(match["anchor"], dct)
    except ValueError as error:
        raise ValueError(f"{match[0]}: {error}") from None
    return replace(mention, label=_CLASSES[match["cls"]], event=event, anchor=anchor)


def _as_timex(mention: Mention, match: re.Match[str]) -> Mention:
    value, anchor = match["value"], None
    if match["recurs"]:
        label = "SET"
    elif value.endswith("_REF"):
        label = "DATE"
    elif value.startswith("P"):
        label = "DURATION"
    else:
        label = "TIME" if "T" in value else "DATE"
        anchor = anchor_of(value)
    return replace(mention, label=label, timex=Timex(value), anchor=anchor)


def _links(ranks: list[tuple[str, str, int]]) -> list[Link]:
    return [
        Link(source, target, "SIMULTANEOUS" if a == b else "BEFORE" if a < b else "AFTER")
        for (source, chain, a), (target, other_chain, b) in combinations(ranks, 2)
        if chain == other_chain
    ]
