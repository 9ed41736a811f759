"""ECB+ (Cybulska and Vossen 2014), and EventStoryLine's links on it (Caselli and Vossen 2017)."""

import csv
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from lxml import etree

from ...data.happening import Chronicle, Happening
from ...data.segment import Range
from ...data.source import Source
from ...order.days import Days
from ...timex.periods import period_of
from .tokens import Detokenizer

DEV_TOPICS = frozenset({2, 5, 12, 18, 21, 23, 34, 35})


class Article:
    def __init__(self, path: Path) -> None:
        self.name = path.name.partition(".")[0]
        self.topic = int(self.name.partition("_")[0])
        #: Each topic has two similar stories.
        self.story = self.topic, self.name.endswith("plus")
        self._root = etree.parse(path).getroot()
        self.markables = {element.get("m_id"): element for element in self._root.find("Markables")}

    def write_to(self, words: Detokenizer, sentences: Container[int] | None = None) -> None:
        for number, group in groupby(self._root.iter("token"), lambda t: int(t.get("sentence"))):
            tokens = [((self.name, token.get("t_id")), token.text or "") for token in group]
            is_address = tokens[0][1].startswith(("http", "www"))
            if not is_address and (sentences is None or number in sentences):
                words.add_sentence(tokens)

    def events(self, words: Detokenizer) -> dict[str, Range]:
        places = {
            key: words.range_of((self.name, anchor.get("t_id")) for anchor in element)
            for key, element in self.markables.items()
            if "ACTION" in element.tag
        }
        return {key: place for key, place in places.items() if place}

    def relations(self, *tags: str) -> Iterator[tuple[Any, str, str]]:
        """Yield each relation with the ids of a source and its target."""
        for relation in self._root.iter(*tags):
            for target in relation.iter("target"):
                for source in relation.iter("source"):
                    yield relation, source.get("m_id"), target.get("m_id")

    def instances(self, words: Detokenizer, sentences: Container[int]) -> dict[Range, str]:
        """Name the real event of each mention in some sentences. The names hold across articles."""
        numbers = {
            token.get("t_id"): int(token.get("sentence")) for token in self._root.iter("token")
        }
        names = {
            source: relation.get("note") or f"{self.name}/{target}"
            for relation, source, target in self.relations("CROSS_DOC_COREF", "INTRA_DOC_COREF")
        }
        return {
            place: names.get(key, f"{self.name}/{key}")
            for key, place in self.events(words).items()
            if numbers[self.markables[key][0].get("t_id")] in sentences
        }


def checked_sentences(path: Path) -> dict[str, set[int]]:
    """Return, by article, the sentences whose coreference was checked."""
    sentences = defaultdict(set)
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            sentences[f"{row['Topic']}_{row['File']}"].add(int(row["Sentence Number"]))
    return sentences


def digest(name: str, articles: Sequence[Article], checked: dict[str, set[int]]) -> Source:
    """Join the checked sentences of several articles, so that one text shows their coreference."""
    words, mentions = Detokenizer(), defaultdict(list)
    for article in articles:
        article.write_to(words, checked[article.name])
        for place, instance in article.instances(words, checked[article.name]).items():
            mentions[instance].append(place)
    happenings = tuple(Happening(tuple(sorted(places))) for places in mentions.values())
    return Source(name, words.text, chronicle=Chronicle(happenings, has_sameness=True))


def storyline(article: Article) -> Source:
    words = Detokenizer()
    article.write_to(words)
    events, dated = article.events(words), dict[Range, Days]()
    for link, source, target in article.relations("TLINK"):
        event, days = events.get(target), _days(article.markables.get(source))
        if event and days and link.get("relType") == "CONTAINS":
            dated[event] = min(days, dated.get(event, days), key=lambda run: run.width)
    written = (_days(time) for time in article.markables.values() if time.get("DCT") == "TRUE")
    dct = next((str(days.dates[0]) for days in written if days and days.width == 1), None)
    happenings = tuple(Happening((event,), "stated", days) for event, days in dated.items())
    return Source(f"storyline-{article.name}", words.text, dct, chronicle=Chronicle(happenings))


def _days(time: Any) -> Days | None:
    period = period_of(time.get("value", "")) if time is not None else None
    return Days.of(*period) if period else None
