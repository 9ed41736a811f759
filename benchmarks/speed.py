"""Speed and scale on the platinum documents, beside HeidelTime in the same run.

    python benchmarks/speed.py CORPORA [--write]

Run it on an idle Linux machine with two cores or more, in an install without torch. See
heideltime.py for how to install the peer. `--write` puts each result into its row in
docs/results.md and the README.
"""

import argparse
import gc
import json
import os
import re
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

import spacy
from heideltime import HeidelTime
from spacy.language import Language
from spacy.tokens import Doc

from spacy_torder.scoring.tables import KEPT, Table, write_rows
from spacy_torder.training.corpora import Corpora

Article = tuple[str, date]

ROOT = Path(__file__).parents[1]
_HEADLINE = "Speed, from raw text to the chronology"
_ROUNDS = 3
_PUBLISHED = ["throughput", "start_up", "long_document"]
_FIRST_RESULT = """
import sys, spacy
nlp = spacy.load("en_torder")
doc = nlp.make_doc(sys.stdin.read())
doc._.dct = sys.argv[1]
list(nlp(doc)._.chronology)
print(flush=True)
"""


def run_pipeline(nlp: Language, articles: Iterable[Article], **options: int) -> None:
    """Everything from raw text to the chronology."""

    def docs() -> Iterator[Doc]:
        for text, dct in articles:
            doc = nlp.make_doc(text)
            doc._.dct = dct
            yield doc

    for doc in nlp.pipe(docs(), **options):
        list(doc._.chronology)


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return clock() - start


def throughput(articles: list[Article]) -> dict[str, float]:
    """Return words per CPU-second, warm. The three take turns, so that they share any noise."""
    nlp, rules = spacy.load("en_torder"), spacy.blank("en")
    rules.add_pipe("torder_timex")
    encoder = nlp.get_pipe("torder_encoder")
    words = sum(len(text.split()) for text, _ in articles)
    rounds = []
    with HeidelTime() as peer:
        for _ in range(_ROUNDS + 1):
            docs = [nlp.make_doc(text) for text, _ in articles]
            times = {
                "peer": seconds(lambda: [peer.tag(*a) for a in articles], peer.cpu_seconds),
                "pipeline": seconds(lambda: run_pipeline(nlp, articles)),
                "encoder": seconds(lambda docs=docs: [encoder(doc) for doc in docs]),
                "rules": seconds(lambda: _run_rules(rules, articles)),
            }
            rounds.append(times)
    return {name: words / median(times[name] for times in rounds[1:]) for name in rounds[0]}


def _run_rules(nlp: Language, articles: list[Article]) -> None:
    for text, dct in articles:
        doc = nlp.make_doc(text)
        doc._.dct = dct
        nlp(doc)


def start_up(articles: list[Article]) -> dict[str, float]:
    """Return the seconds from starting a process to its result for one article."""
    text, dct = articles[0]

    def ours() -> float:
        command, pipe = [sys.executable, "-c", _FIRST_RESULT, str(dct)], subprocess.PIPE
        start = time.perf_counter()
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
            assert process.stdin and process.stdout
            process.stdin.write(text)
            process.stdin.close()
            if not process.stdout.readline():
                raise RuntimeError("The pipeline gave no result.")
            return time.perf_counter() - start

    def peers() -> float:
        peer, start = HeidelTime(), time.perf_counter()
        with peer:
            peer.tag(text, dct)
            return time.perf_counter() - start

    rounds = [(ours(), peers()) for _ in range(_ROUNDS + 2)]
    return {"pipeline": median(a for a, _ in rounds), "peer": median(b for _, b in rounds)}


def processes(articles: list[Article]) -> dict[str, float]:
    """Return the seconds that `nlp.pipe` takes over 400 articles. The two take turns."""
    nlp, many = spacy.load("en_torder"), articles * 20

    def timed(count: int) -> float:
        return seconds(lambda: run_pipeline(nlp, many, n_process=count), time.perf_counter)

    rounds = [{"two": timed(2), "one": timed(1)} for _ in range(_ROUNDS)]
    return {name: median(times[name] for times in rounds) for name in rounds[0]}


