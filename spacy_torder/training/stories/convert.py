"""Split the story head's documents, complete their labels, and write each part as a DocBin."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from spacy.language import Language

from ...components.tokenizer import blank_pipeline
from ...data.source import Source
from ..convert import write_docbin
from ..corpora import Corpora
from ..readers.ecb import DEV_TOPICS, Article, checked_sentences, digest, storyline
from ..readers.tdg import read_tdg
from ..splits import DENSE_TEST, check_no_leak
from .labels import read_chronologies
from .tagging import tagged

#: ECB+'s articles are grouped this many times, each time with other partners.
_DIGEST_ROUNDS, _ARTICLES_PER_DIGEST = 3, 8


def convert_stories(
    nlp: Language,
    corpora: Path,
    texts: Path,
    labels: Path,
    output: Path,
    report: Callable[[str], object] = print,
) -> None:
    parts = defaultdict(list)
    for split, genre, record in read_chronologies(labels, texts, corpora):
        parts[f"{split}/{genre}"].append(record)
    for part, record in _labelled_by_people(corpora):
        parts[part].append(record)
    news = Corpora(corpora)
    tests = [record for part in parts if part.startswith("test/") for record in parts[part]]
    tests += [*news.platinum(), *(r for r in news.timebank() if r.name in DENSE_TEST)]
    check_no_leak((r for part in parts if part.startswith("train/") for r in parts[part]), tests)
    for part, records in sorted(parts.items()):
        write_docbin(tagged(nlp, records), blank_pipeline(), output / f"{part}.spacy")
        entries = sum(h.is_entry for r in records if r.chronicle for h in r.chronicle.happenings)
        words = sum(len(record.text.split()) for record in records)
        report(f"{part}: {len(records)} documents, {words} words, {entries} entries")


def _labelled_by_people(corpora: Path) -> Iterator[tuple[str, Source]]:
    for path in corpora.glob("tdg/train.txt"):
        yield from (("train/tdg", record) for record in read_tdg(path))
    for article in _training_articles(corpora, "eventstoryline/*/*.xml"):
        yield "train/storyline", storyline(article)
    for path in corpora.glob("ecbplus/*.csv"):
        checked, stories = checked_sentences(path), defaultdict(list)
        for article in _training_articles(corpora, "ecbplus/ECB+/*/*.xml"):
            if article.name in checked:
                stories[article.story].append(article)
        draw = random.Random(0)
        for round_ in range(_DIGEST_ROUNDS):
            for articles in stories.values():
                chosen = draw.sample(articles, min(len(articles), _ARTICLES_PER_DIGEST))
                yield "train/ecb", digest(f"ecb-{chosen[0].name}-{round_}", chosen, checked)


def _training_articles(corpora: Path, pattern: str) -> Iterator[Article]:
    articles = map(Article, sorted(corpora.glob(pattern)))
    return (article for article in articles if article.topic not in DEV_TOPICS)
