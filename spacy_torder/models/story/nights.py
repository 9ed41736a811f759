"""A night of which a text tells on both sides of midnight. The rules follow its clocks from one
day to the next, where the network would keep the whole scene on one."""

import numpy as np

from ...timex.resolve.daytime import DAWN, DUSK
from ..arrays import IMPOSSIBLE, Bools, softmax
from .chapters import FIRST_TIME, Chapter
from .logits import Logits, Ways


def follow_nights(logits: Logits, chapter: Chapter) -> None:
    """Move an event that has such a clock, or stands between two, off the night's other day."""
    is_night = _around_midnight(chapter)
    if not is_night.any():
        return
    times, ways = chapter.times, Ways.of(chapter)
    clocked = [number for number, time in enumerate(times) if time.clock]
    places = np.searchsorted(chapter.time_words[clocked], chapter.event_words).tolist()
    chances = softmax(logits.clock)[:, 1 + FIRST_TIME :]
    for event, (own, place) in enumerate(zip(chances, places, strict=True)):
        if own.max() > 0.5:
            first = last = int(own.argmax())
        elif 0 < place < len(clocked):
            first, last = clocked[place - 1 : place + 1]
        else:
            continue
        if is_night[first] and is_night[last] and times[first].days == times[last].days:
            at, day = logits.way[event, ways.at_time : ways.plus_amount], times[first].days.first
            days = (chapter.days(event, column) for column in range(len(at)))
            is_other = np.array([d.width == 1 and abs(d.first - day) == 1 for d in days])
            at[FIRST_TIME + first] = np.logaddexp.reduce([at[FIRST_TIME + first], *at[is_other]])
            at[is_other] = IMPOSSIBLE


def _around_midnight(chapter: Chapter) -> Bools:
    hours = np.array([time.clock.hour if time.clock else np.nan for time in chapter.times])
    days = np.array([time.days.first if time.days.width == 1 else np.nan for time in chapter.times])
    is_late, is_early = hours >= DUSK, hours < DAWN
    is_one_night = is_late[:, None] & is_early & (days[:, None] + 1 == days)
    is_night: Bools = (is_one_night | is_one_night.T).sum(axis=0) > 0
    return is_night
