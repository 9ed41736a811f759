"""The relations of Allen (1983) that two anchors leave possible."""

from collections.abc import Iterator
from itertools import product
from math import inf

from .anchor import Anchor

# The points are midnights. `(x, y, n)` says that `y` is at least `n` days after `x`.
_Gap = tuple[int, int, int]
_POINTS = _ORIGIN, _A_START, _A_END, _B_START, _B_END = range(5)


def _less(x: int, y: int) -> list[_Gap]:
    return [(x, y, 1)]


def _same(x: int, y: int) -> list[_Gap]:
    return [(x, y, 0), (y, x, 0)]


_RELATIONS = {
    "BEFORE": _less(_A_END, _B_START),
    "AFTER": _less(_B_END, _A_START),
    "MEETS": _same(_A_END, _B_START),
    "MET_BY": _same(_B_END, _A_START),
    "OVERLAPS": _less(_A_START, _B_START) + _less(_B_START, _A_END) + _less(_A_END, _B_END),
    "OVERLAPPED_BY": _less(_B_START, _A_START) + _less(_A_START, _B_END) + _less(_B_END, _A_END),
    "STARTS": _same(_A_START, _B_START) + _less(_A_END, _B_END),
    "STARTED_BY": _same(_A_START, _B_START) + _less(_B_END, _A_END),
    "DURING": _less(_B_START, _A_START) + _less(_A_END, _B_END),
    "CONTAINS": _less(_A_START, _B_START) + _less(_B_END, _A_END),
    "FINISHES": _less(_B_START, _A_START) + _same(_A_END, _B_END),
    "FINISHED_BY": _less(_A_START, _B_START) + _same(_A_END, _B_END),
    "EQUALS": _same(_A_START, _B_START) + _same(_A_END, _B_END),
}


def allen(a: Anchor | None, b: Anchor | None) -> frozenset[str]:
    """Return the Allen relations in which `a` may stand to `b`.

    An anchor stands for a run of whole days, so Monday `MEETS` Tuesday, and two events of one day
    are `EQUALS`. A multi-day anchor lasts a day or more. A missing anchor may be any run of days.
    Bounds are inclusive: `before 1998-02-06` may be that very day, although `induce`, following
    the paper's Table 1, puts it `BEFORE`.

    >>> sorted(allen(Anchor.parse("1998-02-06"), Anchor.parse("after 1998-02-07")))
    ['BEFORE', 'MEETS']
    """
    known = [*_gaps(a, _A_START, _A_END), *_gaps(b, _B_START, _B_END)]
    return frozenset(name for name, gaps in _RELATIONS.items() if _can_hold(known + gaps))


def _gaps(anchor: Anchor | None, start: int, end: int) -> Iterator[_Gap]:
    yield start, end, 1
    if anchor is None:
        return
    if not anchor.multi_day:
        yield end, start, -1
    # A run ends at the midnight after its last day.
    for point, day, shift in ((start, anchor.begin, 0), (end, anchor.end, 1)):
        if day.after:
            yield _ORIGIN, point, day.after.toordinal() + shift
        if day.before:
            yield point, _ORIGIN, -day.before.toordinal() - shift


def _can_hold(gaps: list[_Gap]) -> bool:
    """Gaps can all hold unless they put some point after itself (Floyd and Warshall)."""
    least = [[-inf] * len(_POINTS) for _ in _POINTS]
    for x, y, days in gaps:
        least[x][y] = max(least[x][y], days)
    for via, x, y in product(_POINTS, repeat=3):
        least[x][y] = max(least[x][y], least[x][via] + least[via][y])
    return all(least[x][x] <= 0 for x in _POINTS)
