"""How well events are merged across the articles of ECB+, and how fast.

    python benchmarks/merging.py CORPORA WORK [--fit TEXTS] [--speed] [--write]

Articles are annotated once for each pipeline, and stored in the folder WORK. `--fit` first learns
`spacy_torder/chronology/sameness.json` from the training topics and the real texts. The scores are
of the dev topics.
"""

import argparse
import re
import resource
import subprocess
import sys
import time
from collections.abc import Sequence
from itertools import cycle, islice, pairwise
from pathlib import Path
from random import Random

import spacy
from spacy.language import Language

from spacy_torder.chronology.sameness import WEIGHTS_FILE, fitted_rule
from spacy_torder.cli.batch.worker import Job, fingerprint
from spacy_torder.formats.files import render
from spacy_torder.scoring.tables import Table, as_share, write_tables
from spacy_torder.training.merging.articles import Labelled, load, piles
from spacy_torder.training.merging.fit import fit, save
from spacy_torder.training.merging.scores import by_rule, by_stem, score

ROOT = Path(__file__).parents[1]
PAGE, LABELS = ROOT / "docs/chronology.md", ROOT / "assets/labelled/chronologies"
ARCHIVE = 5000
#: In seconds, between two articles that are timed.
PAUSE = 2


def speed(articles: Sequence[Labelled], stored: Path, nlp: Language) -> Table:
    """The archive repeats the stored articles, each round with its dates four years earlier."""
    lines, archive = stored.read_text("utf8").splitlines(), stored.with_name("archive.jsonl")
    with archive.open("w", encoding="utf8") as file:
        for number, line in enumerate(islice(cycle(lines), ARCHIVE)):
            print(shifted(line, 4 * (number // len(lines))), file=file)
    command = [sys.executable, "-m", "spacy_torder.cli", "chronology", str(archive)]
    texts = [article.source.text for article in articles]
    with subprocess.Popen([*command, "-o", str(stored.with_name("archive.csv"))]) as merging:
        rates = annotating_rates(nlp, texts, while_running=merging)
    if merging.returncode:
        sys.exit(merging.returncode)
    archive.unlink()
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    size = sum(map(len, islice(cycle(texts), ARCHIVE)))
    shares = (as_share((usage.ru_utime + usage.ru_stime) / (rate * size)) for rate in rates)
    header = "Stored articles", "Merging / annotating and storing", "… / the model alone", "Memory"
    return Table("merging-speed", header, [(ARCHIVE, *shares, f"{usage.ru_maxrss / 2**20:.1f} GB")])


def annotating_rates(
    nlp: Language, texts: Sequence[str], while_running: "subprocess.Popen[bytes]"
) -> tuple[float, float]:
    """Return CPU seconds a character, with and without writing JSON, under the same load."""
    nlp("It rained on 3 May.")
    model = whole = size = 0.0
    for text in cycle(Random(0).sample(texts, len(texts))):
        start = time.process_time()
        doc = nlp(text)
        model += time.process_time() - start
        render(doc, "json")
        whole += time.process_time() - start
        size += len(text)
        time.sleep(PAUSE)
        if while_running.poll() is not None:
            break
    return whole / size, model / size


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
    nlp = spacy.load(pipeline)
    if options.fit:
        train = load(corpora, folder / "train.jsonl", nlp, is_dev=False)
        save(fit(train, options.fit, LABELS), ROOT / "spacy_torder/chronology" / WEIGHTS_FILE)
    rule = fitted_rule()
    dev = load(corpora, folder / "dev.jsonl", nlp, is_dev=True)
    stories = list(piles(dev, by_topic=False))
    scopes: dict[str, Sequence[Sequence[Labelled]]] = {
        "each story alone": stories,
        "two articles at a time": [pair for story in stories for pair in pairwise(story)],
        "two like stories mixed": list(piles(dev, by_topic=True)),
    }
    rows = [
        (f"{name}, {scope}", *map(as_share, score(groups, grouping)))
        for scope, groups in scopes.items()
        for name, grouping in (("`merge`", by_rule(rule)), ("Equal stems", by_stem))
    ]
    tables = [Table("merging", ("", "Precision", "Recall"), rows)]
    if options.speed:
        tables.append(speed(dev, folder / "dev.jsonl", nlp))
    print(*(table.markdown() for table in tables), sep="\n")
    if options.write:
        write_tables(PAGE, tables)


if __name__ == "__main__":
    main()
