"""A chronology's columns in a spreadsheet, and its CSV."""

import csv
import datetime
from io import StringIO
from typing import NamedTuple

from ...chronology.entry import Entry, Passage
from ..cells import as_text
from ..phrases import describe_dissents, describe_entry_date
from .rows import Chronology, is_inferred, printable, sources


class Row(NamedTuple):
    date: str
    event: str
    basis: str
    earliest: datetime.date | None
    latest: datetime.date | None
    time: datetime.time | None
    zone: str
    ended_by: datetime.date | None
    other_dates: str
    importance: float
    sources: str

    @classmethod
    def of(cls, entry: Entry[Passage]) -> "Row":
        clock, window = entry.clock, entry.window
        basis = "counted" if entry.day else "stated" if window.stated else ""
        return cls(
            describe_entry_date(entry),
            printable(entry.text),
            "inferred" if is_inferred(entry) else basis,
            window.first,
            window.last,
            clock and clock.replace(tzinfo=None),
            clock and clock.tzname() or "",
            entry.end.last if entry.end else None,
            printable(describe_dissents(entry)),
            entry.importance,
            sources(entry),
        )


def render_csv(chronology: Chronology) -> str:
    table = StringIO()
    csv.writer(table).writerow(Row._fields)
    # All text is quoted, or a spreadsheet that splits at ";" could start a formula inside a cell.
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC)
    for row in map(Row.of, chronology.entries):
        writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return table.getvalue()
