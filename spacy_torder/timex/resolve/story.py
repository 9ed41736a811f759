"""What the dates of a text tell the search for its story line."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import MAXYEAR
from functools import lru_cache
from itertools import pairwise
from math import floor, inf

from ..grammar.expressions import (
    Adjacent,
    Expression,
    MonthDay,
    Named,
    Nth,
    OnDay,
    Origin,
    Point,
    Shift,
    Within,
    Year,
)
from ..grammar.tense import is_present_perfect, tense_at
from ..grammar.verb_forms import Tense, is_past_form
from ..lexicon.context_words import DETERMINERS
from ..lexicon.time_words import word_set
from ..lexicon.tokens import BREAK, Tokens
from ..lexicon.units import Unit
from ..select.finder import Found
from .document import dates_landmark, is_aside, leads_sentence, names_thing
from .headings import HEADING_WORDS, heading_year
from .moment import MONTHS_IN, Known, Moment
from .occurrences import occurrence_in
from .points import in_order, resolve
from .shared_parts import is_range
from .story_line import (
    Bare,
    Boundary,
    Extent,
    Role,
    Stated,
    Step,
    Stop,
    Voice,
    follow_story,
)
from .viewpoint import Viewpoint

_DIRECTIONS = {Tense.EARLIER_PAST: -1, Tense.PLANNED: 1, Tense.FUTURE: 1}
_PAST_MODALS = frozenset({"would", "could", "might", "was", "were"})
_CLAUSE_OPENERS = word_set(
    "and but that which who when while ; ( to for until by since after before following from"
)
_CLAUSE_REACH = 12
_LEAP_YEAR = Moment.of_year(2000)
_YEARS_IN = {Unit.DAY: 1 / 366, Unit.WEEK: 7 / 366} | {u: n / 12 for u, n in MONTHS_IN.items()}


class Story:
    """Finds the years of a story's bare dates."""

    def __init__(self, tokens: Tokens, view: Viewpoint, *, may_leave: bool) -> None:
        """`may_leave`: whether a clause in the present tense speaks of the creation date."""
        self._tokens, self._view = tokens, view
        is_dated = view.creation.known is Known.ALL
        self._today = _extent(view.creation) if is_dated else None
        self._may_leave = may_leave and is_dated
        self._is_in_entry = self._is_sentence_dated = False

    def years(
        self, found: list[Found], given: Mapping[int, Moment], sureness: float, *, is_news: bool
    ) -> dict[int, Moment | None]:
        """Return the year of each bare date, or `None` if it counts from the creation date.

        The result and `given` are keyed by an expression's first token. In news, only the dates
        below a heading with a year are in the result.
        """
        if not any(bare_name(item.expression) for item in found):
            return {}
        headings = [heading_year(self._tokens, found, index) for index in range(len(found))]
        if is_news and not any(headings):
            return {}
        stops: dict[int, Stop] = {}
        previous = ruling = None
        for item, heading in zip(found, headings, strict=True):
            if stop := self._stop(item, previous, given.get(item.start)):
                if stop.boundary is Boundary.SECTION or _leaves_year(stop, ruling):
                    ruling = None
                if heading and isinstance(stop, Stated) and item.start not in given:
                    stop, ruling = replace(stop, role=Role.LEADING), heading
                elif isinstance(stop, Bare):
                    stop = replace(stop, heading=self._year_of_clause(previous, item) or ruling)
                stops[item.start], previous = stop, item
        years = follow_story(list(stops.values()), sureness)
        return {
            start: Moment.of_year(year) if year is not None and abs(year) < MAXYEAR else None
            for (start, stop), year in zip(stops.items(), years, strict=True)
            if isinstance(stop, Bare) and (stop.heading or not is_news)
        }

    def _year_of_clause(self, previous: Found | None, item: Found) -> int | None:
        """Return the year of "In 1918 the spring offensive began"."""
        tokens, year = self._tokens, previous and previous.expression
        if not (previous and isinstance(year, Year) and year.unit is Unit.YEAR):
            return None
        is_plain = not (year.lacks_century or year.before_christ)
        is_ruling = tokens.word(previous.start - 1) == "in" and leads_sentence(tokens, previous)
        if not (is_plain and is_ruling and tokens.in_one_sentence(previous.end, item.start)):
            return None
        is_same_clause = _CLAUSE_OPENERS.isdisjoint(tokens.words[previous.end : item.start])
        return year.number if is_same_clause else None

    def _stop(self, item: Found, previous: Found | None, given: Moment | None) -> Stop | None:
        point = item.expression.day if isinstance(item.expression, OnDay) else item.expression
        if not isinstance(point, Point) or point.grain > Unit.YEAR:
            return None
        boundary = _boundary(self._tokens, previous.end if previous else item.start, item.start)
        if boundary >= Boundary.PARAGRAPH or previous is None:
            self._is_in_entry = False
        leads = leads_sentence(self._tokens, item)
        self._is_in_entry |= leads
        self._is_sentence_dated = leads or (self._is_sentence_dated and boundary is Boundary.NONE)
        if given or states_year(point):
            moment = given or resolve(point, self._view)
            if moment is None or moment.known is not Known.ALL:
                return None
            role = self._role(item, previous)
            if role is Role.PLAIN and self._is_sentence_dated:
                role = Role.DESCRIBING
            return Stated(boundary, _extent(moment), role)
        if named := bare_name(point):
            return self._bare(item, previous, in_order(named, self._view), boundary)
        if isinstance(point, Within):  # in May of the next year
            point = point.period
        if not isinstance(point, Shift | Adjacent):
            return None
        if point.origin is not Origin.CREATION:
            return _step(point, boundary) if point.origin is Origin.FOCUS else None
        if self._today is None or self._tokens.is_quoted(item.start):
            return None
        return Stated(boundary, self._today, Role.PRESENT)

    def _voice(self, item: Found, tense: Tense | None) -> Voice:
        tokens = self._tokens
        if tokens.is_quoted(item.start):
            return Voice.STORY
        if is_present_perfect(tokens, item.start):
            return Voice.TODAY
        if tense is Tense.FUTURE:
            before = tokens.words[max(item.start - _CLAUSE_REACH, 0) : item.start]
            return Voice.TODAY if _PAST_MODALS.isdisjoint(before) else Voice.STORY
        # A chronology's entries are in the present tense.
        is_present = tense in (Tense.PRESENT, Tense.TIMETABLED) and not self._is_in_entry
        return Voice.PRESENT if is_present else Voice.STORY

    def _bare(
        self, item: Found, previous: Found | None, named: Named, boundary: Boundary
    ) -> Bare | None:
        tokens = self._tokens
        if (moment := occurrence_in(named, _LEAP_YEAR)) is None:
            return None
        tense = tense_at(tokens, item.start, item.end)
        ends_range = previous is not None and is_range(tokens, previous, item)
        is_past = tense in (Tense.PAST, Tense.EARLIER_PAST)
        between = tokens.words[previous.end : item.start] if previous else []
        is_beside = "," not in between and ")" not in between
        return Bare(
            boundary,
            _within_year(moment),
            direction=1 if ends_range else _DIRECTIONS.get(tense or Tense.PAST, 0),
            latest=self._today.last if self._today and is_past else inf,
            years=_possible_years(named) if isinstance(named, MonthDay) else None,
            may_join_aside=is_beside
            or (previous is not None and self._dates_clause(previous, between)),
            is_aside=is_aside(tokens, item) or tense is Tense.EARLIER_PAST,
            from_today=self._years_from_today(named, tense),
            voice=self._voice(item, tense),
        )

    def _dates_clause(self, item: Found, following: list[str]) -> bool:
        """A date holds for the sentence that it leads, or else until the next verb."""
        role = self._role(item, None)
        is_placed = self._tokens.word(item.start - 1) in ("in", "on", "during")
        is_same_clause = is_placed and not any(map(is_past_form, following))
        return role is Role.LEADING or (role < Role.DESCRIBING and is_same_clause)

    def _years_from_today(self, named: Named, tense: Tense | None) -> float | None:
        moment = self._may_leave and resolve(named, self._view._replace(tense=tense))
        if not (moment and self._today and moment.known is Known.ALL):
            return None
        first, last = _extent(moment)
        return max(first - self._today.last, self._today.first - last, 0)

    def _role(self, item: Found, previous: Found | None) -> Role:
        tokens = self._tokens
        if is_aside(tokens, item) or tokens.is_quoted(item.start):
            return Role.BACKGROUND
        if previous and is_range(tokens, previous, item):
            return Role.DESCRIBING
        if leads_sentence(tokens, item):
            return Role.LEADING
        before = tokens.word(item.start - 1)
        is_year = isinstance(item.expression, Year)
        if is_year and before in DETERMINERS and tokens.is_capitalised(item.end):
            return Role.NAMING
        if before in DETERMINERS or before in ("until", "till") or dates_landmark(tokens, item):
            return Role.DESCRIBING
        if names_thing(tokens, item) or tense_at(tokens, item.start, item.end) in _DIRECTIONS:
            return Role.DESCRIBING
        return Role.BARE_YEAR if is_year else Role.PLAIN


