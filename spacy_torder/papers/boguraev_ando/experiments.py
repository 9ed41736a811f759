"""The paper's experiments, with our rebuild of its methods. Most give one result a fold."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import compress

from ...components.tokenizer import blank_pipeline
from ...extensions.source import to_source
from ...order.labels import IS_INCLUDED
from ...training.audit.stats import corpus_stats
from ..report import Workspace
from . import data, links
from .chunker import find_chunks
from .data import Document
from .evaluation import (
    Measurements,
    gold_mentions,
    measure_events,
    measure_links,
    measure_signals,
    measure_timexes,
)
from .profiles import learn_profiles
from .rrm import FeatureIndex, classify
from .scores import Found, as_found
from .syntax import words_at
from .token_features import token_features


def corpus(workspace: Workspace) -> Measurements:
    return corpus_stats(data.timebank_files(workspace.corpora))


def timexes(workspace: Workspace) -> list[Measurements]:
    """Spans by the grammar, and types by a classifier that learns from the true spans."""
    documents = data.timebank(workspace)
    named = {document.record.name: document for document in documents}
    gold = gold_mentions(documents, lambda record: record.timexes)
    spans = [*gold, *_grammar_timexes(documents)]
    features = FeatureIndex().matrix(_span_features(named[s.document], s) for s in spans)
    folds = [named[span.document].fold for span in spans]
    types = classify(features, {i: mention.label for i, mention in enumerate(gold)}, folds)
    typed = [span._replace(label=label) for span, label in zip(spans, types, strict=True)]
    true, found = typed[: len(gold)], typed[len(gold) :]
    return [
        measure_timexes(_within(found, part), [m.label for m in _within(true, part)], part)
        for part in _by_fold(documents)
    ]


def chunks(workspace: Workspace) -> list[Measurements]:
    """Events and signals, with and without word profiling."""
    documents, with_signals = data.timebank(workspace), data.signal_corpora(workspace)
    profiles = learn_profiles(data.unlabelled_sentences(workspace))
    folds: list[Measurements] = [{"events": {}, "signals": {}} for _ in range(data.FOLDS)]
    for name, used in (("basic", None), ("profiling", profiles)):
        typed, untyped = (
            find_chunks(documents, lambda record: record.events, typed=typed, profiles=used)
            for typed in (True, False)
        )
        for fold, part in zip(folds, _by_fold(documents), strict=True):
            fold["events"][name] = measure_events(
                _within(typed, part), _within(untyped, part), part
            )
        signals = find_chunks(with_signals, lambda r: r.signals, typed=False, profiles=used)
        for fold, part in zip(folds, _by_fold(with_signals), strict=True):
            fold["signals"][name] = measure_signals(_within(signals, part), part)
    return folds


def event_time_links(workspace: Workspace) -> list[Measurements]:
    """One classifier for each distance, feature set and task, on the corpus's own mentions."""
    documents = data.timebank(workspace)
    folds: list[Measurements] = [defaultdict(dict) for _ in range(data.FOLDS)]
    for distance in links.DISTANCES:
        pairs = [pair for d in documents for pair in links.candidate_pairs(d, distance)]
        for name, (typed, untyped) in _link_systems(pairs).items():
            for number, fold in enumerate(folds):
                held = [pair.document.fold == number for pair in pairs]
                fold[str(distance)][name] = measure_links(
                    [*compress(typed, held)], [*compress(untyped, held)], [*compress(pairs, held)]
                )
    return folds


def _link_systems(pairs: Sequence[links.Pair]) -> dict[str, list[list[str]]]:
    """Return each system's labels with and without typing."""
    classifier = partial(links.classify_pairs, pairs)
    tasks = (True, False)
    return {
        "baseline": [links.closest_pair_baseline(pairs)] * 2,
        "basic": [classifier(typed=typed, with_segments=False) for typed in tasks],
        "segments": [classifier(typed=typed, with_segments=True) for typed in tasks],
        # Not the paper's, but closer to the figures that it gives for its baseline.
        "every pair": [[IS_INCLUDED] * len(pairs)] * 2,
    }


def _by_fold(documents: Sequence[Document]) -> list[list[Document]]:
    return [[d for d in documents if d.fold == fold] for fold in range(data.FOLDS)]


def _within(mentions: Sequence[Found], documents: Sequence[Document]) -> list[Found]:
    names = {document.record.name for document in documents}
    return [mention for mention in mentions if mention.document in names]


def _grammar_timexes(documents: Sequence[Document]) -> Iterator[Found]:
    nlp = blank_pipeline()
    nlp.add_pipe("torder_timex")
    for document in documents:
        doc = nlp.make_doc(document.record.text)
        doc._.dct = document.record.dct
        yield from as_found(document.record.name, to_source(nlp(doc)).timexes)


def _span_features(document: Document, span: Found) -> list[str]:
    """Describe a span as the chunker would its last word, and by all of its words."""
    sentence = next(s for s in document.sentences if span.end <= s[-1].end)
    words = words_at(sentence, span.start, span.end)
    inside = [f"inside={sentence[i].text.lower()}" for i in words]
    return [*token_features(sentence)[words[-1]], *inside]
