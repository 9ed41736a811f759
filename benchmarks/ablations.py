"""What each stage of training is worth: `python benchmarks/ablations.py`, after `shipped`.

Writes its rows in docs/results.md, and plots accuracy against the model-labelled anchors.
Scores are kept in work/ablations: delete a file to measure it again.
"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import spacy
from spacy.cli.train import train
from spacy.language import Language
from spacy.training import Example

from spacy_torder.papers.report import Workspace
from spacy_torder.scoring.anchors import score_anchors
from spacy_torder.scoring.tables import as_share, write_rows
from spacy_torder.training.acceleration import accelerate
from spacy_torder.training.corpus import make_corpus, read_documents

WORK = Path("work")
DEV, TRAIN = WORK / "corpus/dev", WORK / "corpus/train"
PAGE = Path("docs/results.md")
PLOT = Path("docs/images/learning-curve.png")

#: The dev sets, by the files that make them up.
SETS = {"Gold": ["gold"], "News": ["news"], "Out of domain": ["meantime", "written"]}
MODEL_LABELLED = ("timebank", "silver", "meantime", "written")
#: Shares of the model-labelled data, each with the steps that make about four passes.
STEPS = {0: 250, 0.1: 500, 0.3: 1000}

STAGES = {
    "MiniLM on the labelled data": "trained/model-best",
    "RoBERTa-base, the teacher": "teacher/model-best",
    "MiniLM, then on the teacher's labels too": "distilled/model-best",
}
SHORT_RUNS: dict[str, dict[str, Any]] = {
    "A short run on gold alone": {},
    "The same, on gold time expressions only": {"corpora.train.predicted_times": 0},
}


def measure(nlp: Language) -> dict[str, list[float]]:
    """Return each score and the two ends of its interval."""
    if nlp.has_pipe("transformer"):
        accelerate(nlp)

    def annotated(files: list[str], *, gold_mentions: bool) -> list[Example]:
        readers = (make_corpus(DEV / f"{file}.spacy", gold_mentions) for file in files)
        return [Example(nlp(eg.predicted), eg.reference) for read in readers for eg in read(nlp)]

    def exact(examples: list[Example]) -> list[float]:
        score = score_anchors(examples)["anchor_exact"] or 0
        return [score, *score_anchors.intervals(examples)["anchor_exact"]]

    raw = annotated(SETS["Gold"], gold_mentions=False)
    return {
        **{name: exact(annotated(files, gold_mentions=True)) for name, files in SETS.items()},
        "Gold, raw text": exact(raw),
    }


def stage(path: str) -> Any:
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


EXPERIMENTS: dict[str, dict[str, Callable[[], Any]]] = {
    "stages": {name: partial(stage, path) for name, path in STAGES.items()},
    "short-runs": {name: partial(short_run, 0, change) for name, change in SHORT_RUNS.items()},
    "curve": {
        **{f"{s:.0%} of the model-labelled data": partial(short_run, s) for s in STEPS},
        "All of it (`all`)": partial(stage, "trained/model-best"),
    },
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
        if group == "curve":
            plot(list(results.values()))
        else:
            rows = (
                [name, *(as_share(score, interval) for score, *interval in scores.values())]
                for name, scores in results.items()
            )
            write_rows(PAGE, rows)


if __name__ == "__main__":
    main(sys.argv[1:])
