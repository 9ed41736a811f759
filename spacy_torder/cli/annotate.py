"""`torder annotate`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated
from uuid import uuid4

import typer
from typer import Option

from ..writers.registry import WRITERS, output_format
from . import options as shared
from .options import one_of, refuse


def annotate(
    context: typer.Context,
    paths: shared.Paths = None,
    dct: shared.Dct = None,
    format: Annotated[
        str | None, one_of(WRITERS, "Default: by --output, else text.", "--format", "-f")
    ] = None,
    output: shared.Output = None,
    output_dir: Annotated[
        Path | None, Option(help="Write shards here. Run the same command again to resume.")
    ] = None,
    shard_size: Annotated[int, Option(min=1, help="Documents in a shard.")] = 1000,
    first: shared.First = None,
    last: shared.Last = None,
    possibly: shared.Possibly = False,
    input_format: shared.InputFormat = None,
    encoding: shared.Encoding = None,
    text_field: shared.TextField = None,
    date_field: shared.DateField = None,
    id_field: shared.IdField = None,
    date_order: shared.Order = None,
    date_from_name: shared.DateFromName = False,
    keep: Annotated[
        bool, Option("--keep", help="Keep the annotation of TimeML or of torder's own JSON.")
    ] = False,
    pipeline: shared.Pipeline = "en_torder",
    jobs: shared.Jobs = 1,
    scheduler: shared.Scheduler = None,
) -> None:
    """Find every event in texts, and when it happened."""
    refuse(output and output_dir, "Give --output or --output-dir, not both.")
    refuse(output and output.is_dir(), f"{output} is a folder: use --output-dir.")
    refuse(output_dir and output_dir.is_file(), f"{output_dir} is a file: use --output.")
    first_day, last_day = shared.days_asked(first, last, possibly, date_order)
    shared.check_run(paths, jobs, scheduler)
    format = format or (output_format(output) if output and output.suffix else "text")
    options = shared.input_options(context.params)

    from .batch.pools import open_pool
    from .batch.progress import say
    from .batch.run import Destination, run
    from .batch.worker import Job

    job = Job(
        pipeline=shared.located(pipeline),
        format=format,
        first=first_day,
        last=last_day,
        certain=not possibly,
        run=uuid4().hex,
    )
    destination = Destination(output, output_dir, shard_size)
    with closing(open_pool(jobs, scheduler, say)) as pool:
        if run(paths or [Path("-")], options, job, pool, destination):
            raise typer.Exit(shared.SOME_FAILED)
