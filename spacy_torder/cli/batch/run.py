"""One run of `torder annotate`, from its input to its output."""

import sys
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

from ...readers.files import read_inputs
from ...readers.options import InputOptions
from ...writers.files import write_file
from .pools import Pool
from .progress import Progress
from .shards import ShardFolder
from .stream import annotate_all
from .worker import Annotated, Job, fingerprint


@dataclass(frozen=True)
class Destination:
    """A file, a folder of shards, or with neither, standard output."""

    file: Path | None
    folder: Path | None
    shard_size: int


def run(
    paths: list[Path], options: InputOptions, job: Job, pool: Pool, destination: Destination
) -> int:
    """Return the number of failures."""
    file, folder = destination.file, destination.folder
    outputs = [path.resolve() for path in (file, folder) if path]
    if clash := next((path for path in paths if path.resolve() in outputs), None):
        raise ValueError(f"{clash} is both an input and the output.")
    # Output that scrolls by on the terminal is its own progress.
    with closing(Progress(bar=bool(outputs) or not sys.stdout.isatty())) as progress:
        items = read_inputs(paths, options, progress.note, skip=outputs)
        annotate = partial(annotate_all, job=job, pool=pool)
        if folder:
            settings = {
                "pipeline": pool.submit(partial(fingerprint, job))(),
                "date range": f"{job.first} to {job.last}, certain: {job.certain}",
            }
            shards = ShardFolder(folder, job.format, destination.shard_size, progress)
            shards.fill(items, annotate, settings)
        else:
            _write(progress.follow(annotate(items)), job.format, file)
        if not (progress.annotated or progress.failed):
            progress.note("The input holds no documents.")
    return progress.failed


def _write(documents: Iterable[Annotated], format: str, file: Path | None) -> None:
    pieces = (document.piece for document in documents)
    # A run that has nothing to show leaves an earlier result as it was.
    if (first := next(pieces, None)) is not None:
        write_file(chain([first], pieces), format, file)
