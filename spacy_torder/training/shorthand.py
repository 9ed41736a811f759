"""The compact anchor notation of the model-labelled data (see assets/labelled/GUIDE.md)."""

import re
from datetime import date

from ..order.anchor import Anchor, Day
from ..timex.periods import Period, period_of

_BOUNDED = re.compile(r"(?:>(?P<after>[^<>]+))?(?:<(?P<before>[^<>]+))?")


def parse_shorthand(text: str, dct: date) -> Anchor | None:
    if text == "?":
        return None
    begin, dots, end = text.partition("..")
    return Anchor((*_day(begin, dct), *_day(end if dots else begin, dct)), multi_day=bool(dots))


def write_shorthand(anchor: Anchor, dct: date) -> str:
    days = (anchor.begin, anchor.end) if anchor.multi_day else (anchor.begin,)
    return "..".join(_write_day(day, dct) for day in days)


def _write_day(day: Day, dct: date) -> str:
    after, before = ("D" if bound == dct else str(bound or "") for bound in day)
    for period in (after, after[:7], after[:4]):
        if period and _period(period, dct) == day:
            return period
    return (after and f">{after}") + (before and f"<{before}")


def _day(text: str, dct: date) -> tuple[date | None, date | None]:
    match = _BOUNDED.fullmatch(text)
    if not text or not match:
        return _period(text, dct)
    after, before = match.groups()
    return _period(after, dct)[0] if after else None, _period(before, dct)[1] if before else None


def _period(text: str, dct: date) -> Period:
    period = (dct, dct) if text == "D" else period_of(text)
    if period is None:
        raise ValueError(f"{text!r} is neither D nor a period of the calendar.")
    return period
