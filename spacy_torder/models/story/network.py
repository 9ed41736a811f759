"""The story network in PyTorch. A shipped pipeline runs its export, and never imports this.

Shapes: W words, N nodes, E events, C time columns, as in `features`.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize, softplus

from .features import EVENT_PAIR_SIZES, NODE_SIZES, TIME_PAIR_SIZES, WORD_SIZES, Features
from .layers import FeatureSum, PairLayer, means_of
from .logits import SIGNATURE_WIDTH
from .review import Draft, Review, gaps_between

_TIME_PAIR_WIDTH, _EVENT_PAIR_WIDTH, _CUT_WIDTH, _DAY_ZERO_WIDTH = 96, 48, 32, 64
_TIME_LOGITS, _EVENT_LOGITS, _CUTS = 9, 4, 4
_RULED_OUT, _DATE_HINT_SCALE = -30, 3
#: `alike` is this multiple of the signatures' cosine, less the same multiple of the threshold.
ALIKE_SCALE, ALIKE_THRESHOLD = 12.0, 0.6


class StoryNetwork(nn.Module):
    """A BiLSTM follows the sentences, times and events of a chapter. Each event then points, and
    points again when it has seen where the others do."""

    def __init__(self, word_width: int, width: int, dropout: float) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.project = nn.Linear(word_width, width)
        self.node_features = FeatureSum(NODE_SIZES, width)
        self.sequence = nn.LSTM(width, width // 2, 2, bidirectional=True, dropout=dropout)
        self.norm = nn.LayerNorm(width)
        self.time_pairs = PairLayer(width, _TIME_PAIR_WIDTH, TIME_PAIR_SIZES, _TIME_LOGITS)
        self.event_pairs = PairLayer(width, _EVENT_PAIR_WIDTH, EVENT_PAIR_SIZES, _EVENT_LOGITS)
        self.own_logits = _two_layers(width, width, 8)
        self.day_zero = _two_layers(width, _DAY_ZERO_WIDTH, 2)
        self.review = Review(_TIME_PAIR_WIDTH, _TIME_LOGITS)
        self.date_hints = nn.Linear(3, _EVENT_LOGITS, bias=False)
        nn.init.zeros_(self.date_hints.weight)
        self.sign = nn.Linear(2 * word_width, SIGNATURE_WIDTH)
        self.cut_queries = nn.Linear(width, _CUTS * _CUT_WIDTH)
        self.cut_keys = nn.Linear(word_width, _CUTS * _CUT_WIDTH)
        self.cut_features = FeatureSum(WORD_SIZES, _CUTS)
        #: How much dates say about order, signatures about sameness, and an event's limits about
        #: its bounds and its date.
        self.weights = nn.Parameter(torch.tensor([3.0, 0.3, 0.3, 0.1]))

    def forward(self, words: Tensor, *arrays: Tensor) -> Tensor:
        """Take the fields of `Features`. Return those of `Logits`, flattened and joined."""
        given: Any = Features._make(arrays)
        order_weight, alike_weight, bound_weight, limit_weight = self.weights.unbind()
        starts_later, ends_earlier, is_equal = given.date_order.unbind()
        ruled_out = _RULED_OUT * (1 - given.time_uses)

        words = self.dropout(words)
        means = means_of(words, given.node_words)
        nodes = self.project(means) + self.node_features(given.node_features.T)
        nodes = self.dropout(self.norm(nodes + self.sequence(nodes[:, None])[0][:, 0]))
        events, times = nodes[given.event_nodes], nodes[given.time_nodes]
        pairs, by_time = self.time_pairs(events, times, given.time_pairs)
        _, by_event = self.event_pairs(events, events, given.event_pairs)
        own = self.own_logits(events).split(1, dim=1)
        between, no_low, no_high, no_clock, is_new, lateness, importance, lead = own
        on_zero, from_zero = self.day_zero(events).split(1, dim=1)

        def dates_of(by_time: Tensor) -> Tensor:
            dated = (by_time[..., :2].permute(2, 0, 1) + ruled_out).logsumexp(dim=0)
            return torch.cat([between, on_zero, dated], dim=1).softmax(dim=1)[:, 2:].detach()

        def order_of(after: Tensor, dates: Tensor) -> Tensor:
            after = after + lateness
            order: Tensor = after - after.T + order_weight * (dates @ given.time_order.T @ dates.T)
            return order

        dates = dates_of(by_time)
        with_event, _, same, after = by_event.unbind(dim=2)
        draft = Draft(
            dates,
            owners=(by_time[..., 0] + ruled_out[0]).softmax(dim=0).detach(),
            partners=(with_event + _RULED_OUT * (gaps_between(events) == 0)).softmax(dim=1),
            same=(same - is_new).sigmoid().detach(),
            after=order_of(after, dates).sigmoid(),
            importance=importance.sigmoid().detach(),
        )
        by_time = by_time + self.review(pairs, draft, given.time_order, is_equal)
        at, plus, minus, time_base, low, high, clock, since, until = by_time.unbind(dim=2)
        at = at + limit_weight * (_log_chance(since) + _log_chance(until)) * is_equal.amax(0)
        low = torch.cat([no_low, low], dim=1)
        high = torch.cat([no_high, high], dim=1)

        dates = dates_of(by_time)
        by_event = by_event + self._by_dates(dates, given.time_order, is_equal)
        with_event, event_base, same, after = by_event.unbind(dim=2)
        signature = self._signatures(words, means[given.event_nodes], given.nearby_words)
        alike = ALIKE_SCALE * (signature @ signature.T - ALIKE_THRESHOLD)
        fields = [
            torch.cat([between, at, plus, minus, with_event, on_zero], dim=1),
            torch.cat([time_base, event_base, from_zero], dim=1),
            low + bound_weight * _is_tightest(since, starts_later, is_equal),
            high + bound_weight * _is_tightest(until, ends_earlier, is_equal),
            torch.cat([no_clock, clock], dim=1),
            torch.cat([is_new, same + alike_weight * alike], dim=1),
            self._cuts(events, words, given.nearby_words, given.word_pairs),
            torch.stack([since, until]),
            order_of(after, dates),
            alike,
            importance,
            lead,
            signature,
        ]
        return torch.cat([field.reshape(-1) for field in fields])

    def _by_dates(self, dates: Tensor, time_order: Tensor, is_equal: Tensor) -> Tensor:
        """What it says of two events that they have one date, two, or that the other has any."""
        together, apart = (dates @ relation @ dates.T for relation in (is_equal, time_order.abs()))
        hints = torch.stack([together, apart, dates.sum(1)[None].expand_as(apart)], dim=2)
        changes: Tensor = _DATE_HINT_SCALE * self.date_hints(hints)
        return changes

    def _signatures(self, words: Tensor, events: Tensor, nearby_words: Tensor) -> Tensor:
        """Use the event's word and those around it, and nothing of its place in the document."""
        middle = WORD_SIZES[0] // 2
        around = torch.stack([nearby_words[:, middle - 10], nearby_words[:, middle + 10] + 1], 1)
        return normalize(self.sign(torch.cat([events, means_of(words, around)], dim=1)), dim=1)

    def _cuts(self, events: Tensor, words: Tensor, nearby: Tensor, features: Tensor) -> Tensor:
        queries = self.cut_queries(events).reshape(-1, _CUTS, _CUT_WIDTH).permute(1, 0, 2)
        keys = self.cut_keys(words).reshape(-1, _CUTS, _CUT_WIDTH).permute(1, 2, 0)
        all_words = queries @ keys / _CUT_WIDTH**0.5  # (4, E, W)
        scores = all_words.gather(2, nearby[None].expand(_CUTS, -1, -1))
        cuts: Tensor = scores.permute(1, 0, 2) + self.cut_features(features).permute(0, 2, 1)
        return cuts


