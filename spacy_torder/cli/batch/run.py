"""One run of `torder annotate`, from its input to its output."""

import os
import sys
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TextIO

from ...readers.files import STDIN, read_inputs
from ...readers.folders import files_in
from ...readers.options import InputOptions
from ...readers.own_output import is_annotated_copy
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

    def holds(self, path: Path) -> bool:
        """Whether a path is one that this run writes."""
        if self.folder:
            return path.name.startswith("part-") and path.parent.resolve() == self.folder.resolve()
        return _is_same(self.file or sys.stdout, path)


def run(
    paths: list[Path], options: InputOptions, job: Job, pool: Pool, destination: Destination
) -> int:
    """Return the number of failures."""
    file, folder = destination.file, destination.folder
    check_apart(paths, options, destination)
    # Output that scrolls by on the terminal is its own progress.
    with closing(Progress(bar=bool(file or folder) or not sys.stdout.isatty())) as progress:
        items = read_inputs(paths, options, progress.note, skip=destination.holds)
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


def check_apart(paths: list[Path], options: InputOptions, destination: Destination) -> None:
    output = destination.file or destination.folder
    if output is None or not (output.is_file() or output.is_dir()):
        return
    if any(_is_same(sys.stdin if path == STDIN else path, output) for path in paths):
        raise ValueError(f"{output} is both an input and the output.")
    for folder in (path for path in paths if destination.file and path.is_dir()):
        files = (file for file in files_in(folder, options, _unsaid) if isinstance(file, Path))
        is_input = any(_is_same(file, output) for file in files)
        if is_input and not _is_made_from(folder, output, options):
            raise ValueError(
                f"{output} is both an input, as a file of {folder}, and the output: "
                "delete it, or write elsewhere."
            )


def _is_made_from(folder: Path, output: Path, options: InputOptions) -> bool:
    """Whether a file is an earlier run's output, of documents that the folder still holds."""
    if options.keep or not is_annotated_copy(output):
        return False
    names = {item.name for item in read_inputs([output], InputOptions(), _unsaid)}
    for item in read_inputs([folder], options, _unsaid, skip=partial(_is_same, output)):
        names.discard(item.name)
        if not names:
            return True
    return False


def _unsaid(message: str) -> None:
    """The run itself reads the same files, and says it then."""


def _is_same(file: Path | TextIO, other: Path) -> bool:
    try:
        status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
        return os.path.samestat(status, other.stat())
    except OSError:
        return False


def _write(documents: Iterable[Annotated], format: str, file: Path | None) -> None:
    pieces = (document.piece for document in documents)
    # A run that has nothing to show leaves an earlier result as it was.
    if (first := next(pieces, None)) is not None:
        write_file(chain([first], pieces), format, file)
