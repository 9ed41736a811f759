"""What the page's scripts know. Offsets count code points, and days are `date.toordinal()`s."""

from collections.abc import Iterable
from heapq import merge
from math import isfinite
from operator import itemgetter
from typing import Any

from spacy.tokens import Doc, Span

from ...extensions.gold import name_of
from ...extensions.groups import mentions_of
from ...extensions.storage import SIGNALS, TIMEXES
from ...extensions.views import DocMentions
from ...order.chronology import Clock
from ...order.event import Event
from ...order.torders import anchor_on
from ..clauses import clause_of
from ..phrases import describe_anchor
from .ordering import order_data, sort_keys

Json = dict[str, Any]


def page_data(docs: Iterable[Doc]) -> Json:
    documents, timelines = list[Json](), []
    for number, doc in enumerate(docs):
        chronology = DocMentions(doc).chronology()
        documents.append(_document(doc, number) | {"order": order_data(chronology)})
        events = [
            _event(event, chronology.items[node].clock) | {"doc": number, "node": node}
            for event, node in zip(doc._.timeline, chronology.events_in_order, strict=True)
        ]
        timelines.append(zip(sort_keys(chronology), events, strict=True))
    # A merge, unlike a sort, keeps the order of each document's own timeline.
    merged = merge(*timelines, key=itemgetter(0))
    return {"documents": documents, "events": [event for _, event in merged]}


def _document(doc: Doc, number: int) -> Json:
    dct = doc._.dct
    times = mentions_of(doc, TIMEXES).values()
    return {
        "name": name_of(doc) or f"Document {number + 1}",
        "text": doc.text,
        "written": dct and {"day": dct.toordinal(), "when": describe_anchor(anchor_on(dct))},
        "times": [_time(time) for time in times],
        "signals": [_offsets(signal) for signal in doc.spans.get(SIGNALS, ())],
    }


def _event(event: Span, clock: Clock | None) -> Json:
    anchor, score, grammar = event._.anchor, event._.anchor_score, event._.event or Event()
    return _offsets(event) | {
        "clause": _offsets(clause_of(event)),
        "kind": event.label_,
        "when": describe_anchor(anchor) + (f", {_describe_clock(clock)}" if clock else ""),
        "bounds": [day and day.toordinal() for day in anchor.bounds] if anchor else [None] * 4,
        "multiDay": bool(anchor and anchor.multi_day),
        "minutes": clock and [clock.first, clock.last],
        "score": round(float(score), 3) if score is not None and isfinite(score) else None,
        "evidence": [_time(time) for time in event._.anchor_evidence],
        "grammar": [value for value in (grammar.tense, grammar.aspect) if value != "NONE"],
        "negated": grammar.polarity == "NEG",
        "modality": grammar.modality,
    }


def _time(time: Span) -> Json:
    return _offsets(time) | {"value": time._.timex and time._.timex.value}


def _offsets(span: Span) -> Json:
    return {"start": span.start_char, "end": span.end_char}


def _describe_clock(clock: Clock) -> str:
    first, last = (f"{minute // 60:02}:{minute % 60:02}" for minute in (clock.first, clock.last))
    return first if first == last else f"{first}–{last}"
