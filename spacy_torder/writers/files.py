"""Rendered documents to a file."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from .output import open_output
from .registry import WRITERS


def write_file(pieces: Iterable[object], format: str, path: Path | None) -> None:
    """Write a whole file, or leave what is there as it was. No path is standard output."""
    writer = WRITERS[format]
    if writer.holds_one_document and len(pieces := list(islice(pieces, 2))) > 1:
        raise ValueError("A TimeML file holds one document: write several with --output-dir.")
    with open_output(path, writer.encoding, for_terminal=format == "text") as stream:
        stream.writelines(writer.join(pieces))
