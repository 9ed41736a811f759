"""A Doc's text and annotation as plain data."""

from spacy.tokens import Doc, Span

from ..data.link import Link
from ..data.mention import Mention
from ..data.source import Source
from .begins import claimed_window, counted_clock
from .dct import creation_time
from .gold import name_of, unlabelled_parts
from .groups import mentions_of
from .links import TLINKS, given_label_sets, has_given_links, placed_links
from .roles import rank_at, role_at
from .storage import EVENTS, SIGNALS, TIMEXES, Place
from .structure import given_structure
from .values import get_evidence, is_given, value_at

_ID_PREFIXES = {EVENTS: "e", TIMEXES: "t", SIGNALS: "s"}


def to_source(doc: Doc) -> Source:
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
    return Source(
        name_of(doc), doc.text, dct.isoformat() if dct else None,
        mentions.get(EVENTS), mentions.get(TIMEXES), mentions.get(SIGNALS),
        tlinks if tlinks or has_given_links(doc, TLINKS) else None, links, unlabelled_parts(doc),
        structure=given_structure(doc),
    )  # fmt: skip


def _mention(span: Span, place: Place, ids: dict[Place, str]) -> Mention:
    doc, evidence, clock = span.doc, list[str](), None
    if place.group == EVENTS:
        times = (Place(TIMEXES, time.start_char, time.end_char) for time in get_evidence(span))
        evidence = [ids[time] for time in times if time in ids]
        if stored := value_at(doc, place, "clock"):
            time = Place(TIMEXES, place.start + stored[0], place.start + stored[1])
            clock = (ids[time], stored[2]) if time in ids else None
    is_clock_given = is_given(doc, place, "clock")
    return Mention(
        ids[place],
        place.start,
        place.end,
        span.label_,
        event=value_at(doc, place, "event"),
        timex=value_at(doc, place, "timex"),
        anchor=value_at(doc, place, "anchor"),
        anchor_score=value_at(doc, place, "score"),
        anchor_evidence=tuple(evidence),
        clock=clock,
        window=claimed_window(doc, place),
        counted_clock=counted_clock(doc, place) if clock or is_clock_given else None,
        is_clock_given=is_clock_given,
        rank=rank_at(doc, place),
        role=role_at(doc, place),
    )
