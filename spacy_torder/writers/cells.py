"""Users' text on a terminal, or in the cell of a spreadsheet."""

import re
import unicodedata

_SPACE_OR_CONTROL = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def one_line(text: str) -> str:
    """Make text safe to print: it cannot break a line or send a terminal a command."""
    return _SPACE_OR_CONTROL.sub(" ", text).strip()


def as_text(cell: str) -> str:
    """Put a cell on one line, and keep a spreadsheet from running it as a formula."""
    cell = one_line(cell)
    return f"'{cell}" if unicodedata.normalize("NFKC", cell[:1]) in set("=+-@") else cell
