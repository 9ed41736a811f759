"""Count an amount from a day. An amount is only as exact as its unit."""

from calendar import monthrange
from datetime import timedelta

from ..data.offset import Offset
from ..order.days import ANY_DAY, Days

#: "Three months later" does not name a day.
_SLACK_DAYS = {"month": 12, "year": 150}
_WITHIN_A_DAY = timedelta(hours=8)


def days_of(offset: Offset | None) -> Days:
    """Return the least and most days that an amount may be, with no calendar to count on."""
    if offset is None or (offset.length is not None and abs(offset.length) <= _WITHIN_A_DAY):
        return Days(0, 0)
    slack = _SLACK_DAYS.get(offset.unit, 0) if offset.kind == "elapsed" else 0
    least, most = offset.days
    return Days(least - slack, most + slack)


def shifted(days: Days, offset: Offset | None) -> Days:
    if offset is None:
        return days
    first, last = days.dates
    is_by_days = offset.length is not None and offset.kind != "calendar"
    if is_by_days or not (first and last):
        return days.plus(days_of(offset))
    try:
        first, last = offset.window(first)[0], offset.window(last)[1]
    except (ValueError, OverflowError):
        return ANY_DAY
    if offset.kind == "elapsed":
        if offset.unit == "year":
            first, last = first.replace(month=1, day=1), last.replace(month=12, day=31)
        first, last = first.replace(day=1), last.replace(day=monthrange(last.year, last.month)[1])
    return Days.of(first, last)
