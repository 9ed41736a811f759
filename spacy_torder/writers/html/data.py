"""What the page's scripts know. Offsets count code points, and days are `date.toordinal()`s."""

from collections.abc import Sequence
from math import isfinite
from typing import Any

from ...chronology.ordering import merged_timeline
from ...data.event import Event
from ...data.mention import Mention
from ...data.report import Report, TimelineEvent
from ...order.chronology import OrderState
from ...order.torders import anchor_on
from ..phrases import describe_anchor

Json = dict[str, Any]


def page_data(reports: Sequence[Report]) -> Json:
    times = [{time.id: _time(time) for time in report.source.timexes or ()} for report in reports]
    return {
        "documents": [_document(report, times[n], n) for n, report in enumerate(reports)],
        "events": [_event(event, times[n], n) for n, event in merged_timeline(reports)],
    }


def _document(report: Report, times: dict[str, Json], number: int) -> Json:
    source, dct = report.source, report.source.creation_day
    return {
        "name": source.name or f"Document {number + 1}",
        "text": source.text,
        "written": dct and {"day": dct.toordinal(), "when": describe_anchor(anchor_on(dct))},
        "times": list(times.values()),
        "signals": [_offsets(signal) for signal in source.signals or ()],
        "order": _order(report.order),
    }


def _order(state: OrderState) -> Json:
    """From this, static/relations.js orders any pair. It grows with mentions, not with pairs."""
    return {
        "lows": [low if isfinite(low) else None for low in state.lows],
        "highs": [high if isfinite(high) else None for high in state.highs],
        "links": state.links,
        "overlaps": [(a, b, label) for (a, b), label in state.overlaps.items()],
    }


def _event(placed: TimelineEvent, times: dict[str, Json], document: int) -> Json:
    event, minutes = placed.mention, placed.minutes
    anchor, score, grammar = event.anchor, event.anchor_score, event.event or Event()
    return _offsets(event) | {
        "clause": dict(zip(("start", "end"), placed.clause, strict=True)),
        "kind": event.label,
        "when": describe_anchor(anchor) + (f", {_describe_clock(minutes)}" if minutes else ""),
        "bounds": [day and day.toordinal() for day in anchor.bounds] if anchor else [None] * 4,
        "multiDay": bool(anchor and anchor.multi_day),
        "minutes": minutes,
        "score": round(float(score), 3) if score is not None and isfinite(score) else None,
        "evidence": [times[time] for time in event.anchor_evidence],
        "grammar": [value for value in (grammar.tense, grammar.aspect) if value != "NONE"],
        "negated": grammar.polarity == "NEG",
        "modality": grammar.modality,
        "doc": document,
        "node": placed.node,
    }


def _time(time: Mention) -> Json:
    return _offsets(time) | {"value": time.timex and time.timex.value}


def _offsets(mention: Mention) -> Json:
    return {"start": mention.start, "end": mention.end}


def _describe_clock(minutes: tuple[int, int]) -> str:
    first, last = (f"{minute // 60:02}:{minute % 60:02}" for minute in minutes)
    return first if first == last else f"{first}–{last}"
