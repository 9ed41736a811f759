"""Write a table with one row for each event."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO

from ..data.event import Event
from ..data.report import Report, Shown
from ..data.source import Source
from .cells import as_text
from .phrases import describe_anchor

COLUMNS = (
    "document", "dct", "order", "when", "event", "clause",
    "earliest_begin", "latest_begin", "earliest_end", "latest_end", "multi_day", "anchor",
    "score", "evidence", "class", "tense", "aspect", "polarity", "modality", "factual",
    "start", "end",
)  # fmt: skip


def with_header(rows: Iterable[str]) -> Iterator[str]:
    yield ",".join(COLUMNS) + "\r\n"
    yield from rows


def render_csv(report: Report) -> str:
    source, table = report.source, StringIO()
    times = {time.id: source.words(time) for time in source.timexes or ()}
    # All text is quoted, or a spreadsheet that splits at ";" could start a formula inside a cell.
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC)
    for order, event in enumerate(report.timeline, 1):
        row = source.name, source.creation_day, order, *_cells(event, source, times)
        writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return table.getvalue()


def _cells(shown: Shown, source: Source, times: dict[str, str]) -> tuple[object, ...]:
    event = shown.mention
    anchor, score, grammar = event.anchor, event.anchor_score, event.event or Event()
    return (
        describe_anchor(anchor), source.words(event), source.text[slice(*shown.clause)],
        *((*anchor.bounds, anchor.multi_day, str(anchor)) if anchor else [None] * 6),
        score and round(score, 3), "; ".join(times[time] for time in event.anchor_evidence),
        event.label, grammar.tense, grammar.aspect, grammar.polarity, grammar.modality,
        grammar.is_factual, event.start, event.end,
    )  # fmt: skip
