"""A chronology for a terminal. In a pipe or a file, each entry is one line."""

from textwrap import fill

from ..phrases import describe_dissents, describe_entry_date
from .rows import Chronology, printable, sources

#: A longer date pushes its own entry aside, and not the whole column.
_WIDEST_DATE = 28


def render_text(chronology: Chronology) -> str:
    dates = [describe_entry_date(entry) for entry in chronology.entries]
    column = min(max(map(len, dates), default=0), _WIDEST_DATE)
    lines = [chronology.title]
    for when, entry in zip(dates, chronology.entries, strict=True):
        dissents = f" (but {describe_dissents(entry)})" if entry.dissents else ""
        cited = sources(entry, with_names=len(chronology.names) > 1)
        line = f"  {when:{column}}  {printable(entry.text + dissents)}  [{cited}]"
        if chronology.width and chronology.width >= 2 * column:
            indent = " " * (column + 4)
            line = fill(line, chronology.width, subsequent_indent=indent, break_on_hyphens=False)
        lines.append(line)
    return "\n".join([*lines, ""])
