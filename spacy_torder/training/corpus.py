"""Read annotated documents as examples. Unlike `spacy.Corpus.v1`, this keeps creation dates."""

import random
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, DocBin, Span
from spacy.training import Example
from spacy.util import registry

from ..extensions import creation_time, register_extensions
from ..extensions.gold import chronicle_of
from ..extensions.groups import mentions_of
from ..extensions.links import ASKED, given_label_sets, placed_links, store_links
from ..extensions.storage import EVENTS, GIVEN, TIMEXES
from ..extensions.structure import given_structure, set_structure
from ..extensions.values import get_value, set_value

Reader = Callable[[Language], Iterable[Example]]


@registry.readers("spacy_torder.Corpus.v1")
def make_corpus(path: Path | None, gold_mentions: bool = False) -> Reader:
    """Read documents to score on, from raw text or with their gold events and times."""
    return partial(_scoring_examples, path=path, gold_mentions=gold_mentions)


@registry.readers("spacy_torder.TrainingCorpus.v1")
def make_training_corpus(
    path: Path | None,
    repeats: dict[str, float],
    predicted_times: float,
    undated: float,
    shifted: float = 0.0,
    extra: Path | None = None,
    stories: Path | None = None,
) -> Reader:
    """Read documents to learn from, at `path`, `extra` and `stories`.

    `repeats` says how often the documents of a file are seen in an epoch, by the file's stem. The
    shares `predicted_times` and `undated` of them come with the grammar's time expressions in
    place of the gold ones, and without their creation date.
    """
    # Every config that release 0.1.0 stored says `shifted = 0.0`.
    if shifted:
        raise ValueError("Dates are no longer shifted: remove `shifted` from [corpora.train].")
    cache: list[Example] = []

    def read(nlp: Language) -> list[Example]:
        # spaCy reads the corpus once for each component that it initializes.
        if not cache:
            draw = random.Random(0)
            for source in (path, *filter(None, (extra, stories))):
                for reference in _repeated(read_documents(source, nlp), repeats):
                    cache.append(_training_example(nlp, reference, predicted_times, undated, draw))
        return cache

    return read


def make_example(nlp: Language, reference: Doc, *, gold_mentions: bool) -> Example:
    """With `gold_mentions`, the pipeline is given the events, the times and the pairs to label."""
    doc = _same_tokens(reference) if gold_mentions else nlp.make_doc(reference.text)
    doc._.dct = creation_time(reference)
    set_structure(doc, given_structure(reference))
    if gold_mentions:
        for key in {EVENTS, TIMEXES} & set(reference.spans):
            doc.spans[key] = [Span(doc, s.start, s.end, s.label) for s in reference.spans[key]]
        for time, gold in zip(
            doc.spans.get(TIMEXES, ()), reference.spans.get(TIMEXES, ()), strict=True
        ):
            if timex := get_value(gold, "timex"):
                set_value(time, "timex", timex)
        places = mentions_of(reference)
        sets = given_label_sets(reference)
        pairs = {link[:2]: None for name in sets for link in placed_links(reference, name, places)}
        store_links(doc, ((*pair, "", 1.0) for pair in pairs), ASKED, GIVEN)
    return Example(doc, reference)


def read_documents(path: Path | None, nlp: Language) -> Iterator[tuple[Path, Doc]]:
    """Yield each document, with its file, from a DocBin or from a folder of them."""
    register_extensions()
    if path is None or not Path(path).exists():
        raise ValueError(f"There is no corpus at {path}.")
    files = sorted(Path(path).rglob("*.spacy")) if Path(path).is_dir() else [Path(path)]
    for file in files:
        for doc in DocBin().from_disk(file).get_docs(nlp.vocab):
            yield file, doc


def _scoring_examples(nlp: Language, path: Path | None, gold_mentions: bool) -> Iterator[Example]:
    for _, reference in read_documents(path, nlp):
        yield make_example(nlp, reference, gold_mentions=gold_mentions)


def _repeated(documents: Iterable[tuple[Path, Doc]], repeats: dict[str, float]) -> Iterator[Doc]:
    """The text decides the draw, so that a teacher and its student get the same documents."""
    for file, doc in documents:
        if doc.text.strip():
            yield from [doc] * int(repeats.get(file.stem, 1) + random.Random(doc.text).random())


def _training_example(
    nlp: Language, reference: Doc, predicted_times: float, undated: float, draw: random.Random
) -> Example:
    grammar = nlp.get_pipe("torder_timex") if nlp.has_pipe("torder_timex") else None
    doc = _same_tokens(reference)
    is_undated = grammar and draw.random() < undated
    doc._.dct = None if is_undated else creation_time(reference)
    set_structure(doc, given_structure(reference))
    # The times of a document that has a chronicle are predicted already.
    is_predicted = draw.random() < predicted_times and not chronicle_of(reference)
    if grammar and (is_undated or is_predicted):
        doc = grammar(doc)
    return Example(doc, reference)


def _same_tokens(doc: Doc) -> Doc:
    words, spaces = [token.text for token in doc], [bool(token.whitespace_) for token in doc]
    return Doc(doc.vocab, words=words, spaces=spaces)
