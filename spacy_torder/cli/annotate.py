"""`torder annotate`."""

import re
import sys
from collections.abc import Collection
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Annotated, Any
from uuid import uuid4

import typer
from typer import Argument, Option

from ..order.timeline import check_range
from ..readers.dates import read_date
from ..readers.options import DateOrder, InputOptions
from ..readers.registry import READERS
from ..readers.streams import check_encoding
from ..timex.periods import period_of
from ..writers.registry import WRITERS, output_format

#: The exit status if some documents failed. 1 is a run that stopped, and 2 a wrong option.
SOME_FAILED = 3


def _one_of(names: Collection[str], help: str, *flags: str) -> Any:
    def checked(name: str) -> str:
        _refuse(name.lower() not in names, f"{name!r} is not one of {', '.join(names)}.")
        return name.lower()

    return Option(*flags, parser=checked, metavar=f"[{'|'.join(names)}]", help=help)


def annotate(
    paths: Annotated[
        list[Path] | None,
        Argument(help="Files or folders; - or none is standard input.", metavar="[FILE]..."),
    ] = None,
    dct: Annotated[
        str | None, Option(metavar="DATE", help="Creation date of documents that give none.")
    ] = None,
    format: Annotated[
        str | None, _one_of(WRITERS, "Default: by --output, else text.", "--format", "-f")
    ] = None,
    output: Annotated[Path | None, Option("--output", "-o", help="Write to this file.")] = None,
    output_dir: Annotated[
        Path | None, Option(help="Write shards here. Run the same command again to resume.")
    ] = None,
    shard_size: Annotated[int, Option(min=1, help="Documents in a shard.")] = 1000,
    first: Annotated[
        str | None,
        Option("--from", metavar="DATE", help="Only events from this day, month or year on."),
    ] = None,
    last: Annotated[
        str | None,
        Option("--to", metavar="DATE", help="Only events up to this day, month or year."),
    ] = None,
    possibly: Annotated[
        bool, Option("--possibly", help="Also events that may fall within --from and --to.")
    ] = False,
    input_format: Annotated[str | None, _one_of(READERS, "Default: by suffix, else text.")] = None,
    encoding: Annotated[str | None, Option(help="Of the input. Default: UTF-8.")] = None,
    text_field: Annotated[str | None, Option(help="Column or key of the text.")] = None,
    date_field: Annotated[str | None, Option(help="Column or key of the creation date.")] = None,
    id_field: Annotated[str | None, Option(help="Column or key of the document's id.")] = None,
    date_order: Annotated[
        DateOrder | None, Option(case_sensitive=False, help="How to read 03/04/2021.")
    ] = None,
    date_from_name: Annotated[
        bool, Option("--date-from-name", help="Take a date such as 2021-03-04 from the path.")
    ] = False,
    keep: Annotated[
        bool, Option("--keep", help="Keep the annotation of TimeML or of torder's own JSON.")
    ] = False,
    pipeline: Annotated[str, Option(help="Name or path of a spaCy pipeline.")] = "en_torder",
    jobs: Annotated[int, Option("--jobs", "-j", min=1, help="Local processes.")] = 1,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
) -> None:
    """Find the events in texts, and when they happened."""
    _refuse(output and output_dir, "Give --output or --output-dir, not both.")
    _refuse(output and output.is_dir(), f"{output} is a folder: use --output-dir.")
    _refuse(output_dir and output_dir.is_file(), f"{output_dir} is a file: use --output.")
    _refuse(scheduler and jobs > 1, "Give --jobs or --scheduler, not both.")
    _refuse(possibly and not (first or last), "--possibly needs --from or --to.")
    _refuse(not paths and sys.stdin.isatty(), "Name a file or a folder, or pipe text in.")
    for path in paths or ():
        if str(path) != "-" and not path.exists():
            raise ValueError(f"{path} does not exist.")
    check_encoding(encoding)
    format = format or (output_format(output) if output and output.suffix else "text")
    options = InputOptions(
        format=input_format,
        encoding=encoding,
        text_field=text_field,
        date_field=date_field,
        id_field=id_field,
        dct=None if dct is None else read_date(dct, date_order),
        date_order=date_order,
        date_from_name=date_from_name,
        keep=keep,
    )
    first_day = _period(first, date_order)[0] if first else None
    last_day = _period(last, date_order)[1] if last else None
    check_range(first_day, last_day)

    from .batch.pools import open_pool
    from .batch.progress import say
    from .batch.run import Destination, run
    from .batch.worker import Job

    job = Job(
        pipeline=_located(pipeline),
        format=format,
        first=first_day,
        last=last_day,
        certain=not possibly,
        run=uuid4().hex,
    )
    destination = Destination(output, output_dir, shard_size)
    with closing(open_pool(jobs, scheduler, say)) as pool:
        if run(paths or [Path("-")], options, job, pool, destination):
            raise typer.Exit(SOME_FAILED)


def _refuse(condition: object, message: str) -> None:
    if condition:
        raise typer.BadParameter(message)


def _located(pipeline: str) -> str:
    """Make a path absolute, since a cluster's workers have another working directory."""
    return str(Path(pipeline).absolute()) if Path(pipeline, "config.cfg").is_file() else pipeline


def _period(text: str, order: DateOrder | None) -> tuple[date, date]:
    if re.fullmatch(r"\d{4}(-\w\w\d?)?", text) and (period := period_of(text)):
        return period
    try:
        day = date.fromisoformat(read_date(text, order)[:10])
    except ValueError:
        raise ValueError(f"Write {text!r} as YYYY-MM-DD, YYYY-MM or YYYY.") from None
    return day, day
