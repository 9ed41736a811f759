"""What the tables mean, and why a rebuild is more than three points from the paper.

No note depends on how `en_torder` scores.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import Any

from ...order.labels import AFTER, SAME_DAY, TORDER_LABELS, VAGUE
from ...training.splits import DENSE_TEST
from . import plot, published
from .data import EVENT_DATE, EVENT_TIME, KINDS, RELEASED, TLINK, TORDER
from .experiments import EPOCHS, TRIVIAL
from .published import GOLD_TORDER, SYSTEMS
from .scores import (
    ALL,
    ANY,
    IMPRECISE,
    OVERALL,
    PRECISE,
    ByDocument,
    Counts,
    accuracy,
    f_score,
    interval,
    percent,
    pooled,
    total,
)

#: What `experiments.two_steps` returns.
Runs = Mapping[str, Any]
_Score = Callable[[Counts], float | None]

TABLE_4_DOCUMENTS = DENSE_TEST - {published.NOT_IN_TABLE_4}

INTRODUCTION = f"""\
The data are the 36 TimeBank-Dense documents, with the event anchors of Reimers et al. (2016). \
Events, time expressions and their values are gold throughout, and scores are percentages. \
`en_torder` is the shipped pipeline. It has learnt from far more text, most of these documents \
included, so it is scored on the nine test documents alone.

The rebuild is `configs/sdp_lstm.cfg`: the architecture `spacy_torder.PathLSTM.v1` in \
`torder_relations`, and the strategy `spacy_torder.MostPreciseLink.v1` in `torder_anchors`. It \
needs the `papers` extra and `python -m spacy download en_core_web_sm`. The paper gives neither \
its network's settings nor its selection rules, but refers to earlier papers for both, so ours \
are our own. Word, tag and dependency embeddings are learnt from scratch, in {EPOCHS} passes. \
That number and the dropout were chosen on the five dev documents."""

FIGURE_2 = f"![The share of each label under each scheme, by kind of pair]({plot.FILE})"

TEST_INDUCTION = """\
Both sides induce TORDERs by the same rules: the rebuild from gold event anchors, and `en_torder` \
from its own. The paper has no such table."""


def induction(results: ByDocument) -> list[str]:
    counts = pooled(results)
    paper_pairs = sum(map(sum, published.AGAINST_TLINKS.values()))
    return [
        "The rebuild applies `spacy_torder.induce` to the gold anchors. As in the authors' "
        "released file, *now* is the creation date; other references to the past and the future "
        f"lie before and after it. The paper's cells add up to {paper_pairs:,} pairs, and ours to "
        f"{total(counts, TORDER):,}."
    ]


def vague_shares(results: ByDocument) -> list[str]:
    counts = pooled(results)
    scope = "against released", "placed"
    agreed = sum(total(counts, *scope, label, label) for label in TORDER_LABELS)
    unplaced = total(counts, "against released", "unplaced")
    labelled = unplaced - total(counts, "against released", "unplaced", ANY, VAGUE)
    return [
        FIGURE_2,
        "The paper's shares come from its Table 3. The released TORDERs are the authors' file, "
        "with its `overlap` read as VAGUE, on the dense pairs that it has.",
        f"**Our extra VAGUEs.** In {unplaced:,} of those pairs a mention has no place on the "
        "calendar: a duration such as *two weeks*, or an event without a readable anchor. Ours "
        f"are VAGUE, but the file orders {labelled:,} of them, and does not say how. "
        f"Where both mentions have a place, {_one(percent(agreed, total(counts, *scope)))}% of "
        "its labels are ours. It departs from the paper's Table 2 where a day is a span's first "
        f"or last, and in one creation date: {_shifted_dates(results)}",
    ]


def pair_counts(results: ByDocument) -> list[str]:
    counts = pooled(results)
    return [
        f"Anchors give {total(counts, 'any distance') / total(counts, TLINK):.1f} times as many "
        "pairs as TimeBank-Dense, which stops at adjacent sentences. The count depends on the "
        "mentions alone, and the share that is ordered on their anchors. Ordered means neither "
        "VAGUE nor PVAGUE."
    ]


def classification(scheme: str, runs: Runs, on_released: ByDocument | None) -> list[str]:
    figures = published.CLASSIFICATION[scheme][OVERALL]
    spreads = " ".join(
        _spread(kind, runs, TABLE_4_DOCUMENTS, partial(f_score, kind=kind, row=OVERALL), paper)
        for kind, (paper, _) in zip(KINDS, figures, strict=True)
    )
    chance = f"**Chance.** Overall F1 moves with the sample and the seed. {spreads}"
    if scheme == TLINK:
        return [
            "The documents and the method are those of the table above. `en_torder`'s labels are "
            "its `doc._.tlinks`.",
            chance,
            "**The rebuild's deficit.** The gold labels are the paper's, so what chance leaves of "
            "a gap lies in the classifier. Training up to 35 passes did not help on dev. Our "
            "parser, small layers and embeddings learnt from 27 documents may all differ from the "
            "paper's, and we have not found which of them matters.",
        ]
    notes = [
        "Trained on the 27 other documents. Overall F1 is weighted by N. The paper speaks of nine "
        "test documents, but every N of its TLINK table is that of eight, without "
        f"{published.NOT_IN_TABLE_4}. We score those eight, and all nine in rows of their own. "
        "`en_torder`'s labels are induced from its event anchors and the gold times, so it uses "
        "the times' values, which the Bi-LSTM does not see.",
        f"{chance} A single label has fewer pairs, and moves more.",
    ]
    if on_released:
        counts = pooled(on_released, TABLE_4_DOCUMENTS)
        scores = ", ".join(f"{_one(f_score(counts, kind, OVERALL))} on {kind}" for kind in KINDS)
        notes.append(
            "**The gold labels differ**, as the N show, and most of all for times: our pairs with "
            "a duration are always VAGUE, which is easy to learn. Trained and scored on the "
            f"released TORDERs, the same network has an overall F1 of {scores}."
        )
    return notes


