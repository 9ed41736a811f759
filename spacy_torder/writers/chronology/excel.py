"""A chronology as an Excel workbook, whose dates and times can be sorted and reckoned with."""

from datetime import date, time
from io import BytesIO

from .rows import GENERATOR, Chronology, is_inferred
from .table import Row

_WIDTHS = {"date": 28, "event": 70, "other_dates": 24, "sources": 50}
_NARROW = 13
#: Excel has no earlier dates, and counts a 29 February 1900. They are written as text.
_FIRST_DAY = date(1900, 3, 1)
_MOST_ROWS, _MOST_CHARACTERS = 1_048_575, 32_767


def render_excel(chronology: Chronology) -> bytes:
    from xlsxwriter import Workbook  # Every run of `torder` would pay for the import.

    if len(chronology.entries) > _MOST_ROWS:
        raise ValueError(f"Excel holds {_MOST_ROWS:,} entries: ask for fewer, or write CSV.")
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"title": chronology.title, "comments": GENERATOR})
        sheet = book.add_worksheet("Chronology")
        plain, italic, day, clock = (
            book.add_format({"valign": "top", "align": "left", "text_wrap": True, **style})
            for style in (
                {},
                {"italic": True},
                {"num_format": "d mmm yyyy"},
                {"num_format": "hh:mm:ss"},
            )
        )
        bold = book.add_format({"bold": True, "bottom": 1})
        for column, name in enumerate(Row._fields):
            sheet.write_string(0, column, name.replace("_", " ").capitalize(), bold)
            sheet.set_column(column, column, _WIDTHS.get(name, _NARROW))
        for row, entry in enumerate(chronology.entries, 1):
            *cells, cited = Row.of(entry)
            # The sources come last, so that too many for one cell can run on into the next.
            cells += (
                cited[i : i + _MOST_CHARACTERS] for i in range(0, len(cited), _MOST_CHARACTERS)
            )
            for column, cell in enumerate(cells):
                if isinstance(cell, time) or (isinstance(cell, date) and cell >= _FIRST_DAY):
                    sheet.write_datetime(
                        row, column, cell, day if isinstance(cell, date) else clock
                    )
                elif isinstance(cell, float | int):
                    sheet.write_number(row, column, cell, plain)
                elif cell:
                    style = italic if column == 0 and is_inferred(entry) else plain
                    sheet.write_string(row, column, _inert(str(cell)), style)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(chronology.entries), len(Row._fields) - 1)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        sheet.repeat_rows(0)
    return file.getvalue()


def _inert(text: str) -> str:
    """XlsxWriter takes a string within these tags for its own markup, and does not escape it."""
    return f"{text} " if text.startswith("<r>") and text.endswith("</r>") else text
