"""The time that a text is speaking of, as it moves from one expression to the next."""

from collections.abc import Mapping
from typing import NamedTuple

from ...data.segment import Segment
from ..grammar.expressions import (
    Adjacent,
    ClockTime,
    Expression,
    FromEvent,
    MonthDay,
    Named,
    OnDay,
    Origin,
    PartOfDay,
    Point,
    Quarter,
    Shift,
    Within,
    Year,
)
from ..grammar.tense import is_beside_verb, is_present_perfect, tense_at
from ..grammar.verb_forms import Tense
from ..lexicon.tokens import Tokens
from ..lexicon.units import Unit
from ..select.finder import Found
from .clock_days import ClockDays, is_next_day
from .document import is_any_weekday, is_aside, leads_sentence, names_thing, story_odds
from .moment import UNKNOWN_DAY, Known, Moment
from .offsets import offset_of
from .story import Story, states_year
from .viewpoint import Viewpoint

_COMPARISONS = frozenset({"from", "than", "compared", "versus", "vs", "against"})
_COMPARISON_REACH = 25
#: "She studied at night" is not about the night of writing.
_HABITUAL = (["at", "night"], ["by", "night"])
#: Within this many days of the creation date, the story and the calendar agree on the year.
_RECENT_DAYS = 300
#: In so sure a story, a past "Friday" is of the story even if its week is unknown.
_HISTORY_ODDS = 0.7
_HISTORY_YEARS = 20
#: Below this, a text is too surely news to have a story line.
_NEWS_ODDS = -0.7


class _Mention(NamedTuple):
    moment: Moment
    #: Whether its year comes from the text, not from the creation date.
    is_dated: bool = False
    end: int = 0
    is_aside: bool = False
    #: Whether it heads an entry, as in a chronology, whose present tense is about the past.
    is_heading: bool = False
    names_month: bool = False
    leads: bool = False