def anchors(runs: Mapping[str, Runs], oracles: Mapping[str, ByDocument]) -> list[str]:
    counts = pooled(oracles[TORDER])
    sizes = {events: total(counts, "anchors", ALL, events) for events in (PRECISE, IMPRECISE)}
    column = SYSTEMS.index(GOLD_TORDER)
    implied = sum(n * published.ANCHORS[e, ALL][column][0] for e, n in sizes.items())
    released = pooled(oracles[RELEASED])
    unanswered = percent(total(released, "anchors", EVENT_TIME, PRECISE, "none"), sizes[PRECISE])
    notes = [
        f"Exact / partial match on the {sum(sizes.values())} single-day events with a readable "
        f"anchor, of which {sizes[PRECISE]} are precise. The nine test documents are one of the "
        "six folds, and no fold trains on them. `en_torder`'s own anchors, chosen among single "
        "days, stand in the TORDER rows. In the TLINK rows its links go through our selection.",
        "**Selection.** Each link leaves a range of days. We take the narrowest range, or the "
        "surest of equals. If all are open on one side, we join the tightest bounds that agree.",
        "**Gold TORDERs.** From the creation date alone there is nothing to select, and the "
        "released TORDERs give the paper's figures for precise and for imprecise events. Ours are "
        "higher because of the creation date that the file has wrong (see Figure 2). The paper's "
        "overall exact match does not follow from its other rows: with all links they give "
        f"{implied / sum(sizes.values()):.1f}, and it prints "
        f"{published.ANCHORS[OVERALL, ALL][column][0]}.",
        "**Gold links to times.** Here the selection rules matter, and the paper does not print "
        "its own. Ours do better at imprecise events under TORDERs, and worse elsewhere: even the "
        f"released TORDERs leave {_one(unanswered)}% of precise events with no bound from a time, "
        "and we take no date from a duration. These differences carry into the rows with all "
        "links.",
    ]
    if runs:
        intervals = " ".join(_overall_interval(scheme, found) for scheme, found in runs.items())
        notes.append(
            "**Predicted links.** A gap in the Event–DCT rows lies in the first step, as there is "
            "nothing to select; the other rows add the differences in selection. Five of our "
            "folds train on 21 or 22 documents, and the paper's on 30. The next table's note "
            f"shows what a fifth less data costs. {intervals} Sample and size thus explain a "
            "part of the gaps. We have not traced the rest (see Table 4b)."
        )
    return notes


def test_anchors(runs: Mapping[str, Runs], oracles: Mapping[str, ByDocument]) -> list[str]:
    trivial = pooled(oracles[TRIVIAL], DENSE_TEST)
    spreads = " ".join(
        _spread(
            f"{scheme}, {match}", found, DENSE_TEST,
            partial(accuracy, source=ALL, events=OVERALL, match=match), paper,
        )
        for scheme, found in runs.items()
        for match, paper in zip(("exact", "partial"), published.TEST_ANCHORS[scheme], strict=True)
    )  # fmt: skip
    notes = [
        f"Exact / partial match on the {total(trivial, 'anchors')} single-day events of the nine "
        "test documents. CAEVO is another team's system, and is not rebuilt. The two-step systems "
        "can only answer with a single day. `en_torder` is shown under that rule, and as shipped, "
        "when an answer of several days is wrong. The paper omits the trivial baseline."
    ]
    if runs:
        notes.append(
            f"**Chance and training size.** {spreads} What is left of the TLINK gap follows from "
            f"the classifier's deficit on {EVENT_DATE} pairs in Table 4b."
        )
    return notes


def _shifted_dates(results: ByDocument) -> str:
    """Name the documents in which the released file puts the creation date after itself."""
    found = [
        f"in {name} it puts {count} events of that very day AFTER it"
        for name, counts in results.items()
        if (count := total(counts, "on the creation date", AFTER))
    ]
    return f"{'; '.join(found)}, where the paper's Table 1 gives {SAME_DAY}."


def _overall_interval(scheme: str, runs: Runs) -> str:
    score = partial(accuracy, source=ALL, events=OVERALL, match="exact")
    paper = published.ANCHORS[OVERALL, ALL][SYSTEMS.index(scheme)][0]
    return f"*{scheme}, overall exact*: {_against(paper, runs, runs['folds'], score)}."


def _against(paper: float, runs: Runs, names: Collection[str], score: _Score) -> str:
    low, high = interval(runs["folds"], names, score)
    return (
        f"the paper's {paper} is {'inside' if low <= paper <= high else 'outside'} our 95% "
        f"interval over documents, {low:.1f}–{high:.1f}"
    )


def _spread(title: str, runs: Runs, names: frozenset[str], score: _Score, paper: float) -> str:
    def span(others: Iterable[ByDocument]) -> str:
        scores = [score(pooled(results, names)) or 0 for results in others]
        return f"{min(scores):.1f}–{max(scores):.1f}"

    return (
        f"*{title}*: {_against(paper, runs, names, score)}; {len(runs['seeds'])} seeds give "
        f"{span(runs['seeds'])}, and a fifth less training data {span(runs['less data'])}."
    )


def _one(score: float | None) -> str:
    return "–" if score is None else f"{score:.1f}"
