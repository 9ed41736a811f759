"""Give each expression of a text its value, in order, keeping track of the time in focus."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from .document import is_aside, is_narrative
from .expressions import (
    Adjacent,
    Duration,
    Expression,
    Named,
    OnDay,
    Origin,
    Point,
    Recurrence,
    Shift,
    Stretch,
    Unit,
    Vague,
    Within,
    Year,
)
from .finder import Found
from .lexer import Tokens
from .moment import UNKNOWN_DAY, Known, Moment, duration_value
from .neighbours import is_range, share_parts
from .resolver import Context, resolve
from .tense import Tense, tense_at
from .value import Timex


class Meaning(NamedTuple):
    label: str
    timex: Timex


class Discourse:
    """One reading of one text. `narrative=None` finds out from the text."""

    def __init__(
        self,
        tokens: Tokens,
        found: list[Found],
        creation: Moment,
        *,
        narrative: bool | None,
        day_first: bool,
    ) -> None:
        self._tokens = tokens
        self._found = share_parts(tokens, found)
        self._creation = creation
        self._narrative = is_narrative(tokens, found, creation) if narrative is None else narrative
        self._may_tell_story = narrative is not False
        self._day_first = day_first
        self._focus = self._last_day = self._previous = creation
        self._focus_end = 0
        self._focus_is_dated = False

    def meanings(self, corrected: Mapping[int, Moment]) -> Iterator[Meaning | None]:
        """Yield each expression's meaning, or `None` for an impossible date.

        `corrected` holds values that are given, by index; later expressions count from them.
        """
        for index, item in enumerate(self._found):
            expression = item.expression
            if not isinstance(expression, Point):
                yield _meaning_without_context(expression)
            elif isinstance(expression, Shift) and expression.distance.parts[0][0] is None:
                yield self._vague_offset(expression)
            elif moment := corrected.get(index) or self._resolve(index, expression):
                self._attend(item, moment, is_given=index in corrected)
                yield Meaning(
                    "TIME" if moment.time else "DATE", Timex(moment.value, expression.mod)
                )
            else:
                yield None

    def _resolve(self, index: int, point: Point) -> Moment | None:
        context = self._context(self._found[index], point)
        if isinstance(point, Named):
            if self._opens_range(index - 1):
                return resolve(
                    point, replace(context, focus=self._previous, in_story=True, tense=None)
                )
            if self._opens_range(index) and context.tense is Tense.PAST and not context.in_story:
                return self._start_of_past_range(point, self._found[index + 1], context)
        return resolve(point, context)

    def _opens_range(self, index: int) -> bool:
        if not 0 <= index < len(self._found) - 1:
            return False
        left, right = self._found[index : index + 2]
        is_pair = isinstance(left.expression, Point) and isinstance(right.expression, Named)
        return is_pair and is_range(self._tokens, left, right)

    def _start_of_past_range(self, start: Named, last: Found, context: Context) -> Moment | None:
        """A range that is over ended before the creation date, so count back from its end."""
        assert isinstance(last.expression, Named)
        end = resolve(last.expression, context) or context.creation
        return resolve(start, replace(context, focus=end, in_story=True, tense=Tense.EARLIER_PAST))

    def _context(self, item: Found, point: Point) -> Context:
        tokens = self._tokens
        tense = tense_at(tokens, item.start, item.end)
        is_close = self._focus_end > 0 and not any(
            tokens.starts_sentence(index) for index in range(item.start, self._focus_end - 1, -1)
        )
        continues_story = self._narrative or (
            self._may_tell_story and is_close and self._focus.grain <= Unit.MONTH
        )
        has_creation = self._creation.known is Known.ALL
        in_story = continues_story and (
            not has_creation or (self._focus_is_dated and tense is not Tense.FUTURE)
        )
        if self._focus.grain is Unit.DAY:
            day = self._focus
        else:
            day = UNKNOWN_DAY if in_story else self._last_day
        return Context(self._creation, self._focus, day, in_story, tense, self._day_first)

    def _attend(self, item: Found, moment: Moment, *, is_given: bool) -> None:
        self._previous = moment
        if is_aside(self._tokens, item) or moment.grain > Unit.YEAR and not self._narrative:
            return
        if moment.known is Known.NOTHING and not moment.time:
            return
        focus = self._focus
        if moment.time is None and focus.time and focus[:3] == moment[:3]:
            moment = focus if focus is not self._creation else moment
        self._focus, self._focus_end = moment, item.end
        self._focus_is_dated = is_given or self._is_dated(item.expression)
        if moment.grain is Unit.DAY:
            self._last_day = moment

    def _is_dated(self, expression: Expression) -> bool:
        """Tell whether a point's year comes from the text, not from the creation date."""
        match expression:
            case Year():
                return True
            case Within(_, inner) | OnDay(_, inner):
                return self._is_dated(inner)
            case Shift(origin=Origin.CREATION) | Adjacent(origin=Origin.CREATION):
                return False
            case Named():
                return self._focus_is_dated and self._narrative
        return self._focus_is_dated

    def _vague_offset(self, shift: Shift) -> Meaning:
        return Meaning("DATE", Timex("PAST_REF" if shift.direction < 0 else "FUTURE_REF"))


def _meaning_without_context(expression: Expression) -> Meaning | None:
    match expression:
        case Vague(value):
            return Meaning("DATE", Timex(value))
        case Duration():
            return Meaning("DURATION", Timex(duration_value(expression), expression.mod))
        case Stretch(length):
            return _meaning_without_context(length)
        case Recurrence(Duration() as period, quant, freq):
            return Meaning("SET", Timex(duration_value(period), None, quant, freq))
        case Recurrence(Point() as point, quant, freq) if moment := resolve(point, Context()):
            return Meaning("SET", Timex(moment.value, None, quant, freq))
    return None
