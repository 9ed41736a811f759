"""Figure 2: the distribution of labels under each scheme."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from ...order.labels import SIMULTANEOUS, TORDER_LABELS
from .data import KINDS
from .scores import Counts, total

FILE = "images/torder-labels.png"

_LABELS = (*TORDER_LABELS[:4], SIMULTANEOUS, *TORDER_LABELS[4:])


def draw_labels(rows: Mapping[str, Mapping[str, tuple[Counts, str]]], path: Path) -> None:
    """Draw a row of charts for each set of documents. A bar's counts are those under a scheme."""
    try:
        from matplotlib.figure import Figure
    except ImportError:
        raise ValueError("The plot needs matplotlib: pip install 'en_torder[papers]'") from None
    figure = Figure(figsize=(11, 3.8 * len(rows)), layout="constrained")
    places = np.arange(len(_LABELS))
    colours = list(dict.fromkeys(name for bars in rows.values() for name in bars))
    panels = figure.subfigures(len(rows), squeeze=False)[:, 0]
    for panel, (title, bars) in zip(panels, rows.items(), strict=True):
        panel.suptitle(title, fontweight="bold")
        charts = panel.subplots(1, len(KINDS), sharex=True, sharey=True)
        for chart, kind in zip(charts, KINDS, strict=True):
            for number, (name, (counts, scheme)) in enumerate(bars.items()):
                sizes = np.array([total(counts, scheme, kind, label) for label in _LABELS])
                height = 0.8 / len(bars)
                chart.barh(
                    places - 0.4 + (number + 0.5) * height, 100 * sizes / max(sizes.sum(), 1),
                    height, label=name, color=f"C{colours.index(name)}",
                )  # fmt: skip
            chart.set(title=kind, xlabel="% of pairs", yticks=places, yticklabels=_LABELS)
        charts[0].invert_yaxis()
        charts[-1].legend(loc="center right", frameon=False, fontsize="small")
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=90, metadata={"Software": None})
