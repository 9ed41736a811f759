"""Write a timeline for a person at a terminal."""

import re
from collections.abc import Iterable, Iterator, Sequence

from spacy.tokens import Doc, Span

from ..extensions.gold import name_of
from ..extensions.storage import EVENTS, TIMEXES
from ..order.event import HYPOTHETICAL, Event
from ..order.torders import anchor_on
from .clauses import clause_of
from .phrases import describe_anchor

#: A longer date goes on a line of its own.
_WIDEST_DATE = 30
_SPACE_OR_CONTROL = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def render_text(doc: Doc, events: Sequence[Span]) -> str:
    dct = doc._.dct
    written = f"written {describe_anchor(anchor_on(dct))}" if dct else "no creation date"
    if EVENTS in doc.spans or TIMEXES not in doc.spans:
        lines = list(_table(_event_rows(events))) or ["  No events."]
    else:
        # A pipeline of rules alone has only time expressions to show.
        lines = list(_table(map(_time_row, doc.spans[TIMEXES]))) or ["  No time expressions."]
    title = f"{one_line(name_of(doc))} ({written})".lstrip()
    return "\n".join([title, *lines, "", ""])


def one_line(text: str) -> str:
    """Make text safe to print: it cannot break a line or send a terminal a command."""
    return _SPACE_OR_CONTROL.sub(" ", text).strip()


def _event_rows(events: Iterable[Span]) -> Iterator[tuple[str, str]]:
    previous = None
    for event in events:
        when = describe_anchor(event._.anchor)
        yield "" if when == previous else when, _in_clause(event) + _remark(event._.event)
        previous = when


def _time_row(time: Span) -> tuple[str, str]:
    return one_line(time._.timex.value) if time._.timex else "", _in_clause(time)


def _table(rows: Iterable[tuple[str, str]]) -> Iterator[str]:
    rows = list(rows)
    width = max((len(when) for when, _ in rows if len(when) <= _WIDEST_DATE), default=2)
    for when, what in rows:
        if len(when) > width:
            yield f"  {when}"
        yield f"  {when if len(when) <= width else '':{width}}  {what}"


def _in_clause(mention: Span) -> str:
    doc, clause = mention.doc, clause_of(mention)
    before = doc[clause.start : mention.start].text_with_ws
    after = mention[-1].whitespace_ + doc[mention.end : clause.end].text
    return one_line(f"{before}[{mention.text}]{after}")


def _remark(event: Event | None) -> str:
    if event is None or event.is_factual:
        return ""
    remarks = ["negated"] * (event.polarity == "NEG") + [HYPOTHETICAL] * bool(event.modality)
    return f"  ({', '.join(remarks)})"
