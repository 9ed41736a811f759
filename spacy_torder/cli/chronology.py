"""`torder chronology`."""

import re
import sys
from contextlib import closing
from datetime import UTC, timedelta, timezone, tzinfo
from pathlib import Path
from typing import Annotated
from uuid import uuid4
from zoneinfo import ZoneInfo, available_timezones

import typer
from typer import Option

from ..chronology.entry import MIN_IMPORTANCE
from ..chronology.selection import Selection
from ..writers.chronology import FORMATS, format_of
from . import options as shared
from .options import one_of, refuse

_OFFSET = re.compile(r"(?:UTC|GMT)?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?")


def chronology(
    context: typer.Context,
    paths: shared.Paths = None,
    output: shared.Output = None,
    format: Annotated[
        str | None, one_of(FORMATS, "Default: by --output, else text.", "--format", "-f")
    ] = None,
    top: Annotated[
        int | None, Option(min=1, metavar="N", help="Only the N entries that matter most.")
    ] = None,
    min_importance: Annotated[
        float | None,
        Option(min=0, max=1, help=f"Lower gives more entries, 0 all. Default: {MIN_IMPORTANCE}."),
    ] = None,
    about: Annotated[
        list[str] | None,
        Option(metavar="WORDS", help="Only what is told of this person or thing. Repeatable."),
    ] = None,
    dated: Annotated[bool, Option("--dated", help="Only entries that have a date.")] = False,
    first: shared.First = None,
    last: shared.Last = None,
    possibly: shared.Possibly = False,
    zone: Annotated[
        str | None, Option(help="Show times in this zone: UTC, +05:30, Europe/London.")
    ] = None,
    dct: shared.Dct = None,
    input_format: shared.InputFormat = None,
    encoding: shared.Encoding = None,
    text_field: shared.TextField = None,
    date_field: shared.DateField = None,
    id_field: shared.IdField = None,
    date_order: shared.Order = None,
    date_from_name: shared.DateFromName = False,
    keep: Annotated[
        bool, Option(help="Use the annotation of TimeML or of torder's own JSON as it is.")
    ] = True,
    pipeline: shared.Pipeline = "en_torder",
    jobs: shared.Jobs = 1,
    scheduler: shared.Scheduler = None,
) -> None:
    """List what happened: one dated, cited line for each event, from one document or many."""
    refuse(output and output.is_dir(), f"{output} is a folder: name a file.")
    first_day, last_day = shared.days_asked(first, last, possibly, date_order)
    shared.check_run(paths, jobs, scheduler)
    format = format or (format_of(output) if output and output.suffix else "text")
    is_binary = format in ("xlsx", "docx")
    refuse(is_binary and not output and sys.stdout.isatty(), f"{format} needs --output.")
    options = shared.input_options(context.params)
    selection = Selection(
        min_importance=min_importance,
        top=top,
        first=first_day,
        last=last_day,
        possibly=possibly,
        dated=dated,
        about=tuple(about or ()),
        zone=None if zone is None else _zone(zone),
    )

    from .batch.merge import run
    from .batch.pools import open_pool
    from .batch.progress import say
    from .batch.worker import Job

    job = Job(
        pipeline=shared.located(pipeline), format=format, selection=selection, run=uuid4().hex
    )
    with closing(open_pool(jobs, scheduler, say)) as pool:
        if run(paths or [Path("-")], options, job, pool, output):
            raise typer.Exit(shared.SOME_FAILED)


def _zone(name: str) -> tzinfo:
    wanted = name.strip().replace(" ", "_").upper()
    if wanted in ("UTC", "Z"):
        return UTC
    if match := _OFFSET.fullmatch(wanted):
        offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
        return timezone(-offset if match[1] == "-" else offset)
    key = next((key for key in available_timezones() if key.upper() == wanted), None)
    if key is None:
        raise typer.BadParameter(f"{name!r} is no zone such as UTC, +05:30 or Europe/London.")
    return ZoneInfo(key)
