"""The building blocks of the story network."""

import torch
from torch import Tensor, nn

#: Lets the features' own votes learn faster than the layers, which would sooner memorise a text.
_VOTE_SCALE = 5


class FeatureSum(nn.Embedding):
    """Embeds features of the shape (F, ...), and adds them up."""

    def __init__(self, sizes: tuple[int, ...], width: int, spread: float = 0.1) -> None:
        super().__init__(sum(sizes), width)
        self.count = len(sizes)
        nn.init.normal_(self.weight, std=spread)

    def forward(self, features: Tensor) -> Tensor:
        total = super().forward(features[0])
        for number in range(1, self.count):
            total = total + super().forward(features[number])
        return total


class PairLayer(nn.Module):
    """Scores each pair of a row and a column. Its hidden state has a term for either side, their
    product, and a term for the pair's features. The features also vote on the logits directly."""

    def __init__(self, width: int, pair_width: int, sizes: tuple[int, ...], logits: int) -> None:
        super().__init__()
        self.rows, self.columns = nn.Linear(width, 2 * pair_width), nn.Linear(width, 2 * pair_width)
        self.features, self.votes = FeatureSum(sizes, pair_width), FeatureSum(sizes, logits, 0)
        self.logits = nn.Linear(pair_width, logits)

    def forward(self, rows: Tensor, columns: Tensor, features: Tensor) -> tuple[Tensor, Tensor]:
        """Return the hidden states and the logits."""
        row_term, row_factor = self.rows(rows)[:, None].chunk(2, dim=2)
        column_term, column_factor = self.columns(columns)[None].chunk(2, dim=2)
        hidden = self.features(features) + row_term + column_term + row_factor * column_factor
        hidden = torch.relu(hidden)
        return hidden, self.logits(hidden) + _VOTE_SCALE * self.votes(features)


def means_of(words: Tensor, ranges: Tensor) -> Tensor:
    """Return the mean of the words in each range of the shape (N, 2)."""
    # PyTorch sums several times as fast along the last axis.
    sums = torch.cat([torch.zeros_like(words[:1]), words]).T.contiguous().cumsum(dim=1).T
    return (sums[ranges[:, 1]] - sums[ranges[:, 0]]) / (ranges[:, 1:] - ranges[:, :1])