def states_year(expression: Expression) -> bool:
    match expression:
        case Year():
            return True
        case Within(period=inner) | OnDay(day=inner) | Nth(period=inner):
            return states_year(inner)
    return False


def bare_name(expression: Expression) -> Named | None:
    """Return the part that lacks only a year: the "May" of "the first week of May"."""
    match expression:
        case Named(cycle=Unit.YEAR):
            return expression
        case OnDay(day=inner) | Nth(period=inner):
            return bare_name(inner)
    return None


def _leaves_year(stop: Stop, year: int | None) -> bool:
    if isinstance(stop, Step):
        return stop.lands is not None or stop.years >= 1
    is_told = isinstance(stop, Stated) and stop.role <= Role.BARE_YEAR
    return isinstance(stop, Stated) and is_told and floor(stop.extent.first) != year


def _step(shift: Shift | Adjacent, boundary: Boundary) -> Step | None:
    if isinstance(shift, Adjacent):
        moment = occurrence_in(shift.named, _LEAP_YEAR)
        if moment is None or shift.named.cycle is not Unit.YEAR or shift.direction <= 0:
            return None
        return Step(boundary, 0, lands=_within_year(moment))
    years = sum((count or 0) * _YEARS_IN.get(unit, 0) for count, unit in shift.distance.parts)
    if shift.direction < 0 or not (years or shift.grain is Unit.YEAR):
        return None
    return Step(boundary, years, shift.grain is Unit.YEAR)


