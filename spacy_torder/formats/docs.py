"""Between records and spaCy documents."""

from bisect import bisect_right
from functools import cache
from itertools import pairwise

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Span

from ..components.tokenizer import make_tokenizer
from ..extensions import creation_time, register_extensions
from ..extensions.gold import describe, name_of, unlabelled_parts
from ..extensions.groups import mentions_of
from ..extensions.links import TLINKS, given_label_sets, has_given_links, placed_links, store_links
from ..extensions.storage import EVENTS, GIVEN, SIGNALS, TIMEXES, Place
from ..extensions.values import fill_at, fill_evidence, get_evidence, set_value, value_at
from .record import Link, Mention, Record

_ID_PREFIXES = {EVENTS: "e", TIMEXES: "t", SIGNALS: "s"}


def to_doc(record: Record, nlp: Language | None = None) -> Doc:
    """Make a Doc that holds a record's annotation as a user's own, at its exact offsets."""
    register_extensions()
    groups = {EVENTS: record.events, TIMEXES: record.timexes, SIGNALS: record.signals}
    mentions = [(key, mention) for key, group in groups.items() for mention in group or ()]
    doc = (nlp or _blank_pipeline()).make_doc(record.text)
    doc = _split_at(doc, {i for _, m in mentions for i in (m.start, m.end)})
    describe(doc, record.name, record.unlabelled)
    doc._.dct = record.dct
    for key, group in groups.items():
        if group is not None:
            doc.spans[key] = [_span(doc, mention) for mention in group]
    places = {m.id: Place(key, m.start, m.end) for key, m in mentions if key != SIGNALS}
    times = {m.id: (m.start, m.end, m.label) for m in record.timexes or ()}
    for mention in record.mentions():
        if mention.anchor_score is not None:
            fill_at(doc, places[mention.id], "score", mention.anchor_score)
        if mention.anchor_evidence:
            fill_evidence(doc, places[mention.id], (times[i] for i in mention.anchor_evidence))
        if mention.clock:
            start, end, _ = times[mention.clock[0]]
            clock = start - mention.start, end - mention.start, mention.clock[1]
            fill_at(doc, places[mention.id], "clock", clock)
    for label_set, links in {TLINKS: record.links, **record.other_links}.items():
        if links is not None:
            placed = (
                (places[x.source], places[x.target] if x.target else None, x.label, x.score)
                for x in links
            )
            store_links(doc, placed, label_set, GIVEN)
    return doc


def to_record(doc: Doc) -> Record:
    """Return a Doc's annotation as plain data, with ids `e1`, `t1`, `s1`, … in text order."""
    groups = {key: mentions_of(doc, key) for key in _ID_PREFIXES if key in doc.spans}
    ids = {
        place: f"{_ID_PREFIXES[key]}{number}"
        for key, group in groups.items()
        for number, place in enumerate(group, 1)
    }
    mentions = {
        key: [_mention(span, place, ids) for place, span in group.items()]
        for key, group in groups.items()
    }
    linked = mentions_of(doc)
    links = {
        label_set: [
            Link(ids[source], ids[target] if target else None, label, score)
            for source, target, label, score in placed_links(doc, label_set, linked)
        ]
        for label_set in (TLINKS, *given_label_sets(doc))
    }
    tlinks = links.pop(TLINKS)
    dct = creation_time(doc)
    return Record(
        name_of(doc), doc.text, dct.isoformat() if dct else None,
        mentions.get(EVENTS), mentions.get(TIMEXES), mentions.get(SIGNALS),
        tlinks if tlinks or has_given_links(doc, TLINKS) else None, links, unlabelled_parts(doc),
    )  # fmt: skip


@cache
def _blank_pipeline() -> Language:
    nlp = spacy.blank("en")
    nlp.tokenizer = make_tokenizer(nlp)
    return nlp


def _mention(span: Span, place: Place, ids: dict[Place, str]) -> Mention:
    values = (value_at(span.doc, place, name) for name in ("event", "timex", "anchor", "score"))
    mention = Mention(ids[place], place.start, place.end, span.label_, *values)
    if place.group == EVENTS:
        times = (Place(TIMEXES, time.start_char, time.end_char) for time in get_evidence(span))
        mention.anchor_evidence = tuple(ids[time] for time in times if time in ids)
        if clock := value_at(span.doc, place, "clock"):
            time = Place(TIMEXES, place.start + clock[0], place.start + clock[1])
            mention.clock = (ids[time], clock[2]) if time in ids else None
    return mention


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
