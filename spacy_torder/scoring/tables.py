"""Write measured figures into the tables of a Markdown page, and leave its prose alone."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path


class Unmeasured(Enum):
    KEPT = "the figure that the page already shows"


KEPT = Unmeasured.KEPT
#: A float is shown with one decimal and `None` as a dash. Format anything else yourself.
Cell = str | int | float | Unmeasured | None


@dataclass(frozen=True)
class Table:
    #: On the page, the table follows the line `<!-- table: NAME -->`.
    name: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def markdown(self, shown: str = "") -> str:
        """`shown` is the table as the page has it, for the cells that are `KEPT`."""
        if any(len(row) != len(self.columns) for row in self.rows):
            raise ValueError(f"Each row of {self.name!r} needs {len(self.columns)} cells.")
        lines = [self.columns, ["---"] * len(self.columns), *self._with_kept_cells(shown)]
        return "".join(map(_line, lines))

    def _with_kept_cells(self, shown: str) -> Sequence[Sequence[Cell]]:
        if not any(KEPT in row for row in self.rows):
            return self.rows
        old = shown.splitlines(keepends=True)
        if old[:1] != [_line(self.columns)] or len(old) != len(self.rows) + 2:
            raise ValueError(f"The table {self.name!r} has a new shape: measure all of it.")
        return list(map(_keeping, self.rows, old[2:]))


def write_tables(page: Path, tables: Iterable[Table]) -> None:
    text = page.read_text(encoding="utf8")
    for table in tables:
        marker = f"<!-- table: {table.name} -->"
        if not (old := re.search(rf"^{re.escape(marker)}\n\n((?:\|.*\n)*)", text, re.M)):
            raise ValueError(f"{page} needs the line {marker}, and an empty line after it.")
        text = text[: old.start(1)] + table.markdown(old[1]) + text[old.end(1) :]
    page.write_text(text, encoding="utf8", newline="\n")


def write_rows(page: Path, rows: Iterable[Sequence[Cell]]) -> None:
    """Replace single rows, found by their first cell, in a table that several commands fill."""
    text = page.read_text(encoding="utf8")
    for row in rows:
        if not (old := re.search(rf"^{re.escape(_line(row[:1]).rstrip())}.*\n", text, re.M)):
            raise ValueError(f"{page} has no row {row[0]!r}.")
        text = text[: old.start()] + _line(_keeping(row, old[0])) + text[old.end() :]
    page.write_text(text, encoding="utf8", newline="\n")


def as_share(score: float, interval: Sequence[float] | None = None) -> str:
    """
    >>> as_share(0.4871, (0.352, 0.591))
    '.487 (.35–.59)'
    """
    text = f"{score:.3f}" + (" ({:.2f}–{:.2f})".format(*interval) if interval else "")
    return re.sub(r"\b0\.", ".", text)


def as_percent(score: float, interval: Sequence[float] | None = None) -> str:
    """
    >>> as_percent(0.8118, (0.731, 0.889))
    '81.2 (73–89)'
    """
    ends = "–".join(f"{100 * end:.0f}" for end in interval or ())
    return f"{100 * score:.1f} ({ends})" if ends else f"{100 * score:.1f}"


def _keeping(row: Sequence[Cell], shown: str) -> list[Cell]:
    cells = zip(row, shown.strip().strip("|").split(" | "), strict=True)
    return [old if cell is KEPT else cell for cell, old in cells]


def _line(cells: Sequence[Cell]) -> str:
    return f"| {' | '.join(map(_show, cells))} |\n"


def _show(cell: Cell) -> str:
    if cell is None:
        return "–"
    if isinstance(cell, str):
        return " ".join(cell.split()).replace("|", r"\|")
    return f"{cell:.1f}" if isinstance(cell, float) else f"{cell:,}"
