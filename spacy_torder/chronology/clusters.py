"""One document's mentions, grouped by event."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..data.mention import Mention
from ..data.role import Role
from ..data.segment import Range
from ..data.source import Source
from .entry import demoted
from .terms import stems

#: Below this, most mentions that the decoder joins to one of another word are other events.
_LEAST_COSINE = 0.85
#: Tells that *exploded* and *explosion* are one word.
_ROOT = 5
_PLURAL = re.compile(r"[^\Wisu]s$")


def role_of(event: Mention) -> Role:
    assert event.role is not None
    return event.role


def clusters_of(source: Source) -> Iterator[list[Mention]]:
    """Yield the events in time order, each with its lead mention first."""
    clusters: dict[Range, list[Mention]] = defaultdict(list)
    for event in source.events or ():
        clusters[role_of(event).lead].append(event)
    groups = (
        sorted(events, key=lambda event: (event.start != role_of(event).lead[0], event.start))
        for events in clusters.values()
    )
    for lead, *others in sorted(groups, key=lambda events: events[0].rank or 0):
        doubtful = [event for event in others if _is_doubtful(event, lead, source)]
        yield [lead, *(event for event in others if event not in doubtful)]
        # They may only repeat the lead, so they are listed only when all is asked for.
        for event in doubtful:
            role = role_of(event)
            yield [replace(event, role=replace(role, importance=demoted(role.importance)))]


def is_verb(event: Mention) -> bool:
    return event.event is not None and event.event.tense != "NONE"


def is_plural(event: Mention, source: Source) -> bool:
    return not is_verb(event) and bool(_PLURAL.search(source.words(event)))


def _is_doubtful(event: Mention, lead: Mention, source: Source) -> bool:
    """*The deaths* are more than one death."""
    if is_plural(event, source) != is_plural(lead, source):
        return True
    a, b = (np.frombuffer(role_of(mention).signature, np.int8) for mention in (event, lead))
    if not len(a) == len(b) > 0 or a.astype(np.float32) @ b >= _LEAST_COSINE * 127**2:
        return False
    own, leads = ({term[:_ROOT] for term in stems(source.words(m))} for m in (event, lead))
    return not own & leads


def signatures_of(clusters: Sequence[Sequence[Mention]]) -> NDArray[np.int8]:
    """Return the mean of each cluster's signatures, at their own length."""
    vectors = [role_of(event).signature for cluster in clusters for event in cluster]
    if not (width := max(map(len, vectors), default=0)):
        return np.zeros((len(clusters), 0), np.int8)
    rows = np.frombuffer(b"".join(v.ljust(width, b"\0") for v in vectors), np.int8)
    starts = np.cumsum([0, *map(len, clusters[:-1])])
    sums = np.add.reduceat(rows.reshape(-1, width).astype(np.float32), starts)
    units = sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1)
    return np.asarray(np.round(units * 127), np.int8)
