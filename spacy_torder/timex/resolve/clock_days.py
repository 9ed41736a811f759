"""The day to which a log or a report returns when it next gives a time of day."""

from dataclasses import replace

from ..grammar.expressions import ClockTime, Expression, OnDay, Origin, Shift, step
from ..lexicon.tokens import BREAK, Tokens
from ..lexicon.units import Unit
from ..select.finder import Found
from .moment import Known, Moment

#: A clock further than this many tokens from the last day may begin that day's story again.
_NEAR = 80
_NEXT_DAY = step(1, Unit.DAY, Origin.FOCUS)


class ClockDays:
    def __init__(self, tokens: Tokens, heading: Moment | None = None) -> None:
        self._tokens = tokens
        #: The time that opened the last entry of a log, or else the day of its heading.
        self._entry = heading
        #: The last time of day in a report, which is a text whose first day has a time of day.
        self._scene: Moment | None = None
        self._first_day: Moment | None = None
        #: A report's first time of day.
        self.opening: Moment | None = None
        #: Where the story last spoke of a day.
        self._end = 0
        #: The end of the paragraph in which a report tells of an earlier day.
        self._detour_end = 0
        #: The words that last moved the story to a day.
        self._last_move: tuple[Expression, Moment] | None = None

    def entry_before(self, item: Found) -> Moment | None:
        """Return the last entry's time if this one opens an entry too."""
        return self._entry if self._tokens.opens_entry(item.start) else None

    def scene_for(self, item: Found, day: Moment) -> Moment | None:
        """Return a report's own day, if the day in focus was only a look at another."""
        scene = self._scene
        if scene is None or item.start < self._detour_end:
            return None
        if not isinstance(item.expression, ClockTime):
            return None
        if self._end <= self._detour_end and day.day < scene.day:
            return scene
        if isinstance(day.time, ClockTime) or self._tokens.in_one_sentence(self._end, item.start):
            return None
        is_other = not self.is_near(item) or day.known is not Known.ALL or day.day < scene.day
        return scene if is_other else None

    def eve_of_repeated(self, item: Found) -> Moment | None:
        """A report that says "the next morning" twice running means one morning."""
        if not (self._scene and self._last_move and is_next_day(item.expression)):
            return None
        words, day = self._last_move
        is_repeated = replace(words, mod=None) == replace(item.expression, mod=None)
        return day._replace(time=None).plus(-1, Unit.DAY) if is_repeated else None

    def begin_detour(self, item: Found) -> None:
        self._detour_end = item.end
        while self._tokens.word(self._detour_end) != BREAK:
            self._detour_end += 1

    def is_near(self, item: Found) -> bool:
        return item.start - self._end < _NEAR

    def see(self, item: Found, moment: Moment) -> None:
        """Note a day that opens an entry or leads in to some: "On 5 May", "for 5 May:"."""
        tokens = self._tokens
        start = item.start - (tokens.word(item.start - 1) == "on")
        leads_in = tokens.word(item.end) == ":" and tokens.opens_line(item.end + 1)
        if moment.grain is Unit.DAY and (leads_in or tokens.opens_entry(start)):
            self._entry = moment

    def move(self, item: Found, day: Moment) -> None:
        """Note a day that the story moves to."""
        self._end, self._first_day = item.end, self._first_day or day
        self._last_move = item.expression, day
        is_scene = isinstance(day.time, ClockTime) and item.start >= self._detour_end
        if is_scene and (self._scene or day.day == self._first_day.day):
            self._scene, self.opening = day, self.opening or day


def is_next_day(expression: Expression) -> bool:
    day = expression.day if isinstance(expression, OnDay) else expression
    return isinstance(day, Shift) and replace(day, mod=None) == _NEXT_DAY
