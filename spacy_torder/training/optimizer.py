"""AdamW with a higher learning rate for the new heads than for the pretrained encoder."""

from collections.abc import Iterator
from typing import Any

from spacy.util import registry
from thinc.api import Optimizer

_WARM_UP_SHARE = 0.06


class TwoRateAdam(Optimizer):
    head_factor = 1.0

    def __call__(
        self, key: tuple[int, str], weights: Any, gradient: Any, *, lr_scale: float = 1.0
    ) -> Any:
        # PyTorch names a parameter by its dotted path; Thinc's are just "W" and "b".
        is_encoder = "." in key[1] and not key[1].startswith("story.")
        factor = 1.0 if is_encoder else self.head_factor
        return super().__call__(key, weights, gradient, lr_scale=lr_scale * factor)


@registry.optimizers("spacy_torder.TwoRateAdam.v1")
def make_optimizer(encoder_rate: float, head_rate: float, steps: int) -> Optimizer:
    """Both rates rise at first, and then fall in a line to zero at the last step."""
    rates: Any = _rates(encoder_rate, steps)
    optimizer = TwoRateAdam(rates, L2=0.0, beta2=0.99, use_averages=False)
    optimizer.head_factor = head_rate / encoder_rate
    return optimizer


def _rates(peak: float, steps: int) -> Iterator[float]:
    step, warm_up = 0, _WARM_UP_SHARE * steps
    while True:
        step += 1
        yield peak * max(min(step / warm_up, (steps + 1 - step) / (steps - warm_up), 1), 0)
