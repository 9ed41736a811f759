"""Matrix products through NumPy's BLAS, which is up to three times as fast as Thinc's own."""

from contextlib import AbstractContextManager
from functools import cache
from typing import Any

from thinc.api import Model, NumpyOps


def use_numpy_blas(model: Model[Any, Any]) -> None:
    ops = NumpyOps(use_blis=False)
    for layer in model.walk():
        if type(layer.ops) is NumpyOps:
            layer.ops = ops


def one_thread() -> AbstractContextManager[Any]:
    """These products are small: more threads would only spin, and slow other processes down."""
    limit: AbstractContextManager[Any] = _thread_pools().limit(limits=1)
    return limit


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")
