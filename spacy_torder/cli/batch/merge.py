"""One run of `torder chronology`, from its input to its output."""

import gc
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import cast

from ...chronology.merging import merge_digests
from ...chronology.names import short_names
from ...chronology.selection import Selection
from ...readers.files import read_inputs
from ...readers.options import InputOptions
from ...writers.chronology import Chronology, write_chronology
from .pools import Pool
from .progress import Progress
from .run import Destination, check_apart
from .stream import annotate_all
from .worker import Job, Share

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def run(paths: list[Path], options: InputOptions, job: Job, pool: Pool, file: Path | None) -> int:
    """Return the number of failures."""
    selection, destination = job.selection or Selection(), Destination(file, None, 0)
    check_apart(paths, options, destination)
    # Collecting as often as usual would scan all accounts again and again, and double the time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with closing(Progress(bar=True)) as progress:
        items = read_inputs(paths, options, progress.note, skip=destination.holds)
        documents = progress.follow(annotate_all(items, job, pool))
        shares = [cast(Share, document.piece) for document in documents]
    if not shares:
        # A run that has nothing to show leaves an earlier result as it was.
        if not progress.failed:
            progress.note("The input holds no documents.")
        return progress.failed
    digests = [share.digest for share in shares]
    chronology = Chronology(
        merge_digests(digests, selection),
        short_names([digest.name for digest in digests]),
        [share.report for share in shares if share.report],
        shutil.get_terminal_size().columns if not file and sys.stdout.isatty() else None,
    )
    write_chronology(chronology, job.format, file)
    for note in _notes(chronology, selection):
        progress.note(note)
    return progress.failed


def _notes(chronology: Chronology, selection: Selection) -> Iterator[str]:
    if not chronology.entries and selection.least_importance:
        yield "Nothing that matters enough was found. --min-importance 0 lists every event."
    if selection.zone and any(e.clock and not e.clock.tzinfo for e in chronology.entries):
        yield "Some times name no zone. They are shown as written."
