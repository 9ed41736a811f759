"""Show documents to a labeller, and check the labels that come back."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from ..data.source import Source
from .corpora import Corpora
from .readers.tables import read_model_anchors
from .readers.written import read_written
from .shorthand import parse_shorthand, write_shorthand
from .splits import DENSE_TEST


@dataclass
class Audit:
    anchors: int = 0
    #: Anchors on events that have a gold one, and how many of them equal it, by the gold form.
    compared: Counter[str] = field(default_factory=Counter)
    agreed: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        agreement = (
            f"{self.agreed[form]} of {count} equal the gold {form} anchor"
            for form, count in sorted(self.compared.items())
        )
        return "\n".join([*self.problems, f"{self.anchors} new anchors", *agreement])


def sheets(corpora: Corpora, names: Iterable[str], *, answers: bool) -> str:
    names = list(names)
    if tests := set(names) & (DENSE_TEST | {record.name for record in corpora.platinum()}):
        raise ValueError(f"{min(tests)} is a test document, which no labeller may see.")
    return "\n\n".join(sheet(corpora.find(name), answers=answers) for name in names)


def sheet(record: Source, *, answers: bool) -> str:
    """Mark each event as `{word|id}`, or with `answers` as `{word|anchor}`."""
    dct, parts, position = _creation_date(record), [], 0
    for event in record.events or ():
        anchor = event.anchor and write_shorthand(event.anchor, dct)
        note = (anchor or "?") if answers else event.id
        words = record.text[event.start : event.end]
        parts += [record.text[position : event.start], f"{{{words}|{note}}}"]
        position = event.end
    text = " ".join("".join([*parts, record.text[position:]]).split())
    return f"# {record.name} (D is {dct:%A} {dct})\n{text}"


def check_files(corpora: Corpora, files: Iterable[Path]) -> Audit:
    audit = Audit()
    for file in files:
        if file.parent.name == "anchors":
            for name, anchors in read_model_anchors(file).items():
                _check_anchors(corpora.find(name), anchors, audit)
        else:
            events = (event for record in read_written(file) for event in record.events or ())
            audit.anchors += sum(bool(event.anchor) for event in events)
    return audit


def _check_anchors(record: Source, anchors: dict[str, str], audit: Audit) -> None:
    events = {event.id: event for event in record.events or ()}
    for name in sorted(events.keys() ^ anchors.keys()):
        problem = "has no label" if name in events else "is no event"
        audit.problems.append(f"{record.name}: {name} {problem}.")
    is_gold = any(event.anchor for event in events.values())
    for name in sorted(events.keys() & anchors.keys()):
        try:
            anchor = parse_shorthand(anchors[name], _creation_date(record))
        except ValueError as error:
            audit.problems.append(f"{record.name}: {name}={anchors[name]}: {error}")
            continue
        audit.anchors += bool(anchor) and not is_gold
        if gold := events[name].anchor:
            form = "multi-day" if gold.multi_day else "single-day"
            audit.compared[form] += 1
            audit.agreed[form] += anchor == gold


def _creation_date(record: Source) -> date:
    if not record.dct:
        raise ValueError(f"{record.name} has no creation date.")
    return date.fromisoformat(record.dct[:10])
