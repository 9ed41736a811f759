"""The paper's sections, and its tables in docs/papers.md."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ...order.labels import PVAGUE, VAGUE
from ...scoring.tables import KEPT, Cell, Table
from ...training.splits import DENSE_TEST
from ..report import Paper, Results
from . import experiments, plot, published
from .data import KINDS, NO_EVENT, RELEASED, TLINK, TORDER
from .experiments import ANY_ANCHOR, SINGLE_DAY, TRIVIAL
from .published import GOLD_TLINK, GOLD_TORDER, TLINK_COLUMNS
from .scores import (
    ALL,
    ANY,
    IMPRECISE,
    OVERALL,
    PRECISE,
    ByDocument,
    Counts,
    accuracy,
    gold_pairs,
    interval,
    percent,
    pooled,
    total,
    weighted_f,
)

_TRAINED = {TORDER: "cm-torder", TLINK: "cm-tlink"}
_PAIRS = {**{kind: kind for kind in (*KINDS, NO_EVENT)}, ALL: ANY}
_CREATION_DATE = "Everything on the creation date"
_TABLE_4_DOCUMENTS = DENSE_TEST - {published.NOT_IN_TABLE_4}

#: Results by scheme. One that is not measured is missing, and the page keeps its cells.
_ByScheme = Mapping[str, ByDocument]
_Measure = Callable[[Counts], Cell]


def tables(results: Results) -> Iterator[Table]:
    shipped = results.get("cm-en_torder", {})
    runs = {scheme: results[name] for scheme, name in _TRAINED.items() if name in results}
    rebuilds = {scheme: found["folds"] for scheme, found in runs.items()}
    released = results.get("cm-released")
    if induction := results.get("cm-induction"):
        yield _against_tlinks(induction)
        yield _vague_shares(induction, shipped.get(TORDER))
        yield _pair_counts(induction, shipped.get(TORDER))
    yield _torders(released and released[0], rebuilds.get(TORDER), shipped.get(TORDER))
    yield _tlinks(rebuilds.get(TLINK), shipped.get(TLINK))
    if oracles := results.get("cm-oracles"):
        yield _anchors(rebuilds, oracles)
        yield _test_anchors(rebuilds, oracles, shipped)
    if released and len(runs) == len(_TRAINED):
        yield _gaps(runs, released)


def draw(results: Results, folder: Path) -> None:
    if (induction := results.get("cm-induction")) and (shipped := results.get("cm-en_torder")):
        names = {TLINK: "TLINK", RELEASED: "TORDER, released", TORDER: "TORDER, rebuild"}
        every, test = (
            {name: (pooled(induction, documents), scheme) for scheme, name in names.items()}
            for documents in (None, DENSE_TEST)
        )
        test["TORDER, en_torder"] = pooled(shipped[TORDER]), TORDER
        plot.draw_labels(
            {"All 36 documents": every, "The nine test documents": test}, folder / plot.FILE
        )


def _cell(
    results: ByDocument | None, measure: _Measure, names: Collection[str] | None = None
) -> Cell:
    return measure(pooled(results, names)) if results else KEPT


def _against_tlinks(induction: ByDocument) -> Table:
    counts = pooled(induction)

    def cells(torder: str) -> Iterator[str]:
        for tlink, paper in zip(TLINK_COLUMNS, published.AGAINST_TLINKS[torder], strict=True):
            yield f"{paper:,} / {total(counts, TORDER, ANY, torder, tlink):,}"

    rows = [[torder, *cells(torder)] for torder in published.AGAINST_TLINKS]
    return Table("cm-table-3", ["TORDER", *TLINK_COLUMNS], rows)


def _vague_shares(induction: ByDocument, shipped: ByDocument | None) -> Table:
    def share(scheme: str, kind: str, counts: Counts) -> Cell:
        return percent(total(counts, scheme, kind, VAGUE), total(counts, scheme, kind))

    def shares(
        results: ByDocument | None, scheme: str, names: Collection[str] | None = None
    ) -> list[Cell]:
        return [_cell(results, partial(share, scheme, kind), names) for kind in _PAIRS.values()]

    paper = published.AGAINST_TLINKS
    pairs, blanks = sum(map(sum, paper.values())), [None] * (len(_PAIRS) - 1)
    vague_tlinks = sum(row[TLINK_COLUMNS.index(VAGUE)] for row in paper.values())
    rows: list[list[Cell]] = [
        ["All", "TLINK, paper", *blanks, percent(vague_tlinks, pairs)],
        ["All", "TLINK, corpus", *shares(induction, TLINK)],
        ["All", "TORDER, paper", *blanks, percent(sum(paper[VAGUE]), pairs)],
        ["All", "TORDER, released", *shares(induction, RELEASED)],
        ["All", "TORDER, rebuild", *shares(induction, TORDER)],
        ["Test", "TLINK, corpus", *shares(induction, TLINK, DENSE_TEST)],
        ["Test", "TORDER, rebuild", *shares(induction, TORDER, DENSE_TEST)],
        ["Test", "TORDER, `en_torder`", *shares(shipped, TORDER)],
    ]
    return Table("cm-figure-2", ["Documents", "Labels", *_PAIRS], rows)


def _pair_counts(induction: ByDocument, shipped: ByDocument | None) -> Table:
    def ordered(kind: str, counts: Counts) -> Cell:
        pairs = total(counts, "any distance", kind)
        vague = sum(total(counts, "any distance", kind, label) for label in (VAGUE, PVAGUE))
        return percent(pairs - vague, pairs)

    every = pooled(induction)
    rows: list[list[Cell]] = []
    for title, kind in _PAIRS.items():
        sizes = total(every, TLINK, kind), total(every, "any distance", kind)
        test = (_cell(r, partial(ordered, kind), DENSE_TEST) for r in (induction, shipped))
        rows.append([title, *sizes, ordered(kind, every), *test])
    columns = ["Pairs", "TimeBank-Dense", "Any distance", "Ordered, %"]
    return Table("cm-any-distance", [*columns, "Test: rebuild", "Test: `en_torder`"], rows)


def _torders(
    released: ByDocument | None, rebuild: ByDocument | None, shipped: ByDocument | None
) -> Table:
    rows = [
        [
            kind,
            row,
            n,
            paper,
            *_f_cells(kind, row, released),
            *_f_cells(kind, row, rebuild, shipped),
        ]
        for kind, row, paper, n in _table_4_rows(TORDER)
    ]
    columns = ["Pairs", "Label", "N", "Paper", "Released: N", "Released: rebuild"]
    return Table("cm-table-4a", [*columns, "Ours: N", "Ours: rebuild", "Ours: `en_torder`"], rows)


def _tlinks(rebuild: ByDocument | None, shipped: ByDocument | None) -> Table:
    rows = [
        [kind, row, n, paper, *_f_cells(kind, row, rebuild, shipped)[1:]]
        for kind, row, paper, n in _table_4_rows(TLINK)
    ]
    return Table("cm-table-4b", ["Pairs", "Label", "N", "Paper", "Rebuild", "`en_torder`"], rows)


def _table_4_rows(scheme: str) -> Iterator[tuple[str, str, float, int]]:
    for column, kind in enumerate(KINDS):
        for row, figures in published.CLASSIFICATION[scheme].items():
            if figures[column][1]:
                yield kind, row, *figures[column]


def _f_cells(kind: str, row: str, *systems: ByDocument | None) -> list[Cell]:
    """Give the number of gold pairs, and then each system's F1 on them."""
    size = _cell(systems[0], partial(gold_pairs, kind=kind, row=row), _TABLE_4_DOCUMENTS)
    f = partial(weighted_f, kind=kind, row=row)
    return [size, *(_cell(system, f, _TABLE_4_DOCUMENTS) for system in systems)]


