"""Chronicles name only some events, and no times. A trained pipeline supplies the rest."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ...data.event import HYPOTHETICAL
from ...data.happening import Chronicle
from ...data.mention import Mention
from ...data.segment import Range
from ...data.source import Source
from ...extensions.source import to_source
from ...extensions.storage import EVENTS
from ...formats.docs import to_doc

_TAGGING = ("torder_encoder", "torder_tagger", "torder_timex")
#: A tagger that knows only news is unsure of many true events in other texts.
_EVENT_THRESHOLD = 0.35


def tagged(nlp: Language, records: Iterable[Source]) -> Iterator[Source]:
    tagger: Any = nlp.get_pipe("torder_tagger")
    tagger.event_threshold = _EVENT_THRESHOLD
    others = [name for name in nlp.pipe_names if name not in _TAGGING]
    for record in records:
        assert record.chronicle is not None
        doc = nlp(to_doc(record, nlp), disable=others)
        chronicle = _add_events(doc, record.chronicle)
        # The tagger gives its class and attributes to the events that were added.
        described = to_source(doc)
        found = to_source(tagger(doc))
        entries = {m for h in chronicle.happenings if h.is_entry for m in h.mentions}
        events = [_as_real(e) if (e.start, e.end) in entries else e for e in found.events or ()]
        yield replace(
            record,
            events=events,
            timexes=described.timexes,
            signals=found.signals,
            chronicle=chronicle,
        )


def _add_events(doc: Doc, chronicle: Chronicle) -> Chronicle:
    """Move each labelled mention to the event that it overlaps, or make it an event."""
    events = {(span.start_char, span.end_char): span for span in doc.spans[EVENTS]}
    found = sorted(events)

    def moved(mention: Range) -> Range | None:
        index = bisect_right(found, mention[0], key=lambda event: event[1])
        if index < len(found) and found[index][0] < mention[1]:
            return found[index]
        span = doc.char_span(*mention, alignment_mode="expand")
        if span is None or len(span.text.split()) != 1:
            return None
        overlapped = (e for e in events if e[0] < span.end_char and span.start_char < e[1])
        place = next(overlapped, (span.start_char, span.end_char))
        events.setdefault(place, span)
        return place

    happenings = [
        replace(happening, mentions=mentions)
        for happening in chronicle.happenings
        if (mentions := tuple(dict.fromkeys(filter(None, map(moved, happening.mentions)))))
    ]
    ordered = [(a, b) for pair in chronicle.ordered for a, b in [map(moved, pair)] if a and b]
    doc.spans[EVENTS] = [events[place] for place in sorted(events)]
    return replace(chronicle, happenings=tuple(happenings), ordered=tuple(ordered))


def _as_real(event: Mention) -> Mention:
    if event.event and event.event.modality == HYPOTHETICAL:
        return replace(event, event=replace(event.event, modality=None))
    return event