class Focus:
    """The main line of a text, and the side trips that last only to the end of a sentence.

    `narrative=None` finds out from the text whether it tells a story.
    """

    def __init__(
        self,
        tokens: Tokens,
        found: list[Found],
        extent: slice,
        base: Viewpoint,
        *,
        narrative: bool | None,
        given: Mapping[int, Moment],
    ) -> None:
        """`found` are the times in the `extent` of one message. `base` holds for all of them."""
        self._tokens, self._base = tokens, base
        self._creation = creation = base.creation
        self._setting = narrative
        odds = story_odds(tokens, found, creation, extent)
        self._narrative = odds > 0 if narrative is None else narrative
        self._is_history = self._narrative and odds > _HISTORY_ODDS
        self._main = self._latest = _Mention(creation)
        self._day = creation
        self._quarter: Moment | None = None
        self._segment = Segment(0, 0)
        self._clock_days = ClockDays(tokens)
        story = Story(tokens, base, may_leave=narrative is None)
        is_news = narrative is None and odds <= _NEWS_ODDS
        self._years = {} if narrative is False else story.years(found, given, odds, is_news=is_news)

    def enter(self, segment: Segment) -> None:
        """Below a dated heading, that day is today."""
        if segment.day != self._segment.day:
            self._creation = Moment(segment.day) if segment.day else self._base.creation
            self._day = self._creation
            self._clock_days = ClockDays(self._tokens, self._creation if segment.day else None)
            if segment.day:
                self._main = self._latest = _Mention(self._creation, is_dated=True)
        self._segment = segment

    def means_nowadays(self, item: Found) -> bool:
        """In a history, "the fort is a museum today" is about no one day."""
        if not (self._is_history and self._tokens.words[item.start : item.end] == ["today"]):
            return False
        story = self._main.moment
        is_old = story.before_christ or self._creation.day.year - story.day.year > _HISTORY_YEARS
        is_dated = self._main.is_dated and self._creation.known is story.known is Known.ALL
        tense = tense_at(self._tokens, item.start, item.end)
        return (
            is_old
            and is_dated
            and tense in (None, Tense.PRESENT)
            and not self._tokens.is_quoted(item.start)
        )

    def viewpoint_for(self, item: Found) -> Viewpoint:
        tense = tense_at(self._tokens, item.start, item.end)
        base = self._base._replace(creation=self._creation, tense=tense, zone=self._segment.zone)
        if is_any_weekday(self._tokens, item):
            return Viewpoint(zone=base.zone, offsets=base.offsets)
        is_close = self._tokens.in_one_sentence(self._latest.end, item.start)
        if is_close and self._latest.is_aside:
            is_close = not self._has_left_aside(item)
        mention = self._latest if is_close else self._main
        focus = mention.moment
        if self._speaks_from_story(item, mention, tense):
            base = base._replace(creation=focus._replace(time=None))
        is_untold = mention.end == 0 and not mention.is_dated
        if is_untold and _follows_undated_event(item.expression, tense):
            return base
        in_story = self._continues_story(item.expression, mention, tense, is_close)
        if in_story and self._returns_to_present(item):
            in_story = False
        year = self._years.get(item.start)
        if item.start in self._years:
            in_story = year is not None
        if focus.grain is Unit.DAY:
            day = focus
        elif (
            mention.is_dated
            and offset_of(item.expression)
            and (is_close or self._has_left_day(item, tense))
        ):
            day = UNKNOWN_DAY  # held in May 2010 and freed the next day
        else:
            day = UNKNOWN_DAY if in_story and self._day is self._creation else self._day
        if (
            self._tokens.words[item.start - 1 : item.end] in _HABITUAL
            and not is_close
            and day is self._creation
        ):
            day = UNKNOWN_DAY
        entry = self._clock_days.entry_before(item)
        scene = None if is_close and day.time else self._clock_days.scene_for(item, day)
        day = entry or scene or day
        if eve := self._clock_days.eve_of_repeated(item):
            focus = day = eve
        if entry and isinstance(entry.time, ClockTime) and entry.time.zone and not base.zone:
            base = base._replace(zone=entry.time.zone[0])
        quarter = self._quarter if self._may_mean_quarter(item) else None
        preposition = self._tokens.word(item.start - 1)
        return base._replace(
            focus=focus,
            day_in_focus=day,
            quarter=quarter,
            in_story=in_story,
            year=year,
            preposition=preposition,
            is_listed=is_close and preposition == "at",
            is_in_sequence=entry is not None or self._clock_days.is_near(item),
            is_tense_sure=is_beside_verb(self._tokens, item.start, tense),
            opening=None if entry else self._clock_days.opening,
            follows_date=is_close and mention.names_month,
        )

    def move(self, item: Found, moment: Moment, view: Viewpoint, *, is_given: bool) -> None:
        expression = item.expression
        self._clock_days.see(item, moment)
        if moment.known is not Known.ALL and view.focus.known is Known.ALL:
            return
        if is_any_weekday(self._tokens, item) or (moment.grain > Unit.YEAR and not self._narrative):
            return
        is_detour = _opens_detour(self._tokens, item, moment)
        if is_detour:
            self._clock_days.begin_detour(item)
        elif _looks_back(expression):
            return
        if moment.time is None and moment[:3] == view.focus[:3]:
            moment = view.focus if view.focus is not self._creation else moment
        is_dated = is_given or self._is_dated(expression, view)
        is_heading = self._tokens.starts_sentence(item.start) or (
            self._latest.is_heading and self._tokens.in_one_sentence(self._latest.end, item.start)
        )
        is_quoted = (
            self._narrative and not states_year(expression) and self._tokens.is_quoted(item.start)
        )
        is_plan = view.tense in (Tense.PLANNED, Tense.FUTURE) and is_next_day(expression)
        is_recalled = (
            moment.day < self._main.moment.day
            and self._main.is_dated
            and names_thing(self._tokens, item)
        )
        is_passing = is_quoted or is_plan or is_recalled or is_aside(self._tokens, item)
        self._latest = _Mention(
            moment,
            is_dated,
            item.end,
            is_passing,
            is_heading,
            names_month=isinstance(expression, MonthDay),
            leads=leads_sentence(self._tokens, item)
            or (self._latest.leads and self._tokens.in_one_sentence(self._latest.end, item.start)),
        )
        if isinstance(expression, Quarter) and moment.last_day <= self._creation.day:
            self._quarter = moment
        is_flashback = view.tense is Tense.EARLIER_PAST and self._main.end > 0 and not is_detour
        if not is_flashback and not self._latest.is_aside:
            self._main = self._latest
            if moment.grain is Unit.DAY:
                self._day = moment
                self._clock_days.move(item, moment)
            elif view.in_story and not moment.first_day <= self._day.day <= moment.last_day:
                self._day = self._creation

    def _has_left_day(self, item: Found, tense: Tense | None) -> bool:
        """After "In 1958 she was sacked", "that night" is not that of the last day named."""
        period = self._main.moment
        is_past = tense in (Tense.PAST, Tense.EARLIER_PAST)
        is_told = is_past and (self._main.leads or not self._clock_days.is_near(item))
        return is_told and not period.first_day <= self._day.day <= period.last_day

    def _speaks_from_story(self, item: Found, mention: _Mention, tense: Tense | None) -> bool:
        """In a history, a quoted "today" is long past, and so is "next year he sailed"."""
        point = item.expression.day if isinstance(item.expression, OnDay) else item.expression
        point = point.period if isinstance(point, Within) else point
        if not (isinstance(point, Shift | Adjacent) and point.origin is Origin.CREATION):
            return False
        age = (self._creation.day - mention.moment.day).days
        is_old = mention.moment.before_christ or age > 2 * _RECENT_DAYS
        if not (self._is_history and self._setting is None and mention.is_dated and is_old):
            return False
        if self._creation.known is not Known.ALL:
            return False
        is_onward = point.direction > 0 or self._tokens.word(item.start - 1) in (
            "of",
            "in",
            "during",
        )
        is_told = tense is Tense.PAST and point.direction >= 0 and is_onward
        return is_told or self._tokens.is_quoted(item.start)

    def _continues_story(
        self, expression: Expression, mention: _Mention, tense: Tense | None, is_close: bool
    ) -> bool:
        focus = mention.moment
        if self._setting is False:
            return False
        if self._creation.known is not Known.ALL:
            return True
        if not mention.is_dated or self._setting:
            return mention.is_dated
        named = expression.day if isinstance(expression, OnDay) else expression
        age = (self._creation.day - focus.day).days
        is_present = tense in (Tense.PRESENT, Tense.TIMETABLED) and not mention.is_heading
        if tense is Tense.FUTURE or age < 0 or is_present:
            return age < 0 and is_close and focus.grain <= Unit.MONTH
        if isinstance(named, Shift) and focus.grain > named.grain:
            return self._narrative and named.origin is Origin.FOCUS
        if isinstance(named, Named):
            if named.cycle is Unit.YEAR and age < _RECENT_DAYS:
                return False
            if self._is_history and tense is Tense.PAST and age > 2 * _RECENT_DAYS:
                return True
            if named.cycle is not Unit.YEAR and focus.grain >= Unit.YEAR:
                return False
            if named.cycle is Unit.WEEK:
                return self._narrative and focus.grain <= Unit.WEEK
        is_its_year = focus.grain <= Unit.MONTH or (focus.grain is Unit.YEAR and mention.leads)
        return self._narrative or (is_close and is_its_year and tense is Tense.PAST)

    def _returns_to_present(self, item: Found) -> bool:
        is_free = self._setting is None and self._creation.known is Known.ALL
        is_bare = isinstance(item.expression, Named)
        return is_free and is_bare and is_present_perfect(self._tokens, item.start)

    def _is_dated(self, expression: Expression, view: Viewpoint) -> bool:
        match expression:
            case Year():
                return True
            case Within(_, inner) | OnDay(_, inner):
                return self._is_dated(inner, view)
            case FromEvent():
                return self._main.is_dated
            case Shift(origin=Origin.CREATION) | Adjacent(origin=Origin.CREATION):
                return view.creation != self._creation
            case (
                Shift(origin=Origin.FOCUS)
                | Adjacent(origin=Origin.FOCUS)
                | ClockTime()
                | PartOfDay()
            ):
                return self._main.is_dated
        return view.in_story

    def _has_left_aside(self, item: Found) -> bool:
        """An offset still counts from an aside: "the mill, built in 1950, shut a year later"."""
        between = self._tokens.words[self._latest.end : item.start]
        return isinstance(item.expression, Named) and ("," in between or ")" in between)

    def _may_mean_quarter(self, item: Found) -> bool:
        """In accounts, "a year earlier" is a quarter, and so is "a year ago" in a comparison."""
        shift = item.expression
        if self._narrative or not isinstance(shift, Shift) or isinstance(shift.origin, Point):
            return False
        if shift.origin is not Origin.CREATION:
            return True
        before = self._tokens.words[max(item.start - _COMPARISON_REACH, 0) : item.start]
        words = self._tokens.words[item.start : item.end]
        is_comparison = words[-1] == "ago" and not _COMPARISONS.isdisjoint(before)
        return is_comparison or "period" in words or ("quarter" in words and words[-1] == "year")