def long_document(articles: list[Article]) -> dict[str, float]:
    nlp = spacy.load("en_torder")
    run_pipeline(nlp, articles)
    words = re.findall(r"\S+\s*", "\n\n".join(text for text, _ in articles))

    def timed(count: int) -> float:
        text = "".join(islice(cycle(words), count))
        return seconds(lambda: run_pipeline(nlp, [(text, articles[0][1])]))

    short, long = median(timed(10_000) for _ in range(_ROUNDS)), timed(100_000)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return {"short": short, "long": long, "megabytes": peak}


def memory(articles: list[Article]) -> dict[str, float]:
    """Return the megabytes in use after 1,000 and 10,000 documents: the articles' paragraphs."""
    nlp = spacy.load("en_torder")
    stream = cycle([(part, dct) for text, dct in articles for part in text.strip().split("\n\n")])

    def after(count: int) -> float:
        run_pipeline(nlp, islice(stream, count))
        gc.collect()
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return pages * resource.getpagesize() / 2**20

    return {"early": after(1_000), "late": after(9_000)}


PARTS = {part.__name__: part for part in (throughput, start_up, processes, long_document, memory)}
_ROWS: dict[str, Callable[..., dict[str, str]]] = {
    "throughput": lambda peer, pipeline, encoder, rules: {
        "`en_torder`, from raw text to the chronology": (
            f"{pipeline / peer:.1f}× HeidelTime ({pipeline:,.0f} words per CPU-second)"
        ),
        "Share of that time in the encoder": f"{pipeline / encoder:.0%}",
        "`torder_timex` alone": f"{rules / peer:.0f}× HeidelTime",
    },
    "start_up": lambda pipeline, peer: {
        "From process start to the first result": (
            f"{pipeline / peer:.2f}× HeidelTime ({pipeline:.1f} s)"
        )
    },
    "processes": lambda one, two: {"`nlp.pipe` with two processes": f"{one / two:.1f}× one"},
    "long_document": lambda short, long, megabytes: {
        "A 100,000-word document": (
            f"{long / short:.1f}× the time of a 10,000-word one, in {megabytes / 1024:.1f} GB"
        )
    },
    "memory": lambda early, late: {
        "10,000 short documents through `nlp.pipe`": (
            f"{late:.0f} MB, against {early:.0f} MB after 1,000"
        )
    },
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=_PUBLISHED)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--child", choices=PARTS, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if find_spec("torch"):
        sys.exit("Run this in an install without torch, which spaCy would import at start-up.")
    if args.child:
        records = Corpora(args.corpora).platinum()
        articles = [(r.text, date.fromisoformat(str(r.dct)[:10])) for r in records]
        print(json.dumps(PARTS[args.child](articles)))
        return
    measured = {name: _in_fresh_process(name, args.corpora) for name in args.only}
    rows = [row for name, figures in measured.items() for row in _ROWS[name](**figures).items()]
    print(Table("speed", ["Measure", "Result"], rows).markdown())
    if args.write:
        write_rows(ROOT / "docs/results.md", rows)
        if rates := measured.get("throughput"):
            ratio = f"about {rates['pipeline'] / rates['peer']:.0f}×"
            write_rows(ROOT / "README.md", [[_HEADLINE, ratio, KEPT]])


def _in_fresh_process(name: str, corpora: Path) -> Any:
    cores = sorted(os.sched_getaffinity(0))[-2 if name == "processes" else -1 :]
    output = subprocess.run(
        [sys.executable, __file__, str(corpora), "--child", name],
        preexec_fn=lambda: os.sched_setaffinity(0, cores),
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(output.stdout)


if __name__ == "__main__":
    main()
