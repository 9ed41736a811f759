"""Write the TORDER of every pair as CSV."""

import csv
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple, TextIO

from ..order.anchor import Anchor
from ..order.induce import induce
from .cells import as_text

COLUMNS = ("document", "source", "target", "torder")


class Anchored(NamedTuple):
    name: str
    anchor: Anchor | None
    is_event: bool


def write_torders(documents: Mapping[str, Sequence[Anchored]], stream: TextIO) -> None:
    """Write each document's event–event and event–time pairs, in the order given."""
    stream.write(",".join(COLUMNS) + "\n")
    writer = csv.writer(stream, quoting=csv.QUOTE_ALL, lineterminator="\n")
    for document, mentions in documents.items():
        name = as_text(document)
        for a, b in combinations([m._replace(name=as_text(m.name)) for m in mentions], 2):
            if a.is_event or b.is_event:
                writer.writerow((name, a.name, b.name, induce(a.anchor, b.anchor)))