def _follows_undated_event(expression: Expression, tense: Tense | None) -> bool:
    """What happened "two days later" did not happen two days after it was written down."""
    point = expression.day if isinstance(expression, OnDay) else expression
    if not isinstance(point, Shift) or point.origin is not Origin.FOCUS:
        return False
    is_comparison = point.distance.parts == ((1, Unit.YEAR),)  # up from a year earlier
    is_counted = point.direction > 0 or (point.is_measured and not is_comparison)
    return is_counted and tense in (Tense.PAST, Tense.EARLIER_PAST)


def _opens_detour(tokens: Tokens, item: Found, moment: Moment) -> bool:
    """Match "The day before the accident, …", which goes on to tell of that day."""
    point = item.expression.day if isinstance(item.expression, OnDay) else item.expression
    is_earlier = isinstance(point, FromEvent) and point.direction < 0 and point.grain is Unit.DAY
    return is_earlier and moment.known is Known.ALL and leads_sentence(tokens, item)


def _looks_back(expression: Expression) -> bool:
    """Tell whether it glances back from the focus, which stays: "the day before"."""
    point = expression.day if isinstance(expression, OnDay) else expression
    if isinstance(point, FromEvent):
        return point.direction < 0
    return (
        isinstance(point, Shift | Adjacent) and point.origin is Origin.FOCUS and point.direction < 0
    )
