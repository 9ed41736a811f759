"""Days since an origin, such as an admission, for a document that has no calendar."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf

from ..data.mention import Mention
from ..order.days import ANY_DAY, Days
from ..order.gaps import Gap, Gaps


def count_days(clusters: Sequence[Sequence[Mention]]) -> list[Days | None]:
    """Return each event's least and most days from the one that most others are counted from."""
    leads = [cluster[0] for cluster in clusters]
    weights = [lead.role.importance if lead.role else 0 for lead in leads]
    is_dated = [bool(e.window and e.window.first and e.window.last) for e in leads]
    dated_weight = sum(weight for weight, dated in zip(weights, is_dated, strict=True) if dated)
    unknown: list[Days | None] = [None] * len(leads)
    if 2 * dated_weight > sum(weights):
        return unknown
    numbers = {(e.start, e.end): n for n, cluster in enumerate(clusters) for e in cluster}
    gaps = [
        Gap(event, numbers[base], days)
        for event, lead in enumerate(leads)
        for base, days in (lead.role.gaps if lead.role else ())
        if numbers.get(base, event) != event
    ]
    counted = [gap for gap in gaps if gap.days.width < inf and not is_dated[gap.event]]
    support: dict[int, float] = defaultdict(float)
    for gap in counted:
        support[gap.base] += weights[gap.event]
    # Where all is on "the same day", there is nothing to count.
    if not (roots := {gap.base for gap in counted if gap.days != Days(0, 0)}):
        return unknown
    origin = max(sorted(roots), key=support.__getitem__)
    if support[origin] < dated_weight or is_dated[origin]:
        return unknown
    network = Gaps([Days(0, 0) if event == origin else ANY_DAY for event in range(len(leads))])
    for gap in sorted(gaps, key=lambda gap: gap.days.width == inf):
        network.add(gap)
    windows = map(network.window, range(len(leads)))
    return [None if days == ANY_DAY else days for days in windows]
