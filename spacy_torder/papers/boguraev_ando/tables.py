"""The paper's sections, and its tables in docs/papers.md."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ...scoring.tables import KEPT, Cell, Table
from ...training.audit import stats
from ..report import Paper, Results
from . import experiments, pipeline, published
from .data import FOLDS
from .evaluation import Measurements, pooled
from .scores import Score

_EN_TORDER = [f"ba-en_torder-{fold + 1}" for fold in range(FOLDS)]
_SYSTEMS = ("Paper", "Rebuild", "`en_torder`")
_TASKS = {"typed": "with typing", "untyped": "without typing"}
_FEATURES = {"basic": "Basic", "profiling": "Basic + word profiling"}
_LINK_SYSTEMS = {"baseline": "Closest pair", "basic": "Basic", "segments": "Basic + segments"}
_TIMEX_TASKS = {
    "span": "Span", "sloppy": "Sloppy span",
    "span+type": "Span + type", "sloppy+type": "Sloppy span + type",
}  # fmt: skip


class _Columns(NamedTuple):
    """Our two columns of a table. Until `en_torder` has all folds, the page keeps its cells."""

    rebuild: Measurements
    en_torder: Measurements | None

    def cells(
        self, of_rebuild: Callable[[Measurements], Cell], of_ours: Callable[[Measurements], Cell]
    ) -> list[Cell]:
        return [of_rebuild(self.rebuild), of_ours(self.en_torder) if self.en_torder else KEPT]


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
    done = [results[name][key] for name in _EN_TORDER if name in results]
    return _Columns(pooled(folds), pooled(done) if len(done) == FOLDS else None)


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
    return Table("ba-corpus", ["Count of", "Kind", "Paper", "Ours"], rows)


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
    return Table("ba-figure-8", ["Task", "Measure", *_SYSTEMS], rows)


def _events(columns: _Columns) -> Table:
    rows: list[list[Cell]] = [
        [title, _TASKS[task], paper, *columns.cells(_pick(features, task), _pick(task))]
        for features, title in _FEATURES.items()
        for task, paper in zip(_TASKS, published.EVENTS[features], strict=True)
    ]
    return Table("ba-figure-9", ["Features", "F", *_SYSTEMS], rows)


def _signals(columns: _Columns) -> Table:
    rows: list[list[Cell]] = [
        [
            f"{corpus}: {size['signals']} signals, {size['documents']} documents", title, None,
            *columns.cells(_pick(features, corpus, "score"), _pick(corpus, "score")),
        ]
        for corpus, size in columns.rebuild["basic"].items()
        for features, title in _FEATURES.items()
    ]  # fmt: skip
    return Table("ba-signals", ["Corpus", "Features", *_SYSTEMS], rows)


def _links(columns: _Columns) -> Table:
    rows: list[list[Cell]] = []
    for distance, systems in published.LINKS.items():
        for system, figures in systems.items():
            for task, paper in zip(_TASKS, figures, strict=True):
                ours = _pick(str(distance), task) if system != "baseline" else lambda _: None
                cells = columns.cells(_pick(str(distance), system, task), ours)
                rows.append([f"≤ {distance}", _LINK_SYSTEMS[system], _TASKS[task], paper, *cells])
        for task, title in _TASKS.items():
            every_pair = _pick(str(distance), "every pair", task)(columns.rebuild)
            rows.append([f"≤ {distance}", "Every pair", title, None, every_pair, None])
    return Table("ba-figure-10", ["Tokens", "System", "F", *_SYSTEMS], rows)


PAPER = Paper(
    {
        "ba-corpus": experiments.corpus,
        "ba-timexes": experiments.timexes,
        "ba-chunks": experiments.chunks,
        "ba-links": experiments.event_time_links,
        **{name: partial(pipeline.run_fold, fold) for fold, name in enumerate(_EN_TORDER)},
    },
    tables,
)
