"""Put the template, styles, scripts and data together into one page."""

import json
from base64 import b64encode
from collections.abc import Iterable, Sequence
from functools import cache
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template

from ...chronology.entry import Entry, Passage
from ...chronology.merging import merge_reports
from ...chronology.selection import Selection
from ...data.report import Report
from .data import page_data

_STYLES = ("page.css", "text.css", "timeline.css", "print.css")
# Joined into one module, in this order.
_SCRIPTS = (
    "dom.js", "calendar.js", "clocks.js", "scales.js", "periods.js", "axis.js", "bars.js",
    "relations.js", "search.js", "filters.js", "review.js", "rows.js", "list.js", "timeline.js",
    "text.js", "details.js", "print.js", "data.js", "main.js",
)  # fmt: skip


def render_page(reports: Iterable[Report], entries: Sequence[Entry[Passage]] | None = None) -> str:
    """Return one page for all documents. It shows `entries`, by default their whole chronology."""
    reports = list(reports)
    if entries is None:
        entries = merge_reports(reports, Selection())
    style, script = _static(*_STYLES), _static(*_SCRIPTS)
    data = json.dumps(page_data(reports, entries), separators=(",", ":"), allow_nan=False)
    return Template(_static("page.html")).substitute(
        policy=f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'",
        style=style,
        script=script,
        # Without a "<", no text can end the element that holds the data.
        data=data.replace("<", r"\u003c"),
    )


def render_for_notebook(report: Report) -> str:
    """Return the page in a frame, so that it shares no style, id or script with the notebook."""
    return (
        '<iframe title="Chronology" sandbox="allow-scripts allow-downloads allow-modals" '
        'style="box-sizing: border-box; width: 100%; height: 640px; border: 1px solid #8884; '
        'border-radius: 8px" '
        f'srcdoc="{escape(render_page([report]))}"></iframe>'
    )


@cache
def _static(*names: str) -> str:
    folder = files(__package__) / "static"
    return "\n".join((folder / name).read_text("utf-8") for name in names)


def _digest(source: str) -> str:
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
