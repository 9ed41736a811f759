"""The tagger's labels for each word, to and from mentions."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from spacy.tokens import Doc, Span

from ..data.event import HYPOTHETICAL, Event
from ..extensions.gold import unlabelled_parts
from ..extensions.storage import EVENTS, SIGNALS, TIMEXES
from ..extensions.values import get_value
from .arrays import Floats, Ints
from .layout import Layout

#: Each field is one softmax. That of a span group holds these two, then a label for each opener.
Fields = dict[str, list[str]]
_OUTSIDE, _INSIDE = "-", "+"
_MODALS = ("can", "could", "may", "might", "must", "should", "would")
_ATTRIBUTES = ("tense", "aspect", "polarity", "modality", HYPOTHETICAL)
UNLABELLED = -1


def collect_fields(docs: Iterable[Doc]) -> Fields:
    seen: dict[str, set[str]] = {key: set() for key in (EVENTS, TIMEXES, SIGNALS, *_ATTRIBUTES)}
    for doc in docs:
        for key in (EVENTS, TIMEXES, SIGNALS):
            seen[key].update(span.label_ for span in doc.spans.get(key, ()))
        for span in doc.spans.get(EVENTS, ()):
            for name, value in _attributes(get_value(span, "event")).items():
                seen[name].add(value)
    defaults = _attributes(Event())
    return {
        name: sorted(values | {defaults[name]})
        if name in defaults
        else [_OUTSIDE, _INSIDE, *sorted(values)]
        for name, values in seen.items()
    }


def gold_tags(reference: Doc, layout: Layout, fields: Fields) -> dict[str, Ints]:
    """Return, for each field, the index of each word's label, or `UNLABELLED`."""
    tags = {name: np.full(len(layout), UNLABELLED) for name in fields}
    missing = unlabelled_parts(reference)
    for key in {EVENTS, TIMEXES, SIGNALS} & set(reference.spans):
        spans = list(reference.spans[key])
        firsts, ends = layout.words_at((span.start_char, span.end_char) for span in spans)
        if key not in missing:
            tags[key][:] = fields[key].index(_OUTSIDE)
        for span, first, end in zip(spans, firsts, ends, strict=True):
            labels = _attributes(get_value(span, "event")) if key == EVENTS else {}
            if key not in missing:
                tags[key][first:end] = fields[key].index(_INSIDE)
            for name, label in {key: span.label_, **labels}.items():
                if name not in missing:
                    known = label in fields[name]
                    tags[name][first] = fields[name].index(label) if known else UNLABELLED
    return tags


def decode_spans(
    doc: Doc, layout: Layout, chances: Floats, labels: Sequence[str], threshold: float
) -> Iterator[Span]:
    """Yield each run of words whose chance of being in a mention is above `threshold`."""
    if len(labels) <= 2:
        return
    marked = 1 - chances[:, 0] > threshold
    continues = marked & (chances[:, 1] > chances[:, 2:].sum(axis=1))
    continues &= np.roll(marked, 1) & (np.diff(layout.sentences, prepend=-1) == 0)
    firsts = np.flatnonzero(marked & ~continues)
    stops = np.flatnonzero(np.append(~continues, True))
    lasts = stops[np.searchsorted(stops, firsts, "right")] - 1
    names = best_labels(chances[firsts], labels)
    for first, last, name in zip(layout.tokens[firsts], layout.tokens[lasts], names, strict=True):
        yield Span(doc, first, last + 1, name)


def best_labels(chances: Floats, labels: Sequence[str]) -> list[str]:
    """Return the label of each mention that opens at the given words."""
    if len(labels) <= 2:
        return [""] * len(chances)
    return [labels[index + 2] for index in chances[:, 2:].argmax(axis=1)]


def decode_events(chances: dict[str, Floats], words: Ints, fields: Fields) -> Iterator[Event]:
    columns = ([fields[n][i] for i in chances[n][words].argmax(axis=1)] for n in _ATTRIBUTES)
    for tense, aspect, polarity, modal, hypothetical in zip(*columns, strict=True):
        yield Event(tense, aspect, polarity, modal or hypothetical or None)


def _attributes(event: Event | None) -> dict[str, str]:
    if event is None:
        return {}
    modal = event.modality if event.modality in _MODALS else ""
    values = (
        event.tense,
        event.aspect,
        event.polarity,
        modal,
        HYPOTHETICAL if event.modality else "",
    )
    return dict(zip(_ATTRIBUTES, map(str, values), strict=True))
