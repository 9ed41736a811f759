"""A spaCy document from a source."""

from bisect import bisect_right
from functools import cache
from itertools import pairwise

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..components.tokenizer import blank_pipeline
from ..data.mention import Mention
from ..data.source import Source
from ..extensions import register_extensions
from ..extensions.begins import set_clock, store_clock, store_window
from ..extensions.gold import describe, set_chronicle
from ..extensions.groups import follow_tokens
from ..extensions.links import TLINKS, store_links
from ..extensions.roles import store_role, store_sequence
from ..extensions.storage import EVENTS, FOUND, GIVEN, SIGNALS, TIMEXES, Place
from ..extensions.structure import set_structure
from ..extensions.values import fill_at, fill_evidence, set_value

_shared_blank = cache(blank_pipeline)


def to_doc(source: Source, nlp: Language | None = None) -> Doc:
    """Make a Doc that holds a source's annotation as a user's own, at its exact offsets."""
    register_extensions()
    groups = {EVENTS: source.events, TIMEXES: source.timexes, SIGNALS: source.signals}
    mentions = [(key, mention) for key, group in groups.items() for mention in group or ()]
    doc = (nlp or _shared_blank()).make_doc(source.text)
    if mentions:
        doc = _split_at(doc, {i for _, m in mentions for i in (m.start, m.end)})
    describe(doc, source.name, source.unlabelled)
    doc._.dct = source.dct
    set_structure(doc, source.structure)
    if source.chronicle:
        set_chronicle(doc, source.chronicle)
    for key, group in groups.items():
        if group is not None:
            doc.spans[key] = [_span(doc, mention) for mention in group]
    places = {m.id: Place(key, m.start, m.end) for key, m in mentions if key != SIGNALS}
    times = {m.id: (m.start, m.end, m.label) for m in source.timexes or ()}
    for mention in source.mentions():
        if mention.anchor_score is not None:
            fill_at(doc, places[mention.id], "score", mention.anchor_score)
        if mention.anchor_evidence:
            fill_evidence(doc, places[mention.id], (times[i] for i in mention.anchor_evidence))
        if mention.is_clock_given:
            set_clock(doc, places[mention.id], mention.counted_clock)
        elif mention.clock:
            store_clock(
                doc,
                places[mention.id],
                times[mention.clock[0]],
                mention.clock[1],
                mention.counted_clock,
            )
        if mention.window:
            # A kept anchor is as unsure as it was, so its window is kept with it.
            origin = GIVEN if mention.anchor else FOUND
            store_window(doc, places[mention.id], mention.window, origin)
        if mention.role:
            store_role(doc, places[mention.id], mention.role)
    ranked = sorted((e.rank, places[e.id]) for e in source.events or () if e.rank is not None)
    store_sequence(doc, [place for _, place in ranked], GIVEN)
    for label_set, links in {TLINKS: source.links, **source.other_links}.items():
        if links is not None:
            placed = (
                (places[x.source], places[x.target] if x.target else None, x.label, x.score)
                for x in links
            )
            store_links(doc, placed, label_set, GIVEN)
    follow_tokens(doc)
    return doc


def _span(doc: Doc, mention: Mention) -> Span:
    span = doc.char_span(mention.start, mention.end, label=mention.label)
    if span is None or not len(span):
        raise ValueError(f"{mention.id} ({mention.start}–{mention.end}) is not within the text.")
    for name in ("event", "timex", "anchor"):
        if (value := getattr(mention, name)) is not None:
            set_value(span, name, value)
    return span


def _split_at(doc: Doc, offsets: set[int]) -> Doc:
    """Split any token that a mention begins or ends inside."""
    cuts = sorted(offsets)
    words, spaces = [], []
    for token in doc:
        start, end = token.idx, token.idx + len(token)
        inside = cuts[bisect_right(cuts, start) : bisect_right(cuts, end - 1)]
        for a, b in pairwise([start, *inside, end]):
            words.append(token.text[a - start : b - start])
            spaces.append(b == end and bool(token.whitespace_))
    return doc if len(words) == len(doc) else Doc(doc.vocab, words=words, spaces=spaces)
