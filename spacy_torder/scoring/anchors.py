"""Exact and partial accuracy of event anchors, and how far scores and windows can be trusted."""

from collections import Counter
from collections.abc import Iterator

from spacy.training import Example

from ..extensions.begins import window_at
from ..extensions.dct import creation_date
from ..extensions.groups import mentions_of
from ..extensions.storage import EVENTS, Place
from ..extensions.values import value_at
from ..order.anchor import Anchor, Day
from ..order.days import ANY_DAY, Days
from ..order.torders import anchor_on
from .counts import Counts, Metrics, Scores, share

_CALIBRATION_BINS = 10
#: A score by which users may filter.
_CONFIDENT = 0.8


def is_partial_match(a: Anchor | None, b: Anchor | None) -> bool:
    """Cheng and Miyao's partial match. Multi-day anchors must match so at both ends."""
    if a is None or b is None or a.multi_day != b.multi_day:
        return False
    return _days_match(a.begin, b.begin) and _days_match(a.end, b.end)


def _days_match(a: Day, b: Day) -> bool:
    if a.is_precise or b.is_precise:
        return bool({*a} & {*b} - {None})
    stated_a, stated_b = ({item for item in enumerate(day) if item[1]} for day in (a, b))
    return a == b or bool(stated_a and stated_b and (stated_a < stated_b or stated_b < stated_a))


def gold_anchors(example: Example) -> Iterator[tuple[Place, Anchor]]:
    for event in mentions_of(example.reference, EVENTS):
        if anchor := value_at(example.reference, event, "anchor"):
            yield event, anchor


def trivial_anchor(example: Example) -> Anchor | None:
    """The baseline: everything happened on the creation date."""
    dct = creation_date(example.reference)
    return anchor_on(dct) if dct else None


def _count(example: Example) -> Counts:
    counts: Counts = Counter()
    trivial = trivial_anchor(example)
    for event, gold in gold_anchors(example):
        found = value_at(example.predicted, event, "anchor")
        for scope in ("anchor", "multi_day" if gold.multi_day else "single_day"):
            counts[scope] += 1
            for suffix, anchor in (("", found), ("_trivial", trivial)):
                counts[scope, "exact" + suffix] += anchor == gold
                counts[scope, "partial" + suffix] += is_partial_match(anchor, gold)
        if (score := value_at(example.predicted, event, "score")) is not None:
            bin_ = min(int(score * _CALIBRATION_BINS), _CALIBRATION_BINS - 1)
            counts["scored"] += 1
            counts["overconfidence", bin_] += score - (found == gold)
            if score >= _CONFIDENT:
                counts["confident"] += 1
                counts["confident", "exact"] += found == gold
        window = window_at(example.predicted, event)
        if (claimed := Days.of(window.first, window.last)) != ANY_DAY and gold.begin.is_precise:
            counts.update(claims=1, claims_held=claimed.holds(Days.of(*gold.begin)))
    return counts


def _summarise(counts: Counts) -> Scores:
    scores = {
        f"{scope}_{match}": share(counts[scope, match], counts[scope])
        for scope in ("anchor", "single_day", "multi_day")
        for match in ("exact", "exact_trivial", "partial", "partial_trivial")
    }
    error = sum(abs(counts["overconfidence", bin_]) for bin_ in range(_CALIBRATION_BINS))
    return {
        **scores,
        "confident_exact": share(counts["confident", "exact"], counts["confident"]),
        "confident_share": share(counts["confident"], counts["anchor"]),
        "anchor_calibration_error": share(error, counts["scored"]),
        "window_holds": share(counts["claims_held"], counts["claims"]),
    }


score_anchors = Metrics(_count, _summarise)
