"""What the page's scripts know. Offsets count code points, and days are `date.toordinal()`s."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...chronology.entry import Entry, Passage
from ...chronology.names import short_names
from ...chronology.ordering import merged_timeline
from ...data.json_keys import Json
from ...data.report import Report
from ...data.segment import Range
from ...order.chronology import OrderState
from ...order.days import Days
from ...order.torders import anchor_on
from ..json import stored_json
from ..phrases import describe_anchor, describe_entry
from ..settled import Settled
from .placing import CALENDAR, Placer, Scale, finite
from .words import EventWords

#: The end of a long line, and the indent of the next, unless that is blank or an item of a list.
_LINE_BREAK = re.compile(r"(?<=[^\n]{50}\S)[ \t]*\r?\n[ \t]*(?![\s*•-]|\d+[.):]|\Z)")


def page_data(reports: Sequence[Report], entries: Sequence[Entry[Passage]]) -> Json:
    names = short_names([report.source.name for report in reports])
    settled = [Settled(report) for report in reports]
    timeline = list(merged_timeline(reports))
    # The entries may have been moved to a zone of the user's choice.
    clocks = [entry.clock for entry in entries if entry.clock and entry.clock.tzinfo]
    placer = Placer(clocks or [event.clock for _, event in timeline])
    words = [EventWords(n, report, settled[n], placer) for n, report in enumerate(reports)]
    numbers = {
        Passage(n, event.mention.start, event.mention.end): number
        for number, (n, event) in enumerate(timeline)
    }
    return {
        "documents": [
            _document(report, names[n], settled[n], n) for n, report in enumerate(reports)
        ],
        "entries": [_entry(entry, numbers, placer) for entry in entries],
        "events": [words[n].row(event) for n, event in timeline],
        "scales": placer.scales(),
    }


def _document(report: Report, name: str, settled: Settled, number: int) -> Json:
    dct = report.source.creation_day
    return {
        "name": name or f"Document {number + 1}",
        # What a reviewer's corrections are saved in.
        "record": stored_json(replace(report.source, name=name), settled),
        "written": dct and {"day": dct.toordinal(), "when": describe_anchor(anchor_on(dct))},
        "wraps": list(_wraps(report, settled.prose)),
        "masked": report.structure.masked,
        "order": _order(report.order),
    }


def _wraps(report: Report, prose: str) -> Iterator[Range]:
    """Yield the line breaks that only wrap a paragraph. The page flows its text anew."""
    kept = set(report.structure.breaks)
    for match in _LINE_BREAK.finditer(report.source.text):
        start, end = match.span()
        is_prose = not (prose[start - 1].isspace() or prose[end : end + 1].isspace())
        if is_prose and prose[start - 1] not in ".!?:" and kept.isdisjoint(range(start, end + 1)):
            yield start, end


def _order(state: OrderState) -> Json:
    """It grows with mentions, not with pairs."""
    return {
        "lows": list(map(finite, state.lows)),
        "highs": list(map(finite, state.highs)),
        "links": state.links,
        "overlaps": [(a, b, label) for (a, b), label in state.overlaps.items()],
    }


def _entry(entry: Entry[Passage], numbers: dict[Passage, int], placer: Placer) -> Json:
    document, window = entry.mentions[0].document, entry.window
    scale, begin = CALENDAR, Days.of(window.first, window.last)
    end = Days.of(entry.end.first, entry.end.last) if entry.end else None
    if entry.day:
        scale = Scale("days", "Days from day 0", document)
        begin, end = Days.of_counts(*entry.day), None
    stated = window.stated or bool(entry.day) or bool(entry.clock and not entry.is_dated)
    return {
        "text": entry.text,
        "found": {"when": describe_entry(entry), "stated": stated}
        | placer.place(scale, begin, end, entry.clock, document),
        "events": [numbers[mention] for mention in entry.mentions],
        "places": [citation.place for citation in entry.citations],
    }
