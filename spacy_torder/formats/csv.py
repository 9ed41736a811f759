"""Write a table with one row for each event."""

import csv
from collections.abc import Iterable
from io import StringIO

from spacy.tokens import Doc, Span

from ..extensions.gold import name_of
from ..order.event import Event
from .clauses import clause_of
from .phrases import describe_anchor
from .sheets import as_text

COLUMNS = (
    "document", "dct", "order", "when", "event", "clause",
    "earliest_begin", "latest_begin", "earliest_end", "latest_end", "multi_day", "anchor",
    "score", "evidence", "class", "tense", "aspect", "polarity", "modality", "factual",
    "start", "end",
)  # fmt: skip
HEADER = ",".join(COLUMNS) + "\r\n"


def render_csv(doc: Doc, events: Iterable[Span]) -> str:
    """Write the rows of `events`, without `HEADER`."""
    table = StringIO()
    # All text is quoted, or a spreadsheet that splits at ";" could start a formula inside a cell.
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC)
    for order, event in enumerate(events, 1):
        row = name_of(doc), doc._.dct, order, *_cells(event)
        writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return table.getvalue()


def _cells(event: Span) -> tuple[object, ...]:
    anchor, score, grammar = event._.anchor, event._.anchor_score, event._.event or Event()
    return (
        describe_anchor(anchor), event.text, clause_of(event).text,
        *((*anchor.bounds, anchor.multi_day, str(anchor)) if anchor else [None] * 6),
        score and round(score, 3), "; ".join(time.text for time in event._.anchor_evidence),
        event.label_, grammar.tense, grammar.aspect, grammar.polarity, grammar.modality,
        grammar.is_factual, event.start_char, event.end_char,
    )  # fmt: skip