def _anchors(rebuilds: _ByScheme, oracles: _ByScheme) -> Table:
    systems = {**rebuilds, GOLD_TORDER: oracles[TORDER], GOLD_TLINK: oracles[TLINK]}
    rows: list[list[Cell]] = []
    for column, system in enumerate(published.SYSTEMS):
        for (events, source), figures in published.ANCHORS.items():
            matches = partial(_matches, source, events)
            released = _cell(oracles[RELEASED], matches) if system == GOLD_TORDER else None
            rebuild = _cell(systems.get(system), matches)
            rows.append([system, events, source, _both(*figures[column]), rebuild, released])
    for events in (PRECISE, IMPRECISE, OVERALL):
        trivial = _cell(oracles[TRIVIAL], partial(_matches, ALL, events))
        rows.append([_CREATION_DATE, events, None, None, trivial, None])
    columns = ["Links", "Events", "Source", "Paper", "Rebuild", "On released TORDERs"]
    return Table("cm-table-5", columns, rows)


def _test_anchors(rebuilds: _ByScheme, oracles: _ByScheme, shipped: _ByScheme) -> Table:
    def score(results: ByDocument | None, source: str = ALL) -> Cell:
        return _cell(results, partial(_matches, source, OVERALL), DENSE_TEST)

    rows: list[list[Cell]] = [["CAEVO", _both(*published.CAEVO), None]]
    for scheme, paper in published.TEST_ANCHORS.items():
        rows.append([f"Bi-LSTM {scheme}", _both(*paper), score(rebuilds.get(scheme))])
    rows += [
        [_CREATION_DATE, None, score(oracles[TRIVIAL])],
        ["`en_torder`, as shipped", None, score(shipped.get(TORDER), ANY_ANCHOR)],
        ["`en_torder`, single days only", None, score(shipped.get(TORDER), SINGLE_DAY)],
        ["`en_torder`'s TLINKs, and our selection", None, score(shipped.get(TLINK))],
    ]
    return Table("cm-table-6", ["System", "Paper", "Ours"], rows)


