"""The paper's sections and tables in the report."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ...training.audit import stats
from ..report import Cell, Paper, Results, Table
from . import experiments, notes, pipeline, published
from .data import FOLDS
from .evaluation import Measurements, pooled
from .scores import Score

_EN_TORDER = [f"ba-en_torder-{fold + 1}" for fold in range(FOLDS)]
_TASKS = {"typed": "with typing", "untyped": "without typing"}
_FEATURES = {"basic": "Basic", "profiling": "Basic + word profiling"}
_LINK_SYSTEMS = {"baseline": "Closest pair", "basic": "Basic", "segments": "Basic + segments"}
_TIMEX_TASKS = {
    "span": "Span", "sloppy": "Sloppy span",
    "span+type": "Span + type", "sloppy+type": "Sloppy span + type",
}  # fmt: skip


class _Columns(NamedTuple):
    """Our columns of one table. While `en_torder` lacks folds, the rebuild is shown on its too."""

    titles: list[str]
    rebuilds: list[Measurements]
    en_torder: Measurements | None

    def cells(
        self, of_rebuild: Callable[[Measurements], Cell], of_ours: Callable[[Measurements], Cell]
    ) -> list[Cell]:
        ours = of_ours(self.en_torder) if self.en_torder else None
        return [*map(of_rebuild, self.rebuilds), ours]


def tables(results: Results) -> Iterator[Table]:
    if corpus := results.get("ba-corpus"):
        yield _corpus(corpus)
    if folds := results.get("ba-timexes"):
        yield _timexes(_columns(folds, results, "timexes"))
    if folds := results.get("ba-chunks"):
        yield _events(_columns([fold["events"] for fold in folds], results, "events"))
        yield _signals(_columns([fold["signals"] for fold in folds], results, "signals"))
    if folds := results.get("ba-links"):
        yield _links(_columns(folds, results, "links"))


def _columns(folds: Sequence[Measurements], results: Results, key: str) -> _Columns:
    done = {i: results[name][key] for i, name in enumerate(_EN_TORDER) if name in results}
    en_torder = pooled(list(done.values())) if done else None
    if len(done) in (0, FOLDS):
        return _Columns(["Rebuild", "`en_torder`"], [pooled(folds)], en_torder)
    some = f"{len(done)} of {FOLDS} folds"
    rebuilds = [pooled(folds), pooled([folds[i] for i in done])]
    return _Columns(["Rebuild", f"Rebuild, {some}", f"`en_torder`, {some}"], rebuilds, en_torder)


def _pick(*keys: str, measure: str = "f") -> Callable[[Measurements], Cell]:
    def pick(measurements: Measurements) -> Cell:
        for key in keys[:-1]:
            measurements = measurements[key]
        return float(getattr(Score(*measurements[keys[-1]]), measure))

    return pick


def _corpus(corpus: Measurements) -> Table:
    groups = {
        stats.SIZE: {"documents": published.DOCUMENTS, "words": published.WORDS},
        stats.TAGS: published.TAGS,
        stats.TIMEX_TYPES: published.TIMEX_TYPES,
        stats.EVENT_CLASSES: published.EVENT_CLASSES,
        stats.EVENT_TIME_LINKS: published.LINK_TYPES,
    }
    rows: list[list[Cell]] = [
        [title, name, paper.get(name), corpus[title].get(name, 0)]
        for title, paper in groups.items()
        for name in paper | corpus[title]
    ]
    faults = ", ".join(f"{count} `{kind}`" for kind, count in sorted(corpus["faults"].items()))
    note = (
        "Ours are the counts of `torder corpus stats`, whose words are the runs between spaces "
        f"inside `TEXT`. In the same files `torder corpus check` finds {faults or 'no faults'}."
    )
    return Table("The corpus (Figures 1 to 3)", ["Count of", "Kind", "Paper", "Ours"], rows, [note])


def _timexes(columns: _Columns) -> Table:
    rows: list[list[Cell]] = []
    for task, title in _TIMEX_TASKS.items():
        for measure, paper in zip(
            ("precision", "recall", "f"), published.TIMEXES[task], strict=True
        ):
            pick = _pick(task, measure=measure)
            rows.append([title, measure[0].upper(), paper, *columns.cells(pick, pick)])
    accuracy = columns.cells(_pick("type"), _pick("type"))
    rows.append(["Type of a true span", "Accuracy", published.TYPE_ACCURACY, *accuracy])
    titles = ["Task", "Measure", "Paper", *columns.titles]
    return Table("Time expressions (Figure 8)", titles, rows, notes.timexes(columns.rebuilds[0]))


def _events(columns: _Columns) -> Table:
    rows: list[list[Cell]] = [
        [title, _TASKS[task], paper, *columns.cells(_pick(features, task), _pick(task))]
        for features, title in _FEATURES.items()
        for task, paper in zip(_TASKS, published.EVENTS[features], strict=True)
    ]
    titles = ["Features", "F", "Paper", *columns.titles]
    return Table("Events (Figure 9)", titles, rows, notes.events(columns.rebuilds[0]))


def _signals(columns: _Columns) -> Table:
    rows: list[list[Cell]] = [
        [
            f"{corpus}: {size['signals']} signals, {size['documents']} documents", title, None,
            *columns.cells(_pick(features, corpus, "score"), _pick(corpus, "score")),
        ]
        for corpus, size in columns.rebuilds[0]["basic"].items()
        for features, title in _FEATURES.items()
    ]  # fmt: skip
    titles = ["Corpus", "Features", "Paper", *columns.titles]
    return Table("Signals: F from raw text", titles, rows, [notes.SIGNALS])


def _links(columns: _Columns) -> Table:
    rows: list[list[Cell]] = []
    for distance, systems in published.LINKS.items():
        for system, figures in systems.items():
            for task, paper in zip(_TASKS, figures, strict=True):
                ours = _pick(str(distance), task) if system != "baseline" else lambda _: None
                cells = columns.cells(_pick(str(distance), system, task), ours)
                rows.append([f"≤ {distance}", _LINK_SYSTEMS[system], _TASKS[task], paper, *cells])
    titles = ["Tokens", "System", "F", "Paper", *columns.titles]
    explanations = notes.links(columns.rebuilds[0])
    return Table("Event–time links (Figure 10)", titles, rows, explanations)


PAPER = Paper(
    "Boguraev and Ando (2005)",
    notes.INTRODUCTION.format(words=pipeline.WORDS),
    {
        "ba-corpus": experiments.corpus,
        "ba-timexes": experiments.timexes,
        "ba-chunks": experiments.chunks,
        "ba-links": experiments.event_time_links,
        **{name: partial(pipeline.run_fold, fold) for fold, name in enumerate(_EN_TORDER)},
    },
    tables,
)
