"""The options that `annotate` and `chronology` share, and their checks."""

import re
import sys
from collections.abc import Collection, Mapping
from datetime import date
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from ..order.timeline import check_range
from ..readers.dates import read_date
from ..readers.options import DateOrder, InputOptions
from ..readers.registry import READERS
from ..readers.streams import check_encoding
from ..timex.periods import period_of

#: The exit status if some documents failed. 1 is a run that stopped, and 2 a wrong option.
SOME_FAILED = 3


def one_of(names: Collection[str], help: str, *flags: str) -> Any:
    def checked(name: str) -> str:
        refuse(name.lower() not in names, f"{name!r} is not one of {', '.join(names)}.")
        return name.lower()

    return Option(*flags, parser=checked, metavar=f"[{'|'.join(names)}]", help=help)


Paths = Annotated[
    list[Path] | None,
    Argument(help="Files or folders; - or none is standard input.", metavar="[FILE]..."),
]
Dct = Annotated[
    str | None, Option(metavar="DATE", help="Creation date of documents that give none.")
]
Output = Annotated[Path | None, Option("--output", "-o", help="Write to this file.")]
First = Annotated[
    str | None,
    Option("--from", metavar="DATE", help="Only events from this day, month or year on."),
]
Last = Annotated[
    str | None, Option("--to", metavar="DATE", help="Only events up to this day, month or year.")
]
Possibly = Annotated[
    bool, Option("--possibly", help="Also events that may fall within --from and --to.")
]
InputFormat = Annotated[str | None, one_of(READERS, "Default: by suffix, else text.")]
Encoding = Annotated[str | None, Option(help="Of the input. Default: UTF-8.")]
TextField = Annotated[str | None, Option(help="Column or key of the text.")]
DateField = Annotated[str | None, Option(help="Column or key of the creation date.")]
IdField = Annotated[str | None, Option(help="Column or key of the document's id.")]
Order = Annotated[DateOrder | None, Option(case_sensitive=False, help="How to read 03/04/2021.")]
DateFromName = Annotated[
    bool, Option("--date-from-name", help="Take a date such as 2021-03-04 from the path.")
]
Pipeline = Annotated[str, Option(help="Name or path of a spaCy pipeline.")]
Jobs = Annotated[int, Option("--jobs", "-j", min=1, help="Local processes.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")]


def refuse(condition: object, message: str) -> None:
    if condition:
        raise typer.BadParameter(message)


def check_run(paths: list[Path] | None, jobs: int, scheduler: str | None) -> None:
    refuse(scheduler and jobs > 1, "Give --jobs or --scheduler, not both.")
    refuse(not paths and sys.stdin.isatty(), "Name a file or a folder, or pipe text in.")
    for path in paths or ():
        if str(path) != "-" and not path.exists():
            raise ValueError(f"{path} does not exist.")


def input_options(given: Mapping[str, Any]) -> InputOptions:
    """Pick the options of the input from a command's parameters, as its context holds them."""
    check_encoding(given["encoding"])
    order = given["date_order"] and DateOrder(given["date_order"])
    same = "encoding", "text_field", "date_field", "id_field", "date_from_name", "keep"
    return InputOptions(
        format=given["input_format"],
        dct=None if given["dct"] is None else read_date(given["dct"], order),
        date_order=order,
        **{name: given[name] for name in same},
    )


def located(pipeline: str) -> str:
    """Make a path absolute, since a cluster's workers have another working directory."""
    return str(Path(pipeline).absolute()) if Path(pipeline, "config.cfg").is_file() else pipeline


def days_asked(
    first: str | None, last: str | None, possibly: bool, order: DateOrder | None
) -> tuple[date | None, date | None]:
    refuse(possibly and not (first or last), "--possibly needs --from or --to.")
    days = _period(first, order)[0] if first else None, _period(last, order)[1] if last else None
    check_range(*days)
    return days


def _period(text: str, order: DateOrder | None) -> tuple[date, date]:
    if re.fullmatch(r"\d{4}(-\w\w\d?)?", text) and (period := period_of(text)):
        return period
    try:
        day = date.fromisoformat(read_date(text, order)[:10])
    except ValueError:
        raise ValueError(f"Write {text!r} as YYYY-MM-DD, YYYY-MM or YYYY.") from None
    return day, day
