"""`pytest --jitter SEED` finds the tests that hang on a close call of the model.

Int8 products round differently under another ONNX Runtime or processor, which moves the encoder's
vectors by up to 0.016 in standard deviation. A test that passes with more noise than that, under
several seeds, will pass there too. The noise reaches no command that a test starts.
"""

import numpy as np
import pytest

from spacy_torder.models import onnx_encoder

NOISE = 0.03


def pytest_addoption(parser):
    parser.addoption("--jitter", type=int, metavar="SEED", help="add noise to the encoder's output")


@pytest.fixture(scope="session", autouse=True)
def jitter(pytestconfig):
    seed, open_graph = pytestconfig.getoption("jitter"), onnx_encoder.open_graph

    def open_noisy_graph(*arguments):
        runner = open_graph(*arguments)
        run = runner.run

        def noisy_run(outputs, inputs):
            (states,) = run(outputs, inputs)
            # As under a real runtime, equal words give equal vectors.
            random = np.random.default_rng([seed, *inputs["input_ids"][0]])
            return [states + random.normal(0, NOISE, states.shape).astype(states.dtype)]

        runner.run = noisy_run
        return runner

    with pytest.MonkeyPatch.context() as patch:
        if seed is not None:
            patch.setattr(onnx_encoder, "open_graph", open_noisy_graph)
        yield
