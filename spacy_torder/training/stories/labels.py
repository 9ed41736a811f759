"""The model-labelled chronologies. `assets/labelled/README.md` describes their files."""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from math import inf
from pathlib import Path
from typing import Any

from ...data.happening import Basis, Chronicle, Happening
from ...data.segment import Range, blanked, joined
from ...data.source import Source
from ...order.days import Days
from ...readers.structure import find_structure
from ...readers.timeml.markup import read_timeml
from .fingerprints import locate
from .texts import read_text

#: A text in which fewer of the labelled words are found is not the one that was labelled.
#: It is low, because long lists of recipients are masked.
_LEAST_FOUND = 0.2


def read_chronologies(
    labels: Path, texts: Path, corpora: Path
) -> Iterator[tuple[str, str, Source]]:
    """Yield the split, the genre and the labelled part of each document."""
    for path in sorted(labels.glob("*.jsonl")):
        for record in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            source = replace(_text(record, texts, corpora), name=record["id"], dct=record["dct"])
            yield record["split"], path.stem, _labelled(source, record)


def _text(record: dict[str, Any], texts: Path, corpora: Path) -> Source:
    if "text" in record:
        return Source("", record["text"])
    if "corpus" in record:
        return Source("", read_timeml(corpora / record["corpus"]).text)
    return read_text(texts, record)


def _labelled(source: Source, record: dict[str, Any]) -> Source:
    found = find_structure(source.text, source.creation_day, given=source.structure)
    words = locate(record["words"], blanked(source.text, found.masked))
    if len(words) < _LEAST_FOUND * len(record["words"]):
        raise ValueError(f"The text of {source.name} is not the one that was labelled.")
    # The rest of a long text has no labels. The last word keeps its full stop.
    start, end = min(words.values())[0], max(words.values())[1] + 1
    masked = joined([(0, start), *found.masked])
    happenings = filter(None, (_happening(label, words) for label in record["happenings"]))
    return replace(
        source,
        text=blanked(source.text, masked)[:end],
        structure=replace(found, masked=masked),
        chronicle=Chronicle(tuple(happenings), has_entries=True, has_sameness=True),
    )


def _happening(label: dict[str, Any], words: dict[int, Range]) -> Happening | None:
    def place(run: list[int] | None) -> Range | None:
        is_found = run and run[0] in words and run[-1] in words
        return (words[run[0]][0], words[run[-1]][1]) if run and is_found else None

    mentions, pieces = (tuple(map(place, label.get(key, ()))) for key in ("mentions", "statement"))
    if not mentions[0]:
        return None
    basis = None
    if how := label.get("how"):
        target = label.get("event") or label.get("time")
        if not target or place(target):
            basis = Basis(how, place(target), "event" in label, place(label.get("amount")))
    first, last = label["days"]
    return Happening(
        mentions=tuple(filter(None, mentions)),
        kind=label["kind"],
        days=Days(_day(first, -inf), _day(last, inf)),
        on_calendar=int not in (type(first), type(last)),
        clock=label.get("clock"),
        basis=basis,
        is_entry="statement" in label,
        step=label.get("step"),
        statement=tuple(filter(None, pieces)) if all(pieces) else (),
    )


def _day(bound: str | int | None, open_end: float) -> float:
    if isinstance(bound, str):
        return date.fromisoformat(bound).toordinal()
    return open_end if bound is None else bound
