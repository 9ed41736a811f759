"""The temporal dependency graphs of Yao, Qiu, Min and Xue (2020)."""

import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from ...data.happening import Basis, Chronicle, Happening
from ...data.segment import Range
from ...data.source import Source
from .tokens import Detokenizer

_DOCUMENT = re.compile(r'filename:<doc id="(\d+)"[^\n]*\n(.*?)\nEDGE_LIST\n(.*?)(?:\n\n|\Z)', re.S)


def read_tdg(path: Path) -> Iterator[Source]:
    for number, sentences, edges in _DOCUMENT.findall(path.read_text(encoding="utf-8")):
        dateline, *lines = sentences.split("\n")
        words = Detokenizer()
        for sentence, line in enumerate(lines, 1):
            words.add_sentence(((sentence, n), token) for n, token in enumerate(line.split()))
        chronicle = _chronicle([edge.split("\t") for edge in edges.splitlines()], words)
        yield Source(f"tdg-{number}", words.text, _date(dateline), chronicle=chronicle)


def _date(dateline: str) -> str | None:
    try:
        return datetime.strptime(dateline.strip(), "%B %d , %Y").date().isoformat()
    except ValueError:
        return None


def _chronicle(edges: list[list[str]], words: Detokenizer) -> Chronicle:
    """Only a time that includes an event dates it. Elsewhere, the crowd's time is any bound."""

    def place(node: str) -> Range | None:
        sentence, first, last = map(int, node.split("_"))
        return words.range_of((sentence, n) for n in range(first, last + 1))

    events = {child: place(child) for child, kind, _, _ in edges if kind == "Event"}
    happenings, ordered = [], []
    for child, _, parent, relation in edges:
        if (event := events.get(child)) is None:
            continue
        if other := events.get(parent):
            if relation in ("before", "after"):
                ordered.append((event, other) if relation == "before" else (other, event))
        elif relation == "included":
            happenings.append(Happening((event,), "stated", basis=Basis("at", place(parent))))
    return Chronicle(tuple(happenings), ordered=tuple(ordered))
