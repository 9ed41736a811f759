"""The creation date that a text gives at its top."""

import re
from datetime import date, datetime

from ..grammar.expressions import ClockTime, MonthDay, NumericDay, OnDay, Within, Year
from ..lexicon.tokens import DASH, Tokens
from ..lexicon.units import Unit
from ..select.finder import Found
from .moment import Known
from .points import resolve
from .viewpoint import Viewpoint

#: A dateline starts within this many tokens: after a headline and a byline, or a few headers.
_REACH = 60
_OCCASIONS = "judgment|judgement|decision|order|ruling|report|letter|meeting|visit|service|issue"
_LABEL = re.compile(
    rf"""[\n\r|—] \W* (?=[A-Z]) (?i:
        (?:last\s|first\s)? (?:published|posted|updated|written) (?:\sby(?:\s[\w.]+){{1,3}},?)?
      | dated? | sent | filed | issued | released | (?:judgment\s)? (?:decided|delivered)
      | handed\sdown | date\sof\s(?:{_OCCASIONS}) | (?:{_OCCASIONS})\sdate
    ) (?i:[\s:]|\bon\b|\bat\b)* \Z""",
    re.VERBOSE,
)
_LABEL_REACH = 80
_CLOSERS = (DASH, "-", "—", "|", "(", "/", "_")


def find_dateline(tokens: Tokens, found: list[Found], *, day_first: bool) -> date | datetime | None:
    """Return the first full date near the top that stands apart from any sentence."""
    for item in found:
        if item.start > _REACH:
            break
        if not _is_full_date(item) or not (
            _is_labelled(tokens, item) or _stands_apart(tokens, item)
        ):
            continue
        assert isinstance(item.expression, Within | OnDay)
        moment = resolve(item.expression, Viewpoint(day_first=day_first))
        if moment and moment.known is Known.ALL and not moment.before_christ:
            if isinstance(clock := moment.time, ClockTime) and clock.hour < 24:
                return datetime(*moment.day.timetuple()[:3], clock.hour, clock.minute)
            return moment.day
    return None


def _is_full_date(item: Found) -> bool:
    day = item.expression.day if isinstance(item.expression, OnDay) else item.expression
    return (
        isinstance(day, Within)
        and isinstance(day.named, MonthDay | NumericDay)
        and isinstance(day.period, Year)
        and day.period.unit is Unit.YEAR
    )


def _is_labelled(tokens: Tokens, item: Found) -> bool:
    """Match "Date: …" and "Published on …" at the start of a line, but not "Due date: …"."""
    start = tokens.starts[item.start]
    before = tokens.text[max(start - _LABEL_REACH, 0) : start]
    return _LABEL.search(before if start > _LABEL_REACH else "\n" + before) is not None


def _stands_apart(tokens: Tokens, item: Found) -> bool:
    """Match a date on a line of its own, and "LONDON, 3 May 2021 (Reuters) –"."""
    index = item.start
    while not tokens.opens_line(index):
        index -= 1
        if not tokens.is_capitalised(index) and tokens.word(index) not in (
            ",",
            ")",
            ".",
            *_CLOSERS,
        ):
            return False
    has_place = index < item.start
    if has_place and tokens.word(item.start - 1) not in (",", ")", *_CLOSERS):
        return False
    if tokens.opens_line(item.end):  # Unless the line was only wrapped there.
        return not tokens.word(item.end).isalpha() or tokens.is_capitalised(item.end)
    after = tokens.word(item.end)
    return (
        after in _CLOSERS
        and not tokens.word(item.end + 1)[0].isdigit()
        and (has_place or index == 0)
    )
