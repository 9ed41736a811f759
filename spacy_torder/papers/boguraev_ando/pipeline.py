"""`en_torder`'s method on the same folds: one fresh pipeline a fold serves every table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from spacy.language import Language

from ...data.link import Link
from ...data.mention import Mention
from ...data.source import Source
from ...extensions.source import to_source
from ...formats.docs import to_doc
from ...training.corpus import make_example
from ...training.fit import fit
from ..report import Workspace
from . import data
from .data import Document
from .evaluation import (
    Measurements,
    measure_events,
    measure_links,
    measure_signals,
    measure_timexes,
)
from .links import DISTANCES, LINKED, UNLINKED, Pair, candidate_pairs
from .scores import Found, as_found

#: Words seen in each fold's training.
WORDS = 100_000
# TimeBank has no anchors to learn from.
_COMPONENTS = ["transformer", "torder_tagger", "torder_timex", "torder_relations"]


def run_fold(fold: int, workspace: Workspace) -> Measurements:
    timebank, with_signals = data.timebank(workspace), data.signal_corpora(workspace)
    training = [_with_candidate_links(d) for d in (*timebank, *with_signals) if d.fold != fold]
    folder = workspace.work / f"boguraev-ando/en_torder-{fold + 1}"
    nlp = fit(training, folder, words=WORDS, overrides={"nlp.pipeline": _COMPONENTS})
    timebank, with_signals = ([d for d in ds if d.fold == fold] for ds in (timebank, with_signals))
    annotated = {d.record.name: _from_text(nlp, d.record) for d in (*timebank, *with_signals)}

    def found(key: str) -> list[Found]:
        names = (d.record.name for d in (with_signals if key == "signals" else timebank))
        return [m for name in names for m in as_found(name, getattr(annotated[name], key))]

    types = [label for d in timebank for label in _types_of_true_spans(nlp, d.record)]
    return {
        "timexes": measure_timexes(found("timexes"), types, timebank),
        "events": measure_events(found("events"), found("events"), timebank),
        "signals": measure_signals(found("signals"), with_signals),
        "links": _measure_links([row for d in timebank for row in _labelled_pairs(nlp, d)]),
    }


def _with_candidate_links(document: Document) -> Source:
    """Pose the paper's task: every candidate pair has a TimeML type, or `NONE`."""
    links = [Link(pair.event.id, pair.time.id, pair.label) for pair in candidate_pairs(document)]
    return replace(document.record, links=links or None)


def _from_text(nlp: Language, record: Source) -> Source:
    doc = nlp.make_doc(record.text)
    doc._.dct = record.dct
    return to_source(nlp(doc, disable=["torder_relations"]))


def _types_of_true_spans(nlp: Language, record: Source) -> list[str]:
    spans = [Mention(time.id, time.start, time.end) for time in record.timexes or ()]
    doc = to_doc(Source(record.name, record.text, record.dct, timexes=spans), nlp)
    return [span.label_ for span in nlp.get_pipe("torder_timex")(doc).spans["timexes"]]


def _labelled_pairs(nlp: Language, document: Document) -> Iterator[tuple[Pair, str, float]]:
    if pairs := list(candidate_pairs(document)):
        reference = to_doc(_with_candidate_links(document), nlp)
        doc = nlp(make_example(nlp, reference, gold_mentions=True).predicted)
        links = {(x.source.start_char, x.target.start_char): x for x in doc._.tlinks}
        for pair in pairs:
            link = links[pair.event.start, pair.time.start]
            yield pair, link.label, link.score


def _measure_links(rows: Sequence[tuple[Pair, str, float]]) -> Measurements:
    measurements = {}
    for distance in DISTANCES:
        near = [row for row in rows if row[0].distance <= distance]
        # NONE may be the likeliest label while all the types together are likelier.
        untyped = [
            UNLINKED if label == UNLINKED and chance >= 0.5 else LINKED for _, label, chance in near
        ]
        typed, pairs = [label for _, label, _ in near], [pair for pair, _, _ in near]
        measurements[str(distance)] = measure_links(typed, untyped, pairs)
    return measurements
