"""A Doc as the writers need it."""

from collections.abc import Iterable

from spacy.tokens import Doc, Span

from ..chronology.ordering import sort_keys
from ..data.report import Report, Shown, TimelineEvent
from ..data.source import Source
from ..writers.html import render_for_notebook
from .begins import get_clock, get_window
from .clauses import clause_of
from .groups import mentions_of
from .sentences import sentence_starts
from .source import to_source
from .storage import EVENTS, TIMEXES
from .structure import structure_of
from .views import DocMentions


def to_report(
    doc: Doc, events: Iterable[Span] | None = None, *, source: Source | None = None
) -> Report:
    """Give a document a timeline of some of its events, by default all.

    Pass `to_source(doc)` if it is at hand.
    """
    source, mentions = source or to_source(doc), DocMentions(doc)
    chronology = mentions.chronology()
    keys = sort_keys(chronology)
    by_offsets = {(event.start, event.end): event for event in source.events or ()}

    def placed(event: Span) -> TimelineEvent:
        mention, node = by_offsets[event.start_char, event.end_char], mentions.number_of(event)
        clock = chronology.items[node].clock
        minutes = (clock.first, clock.last) if clock else None
        return TimelineEvent(
            mention, _clause(event), node, get_window(event), get_clock(event), minutes, keys[node]
        )

    if events is None:
        events = mentions.mentions(chronology.events_in_order)
    # A pipeline of rules alone has only time expressions to show.
    times = () if EVENTS in doc.spans else mentions_of(doc, TIMEXES).values()
    return Report(
        source,
        tuple(map(placed, events)),
        tuple(map(Shown, source.timexes or (), map(_clause, times))),
        tuple(doc[i].idx for i in sentence_starts(doc).tolist()),
        chronology.state(),
        structure_of(doc),
    )


def notebook_page(doc: Doc) -> str:
    return render_for_notebook(to_report(doc))


def _clause(mention: Span) -> tuple[int, int]:
    clause = clause_of(mention)
    return clause.start_char, clause.end_char
