"""The encoder as shipped: int8 weights under ONNX Runtime."""

import numpy as np

from .arrays import Floats
from .blas import one_thread
from .layout import Layout
from .onnx_runtime import open_graph
from .windows import cut_windows

# One character for one, so that offsets hold.
_PLAIN_TYPOGRAPHY = str.maketrans("“”„‘’", '"""\'\'')


class OnnxEncoder:
    """Runs one unpadded window at a time, so no result depends on its neighbours in a batch."""

    def __init__(self, graph: bytes, word_pieces: str, *, provider: str, threads: int) -> None:
        from tokenizers import Tokenizer

        self._runner = open_graph(graph, provider, threads)
        self._tokenizer = Tokenizer.from_str(word_pieces)
        self._width: int = self._runner.get_outputs()[0].shape[-1]

    def encode(self, layout: Layout, window: int) -> Floats:
        """Return, for each token, the mean of its word pieces' vectors."""
        vectors = np.zeros((layout.n_tokens, self._width), np.float32)
        text = layout.text.translate(_PLAIN_TYPOGRAPHY)
        for first, end in cut_windows(layout, window):
            offset = layout.starts[first]
            pieces = self._tokenizer.encode(text[offset : layout.ends[end - 1]])
            (states,) = self._runner.run(None, {"input_ids": np.array([pieces.ids], np.int64)})
            starts, ends = (np.array(pieces.offsets) + offset).T
            overlap = (starts < layout.ends[first:end, None]) & (
                ends > layout.starts[first:end, None]
            )
            shares = overlap.astype(np.float32)
            shares /= shares.sum(axis=1, keepdims=True).clip(min=1)
            with one_thread():
                vectors[layout.tokens[first:end]] = shares @ states[0]
        return vectors
