"""The creation date that a text gives at its top."""

from datetime import date, datetime

from ..grammar.expressions import ClockTime, MonthDay, NumericDay, OnDay, Within, Year
from ..lexicon.time_words import word_set
from ..lexicon.tokens import DASH, Tokens
from ..lexicon.units import Unit
from ..select.finder import Found
from .moment import Known
from .points import resolve
from .viewpoint import Viewpoint

#: A dateline starts within this many tokens: after a headline and a byline, or a few headers.
_REACH = 60
_LABELS = word_set("date dated published posted updated sent filed issued released")
_FILLERS = word_set(": on at last first")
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
    index = item.start - 1
    while tokens.word(index) in _FILLERS:
        index -= 1
    if tokens.word(index) not in _LABELS:
        return False
    index -= tokens.word(index - 1) in _FILLERS
    return tokens.is_capitalised(index) and (
        _opens_line(tokens, index) or tokens.word(index - 1) == "|"
    )


def _stands_apart(tokens: Tokens, item: Found) -> bool:
    """Match a date on a line of its own, and "LONDON, 3 May 2021 (Reuters) –"."""
    index = item.start
    while not _opens_line(tokens, index):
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
    if _opens_line(tokens, item.end):  # Unless the line was only wrapped there.
        return not tokens.word(item.end).isalpha() or tokens.is_capitalised(item.end)
    after = tokens.word(item.end)
    return (
        after in _CLOSERS
        and not tokens.word(item.end + 1)[0].isdigit()
        and (has_place or index == 0)
    )


def _opens_line(tokens: Tokens, index: int) -> bool:
    if index <= 0 or index >= len(tokens):
        return True
    return "\n" in tokens.text[tokens.starts[index - 1] : tokens.ends[index]]
