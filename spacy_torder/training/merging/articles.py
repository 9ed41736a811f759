"""ECB+'s articles, annotated from raw text, with the labels of the mentions that were found."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import NamedTuple

from spacy.language import Language

from ...chronology.accounts import Digest
from ...chronology.selection import Selection
from ...data.segment import Range
from ...data.source import Source
from ...extensions.chronology import stored_digest
from ...formats import write_docs
from ...formats.docs import to_doc
from ...readers.json.annotated import read_json
from ..readers.ecb import DEV_TOPICS, Article, checked_sentences
from ..readers.tokens import Detokenizer

#: Fitting takes this many articles of a story, and their labelled and opening sentences.
_FIT_ARTICLES, _FIT_SENTENCES = 7, 8
_ALL = Selection(min_importance=0)


class Labelled(NamedTuple):
    story: tuple[int, bool]
    source: Source
    digest: Digest
    #: The real event of each mention that was both labelled and found.
    instances: dict[Range, str]


def load(corpora: Path, stored: Path, nlp: Language, *, is_dev: bool) -> list[Labelled]:
    """Annotate the dev or the training topics, unless the file `stored` already has them."""
    checked = checked_sentences(next(corpora.glob("ecbplus/*.csv")))
    texts, labels, taken = [], {}, Counter[Hashable]()
    for article in map(Article, sorted(corpora.glob("ecbplus/ECB+/*/*.xml"))):
        if article.name not in checked or (article.topic in DEV_TOPICS) != is_dev:
            continue
        taken[article.story] += 1
        if is_dev or taken[article.story] <= _FIT_ARTICLES:
            words, sentences = Detokenizer(), checked[article.name]
            article.write_to(words, None if is_dev else sentences | set(range(_FIT_SENTENCES)))
            instances = article.instances(words, sentences)
            texts.append(Source(article.name, words.text))
            labels[article.name] = article.story, instances
    if not stored.exists():
        write_docs((nlp(to_doc(text, nlp)) for text in texts), stored)
    articles = []
    for source in read_json(stored):
        story, gold = labels[source.name]
        found = {
            (event.start, event.end): instance
            for event in source.events or ()
            for (start, end), instance in gold.items()
            if event.start < end and start < event.end
        }
        articles.append(Labelled(story, source, stored_digest(source, _ALL), found))
    return articles


def piles(articles: Iterable[Labelled], *, by_topic: bool) -> Iterable[list[Labelled]]:
    """A topic has two stories that are alike, such as two earthquakes."""
    groups = defaultdict(list)
    for article in articles:
        groups[article.story[0] if by_topic else article.story].append(article)
    return groups.values()
