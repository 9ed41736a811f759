"""The written forms of an anchor."""

import re
from datetime import date

Bounds = tuple[date | None, date | None, date | None, date | None]

_UNKNOWN = "unknown"
_DATE = r"\d{4}-\d\d?-\d\d?"
_DAY = re.compile(rf"(?P<on>{_DATE})|(?:after(?P<after>{_DATE}))?(?:before(?P<before>{_DATE}))?")
_SPAN = re.compile(r"begin(?:point)?[:=](?P<begin>.+?)end(?:point)?[:=](?P<end>.+)")
# Cheng and Miyao may append a duration or a frequency, which moves no bound.
_REMARKS = re.compile(r"(?:dur|freq):.*")
_PUNCTUATION = re.compile(r"[\s(),]")


def parse(text: str) -> tuple[Bounds, bool]:
    """Return the four bounds, and whether the anchor is multi-day."""
    compact = _REMARKS.sub("", _PUNCTUATION.sub("", text.lower()))
    try:
        if span := _SPAN.fullmatch(compact):
            return (*_parse_day(span["begin"]), *_parse_day(span["end"])), True
        day = _parse_day(compact)
    except ValueError as error:
        raise ValueError(f"Cannot read the anchor {text!r}: {error}.") from None
    return (*day, *day), False


def write(bounds: Bounds, *, multi_day: bool) -> str:
    begin, end = _write_day(*bounds[:2]), _write_day(*bounds[2:])
    return f"(begin:{begin}, end:{end})" if multi_day else begin


def _parse_day(text: str) -> tuple[date | None, date | None]:
    if text == _UNKNOWN:
        return None, None
    match = _DAY.fullmatch(text)
    if not text or not match:
        raise ValueError(
            "expected a form such as '1998-02-06', 'before 1998-02-06' "
            "or '(begin:1998-01-01, end:after 1998-02-06)'"
        )
    return _parse_date(match["on"] or match["after"]), _parse_date(match["on"] or match["before"])


def _parse_date(text: str | None) -> date | None:
    return date(*map(int, text.split("-"))) if text else None


def _write_day(after: date | None, before: date | None) -> str:
    if after and before:
        return str(after) if after == before else f"(after {after}, before {before})"
    if after:
        return f"after {after}"
    return f"before {before}" if before else _UNKNOWN
