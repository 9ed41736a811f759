"""How well events are merged across the articles of ECB+, and how fast.

    python benchmarks/merging.py CORPORA WORK [--fit TEXTS] [--speed] [--write]

Articles are annotated once for each pipeline, and stored in the folder WORK. `--fit` first learns
`spacy_torder/chronology/sameness.json` from the training topics and the real texts. The scores are
of the dev topics.
"""

import argparse
import json
import re
import resource
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import combinations, cycle, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import spacy

from spacy_torder import chronology
from spacy_torder.chronology.accounts import Digest
from spacy_torder.chronology.matching import Key, Matcher
from spacy_torder.chronology.sameness import WEIGHTS_FILE, Evidence, Regression, Rule, fitted_rule
from spacy_torder.chronology.selection import Selection
from spacy_torder.chronology.terms import Likeness, Topic, names_in, stems
from spacy_torder.cli.batch.worker import Job, fingerprint
from spacy_torder.data.segment import Range, blanked
from spacy_torder.data.source import Source
from spacy_torder.extensions.chronology import stored_digest
from spacy_torder.formats import write_docs
from spacy_torder.formats.docs import to_doc
from spacy_torder.readers.files import read_inputs
from spacy_torder.readers.options import InputOptions
from spacy_torder.readers.structure import find_masked
from spacy_torder.scoring.tables import Table, as_share, write_tables
from spacy_torder.training.readers.ecb import DEV_TOPICS, Article, checked_sentences
from spacy_torder.training.readers.tokens import Detokenizer
from spacy_torder.training.stories.texts import read_text

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs/chronology.md"
#: Fitting takes this many articles of a story, and their labelled and opening sentences.
FIT_ARTICLES, FIT_SENTENCES = 7, 8
#: On the training topics, which the signatures were learnt from too.
FIT_PRECISION = 0.9
THRESHOLDS = (-0.5, -0.25, 0.0, 0.25, 0.5, 1.0)
PENALTY = 0.1
STRANGER_GENRES, STRANGERS = ("accidents", "clinical", "judgments", "postmortems"), 24
ARCHIVE, TIMED = 5000, 40


class Labelled(NamedTuple):
    story: tuple[int, bool]
    source: Source
    digest: Digest
    #: The real event of each mention that was both labelled and found.
    instances: dict[Range, str]


def load(corpora: Path, stored: Path, pipeline: str, *, is_dev: bool) -> list[Labelled]:
    checked = checked_sentences(next(corpora.glob("ecbplus/*.csv")))
    texts, labels, taken = [], {}, Counter[Hashable]()
    for article in map(Article, sorted(corpora.glob("ecbplus/ECB+/*/*.xml"))):
        if article.name not in checked or (article.topic in DEV_TOPICS) != is_dev:
            continue
        taken[article.story] += 1
        if is_dev or taken[article.story] <= FIT_ARTICLES:
            words, sentences = Detokenizer(), checked[article.name]
            article.write_to(words, None if is_dev else sentences | set(range(FIT_SENTENCES)))
            instances = article.instances(words, sentences)
            texts.append(Source(article.name, words.text))
            labels[article.name] = article.story, instances
    if not stored.exists():
        nlp = spacy.load(pipeline)
        write_docs((nlp(to_doc(text, nlp)) for text in texts), stored)
    articles = []
    for source in read_inputs([stored], InputOptions(keep=True), print):
        assert isinstance(source, Source), source
        story, gold = labels[source.name]
        found = {
            (event.start, event.end): instance
            for event in source.events or ()
            for (start, end), instance in gold.items()
            if event.start < end and start < event.end
        }
        articles.append(Labelled(story, source, stored_digest(source, Selection()), found))
    return articles


def piles(articles: Iterable[Labelled], *, by_topic: bool) -> Iterable[list[Labelled]]:
    """A topic has two stories that are alike, such as two earthquakes."""
    groups = defaultdict(list)
    for article in articles:
        groups[article.story[0] if by_topic else article.story].append(article)
    return groups.values()


#: Names the entry of each mention, by the number of its document and its characters.
Grouping = Callable[[Sequence[Labelled]], dict[tuple[int, Range], Hashable]]


def by_rule(rule: Rule) -> Grouping:
    def grouping(pile: Sequence[Labelled]) -> dict[tuple[int, Range], Hashable]:
        matcher = Matcher([article.digest for article in pile])
        return {
            (key.document, mention): number
            for number, group in enumerate(matcher.groups(rule))
            for key in group.members
            for mention in matcher[key].mentions
        }

    return grouping


def by_stem(pile: Sequence[Labelled]) -> dict[tuple[int, Range], Hashable]:
    return {
        (number, mention): tuple(stems(article.source.text[slice(*mention)]))
        for number, article in enumerate(pile)
        for mention in article.instances
    }


def score(groups: Iterable[Sequence[Labelled]], grouping: Grouping) -> tuple[float, float]:
    """Return precision and recall over pairs of mentions in different articles."""
    right = merged = true = 0
    for pile in groups:
        entries = grouping(pile)
        rows = [
            (number, entries.get((number, mention), (number, mention)), instance)
            for number, article in enumerate(pile)
            for mention, instance in article.instances.items()
        ]
        right += pairs([(number, (entry, instance)) for number, entry, instance in rows])
        merged += pairs([(number, entry) for number, entry, _ in rows])
        true += pairs([(number, instance) for number, _, instance in rows])
    return right / max(merged, 1), right / max(true, 1)


def pairs(members: Sequence[tuple[int, Hashable]]) -> int:
    whole, within = Counter(group for _, group in members), Counter(members)
    return (sum(n * n for n in whole.values()) - sum(n * n for n in within.values())) // 2


