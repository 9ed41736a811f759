"""Creation dates as users give them."""

import re
from contextlib import suppress
from datetime import date, datetime

from .grammar.fallback import read_strictly

_ISO = re.compile(r"(\d{4})([-/.]?)(\d\d?)\2(\d\d?)(?:[T ](\d\d.*))?")
_COMPACT = re.compile(r"^(\d{8})(\d{4}(?:\d\d)?(?:Z|[+-]\d{4})?)$")
# As Twitter and the Unix `date` write it: Thu Mar 25 14:03:00 +0000 2021.
_YEAR_LAST = re.compile(r"^(\D+ \d\d?) (\d\d?:\d\d[\d:]* \S+) (\d{4})$")
_CLOCK = re.compile(r"\d:\d\d|\d\s*[ap]\.?m|noon|midnight", re.IGNORECASE)


def parse_dct(value: str | date | datetime) -> date | datetime:
    """Read a creation date. The result is a `datetime` only if a time of day was given.

    Raises `ValueError` for a date that is unreadable, incomplete, relative or ambiguous.
    """
    if isinstance(value, date):
        return value
    text = " ".join(value.split())
    text = _YEAR_LAST.sub(r"\1 \3 \2", _COMPACT.sub(r"\1T\2", text))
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
    if f"{moment.year:04}" not in text:
        moment = moment.replace(year=full_year(moment.year % 100, value))
    return moment if _CLOCK.search(text) else moment.date()


def full_year(two_digits: int, written: str) -> int:
    """Give a year its century by the POSIX rule, unless that dates a text in the future."""
    year = two_digits + (1900 if two_digits >= 69 else 2000)
    if year > date.today().year + 1:
        raise ValueError(f"The century of {written!r} is ambiguous: write all of its year.")
    return year
