"""What each part is worth on dev: `python benchmarks/ablations.py`, after the `shipped` workflow.

Prints the tables of docs/results.md, and plots accuracy against the model-labelled anchors.
Scores are kept in work/ablations: delete a file to measure it again.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

import spacy
from spacy.cli.train import train
from spacy.language import Language
from spacy.training import Example

from spacy_torder.components import anchors
from spacy_torder.models.anchors.candidates import Candidates
from spacy_torder.papers.report import Table, Workspace
from spacy_torder.scoring.anchors import score_anchors
from spacy_torder.scoring.counts import Metrics
from spacy_torder.scoring.events import score_events
from spacy_torder.training.acceleration import accelerate
from spacy_torder.training.corpus import make_corpus, read_documents

WORK = Path("work")
DEV, TRAIN = WORK / "corpus/dev", WORK / "corpus/train"
PLOT = Path("docs/images/learning-curve.png")

#: The dev sets, by the files that make them up.
SETS = {"Gold": ["gold"], "News": ["news"], "Out of domain": ["meantime", "written"]}
MODEL_LABELLED = ("timebank", "silver", "meantime", "written")
#: Shares of the model-labelled data, each with the steps that make about four passes.
STEPS = {0: 250, 0.1: 500, 0.3: 1000}
BASE_SHARE = 0

STAGES = {
    "MiniLM on the labelled data (`all`)": "trained/model-best",
    "RoBERTa-base, the teacher": "teacher/model-best",
    "MiniLM, then on the teacher's labels too": "distilled/model-best",
    "… then a last pass with more gold, and drills": "polished/model-last",
    "… then int8: the shipped model": "shipped",
}
CHANGES: dict[str, dict[str, Any]] = {
    "Gold time expressions only": {"corpora.train.predicted_times": 0},
}


def measure(nlp: Language) -> dict[str, list[float]]:
    """Return each score and the two ends of its interval."""
    if nlp.has_pipe("transformer"):
        accelerate(nlp)

    def annotated(files: list[str], *, gold_mentions: bool) -> list[Example]:
        readers = (make_corpus(DEV / f"{file}.spacy", gold_mentions) for file in files)
        return [Example(nlp(eg.predicted), eg.reference) for read in readers for eg in read(nlp)]

    def score(metrics: Metrics, name: str, examples: list[Example]) -> list[float]:
        return [metrics(examples)[name] or 0, *metrics.intervals(examples)[name]]

    exact = partial(score, score_anchors, "anchor_exact")
    raw = annotated(SETS["Gold"], gold_mentions=False)
    return {
        **{name: exact(annotated(files, gold_mentions=True)) for name, files in SETS.items()},
        "Gold, raw text": exact(raw),
        "Gold, event class F1": score(score_events, "event_class_f", raw),
    }


def stage(path: str, change: Callable[[], AbstractContextManager[Any]] = nullcontext) -> Any:
    with change():
        return measure(spacy.load(WORK / path))


def short_run(share: float, overrides: dict[str, Any] | None = None) -> Any:
    settings = {
        "paths.train": str(TRAIN),
        "paths.dev": str(DEV / "meantime.spacy"),
        "vars.steps": STEPS[share],
        "training.eval_frequency": STEPS[share],
        "corpora.train.repeats": {"gold": 1} | dict.fromkeys(MODEL_LABELLED, share),
    }
    train("configs/minilm.cfg", WORK / "ablations/run", overrides=settings | (overrides or {}))
    return stage("ablations/run/model-last")


def no_carry() -> AbstractContextManager[Any]:
    return patch.object(anchors.Anchors, "carry", False)


def no_arithmetic() -> AbstractContextManager[Any]:
    return patch("spacy_torder.models.times._derive", return_value=())


@contextmanager
def no_second_time() -> Iterator[None]:
    score = Candidates.score

    def score_one_time(candidates: Candidates, logits: Any) -> Any:
        candidates.possible &= candidates.grid.slots[:, 1] == 0
        return score(candidates, logits)

    with patch.object(Candidates, "score", score_one_time):
        yield


EXPERIMENTS: dict[str, dict[str, Callable[[], Any]]] = {
    "stages": {name: partial(stage, path) for name, path in STAGES.items()},
    "parts": {
        "No evidence from other events": partial(stage, "shipped", no_carry),
        "No candidates from two times": partial(stage, "shipped", no_second_time),
        "No bounds by arithmetic": partial(stage, "shipped", no_arithmetic),
    },
    "curve": {
        **{f"{s:.0%} of the model-labelled data": partial(short_run, s) for s in STEPS},
        "All of it (`all`)": partial(stage, "trained/model-best"),
    },
    "training": {name: partial(short_run, BASE_SHARE, change) for name, change in CHANGES.items()},
}


def plot(curve: list[dict[str, list[float]]]) -> None:
    from matplotlib.figure import Figure

    documents = read_documents(TRAIN, spacy.blank("en"))
    labelled = (doc for file, doc in documents if file.stem in MODEL_LABELLED)
    total = sum(bool(event._.anchor) for doc in labelled for event in doc.spans["events"])
    figure = Figure(figsize=(6, 3.4), layout="constrained")
    axes = figure.subplots()
    counts = [share * total for share in (*STEPS, 1)]
    for name in SETS:
        scores, lows, highs = zip(*(point[name] for point in curve), strict=True)
        axes.plot(counts, scores, marker="o", label=name)
        axes.fill_between(counts, lows, highs, alpha=0.15)
    axes.set(xlabel="Model-labelled anchors", ylabel="Anchor exact on dev")
    axes.legend(loc="lower right")
    figure.savefig(PLOT, dpi=120)


def main(groups: list[str]) -> None:
    cached = Workspace(WORK, WORK / "ablations", PLOT).cached
    for group in groups or EXPERIMENTS:
        runs = EXPERIMENTS[group].items()
        results = {name: cached(f"{group}-{n}", run) for n, (name, run) in enumerate(runs)}
        rows = [
            [name, *("{:.3f} ({:.2f}–{:.2f})".format(*cell) for cell in scores.values())]
            for name, scores in results.items()
        ]
        print(Table(group, ["", *next(iter(results.values()))], rows).markdown(), end="\n\n")
        if group == "curve":
            plot(list(results.values()))


if __name__ == "__main__":
    main(sys.argv[1:])