def examples(pile: Sequence[Labelled]) -> Iterator[tuple[Evidence, bool]]:
    matcher = Matcher([article.digest for article in pile])

    def instance(key: Key) -> str | None:
        labels = map(pile[key.document].instances.get, matcher[key].mentions)
        return next(filter(None, labels), None)

    for a, b in matcher.candidates():
        if instance(a) and instance(b):
            yield matcher.evidence(a, b), instance(a) == instance(b)


def regression(rows: Iterable[tuple[Sequence[float], bool]]) -> Regression:
    """Fit by Newton's method."""
    table = np.array([(*inputs, 1, answer) for inputs, answer in rows], float)
    inputs, answers, weights = table[:, :-1], table[:, -1], np.zeros(table.shape[1] - 1)
    for _ in range(20):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * chances * (1 - chances)) @ inputs + PENALTY * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, inputs.T @ (chances - answers) + PENALTY * weights)
    *slopes, bias = weights.round(2).tolist()
    return Regression(slopes, bias)


def strangers(texts: Path) -> Iterator[tuple[Topic, Topic]]:
    """Yield documents of one genre, whose words are alike though their stories are not."""
    for genre in STRANGER_GENRES:
        lines = (
            (ROOT / f"assets/labelled/chronologies/{genre}.jsonl").read_text("utf8").splitlines()
        )
        records = [record for record in map(json.loads, lines) if record["split"] == "train"]
        sources = (read_text(texts, r) for r in records[:: len(records) // STRANGERS])
        prose = (blanked(source.text, find_masked(source.text)) for source in sources)
        yield from combinations((Topic.of(text, names_in(text)) for text in prose), 2)


def fit(articles: Sequence[Labelled], texts: Path) -> Rule:
    """Take the lowest threshold that is precise enough, or else the most precise."""
    stories = list(piles(articles, by_topic=False))
    alike = [
        (a.digest.topic.likeness(b.digest.topic), a.story == b.story)
        for pile in piles(articles, by_topic=True)
        for a, b in combinations(pile, 2)
    ]
    story = regression([*alike, *((a.likeness(b), False) for a, b in strangers(texts))])
    event = regression(row for pile in stories for row in examples(pile))
    rules = (Rule(story, event, threshold) for threshold in THRESHOLDS)
    return max(rules, key=lambda rule: min(score(stories, by_rule(rule))[0], FIT_PRECISION))


def save(rule: Rule) -> None:
    stored = {
        name: {"weights": dict(zip(inputs._fields, part.weights, strict=True)), "bias": part.bias}
        for name, inputs, part in (("story", Likeness, rule.story), ("event", Evidence, rule.event))
    }
    text = json.dumps(stored | {"threshold": rule.threshold}, indent=2)
    Path(chronology.__file__).with_name(WEIGHTS_FILE).write_text(text + "\n", encoding="utf8")


def speed(articles: Sequence[Labelled], stored: Path, pipeline: str) -> Table:
    """The archive repeats the stored articles, each round with its dates four years earlier."""
    nlp, timed = spacy.load(pipeline), articles[:: len(articles) // TIMED]
    nlp("It rained on 3 May.")
    start = time.process_time()
    for article in timed:
        nlp(article.source.text)
    rate = (time.process_time() - start) / sum(len(article.source.text) for article in timed)
    annotating = rate * sum(len(a.source.text) for a in islice(cycle(articles), ARCHIVE))
    lines, archive = stored.read_text("utf8").splitlines(), stored.with_name("archive.jsonl")
    with archive.open("w", encoding="utf8") as file:
        for number, line in enumerate(islice(cycle(lines), ARCHIVE)):
            print(shifted(line, 4 * (number // len(lines))), file=file)
    output = stored.with_name("archive.csv")
    command = [sys.executable, "-m", "spacy_torder.cli", "chronology", str(archive)]
    subprocess.run([*command, "-o", str(output)], check=True)
    archive.unlink()
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    share = (usage.ru_utime + usage.ru_stime) / annotating
    row = ARCHIVE, as_share(share), f"{usage.ru_maxrss / 2**20:.1f} GB"
    return Table("merging-speed", ("Stored articles", "Merging / annotating", "Memory"), [row])


def shifted(line: str, years: int) -> str:
    line = line.replace("-02-29", "-02-28")
    return re.sub(r"\b[12]\d{3}(?=-\d\d-\d\d)", lambda m: f"{int(m[0]) - years:04}", line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--pipeline", default="en_torder")
    parser.add_argument("--fit", type=Path, metavar="TEXTS")
    parser.add_argument("--speed", action="store_true")
    parser.add_argument("--write", action="store_true", help=f"Update {PAGE.name}.")
    options = parser.parse_args()
    corpora, pipeline = options.corpora, options.pipeline
    folder = options.work / fingerprint(Job(pipeline=pipeline, format="json"))[:12]
    if options.fit:
        save(fit(load(corpora, folder / "train.jsonl", pipeline, is_dev=False), options.fit))
    rule = fitted_rule()
    dev = load(corpora, folder / "dev.jsonl", pipeline, is_dev=True)
    rows = [
        (f"{name}, {scope}", *map(as_share, score(piles(dev, by_topic=by_topic), grouping)))
        for scope, by_topic in (("each story alone", False), ("two like stories mixed", True))
        for name, grouping in (("`merge`", by_rule(rule)), ("Equal stems", by_stem))
    ]
    tables = [Table("merging", ("", "Precision", "Recall"), rows)]
    if options.speed:
        tables.append(speed(dev, folder / "dev.jsonl", pipeline))
    print(*(table.markdown() for table in tables), sep="\n")
    if options.write:
        write_tables(PAGE, tables)


if __name__ == "__main__":
    main()
