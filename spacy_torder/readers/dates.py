"""The creation dates of a file's documents, where one may settle how to read another."""

import re
from calendar import monthrange
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import datetime, time
from functools import lru_cache
from itertools import islice

from ..timex.dct import full_year, parse_dct
from .options import DateOrder, Failure, Item

#: How many documents after an ambiguous date may settle it.
LOOK_AHEAD = 5_000

_NUMERIC = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)((?:[ ,T].*)?)")
_FLOAT = re.compile(r"\d{8}(?:\d{6})?\.0")
_PARTIAL = re.compile(
    r"""(?:c\.?\ ?)?[12]\d{3}(?:\.0|[-/](?:0?[1-9]|1[0-2]))? | (?:0?[1-9]|1[0-2])[-/.][12]\d{3}
    | (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ .,-]+[12]\d{3}""",
    re.IGNORECASE | re.VERBOSE,
)
_IN_NAME = re.compile(r"(?<!\d)([12]\d{3})([-_./]?)(0[1-9]|1[0-2])\2([0-3]\d)(?!\d)")

#: Year, month and day.
_Fields = tuple[int, int, int]


def with_dates(items: Iterable[Item], order: DateOrder | None) -> Iterator[Item]:
    """Write each date as ISO 8601, or fail its document."""
    items = iter(items)
    possible = {order} if order else set(DateOrder)
    while (item := next(items, None)) is not None:
        readings = _readings_of(item)
        is_open = len({readings[order] for order in possible & readings.keys()}) > 1
        group = [item, *islice(items, LOOK_AHEAD if is_open else 0)]
        if not order:
            possible.intersection_update(*filter(None, map(_readings_of, group)))
        for member in group:
            yield _dated(member, possible)


def read_date(text: str, order: DateOrder | None = None) -> str:
    """Return a date in ISO 8601. `order` says how to read one such as 03/04/2021."""
    return _read(text, {order} if order else set(DateOrder))


def is_partial(text: str) -> bool:
    """Whether a date gives a year or a month, but no day."""
    return bool(_PARTIAL.fullmatch(text))


def check_not_number(text: str) -> None:
    """Refuse a count of days or seconds, whose epoch and time zone the file does not give."""
    if re.fullmatch(r"(?:\d{5}|\d{9,10}|\d{13})(?:\.\d+)?", text):
        raise ValueError(
            f"{text!r} looks like a spreadsheet's day number or a Unix time: "
            "save the dates as YYYY-MM-DD."
        )


def date_in_name(name: str) -> str | None:
    """Return the last date in a path, such as `news/2021-03-04-flood.txt`."""
    dates = [f"{year}-{month}-{day}" for year, _, month, day in _IN_NAME.findall(name)]
    return dates[-1] if dates else None


def _read(text: str, orders: Collection[DateOrder]) -> str:
    if not (match := _NUMERIC.fullmatch(text.strip())):
        check_not_number(text)
        # pandas makes floats of a column of numbers that has gaps.
        return _parse(text.removesuffix(".0") if _FLOAT.fullmatch(text) else text)
    readings = _readings(match, asked=len(orders) == 1)
    fitting = {order: fields for order, fields in readings.items() if order in orders or not orders}
    if len(set(fitting.values())) > 1:
        mixed = "" if orders else "the file has dates in more than one order; "
        choices = " or ".join(fitting)
        raise ValueError(f"The date {text!r} is ambiguous: {mixed}give --date-order {choices}.")
    if not fitting:
        in_order = f" in the order {next(iter(orders))}" if len(orders) == 1 else ""
        raise ValueError(f"The date {text!r} cannot be read{in_order}.")
    year, month, day = next(iter(fitting.values()))
    iso = f"{full_year(year, text) if len(match[4]) == 2 else year:04}-{month:02}-{day:02}"
    return _parse(f"{iso} {match[5][1:].strip()}" if match[5] else iso)


@lru_cache(maxsize=4096)
def _parse(text: str) -> str:
    moment = parse_dct(text)
    # Spreadsheets and databases pad a plain date with midnight.
    is_padded = isinstance(moment, datetime) and moment.time() == time.min
    return moment.isoformat()[: 10 if is_padded else None]


def _readings(match: re.Match[str], *, asked: bool = False) -> dict[DateOrder, _Fields]:
    """Read a date in each order that gives a day of the calendar."""
    a, b, c = int(match[1]), int(match[3]), int(match[4])
    readings = {DateOrder.DAY_FIRST: (c, b, a), DateOrder.MONTH_FIRST: (c, a, b)}
    # 21-03-25 may begin with its year. 21/03/25 hardly ever does, unless it must.
    if len(match[1]) == len(match[3]) == len(match[4]) == 2 and (
        asked or match[2] == "-" or a > 31
    ):
        readings[DateOrder.YEAR_FIRST] = (a, b, c)
    return {order: fields for order, fields in readings.items() if _is_day(*fields)}


def _is_day(year: int, month: int, day: int) -> bool:
    return 1 <= month <= 12 and 1 <= day <= monthrange(year or 2000, month)[1]


def _readings_of(item: Item) -> dict[DateOrder, _Fields]:
    match = None if isinstance(item, Failure) else _NUMERIC.fullmatch(item.dct or "")
    return _readings(match) if match else {}


def _dated(item: Item, orders: Collection[DateOrder]) -> Item:
    if isinstance(item, Failure) or not item.dct:
        return item
    try:
        if item.is_annotated and item.dct[:4].isdigit():
            # Stored annotation opens as it was written, even at midnight.
            return replace(item, dct=parse_dct(item.dct).isoformat())
        return replace(item, dct=_read(item.dct, orders))
    except ValueError as error:
        return Failure.of(item, str(error))
