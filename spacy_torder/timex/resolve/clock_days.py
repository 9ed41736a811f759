"""The day to which a log or a report returns when it next gives a time of day."""

from ..grammar.expressions import ClockTime
from ..lexicon.tokens import Tokens
from ..lexicon.units import Unit
from ..select.finder import Found
from .moment import Known, Moment

#: A clock further than this many tokens from the last day may begin that day's story again.
_NEAR = 80


class ClockDays:
    def __init__(self, tokens: Tokens, heading: Moment | None = None) -> None:
        self._tokens = tokens
        #: The time that opened the last entry of a log, or else the day of its heading.
        self._entry = heading
        #: The last time of day in a report, which is a text whose first day has a time of day.
        self._scene: Moment | None = None
        self._first_day: Moment | None = None
        #: Where the story last spoke of a day.
        self._end = 0

    def entry_before(self, item: Found) -> Moment | None:
        """Return the last entry's time if this one opens an entry too."""
        return self._entry if self._tokens.opens_entry(item.start) else None

    def scene_for(self, item: Found, day: Moment) -> Moment | None:
        """Return a report's own day, if the day in focus was only a look at another."""
        scene = self._scene
        if scene is None or day.time is not None or not isinstance(item.expression, ClockTime):
            return None
        if self._tokens.in_one_sentence(self._end, item.start):
            return None
        is_other = not self.is_near(item) or day.known is not Known.ALL or day.day < scene.day
        return scene if is_other else None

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
        if isinstance(day.time, ClockTime) and (self._scene or day.day == self._first_day.day):
            self._scene = day
