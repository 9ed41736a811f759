"""Where output goes: a file that is replaced only when it is complete, or standard output."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from pathlib import Path
from typing import TextIO


@contextmanager
def open_output(
    path: Path | None, encoding: str = "utf-8", *, for_terminal: bool = False
) -> Iterator[TextIO]:
    if path is None:
        if isinstance(sys.stdout, TextIOWrapper):
            ours = None if for_terminal else "utf-8"
            sys.stdout.reconfigure(encoding=ours, errors="backslashreplace", newline="")
        yield sys.stdout
        sys.stdout.flush()
        return
    with (
        _replacing(path) as draft,
        draft.open("w", encoding=encoding, errors="backslashreplace", newline="") as stream,
    ):
        yield stream


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    if path.exists() and not path.is_file():
        # A device or a pipe must not be replaced.
        yield path
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
