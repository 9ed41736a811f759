"""An LSTM that gives the last state of each sequence.

Thinc's own has wrong gradients on the CPU, and its wrapper of PyTorch's would need PyTorch.
"""

from collections.abc import Callable, Sequence
from typing import Any

from thinc.api import Linear, Model

#: Vectors, and sequences of their row numbers.
Sequences = tuple[Any, Sequence[tuple[int, ...]]]
_Backprop = Callable[[Any], Any]


def last_state_lstm(width: int) -> Model[Sequences, Any]:
    return Model("last_state_lstm", _forward, init=_init, layers=[Linear()], dims={"nO": width})


def _init(model: Model[Any, Any], X: Sequences, Y: Any = None) -> None:
    width, alloc = model.get_dim("nO"), model.ops.alloc2f
    model.layers[0].initialize(X=alloc(1, X[0].shape[1] + width), Y=alloc(1, 4 * width))


def _forward(model: Model[Any, Any], inputs: Sequences, is_train: bool) -> tuple[Any, _Backprop]:
    vectors, sequences = inputs
    ops: Any = model.ops
    # Most sequences recur. With the longest first, those still running are the first rows.
    distinct = sorted(dict.fromkeys(sequences), key=len, reverse=True)
    numbers = {sequence: number for number, sequence in enumerate(distinct)}
    chosen = ops.asarray1i([numbers[sequence] for sequence in sequences])
    states, cells = ops.alloc3f(2, len(distinct), model.get_dim("nO"))
    steps = []
    for step in range(len(distinct[0])):
        rows = ops.asarray1i([sequence[step] for sequence in distinct if len(sequence) > step])
        n = len(rows)
        gates, backprop_gates = model.layers[0](
            ops.xp.hstack([vectors[rows], states[:n]]), is_train
        )
        states[:n], cells[:n], backprop_cell = _cell(ops.xp, gates, cells[:n].copy())
        steps.append((rows, backprop_gates, backprop_cell))

    def backprop(d_chosen: Any) -> Any:
        d_states, d_cells = ops.alloc3f(2, *states.shape)
        ops.scatter_add(d_states, chosen, ops.as_contig(d_chosen))
        d_vectors = ops.alloc2f(*vectors.shape)
        for rows, backprop_gates, backprop_cell in reversed(steps):
            n = len(rows)
            d_gates, d_cells[:n] = backprop_cell(d_states[:n], d_cells[:n])
            d_inputs, d_states[:n] = ops.xp.hsplit(backprop_gates(d_gates), [vectors.shape[1]])
            ops.scatter_add(d_vectors, rows, ops.as_contig(d_inputs))
        return d_vectors

    return states[chosen], backprop


def _cell(xp: Any, gates: Any, previous: Any) -> tuple[Any, Any, Callable[[Any, Any], Any]]:
    width = previous.shape[1]
    sigmoids = (1 + xp.tanh(gates[:, width:] / 2)) / 2
    new, (write, keep, read) = xp.tanh(gates[:, :width]), xp.hsplit(sigmoids, 3)
    cells = keep * previous + write * new
    squashed = xp.tanh(cells)

    def backprop(d_states: Any, d_cells: Any) -> tuple[Any, Any]:
        d_cells = d_cells + d_states * read * (1 - squashed**2)
        d_sigmoids = xp.hstack([d_cells * new, d_cells * previous, d_states * squashed])
        d_gates = [d_cells * write * (1 - new**2), d_sigmoids * sigmoids * (1 - sigmoids)]
        return xp.hstack(d_gates), d_cells * keep

    return read * squashed, cells, backprop