def _within_year(moment: Moment) -> Extent:
    return Extent(*(edge - _LEAP_YEAR.day.year for edge in _extent(moment)))


def _extent(moment: Moment) -> Extent:
    first, last = moment.first_day, moment.last_day
    year = 1 - first.year if moment.before_christ else first.year
    # Counting in months keeps a day's place the same in leap years.
    start = year + (first.month - 1 + (first.day - 1) / 31) / 12
    return Extent(
        start, year + last.year - first.year + (last.month - 1 + (last.day - 0.5) / 31) / 12
    )


@lru_cache(maxsize=256)
def _possible_years(day: MonthDay) -> frozenset[int] | None:
    if day.weekday is None and (day.month, day.day) != (2, 29):
        return None
    moments = (occurrence_in(day, Moment.of_year(year)) for year in range(1583, 2200))
    return frozenset(m.day.year for m in moments if m and day.weekday in (None, m.day.isoweekday()))


def _boundary(tokens: Tokens, start: int, end: int) -> Boundary:
    words = tokens.words
    if not any(map(tokens.starts_sentence, range(start, end + 1))):
        return Boundary.NONE
    lines = [index for index in range(start, end + 1) if tokens.opens_line(index)]
    lines = [i for i in lines if words[i] == BREAK or tokens.starts_sentence(i)]
    for first, stop in pairwise(lines):
        if 0 < stop - first <= HEADING_WORDS and words[stop - 1][-1].isalnum():
            return Boundary.SECTION
    return Boundary.PARAGRAPH if lines else Boundary.SENTENCE
