"""Complete calendar dates that no rule knows, read by dateparser, which is loaded when needed."""

import re
from datetime import date, datetime

from ..lexicon.time_words import MONTHS

#: dateparser would otherwise count from today. A complete date takes nothing from its base.
_BASE = datetime(2000, 1, 1)
_LONGEST = 40
_FIELD = re.compile(r"[0-9]+|[^\W\d_]+")
_FILLERS = frozenset({"st", "nd", "rd", "th", "of", "the"})
#: The order of the fields for each sequence of month name, small number and year.
_ORDERS = {"nMY": "DMY", "MnY": "MDY", "YMn": "YMD", "YnM": "YDM", "Ynn": "YMD", "nnY": "MDY"}


def read_strictly(text: str, order: str) -> datetime | None:
    """Read a complete date. `order` is that of its numbers, such as `"DMY"`."""
    import dateparser

    settings = {
        "STRICT_PARSING": True,
        "PARSERS": ["absolute-time"],
        "DATE_ORDER": order,
        "RELATIVE_BASE": _BASE,
    }
    moment: datetime | None = dateparser.parse(text, languages=["en"], settings=settings)
    return moment


def read_date(text: str, *, day_first: bool) -> date | None:
    """Read a text that is a day, a month and a four-digit year, and nothing more.

    >>> read_date("5. March 2021", day_first=False), read_date("2021 13 05", day_first=False)
    (datetime.date(2021, 3, 5), None)
    """
    if len(text) > _LONGEST:
        return None
    fields = [field for field in _FIELD.findall(text.lower()) if field not in _FILLERS]
    if (order := _ORDERS.get("".join(map(_shape, fields)))) is None:
        return None
    written = [MONTHS.get(field) or int(field) for field in fields]
    if all(map(str.isdigit, fields)):
        if len(set(_FIELD.split(text)[1:-1])) > 1:
            return None  # "3/4 2019" is two things.
        if order == "MDY" and (written[0] > 12 or (day_first and written[1] <= 12)):
            order = "DMY"
    if (moment := read_strictly(" ".join(fields), order)) is None:
        return None
    # dateparser mends an impossible date by swapping its fields, which is an invention.
    read = {"Y": moment.year, "M": moment.month, "D": moment.day}
    return moment.date() if written == [read[letter] for letter in order] else None


def _shape(field: str) -> str:
    if field in MONTHS:
        return "M"
    if not (field.isascii() and field.isdigit()):
        return "?"
    return "n" if len(field) <= 2 else "Y" if len(field) == 4 and "1" <= field < "22" else "?"
