"""The paper's experiments. Each gives counts by document, which the tables add up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language

from ...data.link import Link
from ...data.source import Source
from ...extensions.source import to_source
from ...formats.docs import to_doc
from ...order.anchor import Anchor
from ...order.induce import induce
from ...order.labels import invert
from ...scoring.anchors import is_partial_match
from ...training.corpus import make_example
from ...training.fit import fit
from ..report import Workspace
from . import data
from .data import EVENT_DATE, EVENT_TIME, RELEASED, TLINK, TORDER
from .scores import ALL, IMPRECISE, PRECISE, ByDocument, key
from .selection import make_most_precise_link

CONFIG = Path("configs/sdp_lstm.cfg")
#: Passes over the training documents.
EPOCHS = 10
SINGLE_DAY, ANY_ANCHOR, TRIVIAL = "single-day", "any anchor", "trivial"

_SEEDS = 3
_SOURCES = {EVENT_DATE: {"times": False}, EVENT_TIME: {"creation_date": False}, ALL: {}}
_Anchors = dict[str | None, Anchor | None]


def induction(workspace: Workspace) -> ByDocument:
    """Compare TORDERs with TLINKs, and count the pairs at any distance."""
    return {record.name: _induction(record) for record in data.documents(workspace.corpora)}


def oracles(workspace: Workspace) -> dict[str, ByDocument]:
    """Select anchors from gold links, and put every event on the creation date."""
    records = data.documents(workspace.corpora)
    results: dict[str, ByDocument] = {
        scheme: {r.name: _selections(r, r.other_links[scheme]) for r in records}
        for scheme in (TORDER, TLINK, RELEASED)
    }
    return results | {TRIVIAL: {record.name: _trivial(record) for record in records}}


def two_steps(scheme: str, workspace: Workspace) -> dict[str, Any]:
    """Cross-validate the Bi-LSTM, and the anchors that are selected from its links.

    The test documents are also scored under other seeds.
    """
    folds = [_run(scheme, fold, 0, workspace) for fold in range(data.FOLDS)]
    return {
        "folds": {name: counts for fold in folds for name, counts in fold.items()},
        "seeds": [_run(scheme, 0, seed, workspace) for seed in range(_SEEDS)],
    }


def on_released(workspace: Workspace) -> list[ByDocument]:
    """Train and score on the authors' own TORDERs, under each seed."""
    return [_run(RELEASED, 0, seed, workspace) for seed in range(_SEEDS)]


def _run(scheme: str, fold: int, seed: int, workspace: Workspace) -> ByDocument:
    training, held = data.split(data.documents(workspace.corpora), fold)
    name = f"cheng-miyao/{scheme.lower()}-fold{fold}-seed{seed}"
    run = partial(train_and_score, scheme, training, held, workspace.work / name, seed)
    results: ByDocument = workspace.cached(name, run)
    return results


def train_and_score(
    scheme: str, training: Sequence[Source], held: Sequence[Source], folder: Path, seed: int = 0
) -> ByDocument:
    words = EPOCHS * sum(len(record.text.split()) for record in training)
    records = [data.under(scheme, record) for record in training]
    nlp = fit(records, folder, words=words, config=CONFIG, overrides={"system.seed": seed})
    results: ByDocument = {}
    for record in held:
        _, links = _annotate(nlp, record)
        results[record.name] = _confusions(record, scheme, links) + _selections(record, links)
    return results


