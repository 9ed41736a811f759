"""When an event began: its window of days, and its time of day."""

from datetime import date, time

from spacy.tokens import Doc, Span

from ..data.proposals import Evidence
from ..order.window import Window
from ..timex.periods import clock_of
from .storage import EVENTS, FOUND, GIVEN, TIMEXES, Place, place_of, read, write
from .values import is_given, value_at


def get_window(span: Span) -> Window:
    return window_at(span.doc, place_of(span))


def claimed_window(doc: Doc, place: Place) -> Window | None:
    if (stored := read(doc, place, "window")) is None:
        return None
    first, last = (day and date.fromisoformat(day) for day in stored[:2])
    return Window(first, last, stored[2])


def window_at(doc: Doc, place: Place) -> Window:
    """Where the decoder has claimed none, as after a correction, the anchor gives the window."""
    if claimed := claimed_window(doc, place):
        return claimed
    if (anchor := value_at(doc, place, "anchor")) is None:
        return Window()
    if place.group == TIMEXES:
        return Window(anchor.begin.after, anchor.end.before, stated=True)
    # An anchor that has a score is a pipeline's guess, even if it came from a file.
    is_correction = is_given(doc, place, "anchor") and read(doc, place, "score") is None
    return Window(anchor.begin.after, anchor.begin.before, is_correction and all(anchor.begin))


def store_window(doc: Doc, event: Place, window: Window, origin: str = FOUND) -> None:
    days = (day and day.isoformat() for day in (window.first, window.last))
    write(doc, event, "window", origin, (*days, window.stated))


def get_clock(span: Span) -> time | None:
    return clock_at(span.doc, place_of(span))


def counted_clock(doc: Doc, place: Place) -> time | None:
    stored = read(doc, place, "counted_clock")
    return time.fromisoformat(stored) if stored else None


def clock_at(doc: Doc, place: Place) -> time | None:
    if counted := counted_clock(doc, place):
        return counted
    timex = value_at(doc, time_of_day(doc, place)[0], "timex")
    return clock_of(timex) if timex else None


def time_of_day(doc: Doc, place: Place) -> tuple[Place, int | None]:
    """Return the mention whose value gives a time of day, and a number for an event's day."""
    if place.group == EVENTS and (stored := read(doc, place, "clock")):
        return Place(TIMEXES, place.start + stored[0], place.start + stored[1]), stored[2]
    return place, None


def set_clock(doc: Doc, event: Place, clock: time | None) -> None:
    """Store a person's time of day, which every later run keeps. No time expression gives it."""
    write(doc, event, "clock", GIVEN, None)
    write(doc, event, "counted_clock", GIVEN, clock.isoformat() if clock else None)


def store_clock(doc: Doc, event: Place, evidence: Evidence, day: int, clock: time | None) -> None:
    """A clock is read from its time expression, unless it was counted from another event's."""
    start, end, _ = evidence
    write(doc, event, "clock", FOUND, (start - event.start, end - event.start, day))
    if clock and clock != clock_at(doc, event):
        write(doc, event, "counted_clock", FOUND, clock.isoformat())
