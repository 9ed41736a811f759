"""What the resolver knows about an expression's place in its text."""

from typing import NamedTuple

from ..grammar.verb_forms import Tense
from .moment import UNKNOWN_DAY, Moment


class Viewpoint(NamedTuple):
    creation: Moment = UNKNOWN_DAY
    #: The time that the text last spoke of, and the day on which a bare clock time falls.
    focus: Moment = UNKNOWN_DAY
    day_in_focus: Moment = UNKNOWN_DAY
    #: The quarter whose figures the text reports.
    quarter: Moment | None = None
    #: Whether a bare "March" is near the focus, not near the creation date.
    in_story: bool = False
    tense: Tense | None = None
    day_first: bool = False
    preposition: str = ""
    #: Whether it follows "at" in the sentence that gave the focus.
    is_listed: bool = False
    #: Whether it follows the last time of day so closely that it may have passed midnight.
    is_in_sequence: bool = False
    is_tense_sure: bool = False
    #: Whether the focus is a day and month in the same sentence: "from 3 May until the 9th".
    follows_date: bool = False
    #: The date of the event that it counts from, if it is such a count.
    event: Moment = UNKNOWN_DAY
    #: The year that the story line gives it, if it names none.
    year: Moment | None = None
    #: The zone of a clock that names none, and the offsets that the text uses elsewhere.
    zone: str | None = None
    offsets: frozenset[str] = frozenset()
    #: The day and time with which a report opens, if a clock is told in its prose.
    opening: Moment | None = None
