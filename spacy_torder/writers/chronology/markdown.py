"""A chronology as a Markdown table."""

import re

from ..phrases import describe_entry
from .rows import HEADINGS, LEGEND, Chronology, is_inferred, printable, sources

# Besides markup: what a code host would make a link, a formula, or a notice to a user.
_SPECIAL = re.compile(r"[\\`*_\[\]<>|~&$@#]|:(?=//)|(?<=www)\.")


def render_markdown(chronology: Chronology) -> str:
    rows = [HEADINGS, ("---",) * 3]
    for entry in chronology.entries:
        when, what, cited = map(_escaped, (describe_entry(entry), entry.text, sources(entry)))
        rows.append((f"*{when}*" if is_inferred(entry) else when, what, cited))
    table = (f"| {' | '.join(row)} |" for row in rows)
    legend = ["", LEGEND] * any(map(is_inferred, chronology.entries))
    return "\n".join([f"# {_escaped(chronology.title)}", "", *table, *legend, ""])


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", printable(text))
