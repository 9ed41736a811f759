"""A document's windows, clocks, order and chronology against its labelled chronicle."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from math import inf

from spacy.tokens import Doc, Span
from spacy.training import Example

from ..data.happening import Happening
from ..data.segment import Range
from ..extensions.gold import chronicle_of
from ..order.days import ANY_DAY, Days
from .counts import Counts, Metrics, Scores, f_score, share

#: Order is judged on entries that are at most this many steps apart. The rest follows.
_NEAR_STEPS = 2


def judge(entry: Happening, claimed: Days) -> str:
    """Return `right`, `vague` or `wrong`, or `open` if the label has no closed window to meet."""
    true, shared = entry.days.width, entry.days.shared(claimed).width
    if shared <= 0:
        return "wrong"
    if true == inf:
        return "wrong" if claimed.width == 1 else "open"
    if entry.kind != "about" and shared < true / 3:
        return "wrong"  # It is more exact than the text allows.
    return "right" if claimed.width <= true * (2 if entry.kind == "stated" else 3) else "vague"


def _count(example: Example) -> Counts:
    chronicle, doc = chronicle_of(example.reference), example.predicted
    if chronicle is None or not chronicle.has_entries:
        return Counter()
    entries = [happening for happening in chronicle.happenings if happening.is_entry]
    timeline = list(doc._.timeline)
    found = {entry: next(_naming(entry, timeline), None) for entry in entries}
    origin = next((found[entry] for entry in entries if entry.kind == "origin"), None)
    counts: Counts = Counter(_order(found, timeline))
    for entry, event in found.items():
        if entry.kind != "origin":
            counts.update(_dates(entry, event, _claim(doc, entry, event, origin)))
    counts.update(rows=len(doc._.chronology), labelled=len(entries))
    for row in doc._.chronology:
        lead = row.mentions[0]
        if named := next((e for e in entries if any(_naming(e, [lead]))), None):
            entries.remove(named)
            verdict = judge(named, _claim(doc, named, lead, origin))
            counts.update(chosen=1, dated=named.kind == "origin" or verdict in ("right", "open"))
    return counts


def _naming(entry: Happening, events: Sequence[Span]) -> Iterator[Span]:
    """Yield the events on its mentions, and then any other event of its statement."""
    places: tuple[Range, ...] = (*entry.mentions, *entry.statement[-1:])
    for start, end in places:
        yield from (event for event in events if event.start_char < end and start < event.end_char)


def _claim(doc: Doc, entry: Happening, event: Span | None, origin: Span | None) -> Days:
    if event is None or (origin is None and not entry.on_calendar):
        return ANY_DAY
    if entry.on_calendar:
        return Days.of(event._.window.first, event._.window.last)
    return Days.of_counts(*doc._.timeline.days_between(origin, event))


def _dates(entry: Happening, event: Span | None, claimed: Days) -> Iterator[object]:
    verdict = judge(entry, claimed)
    yield from ("entries", verdict, entry.kind, (entry.kind, verdict))
    if entry.days.width < inf:
        yield "closed"
    if entry.clock:
        clock = event._.clock if event and verdict != "wrong" else None
        yield from ("clocks", ("clocks", bool(clock) and f"{clock:%H:%M}" == entry.clock))


def _order(found: dict[Happening, Span | None], timeline: Sequence[Span]) -> Iterator[object]:
    ranks = {event.start_char: rank for rank, event in enumerate(timeline)}
    for (a, x), (b, y) in permutations(found.items(), 2):
        if a.step is not None and b.step is not None and 0 < b.step - a.step <= _NEAR_STEPS:
            is_right = bool(x and y and ranks[x.start_char] < ranks[y.start_char])
            for scope in ("pairs", "flashbacks")[: 1 + (a.mentions[0] > b.mentions[0])]:
                yield from (scope, (scope, is_right))


def _summarise(counts: Counts) -> Scores:
    return {
        "window_right": share(counts["right"], counts["closed"]),
        "window_stated": share(counts["stated", "right"], counts["stated"]),
        "window_wrong": share(counts["wrong"], counts["entries"]),
        "clock_right": share(counts["clocks", True], counts["clocks"]),
        "entry_order": share(counts["pairs", True], counts["pairs"]),
        "flashback_order": share(counts["flashbacks", True], counts["flashbacks"]),
        "selection_f": f_score(counts["chosen"], counts["rows"], counts["labelled"]),
        "chronology_f": f_score(counts["dated"], counts["rows"], counts["labelled"]),
    }


score_chronologies = Metrics(_count, _summarise)
