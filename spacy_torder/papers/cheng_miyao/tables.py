"""The paper's sections and tables in the report."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from ...order.labels import PVAGUE, VAGUE
from ...training.splits import DENSE_TEST
from ..report import Cell, Paper, Results, Table
from . import experiments, notes, plot, published
from .data import KINDS, NO_EVENT, RELEASED, TLINK, TORDER
from .experiments import ANY_ANCHOR, SINGLE_DAY, TRIVIAL
from .notes import TABLE_4_DOCUMENTS, Runs
from .published import GOLD_TLINK, GOLD_TORDER, TLINK_COLUMNS
from .scores import (
    ALL,
    ANY,
    IMPRECISE,
    NON_VAGUE,
    OVERALL,
    PRECISE,
    ByDocument,
    Counts,
    accuracy,
    f_score,
    gold_pairs,
    percent,
    pooled,
    total,
)

_TRAINED = {TORDER: "cm-torder", TLINK: "cm-tlink"}
_PAIRS = {**{kind: kind for kind in (*KINDS, NO_EVENT)}, ALL: ANY}
_CREATION_DATE = "Everything on the creation date"
#: Results by scheme. A scheme that is not measured yet has none, and its cells are dashes.
_ByScheme = Mapping[str, ByDocument]


def tables(results: Results) -> Iterator[Table]:
    shipped = results.get("cm-en_torder", {TORDER: {}, TLINK: {}})
    runs = {scheme: results[name] for scheme, name in _TRAINED.items() if name in results}
    if induction := results.get("cm-induction"):
        yield _against_tlinks(induction)
        if ours := pooled(shipped[TORDER]):
            yield _against_test_tlinks(pooled(induction, DENSE_TEST), ours)
        yield _vague_shares(induction, ours)
        yield _pair_counts(induction, ours)
    for scheme, found in runs.items():
        yield _classification(scheme, found, shipped[scheme], results.get("cm-released"))
    if oracles := results.get("cm-oracles"):
        yield _anchors(runs, oracles, shipped)
        yield _test_anchors(runs, oracles, shipped)


def draw(results: Results, folder: Path) -> None:
    if induction := results.get("cm-induction"):
        every, test = pooled(induction), pooled(induction, DENSE_TEST)
        names = {TLINK: "TLINK", RELEASED: "TORDER, released", TORDER: "TORDER, rebuild"}
        rows = {"All 36 documents": {name: (every, scheme) for scheme, name in names.items()}}
        if shipped := results.get("cm-en_torder"):
            bars = {name: (test, scheme) for scheme, name in names.items()}
            ours = pooled(shipped[TORDER]), TORDER
            rows["The nine test documents"] = bars | {"TORDER, en_torder": ours}
        plot.draw_labels(rows, folder / plot.FILE)


def _against_tlinks(induction: ByDocument) -> Table:
    counts = pooled(induction)
    rows = [
        [label, *(f"{a:,} / {b:,}" for a, b in zip(paper, _by_tlink(counts, label), strict=True))]
        for label, paper in published.AGAINST_TLINKS.items()
    ]
    title = "TORDER against TLINK (Table 3): paper / rebuild"
    return Table(title, ["TORDER", *TLINK_COLUMNS], rows, notes.induction(induction))


def _against_test_tlinks(rebuild: Counts, shipped: Counts) -> Table:
    rows = [
        [label, *map("{:,} / {:,}".format, _by_tlink(rebuild, label), _by_tlink(shipped, label))]
        for label in published.AGAINST_TLINKS
    ]
    title = "Table 3 on the test documents: rebuild / `en_torder`"
    return Table(title, ["TORDER", *TLINK_COLUMNS], rows, [notes.TEST_INDUCTION])


def _by_tlink(counts: Counts, torder: str) -> list[int]:
    return [total(counts, TORDER, ANY, torder, tlink) for tlink in TLINK_COLUMNS]


def _vague_shares(induction: ByDocument, shipped: Counts) -> Table:
    def shares(counts: Counts, scheme: str) -> list[Cell]:
        return [
            percent(total(counts, scheme, kind, VAGUE), total(counts, scheme, kind))
            for kind in _PAIRS.values()
        ]

    every, test, paper = pooled(induction), pooled(induction, DENSE_TEST), published.AGAINST_TLINKS
    pairs, blanks = sum(map(sum, paper.values())), [None] * (len(_PAIRS) - 1)
    vague_tlinks = sum(row[TLINK_COLUMNS.index(VAGUE)] for row in paper.values())
    rows: list[list[Cell]] = [
        ["All", "TLINK, paper", *blanks, percent(vague_tlinks, pairs)],
        ["All", "TLINK, corpus", *shares(every, TLINK)],
        ["All", "TORDER, paper", *blanks, percent(sum(paper[VAGUE]), pairs)],
        ["All", "TORDER, released", *shares(every, RELEASED)],
        ["All", "TORDER, rebuild", *shares(every, TORDER)],
        ["Test", "TLINK, corpus", *shares(test, TLINK)],
        ["Test", "TORDER, rebuild", *shares(test, TORDER)],
        ["Test", "TORDER, `en_torder`", *shares(shipped, TORDER)],
    ]
    title, columns = (
        "The share of VAGUE, and all labels (Figure 2)",
        ["Documents", "Labels", *_PAIRS],
    )
    return Table(title, columns, rows, notes.vague_shares(induction))


def _pair_counts(induction: ByDocument, shipped: Counts) -> Table:
    def ordered(counts: Counts, kind: str) -> float | None:
        pairs = total(counts, "any distance", kind)
        vague = sum(total(counts, "any distance", kind, label) for label in (VAGUE, PVAGUE))
        return percent(pairs - vague, pairs)

    every, test = pooled(induction), pooled(induction, DENSE_TEST)
    rows: list[list[Cell]] = [
        [
            title, total(every, TLINK, kind), total(every, "any distance", kind),
            *(ordered(counts, kind) for counts in (every, test, shipped)),
        ]
        for title, kind in _PAIRS.items()
    ]  # fmt: skip
    columns = ["Pairs", "TimeBank-Dense", "Any distance", "Ordered, %", "Test: rebuild"]
    explanations = notes.pair_counts(induction)
    return Table("Pairs at any distance", [*columns, "Test: `en_torder`"], rows, explanations)


def _classification(
    scheme: str, runs: Runs, shipped: ByDocument, on_released: ByDocument | None
) -> Table:
    def cells(names: frozenset[str], kind: str, row: str) -> list[Cell]:
        rebuild, ours = pooled(runs["folds"], names), pooled(shipped, names)
        return [gold_pairs(rebuild, kind, row), *(f_score(c, kind, row) for c in (rebuild, ours))]

    rows: list[list[Cell]] = []
    for column, kind in enumerate(KINDS):
        for row, figures in published.CLASSIFICATION[scheme].items():
            (paper, paper_n), (n, *scores) = figures[column], cells(TABLE_4_DOCUMENTS, kind, row)
            if paper_n or n:
                rows.append([kind, row, paper_n, n, paper if paper_n else None, *scores])
        for row in (OVERALL, NON_VAGUE):
            n, *scores = cells(DENSE_TEST, kind, row)
            rows.append([kind, f"{row}, nine documents", None, n, None, *scores])
    columns = ["Pairs", "Label", "N, paper", "N, ours", "Paper", "Rebuild", "`en_torder`"]
    title = f"Classifying {scheme}s: F1 (Table 4{'a' if scheme == TORDER else 'b'})"
    return Table(title, columns, rows, notes.classification(scheme, runs, on_released))


def _anchors(runs: Mapping[str, Runs], oracles: _ByScheme, shipped: _ByScheme) -> Table:
    rebuilds = {scheme: found["folds"] for scheme, found in runs.items()}
    rebuilds |= {GOLD_TORDER: oracles[TORDER], GOLD_TLINK: oracles[TLINK]}

    def cells(results: ByDocument, source: str, events: str) -> list[Cell]:
        return [_matches(pooled(results, names), source, events) for names in (None, DENSE_TEST)]

    rows: list[list[Cell]] = []
    for column, system in enumerate(published.SYSTEMS):
        ours = pooled(shipped.get(system, {}))
        for (events, source), figures in published.ANCHORS.items():
            own = SINGLE_DAY if (system, source) == (TORDER, ALL) else source
            rebuild = cells(rebuilds.get(system, {}), source, events)
            paper = _both(*figures[column])
            rows.append([system, events, source, paper, *rebuild, _matches(ours, own, events)])
        for events, source in published.ANCHORS if system == GOLD_TORDER else ():
            rebuild = cells(oracles[RELEASED], source, events)
            rows.append([f"{system}, released", events, source, None, *rebuild, None])
    for events in (PRECISE, IMPRECISE, OVERALL):
        rows.append(
            [_CREATION_DATE, events, None, None, *cells(oracles[TRIVIAL], ALL, events), None]
        )
    columns = [
        "Links",
        "Events",
        "Source",
        "Paper",
        "Rebuild",
        "Test: rebuild",
        "Test: `en_torder`",
    ]
    title = "Anchors, by cross-validation (Table 5)"
    return Table(title, columns, rows, notes.anchors(runs, oracles))


def _test_anchors(runs: Mapping[str, Runs], oracles: _ByScheme, shipped: _ByScheme) -> Table:
    def score(results: ByDocument, source: str = ALL) -> Cell:
        return _matches(pooled(results, DENSE_TEST), source, OVERALL)

    rows: list[list[Cell]] = [["CAEVO", _both(*published.CAEVO), None]]
    for scheme, paper in published.TEST_ANCHORS.items():
        rebuild = score(runs[scheme]["folds"]) if scheme in runs else None
        rows.append([f"Bi-LSTM {scheme}", _both(*paper), rebuild])
    rows += [
        [_CREATION_DATE, None, score(oracles[TRIVIAL])],
        ["`en_torder`, single days only", None, score(shipped[TORDER], SINGLE_DAY)],
        ["`en_torder`, as shipped", None, score(shipped[TORDER], ANY_ANCHOR)],
    ]
    title = "Anchors, on the test documents (Table 6)"
    return Table(title, ["System", "Paper", "Ours"], rows, notes.test_anchors(runs, oracles))


def _matches(counts: Counts, source: str, events: str) -> str | None:
    return _both(*(accuracy(counts, source, events, match) for match in ("exact", "partial")))


def _both(exact: float | None, partial: float | None) -> str | None:
    return None if exact is None else f"{exact:.1f} / {partial:.1f}"


PAPER = Paper(
    "Cheng and Miyao (2018)",
    notes.INTRODUCTION,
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
