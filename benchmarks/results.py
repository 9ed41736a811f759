"""Write the scores of `torder evaluate --output` into docs/results.md and the README.

    python benchmarks/results.py SCORES.json

Scores of the genres' test parts go to the table of chronologies. A new figure is one more row
below. A new table also needs its marker on the page.
"""

import json
import sys
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from spacy_torder.scoring.tables import (
    KEPT,
    Cell,
    Table,
    as_percent,
    as_share,
    write_rows,
    write_tables,
)
from spacy_torder.training.evaluation import GOLD, PREDICTED, Result

ROOT = Path(__file__).parents[1]
MENTIONS = {GOLD: "gold", PREDICTED: "raw text"}


class Row(NamedTuple):
    title: str
    metric: str
    mentions: str
    #: Only a figure for the same documents, labels and measure.
    published: float | None = None


ANCHOR_DETAILS = [
    Row("Anchor exact", "anchor_exact", PREDICTED),
    Row("Anchor exact, single-day events", "single_day_exact", GOLD),
    Row("Anchor partial, single-day events", "single_day_partial", GOLD),
    Row("Anchor exact, multi-day events", "multi_day_exact", GOLD),
    Row("Anchor exact, where `anchor_score` ≥ .8", "confident_exact", GOLD),
    Row("Anchor exact, where `anchor_score` ≥ .8", "confident_exact", PREDICTED),
    Row("Window holds", "window_holds", PREDICTED),
    Row("Calibration error", "anchor_calibration_error", GOLD),
    Row("TORDER accuracy", "torder_accuracy", GOLD),
]
#: By the name of the test part, which is also that of its table.
TABLES = {
    "dense": [
        Row("Anchor exact", "anchor_exact", GOLD, 0.420),
        *ANCHOR_DETAILS,
        Row("TimeBank-Dense F1", "tlinks_f", GOLD),
        Row("TDDiscourse F1, manual", "tddman_f", GOLD),
        Row("TDDiscourse F1, automatic", "tddauto_f", GOLD),
    ],
    "platinum": [
        Row("Anchor exact", "anchor_exact", GOLD),
        *ANCHOR_DETAILS,
        Row("Event span F1", "event_f", PREDICTED, 0.811),
        Row("Event class F1", "event_class_f", PREDICTED, 0.719),
        Row("MATRES F1", "matres_answered_f", GOLD),
    ],
}

CHRONOLOGY_COLUMNS = {
    "Chronology F1": "chronology_f",
    "Selection F1": "selection_f",
    "Window right": "window_right",
    "Window wrong": "window_wrong",
    "Order": "entry_order",
}

#: By test part, metric and kind of mentions.
Results = dict[tuple[str, str, str], Result]


def write(scores: dict[str, list[dict[str, Any]]], root: Path = ROOT) -> None:
    results = {
        (part, row["metric"], row["mentions"]): Result(**row)
        for part, rows in scores.items()
        for row in rows
    }
    if genres := [part for part in scores if (part, "chronology_f", PREDICTED) in results]:
        write_tables(root / "docs/results.md", [chronologies(results, genres)])
    elif missing := TABLES.keys() - scores.keys():
        raise ValueError(f"The scores lack the test part '{min(missing)}'.")
    else:
        write_tables(root / "docs/results.md", (news(results, part) for part in TABLES))
        write_rows(root / "README.md", headlines(results))


def chronologies(results: Results, genres: list[str]) -> Table:
    rows: list[list[Cell]] = [[genre.capitalize()] for genre in genres] + [["Mean of the genres"]]
    for metric in CHRONOLOGY_COLUMNS.values():
        column = [results.get((genre, metric, PREDICTED)) for genre in genres]
        mean = as_share(fmean(result.score for result in column if result)) if any(column) else None
        for row, cell in zip(rows, [*map(_score, column), mean], strict=True):
            row.append(cell)
    return Table("chronologies", ["Genre", *CHRONOLOGY_COLUMNS], rows)


def news(results: Results, part: str) -> Table:
    def cells(row: Row) -> list[Cell]:
        result = results.get((part, row.metric, row.mentions))
        others = result and result.trivial, row.published
        figures = (None if other is None else as_share(other) for other in others)
        return [row.title, MENTIONS[row.mentions], _score(result), *figures]

    columns = ["Measure", "Mentions", "`en_torder`", "Trivial", "Published"]
    return Table(part, columns, list(map(cells, TABLES[part])))


def headlines(results: Results) -> list[list[Cell]]:
    dense = results["dense", "anchor_exact", GOLD]
    platinum = results["platinum", "anchor_exact", PREDICTED]
    times = results["platinum", "timex_value_f", PREDICTED]
    return [
        ["Exact anchors, TimeBank-Dense test, gold mentions", _score(dense), KEPT],
        ["Exact anchors, platinum, raw text", _score(platinum), KEPT],
        ["Time values, platinum, F1", as_percent(times.score, times.interval), KEPT],
    ]


def _score(result: Result | None) -> Cell:
    """A metric has no score if nothing falls under it."""
    return result and as_share(result.score, result.interval)


if __name__ == "__main__":
    write(json.loads(Path(sys.argv[1]).read_text(encoding="utf8")))