def shipped(workspace: Workspace) -> dict[str, ByDocument]:
    """Score `en_torder` on the test documents: it has learnt from the others."""
    nlp = spacy.load("en_torder")
    component: Any = nlp.get_pipe("torder_anchors")
    results: dict[str, ByDocument] = {TORDER: {}, TLINK: {}}
    for record in data.split(data.documents(workspace.corpora), 0)[1]:
        counts: Counter[str] = Counter()
        for candidates in (SINGLE_DAY, ANY_ANCHOR):
            component.multi_day = candidates == ANY_ANCHOR
            anchors, tlinks = _annotate(nlp, record)
            counts += _matches(record, anchors, candidates)
        anchors = data.anchors_of(record) | anchors
        torders = data.induced(record.other_links[TLINK], anchors)
        counts += _at_any_distance(record, anchors)
        counts += _confusions(record, TORDER, torders) + _against_tlinks(record, TORDER, torders)
        results[TORDER][record.name] = counts
        results[TLINK][record.name] = _confusions(record, TLINK, tlinks) + _selections(
            record, tlinks
        )
    return results


def _induction(record: Source) -> Counter[str]:
    counts: Counter[str] = Counter()
    for scheme, links in record.other_links.items():
        counts += _against_tlinks(record, scheme, links)
    return counts + _at_any_distance(record, data.anchors_of(record))


def _at_any_distance(record: Source, anchors: _Anchors) -> Counter[str]:
    pairs = combinations(anchors, 2)
    links = (Link.between(a, b, induce(anchors[a], anchors[b])) for a, b in pairs)
    return Counter(key("any distance", kind, x.label) for kind, x in data.by_kind(links, record))


def _against_tlinks(record: Source, scheme: str, links: Sequence[Link]) -> Counter[str]:
    """Count labels by the pair's kind and TLINK."""
    tlinks = {(link.source, link.target): link.label for link in record.other_links[TLINK]}
    return Counter(
        key(scheme, kind, link.label, tlinks[link.source, link.target])
        for kind, link in data.by_kind(links, record)
        if (link.source, link.target) in tlinks
    )


def _annotate(nlp: Language, record: Source) -> tuple[_Anchors, list[Link]]:
    """Return the events' anchors and the dense pairs' labels, given the gold mentions."""
    reference = to_doc(data.under(TLINK, record), nlp)
    found = to_source(nlp(make_example(nlp, reference, gold_mentions=True).predicted))
    ids = {new.id: old.id for new, old in zip(found.mentions(), record.mentions(), strict=True)}
    links = [
        replace(link, source=ids[link.source], target=link.target and ids[link.target])
        for link in found.links or ()
    ]
    return {ids[event.id]: event.anchor for event in found.events or ()}, links


def _confusions(record: Source, scheme: str, links: Sequence[Link]) -> Counter[str]:
    """Count gold against found labels. A pair keeps the direction that it has in the corpus."""
    found: dict[tuple[str | None, str | None], str] = {}
    for link in links:
        found[link.source, link.target] = link.label
        found[link.target, link.source] = invert(link.label)
    return Counter(
        key("pairs", kind, gold.label, found[gold.source, gold.target])
        for kind, gold in data.by_kind(record.other_links[scheme], record)
        if kind != data.NO_EVENT
    )


def _selections(record: Source, links: list[Link]) -> Counter[str]:
    doc = to_doc(replace(record, links=links, other_links={}))
    ids = {event.start: event.id for event in record.events or ()}
    counts: Counter[str] = Counter()
    for source, options in _SOURCES.items():
        selected = make_most_precise_link(**options)(doc)
        counts += _matches(record, {ids[x.event.start]: x.anchor for x in selected}, source)
    return counts


def _trivial(record: Source) -> Counter[str]:
    anchors = data.anchors_of(record)
    return _matches(record, dict.fromkeys(anchors, anchors[None]), ALL)


def _matches(record: Source, anchors: _Anchors, source: str) -> Counter[str]:
    """Score the single-day events, as the paper does."""
    counts: Counter[str] = Counter()
    for event in record.events or ():
        if (gold := event.anchor) and not gold.multi_day:
            found = anchors[event.id]
            near = "partial" if is_partial_match(found, gold) else "wrong"
            precision = PRECISE if gold.begin.is_precise else IMPRECISE
            counts[key("anchors", source, precision, "exact" if found == gold else near)] += 1
    return counts
