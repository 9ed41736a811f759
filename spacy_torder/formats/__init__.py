"""JSON, CSV, TimeML, HTML and plain timelines. `read_docs` and `write_docs` are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .files import read_docs, write_docs

__all__ = ["read_docs", "write_docs"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `torder --help` does not wait for spaCy.
    if name in __all__:
        return getattr(import_module(".files", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
