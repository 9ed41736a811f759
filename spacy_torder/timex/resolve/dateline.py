"""The creation date that a text gives at its top."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from itertools import takewhile, zip_longest

from ...data.segment import Range, covers
from ..grammar.expressions import ClockTime, MonthDay, NumericDay, OnDay, Within, Year
from ..lexicon.tokens import DASH, Tokens
from ..lexicon.units import Unit
from ..select.finder import Found
from .moment import Known
from .points import resolve
from .viewpoint import Viewpoint

#: A dateline starts within this many tokens: after a headline and a byline, or a few headers.
_REACH = 60
#: One with a label may end a cover page of this many, which holds few sentences.
_COVER, _SENTENCES = 400, 6
_OCCASION = (
    r"(?:judge?ment|decision|opinion|order|ruling|report|letter|meeting|visit|service|issue)"
)
_LABEL = re.compile(
    rf"""[\n|—] [^\w\n]* (?=[A-Z]) (?i:
        (?:first\s|date\s)? (?:published|posted|written) (?:\sby(?:\s[\w.]+){{1,3}},?)?
      | by(?:\s(?-i:[A-Z])[\w.]*){{1,3}},?\son | sent | released
      | (?:{_OCCASION}(?:\s(?:&|and)\sreasons)?\s)?
        (?:dated?|decided|delivered|filed|issued|promulgated|handed\sdown)
      | {_OCCASION}\sgiven | date\sof\s{_OCCASION} | (?P<revised> (?:last\s)?updated )
    ) (?i:[\s:|]|\bon\b|\bat\b)* \Z""",
    re.VERBOSE,
)
_LABEL_REACH = 100
#: Where no capitals mark a place, it has at most this many tokens with its comma.
_PLACE = 3
_MINUTES_TITLE = re.compile(r"\s*.{0,80}\b(?:meeting|minutes)(?: of| on|\W)+", re.IGNORECASE)
_SENTENCE_END = re.compile(r"\b[a-z]{2,}[.!?]\s")
_CLOSERS = (DASH, "-", "—", "|", "(", "/", "_")


def find_dateline(
    tokens: Tokens, found: list[Found], headers: Sequence[Range], *, day_first: bool
) -> date | datetime | None:
    """Return the first full date near the top that has a label, or stands apart from any sentence.

    A date of revision counts only if there is no other. `headers` are those of messages.
    """
    revised = None
    for item in takewhile(lambda item: item.start <= _COVER, _with_clocks(tokens, found)):
        if not _is_full_date(item):
            continue
        start = tokens.starts[item.start]
        before = "\n" + tokens.text[:start].replace("\r", "\n")
        sentences = len(_SENTENCE_END.findall(before))
        if sentences and covers(headers, start, start + 1):  # The message is a quoted one.
            break
        label = _LABEL.search(before, max(start - _LABEL_REACH, 0))
        ends_line = tokens.opens_line(item.end + (tokens.word(item.end) == "."))
        if item.start > _REACH:
            # A label that comes again dates the records of a list.
            is_unique = label and tokens.text.count(label[0].rstrip()) == 1
            is_dateline = bool(is_unique) and ends_line and sentences <= _SENTENCES
        else:
            is_title = ends_line and _MINUTES_TITLE.fullmatch(before)
            is_dateline = bool(label or is_title) or _stands_apart(tokens, item)
        if is_dateline and (moment := _moment(item, day_first)):
            if not (label and label["revised"]):
                return moment
            revised = revised or moment
    return revised


def _with_clocks(tokens: Tokens, found: list[Found]) -> Iterator[Found]:
    """The grammar leaves "3 May 2021 at 3pm" as two expressions, as TimeML does."""
    for item, after in zip_longest(found, found[1:]):
        is_next = after and after.start == item.end + 1 and tokens.word(item.end) == "at"
        if (
            is_next
            and isinstance(after.expression, ClockTime)
            and isinstance(item.expression, Within)
        ):
            yield Found(item.start, after.end, OnDay(day=item.expression, time=after.expression))
        else:
            yield item


def _moment(item: Found, day_first: bool) -> date | datetime | None:
    assert isinstance(item.expression, Within | OnDay)
    moment = resolve(item.expression, Viewpoint(day_first=day_first))
    if not moment or moment.known is not Known.ALL or moment.before_christ:
        return None
    if isinstance(clock := moment.time, ClockTime) and clock.hour < 24:
        return datetime(*moment.day.timetuple()[:3], clock.hour, clock.minute)
    return moment.day


def _is_full_date(item: Found) -> bool:
    day = item.expression.day if isinstance(item.expression, OnDay) else item.expression
    return (
        isinstance(day, Within)
        and isinstance(day.named, MonthDay | NumericDay)
        and isinstance(day.period, Year)
        and day.period.unit is Unit.YEAR
    )


def _stands_apart(tokens: Tokens, item: Found) -> bool:
    """Match a date on a line of its own, and "LONDON, 3 May 2021 (Reuters) –"."""
    index = item.start
    has_no_capitals = tokens.text.islower()
    while not tokens.opens_line(index):
        index -= 1
        is_name = tokens.is_capitalised(index) or (has_no_capitals and item.start - index <= _PLACE)
        if not is_name and tokens.word(index) not in (",", ")", ".", *_CLOSERS):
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
