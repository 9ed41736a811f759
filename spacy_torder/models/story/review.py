"""A second look at each event and time, once it is known what the other events point at.

Shapes: E events and C time columns.
"""

from math import expm1
from typing import NamedTuple

import torch
from torch import Tensor, nn

_WIDTH, _HINTS, _HINT_SCALE = 48, 12, 3
#: How fast a neighbour's say fades with each event between.
_FADES = (1.0, 0.2)
_MOST_ENTRIES, _USUAL_ENTRIES = 5, 3


class Draft(NamedTuple):
    """The first answers, as chances."""

    #: (E, C): the time that dates an event, and the event that a time belongs to.
    dates: Tensor
    owners: Tensor
    #: (E, E): the event whose day it shares, an earlier mention of it, and that it is the later.
    partners: Tensor
    same: Tensor
    after: Tensor
    #: (E, 1): that it is an entry.
    importance: Tensor


class Review(nn.Module):
    def __init__(self, pair_width: int, logits: int) -> None:
        super().__init__()
        self.pairs = nn.Linear(pair_width, _WIDTH)
        self.hints = nn.Linear(_HINTS, _WIDTH, bias=False)
        self.logits = nn.Linear(_WIDTH, logits)
        nn.init.zeros_(self.logits.weight)

    def forward(self, pairs: Tensor, draft: Draft, time_order: Tensor, is_equal: Tensor) -> Tensor:
        """Return what to add to each pair's logits."""
        hints = torch.stack(_hints(draft, time_order, is_equal), dim=2)
        changes: Tensor = self.logits(
            torch.relu(self.pairs(pairs) + _HINT_SCALE * self.hints(hints))
        )
        return changes


def _hints(draft: Draft, time_order: Tensor, is_equal: Tensor) -> list[Tensor]:
    dates, gaps = draft.dates, gaps_between(draft.dates)
    # A date that the text gives twice has the chance of both.
    days = dates @ is_equal + dates * (1 - is_equal.amax(0))
    neighbours = (
        expm1(fade) * ((-fade * gaps.abs()).exp() * (gaps * side > 0)) @ days
        for side in (1, -1)
        for fade in _FADES
    )
    same = draft.same * (gaps > 0)
    entries = (draft.importance.T @ days).clamp(max=_MOST_ENTRIES) / _USUAL_ENTRIES
    return [
        days,
        draft.owners,
        dates.amax(0, keepdim=True).expand_as(dates),
        *neighbours,
        draft.partners @ days,
        (2 * draft.after - 1) @ draft.owners,
        ((same + same.T) @ days).clamp(max=1),
        dates @ time_order,
        entries.expand_as(dates),
    ]


def gaps_between(events: Tensor) -> Tensor:
    """Return, as (E, E), by how many events the row's follows the column's in the text."""
    places = torch.ones_like(events[:, :1]).cumsum(dim=0)
    return places - places.T
