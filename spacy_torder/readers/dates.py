"""The creation dates of a file's documents, where one may settle how to read another."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, time
from functools import lru_cache
from itertools import chain, islice

from ..timex.dct import parse_dct
from .options import DateOrder, Failure, Item

#: How many documents after an ambiguous date may settle it.
LOOK_AHEAD = 5_000

_NUMERIC = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)((?:[ ,T].*)?)")
_IN_NAME = re.compile(r"(?<!\d)([12]\d{3})([-_./]?)(0[1-9]|1[0-2])\2([0-3]\d)(?!\d)")


def with_dates(items: Iterable[Item], order: DateOrder | None) -> Iterator[Item]:
    """Write each date as ISO 8601, or fail its document."""
    items = iter(items)
    shown: set[DateOrder] = set()
    while (item := next(items, None)) is not None:
        is_open = not order and len(_orders(item)) == 2
        group = [item, *islice(items, LOOK_AHEAD if is_open else 0)]
        shown.update(chain.from_iterable(o for o in map(_orders, group) if len(o) == 1))
        for member in group:
            yield _dated(member, {order} if order else shown)


def read_date(text: str, order: DateOrder | None = None) -> str:
    """Return a date in ISO 8601. `order` says how to read one such as 03/04/2021."""
    if not (match := _NUMERIC.fullmatch(text.strip())):
        check_not_number(text)
        return _parse(text)
    first, _, second, year, clock = match.groups()
    possible = _possible_orders(int(first), int(second))
    if order is None and len(possible) == 2:
        raise ValueError(f"The date {text!r} is ambiguous: give --date-order dmy or mdy.")
    order = order or next(iter(possible), DateOrder.DAY_FIRST)
    day, month = (first, second) if order is DateOrder.DAY_FIRST else (second, first)
    if len(year) == 2:
        # The POSIX rule for a year of two digits.
        year = f"{19 if int(year) >= 69 else 20}{year}"
    try:
        # The day alone first, since `_parse` may swap its fields to fit a time of day.
        date = _parse(f"{year}-{month:0>2}-{day:0>2}")
        return _parse(f"{date} {clock[1:].strip()}") if clock else date
    except ValueError:
        raise ValueError(f"The date {text!r} cannot be read in the order {order}.") from None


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


@lru_cache(maxsize=4096)
def _parse(text: str) -> str:
    moment = parse_dct(text)
    # Spreadsheets and databases pad a plain date with midnight.
    is_padded = isinstance(moment, datetime) and moment.time() == time.min
    return moment.isoformat()[: 10 if is_padded else None]


def _possible_orders(first: int, second: int) -> list[DateOrder]:
    """Name the orders that give a date, or none if both give the same."""
    months = {DateOrder.DAY_FIRST: second, DateOrder.MONTH_FIRST: first}
    return [order for order, month in months.items() if month <= 12 and first != second]


def _orders(item: Item) -> list[DateOrder]:
    match = None if isinstance(item, Failure) else _NUMERIC.fullmatch(item.dct or "")
    return _possible_orders(int(match[1]), int(match[3])) if match else []


def _dated(item: Item, orders: set[DateOrder]) -> Item:
    if isinstance(item, Failure) or not item.dct:
        return item
    if len(orders) == 2 and len(_orders(item)) == 2:
        cause = "the file has both day-first and month-first dates"
        return Failure(item.name, f"The date {item.dct!r} is ambiguous: {cause}.")
    try:
        return replace(item, dct=read_date(item.dct, min(orders) if len(orders) == 1 else None))
    except ValueError as error:
        return Failure(item.name, str(error))