class ChapterReader(nn.Module):
    """Runs the network on each chapter of a batch, and gives all logits as one column."""

    def __init__(self, story: StoryNetwork) -> None:
        super().__init__()
        self.story = story

    def forward(self, words: Tensor, chapters: list[tuple[slice, Features]]) -> Tensor:
        # No rows, but they give the words a gradient even in a batch that has no chapter.
        logits = [words[:0, 0]]
        for rows, features in chapters:
            tensors = (torch.as_tensor(array, device=words.device) for array in features)
            logits.append(self.story(words[rows], *tensors))
        return torch.cat(logits)[:, None]


def _two_layers(inputs: int, width: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, outputs))


def _is_tightest(holds: Tensor, is_tighter: Tensor, is_equal: Tensor) -> Tensor:
    """From the odds that each date is a limit, return the log chance, as (E, 1 + C), that none is,
    and that each is while no tighter one is. Equal dates share one say."""
    fails = _log_chance(-holds) * is_equal.amax(0) / is_equal.sum(0).clamp(min=1)
    return torch.cat([fails.sum(1, keepdim=True), _log_chance(holds) + fails @ is_tighter], dim=1)


def _log_chance(logits: Tensor) -> Tensor:
    """`logsigmoid` exports as the log of a sigmoid, which can round to zero."""
    return -softplus(-logits)
