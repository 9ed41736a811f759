import numpy as np
import pytest
from thinc.api import fix_random_seed

from spacy_torder.papers.cheng_miyao.lstm import last_state_lstm

SEQUENCES = [(0, 1, 2), (3,), (4, 5), (3,), (1, 2, 0, 5)]
VECTORS = np.random.default_rng(0).normal(size=(6, 3)).astype("f")


@pytest.fixture
def lstm():
    fix_random_seed(0)
    return last_state_lstm(4).initialize(X=(VECTORS, SEQUENCES))


def test_a_sequence_does_not_depend_on_its_batch(lstm):
    alone = np.vstack([lstm.predict((VECTORS, [sequence])) for sequence in SEQUENCES])
    assert lstm.predict((VECTORS, SEQUENCES)) == pytest.approx(alone, abs=1e-6)


def test_gradients_match_finite_differences(lstm):
    vectors, gates = VECTORS.copy(), lstm.layers[0]
    states, backprop = lstm.begin_update((vectors, SEQUENCES))
    weights = np.random.default_rng(1).normal(size=states.shape).astype("f")
    d_vectors = backprop(weights)
    for array, gradient in ((vectors, d_vectors), (gates.get_param("W"), gates.get_grad("W"))):
        for index in np.ndindex(array.shape):
            losses, value = [], array[index]
            for step in (0.01, -0.01):
                array[index] = value + step
                losses.append((lstm.predict((vectors, SEQUENCES)) * weights).sum())
            array[index] = value
            assert gradient[index] == pytest.approx((losses[0] - losses[1]) / 0.02, abs=1e-3)
