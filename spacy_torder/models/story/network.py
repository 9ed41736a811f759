"""The story network in PyTorch. A shipped pipeline runs its export, and never imports this.

Shapes: W words, N nodes, E events, C time columns, as in `features`.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from .features import EVENT_PAIR_SIZES, NODE_SIZES, TIME_PAIR_SIZES, WORD_SIZES, Features
from .logits import SIGNATURE_WIDTH

_TIME_PAIR_WIDTH, _EVENT_PAIR_WIDTH, _CUT_WIDTH = 96, 48, 32
_CUTS = 4
#: `alike` is this multiple of the signatures' cosine, less the same multiple of the threshold.
ALIKE_SCALE, ALIKE_THRESHOLD = 12.0, 0.6


class FeatureSum(nn.Embedding):
    """Embeds features of the shape (F, ...), and adds them up."""

    def __init__(self, sizes: tuple[int, ...], width: int) -> None:
        super().__init__(sum(sizes), width)
        self.count = len(sizes)
        nn.init.normal_(self.weight, std=0.1)

    def forward(self, features: Tensor) -> Tensor:
        total = super().forward(features[0])
        for number in range(1, self.count):
            total = total + super().forward(features[number])
        return total


class PairLayer(nn.Module):
    """Gives each pair of a row and a column a hidden state: a term for either side, their
    product, and a term for the pair's features."""

    def __init__(self, width: int, pair_width: int, sizes: tuple[int, ...]) -> None:
        super().__init__()
        self.rows, self.columns = nn.Linear(width, 2 * pair_width), nn.Linear(width, 2 * pair_width)
        self.features = FeatureSum(sizes, pair_width)

    def forward(self, rows: Tensor, columns: Tensor, features: Tensor) -> Tensor:
        row_term, row_factor = self.rows(rows)[:, None].chunk(2, dim=2)
        column_term, column_factor = self.columns(columns)[None].chunk(2, dim=2)
        hidden = self.features(features) + row_term + column_term + row_factor * column_factor
        return torch.relu(hidden)


class StoryNetwork(nn.Module):
    """A BiLSTM follows the sentences, times and events of a chapter. Each event then points."""

    def __init__(self, word_width: int, width: int, dropout: float) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.project = nn.Linear(word_width, width)
        self.node_features = FeatureSum(NODE_SIZES, width)
        self.sequence = nn.LSTM(width, width // 2, 2, bidirectional=True, dropout=dropout)
        self.norm = nn.LayerNorm(width)
        self.time_pairs = PairLayer(width, _TIME_PAIR_WIDTH, TIME_PAIR_SIZES)
        self.time_logits = nn.Linear(_TIME_PAIR_WIDTH, 7)
        self.event_pairs = PairLayer(width, _EVENT_PAIR_WIDTH, EVENT_PAIR_SIZES)
        self.event_logits = nn.Linear(_EVENT_PAIR_WIDTH, 4)
        self.own_logits = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, 8))
        self.sign = nn.Linear(2 * word_width, SIGNATURE_WIDTH)
        self.cut_queries = nn.Linear(width, _CUTS * _CUT_WIDTH)
        self.cut_keys = nn.Linear(word_width, _CUTS * _CUT_WIDTH)
        self.cut_features = FeatureSum(WORD_SIZES, _CUTS)
        #: How much the events' dates say about their order, and their signatures about sameness.
        self.weights = nn.Parameter(torch.tensor([3.0, 0.3]))

    def forward(
        self,
        words: Tensor,
        node_words: Tensor,
        node_features: Tensor,
        event_nodes: Tensor,
        time_nodes: Tensor,
        time_pairs: Tensor,
        event_pairs: Tensor,
        time_order: Tensor,
        nearby_words: Tensor,
        word_pairs: Tensor,
    ) -> Tensor:
        """Return the fields of `Logits`, flattened and joined."""
        words = self.dropout(words)
        means = _means(words, node_words)
        nodes = self.project(means) + self.node_features(node_features.T)
        nodes = self.dropout(self.norm(nodes + self.sequence(nodes[:, None])[0][:, 0]))
        events, times = nodes[event_nodes], nodes[time_nodes]

        by_time = self.time_logits(self.time_pairs(events, times, time_pairs))
        at, plus, minus, time_base, low, high, clock = by_time.unbind(dim=2)
        by_event = self.event_logits(self.event_pairs(events, events, event_pairs))
        with_event, event_base, same, after = by_event.unbind(dim=2)
        own = self.own_logits(events).split(1, dim=1)
        between, no_low, no_high, no_clock, is_new, lateness, importance, lead = own

        dates = (torch.maximum(at, plus).softmax(dim=1) * torch.sigmoid(at.amax(1, True))).detach()
        later = self.weights[0] * (dates @ time_order.T @ dates.T)
        signature = self._signatures(words, means[event_nodes], nearby_words)
        alike = ALIKE_SCALE * (signature @ signature.T - ALIKE_THRESHOLD)
        fields = [
            torch.cat([between, at, plus, minus, with_event], dim=1),
            torch.cat([time_base, event_base], dim=1),
            torch.cat([no_low, low], dim=1),
            torch.cat([no_high, high], dim=1),
            torch.cat([no_clock, clock], dim=1),
            torch.cat([is_new, same + self.weights[1] * alike], dim=1),
            self._cuts(events, words, nearby_words, word_pairs),
            after - after.T + lateness - lateness.T + later,
            alike,
            importance,
            lead,
            signature,
        ]
        return torch.cat([field.reshape(-1) for field in fields])

    def _signatures(self, words: Tensor, events: Tensor, nearby_words: Tensor) -> Tensor:
        """Use the event's word and those around it, and nothing of its place in the document."""
        middle = WORD_SIZES[0] // 2
        around = torch.stack([nearby_words[:, middle - 10], nearby_words[:, middle + 10] + 1], 1)
        return normalize(self.sign(torch.cat([events, _means(words, around)], dim=1)), dim=1)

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


def _means(words: Tensor, ranges: Tensor) -> Tensor:
    """Return the mean of the words in each range of the shape (N, 2)."""
    sums = torch.cat([torch.zeros_like(words[:1]), words.cumsum(dim=0)])
    return (sums[ranges[:, 1]] - sums[ranges[:, 0]]) / (ranges[:, 1:] - ranges[:, :1])
