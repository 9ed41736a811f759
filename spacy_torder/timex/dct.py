"""Creation dates as users give them."""

import re
from contextlib import suppress
from datetime import date, datetime

from .grammar.fallback import read_strictly

_ISO = re.compile(r"(\d{4})([-/.]?)(\d\d?)\2(\d\d?)(?:[T ](\d\d.*))?")
_CLOCK = re.compile(r"\d:\d\d|\d\s*[ap]\.?m|noon|midnight", re.IGNORECASE)


def parse_dct(value: str | date | datetime) -> date | datetime:
    """Read a creation date. The result is a `datetime` only if a time of day was given.

    Raises `ValueError` for a date that is unreadable, incomplete, relative or ambiguous.
    """
    if isinstance(value, date):
        return value
    text = " ".join(value.split())
    if (match := _ISO.fullmatch(text)) and (match[2] or len(match[3] + match[4]) == 4):
        with suppress(ValueError):
            day = date(int(match[1]), int(match[3]), int(match[4]))
            return datetime.fromisoformat(f"{day}T{match[5]}") if match[5] else day
    # A date that starts with its year has one order only.
    orders = ("YMD",) if text[:4].isdigit() else ("MDY", "DMY")
    readings = {moment for order in orders if (moment := read_strictly(text, order))}
    if match and not match[5] and match[2]:
        readings.clear()  # dateparser would mend 1998-13-02 by swapping its fields.
    if len(readings) != 1:
        fault = "ambiguous" if readings else "unreadable, incomplete or relative"
        raise ValueError(f"The creation date {value!r} is {fault}: write it as YYYY-MM-DD.")
    moment = readings.pop()
    return moment if _CLOCK.search(text) else moment.date()
