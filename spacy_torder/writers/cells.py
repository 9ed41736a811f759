"""Users' text in the cells of a spreadsheet."""

import unicodedata


def as_text(cell: str) -> str:
    """Put a cell on one line, and keep a spreadsheet from running it as a formula."""
    cell = " ".join(cell.split())
    return f"'{cell}" if unicodedata.normalize("NFKC", cell[:1]) in set("=+-@") else cell
