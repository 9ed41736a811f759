"""What all formats of a chronology share."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ...chronology.entry import Entry, Passage
from ...data.report import Report
from ..cells import one_line

HEADINGS = "Date", "What happened", "Source"
#: Marks an Office file as ours, so that it is not read back as a document.
GENERATOR = "torder chronology"
LEGEND = "A date in italics is inferred from the events around it. The sources state the others."

_NOT_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")


class Chronology(NamedTuple):
    entries: Sequence[Entry[Passage]]
    #: The documents' short names.
    names: Sequence[str]
    #: Only the page, which shows the texts, needs them.
    reports: Sequence[Report] = ()
    #: Of the terminal, if it is written to one.
    width: int | None = None

    @property
    def title(self) -> str:
        count, names = len(self.entries), self.names
        subject = names[0] or "1 document" if len(names) == 1 else f"{len(names)} documents"
        return printable(
            f"Chronology of {subject} ({count} {'entry' if count == 1 else 'entries'})"
        )


def printable(text: str) -> str:
    return _NOT_XML.sub("\ufffd", one_line(text))


def is_inferred(entry: Entry[Passage]) -> bool:
    window = entry.window
    return bool(window.first or window.last) and not (window.stated or entry.day)


def sources(entry: Entry[Passage], *, with_names: bool = True) -> str:
    """Name each document once: `a.pdf, p. 3, p. 7; b.md, Summary`."""
    places: dict[str, dict[str, None]] = defaultdict(dict)
    for document, place in entry.citations:
        places[document][place] = None
    cited = (filter(None, (name * with_names, *within)) for name, within in places.items())
    return printable("; ".join(map(", ".join, cited)))