def _gaps(runs: Mapping[str, Any], released: Sequence[ByDocument]) -> Table:
    rows = []
    for scheme, seeds in ((TORDER, released), (TLINK, runs[TLINK]["seeds"])):
        for kind, (paper, _) in zip(KINDS, published.CLASSIFICATION[scheme][OVERALL], strict=True):
            f = partial(weighted_f, kind=kind, row=OVERALL)
            rows.append([f"{scheme} F1, {kind}", *_gap(paper, seeds, _TABLE_4_DOCUMENTS, f)])
    exact = partial(accuracy, source=ALL, events=OVERALL, match="exact")
    for scheme, (paper, _) in published.TEST_ANCHORS.items():
        cells = _gap(paper, runs[scheme]["seeds"], DENSE_TEST, exact)
        rows.append([f"Exact anchors from {scheme}s", *cells])
    columns = ["Measure", "Paper", "Rebuild: mean", "Gap", "Range of seeds", "Interval, first seed"]
    return Table("cm-gaps", columns, rows)


def _gap(
    paper: float,
    seeds: Sequence[ByDocument],
    names: Collection[str],
    score: Callable[[Counts], float | None],
) -> list[Cell]:
    scores = [score(pooled(results, names)) or 0.0 for results in seeds]
    mean, spans = sum(scores) / len(scores), [(min(scores), max(scores))]
    spans.append(interval(seeds[0], names, score))
    return [paper, mean, f"{mean - paper:+.1f}", *(f"{a:.1f}–{b:.1f}" for a, b in spans)]


def _matches(source: str, events: str, counts: Counts) -> Cell:
    return _both(*(accuracy(counts, source, events, match) for match in ("exact", "partial")))


def _both(exact: float | None, partial: float | None) -> str | None:
    return None if exact is None else f"{exact:.1f} / {partial:.1f}"


PAPER = Paper(
    {
        "cm-induction": experiments.induction,
        "cm-oracles": experiments.oracles,
        **{name: partial(experiments.two_steps, scheme) for scheme, name in _TRAINED.items()},
        "cm-released": experiments.on_released,
        "cm-en_torder": experiments.shipped,
    },
    tables,
    draw,
)
