"""Write the scores of `torder evaluate --output` into docs/results.md and the README.

    python benchmarks/results.py SCORES.json

A new figure is one more row below. A new table also needs its marker on the page.
"""

import json
import sys
from pathlib import Path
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


def write(scores: dict[str, list[dict[str, Any]]], root: Path = ROOT) -> None:
    results = {
        (part, row["metric"], row["mentions"]): Result(**row)
        for part, rows in scores.items()
        for row in rows
    }

    def cells(part: str, row: Row) -> list[Cell]:
        # A metric has no score if no event falls under it.
        result = results.get((part, row.metric, row.mentions))
        others = result and result.trivial, row.published
        return [
            row.title,
            MENTIONS[row.mentions],
            result and as_share(result.score, result.interval),
            *(None if other is None else as_share(other) for other in others),
        ]

    if missing := TABLES.keys() - scores.keys():
        raise ValueError(f"The scores lack the test part '{min(missing)}'.")
    columns = ["Measure", "Mentions", "`en_torder`", "Trivial", "Published"]
    tables = (Table(part, columns, [cells(part, r) for r in rows]) for part, rows in TABLES.items())
    write_tables(root / "docs/results.md", tables)

    def headline(title: str, *key: str, form: Any = as_share) -> list[Cell]:
        return [title, form(results[key].score, results[key].interval), KEPT]

    rows = [
        headline(
            "Exact anchors, TimeBank-Dense test, gold mentions", "dense", "anchor_exact", GOLD
        ),
        headline("Exact anchors, platinum, raw text", "platinum", "anchor_exact", PREDICTED),
        headline(
            "Time values, platinum, F1", "platinum", "timex_value_f", PREDICTED, form=as_percent
        ),
    ]
    write_rows(root / "README.md", rows)


if __name__ == "__main__":
    write(json.loads(Path(sys.argv[1]).read_text(encoding="utf8")))
