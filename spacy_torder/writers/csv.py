"""Write a table with one row for each event."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO

from ..data.event import Event
from ..data.report import Report, Shown, TimelineEvent
from ..data.source import Source
from .cells import as_text
from .settled import Settled

COLUMNS = (
    "document", "dct", "order", "when", "event", "clause",
    "earliest_begin", "latest_begin", "earliest_end", "latest_end", "multi_day", "anchor",
    "score", "evidence", "class", "tense", "aspect", "polarity", "modality", "factual",
    "start", "end",
    "window_first", "window_last", "stated", "clock", "counted_from", "least_days", "most_days",
    "importance", "lead", "statement", "citation",
)  # fmt: skip


def with_header(rows: Iterable[str]) -> Iterator[str]:
    yield ",".join(COLUMNS) + "\r\n"
    yield from rows


def render_csv(report: Report) -> str:
    source, settled, table = report.source, Settled(report), StringIO()
    times = {time.id: source.words(time) for time in source.timexes or ()}
    # All text is quoted, or a spreadsheet that splits at ";" could start a formula inside a cell.
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC)
    for order, event in enumerate(report.timeline, 1):
        row = (
            source.name, source.creation_day, order, settled.when(event),
            *_cells(event, source, times), *_settled_cells(event, settled),
        )  # fmt: skip
        writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return table.getvalue()


def _cells(shown: Shown, source: Source, times: dict[str, str]) -> tuple[object, ...]:
    event = shown.mention
    anchor, score, grammar = event.anchor, event.anchor_score, event.event or Event()
    return (
        source.words(event), source.text[slice(*shown.clause)],
        *((*anchor.bounds, anchor.multi_day, str(anchor)) if anchor else [None] * 6),
        score and round(score, 3), "; ".join(times[time] for time in event.anchor_evidence),
        event.label, grammar.tense, grammar.aspect, grammar.polarity, grammar.modality,
        grammar.is_factual, event.start, event.end,
    )  # fmt: skip


def _settled_cells(shown: TimelineEvent, settled: Settled) -> tuple[object, ...]:
    event = shown.mention
    window, count = shown.window, settled.count(event)
    return (
        window.first, window.last, window.stated, shown.clock,
        *((count.base.start, count.least, count.most) if count else [None] * 3),
        event.role and event.role.importance, settled.lead(event).start,
        settled.statement(shown), settled.citation(event),
    )  # fmt: skip
