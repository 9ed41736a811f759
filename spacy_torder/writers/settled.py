"""What the decoder settled of each event, in the forms that the writers share."""

from base64 import b64encode
from typing import NamedTuple

from ..data.json_keys import Json
from ..data.mention import Mention
from ..data.report import Report, Shown, TimelineEvent
from ..data.segment import blanked
from ..order.anchor import Day
from ..order.window import Window
from .phrases import describe_anchor, describe_gap, describe_window


class Count(NamedTuple):
    """The least and most days from the begin of another event."""

    base: Mention
    least: int
    most: int


class Settled:
    def __init__(self, report: Report) -> None:
        self._source, self._structure = report.source, report.structure
        events = report.source.events or ()
        self._events = {(event.start, event.end): event for event in events}
        ranked = sorted((event.rank, event.id) for event in events if event.rank is not None)
        self._ranks = {id_: number for number, (_, id_) in enumerate(ranked, 1)}
        #: The text without its markup, at the same offsets.
        self.prose = blanked(report.source.text, report.structure.masked)

    def lead(self, event: Mention) -> Mention:
        return self._events.get(event.role.lead, event) if event.role else event

    def count(self, event: Mention) -> Count | None:
        role = self.lead(event).role
        for place, days in role.gaps if role else ():
            least, most = days.counts
            if place in self._events and least is not None and most is not None:
                return Count(self._events[place], least, most)
        return None

    def when(self, shown: TimelineEvent) -> str:
        """Claim no more than the window does. With no calendar, count from another event."""
        event, window = shown.mention, shown.window
        if not event.role:
            return describe_anchor(event.anchor)
        if not (window.first and window.last) and (count := self.count(event)):
            return describe_gap(count.least, count.most, self._source.words(count.base))
        return describe_window(window, event.anchor)

    def best_guess(self, shown: TimelineEvent) -> str | None:
        """Word an anchor that dates the event more closely than `when` does."""
        anchor, window = shown.mention.anchor, shown.window
        if not (shown.mention.role and anchor and all(anchor.begin)):
            return None
        return None if anchor.begin == Day(window.first, window.last) else describe_anchor(anchor)

    def statement(self, shown: Shown) -> str:
        role = shown.mention.role
        pieces = role and role.statement or (shown.clause,)
        return " ".join(word for piece in pieces for word in self.prose[slice(*piece)].split())

    def citation(self, event: Mention) -> str:
        segment = self._structure.segment_at(event.start)
        return segment.citation if segment else ""

    def stored(self, event: Mention) -> Json:
        """Return an event's keys in JSON. `readers.settled` reads them back."""
        item: Json = {}
        if event.window:
            anchor = event.anchor and str(event.anchor)
            item["window"] = window_json(event.window) | {"for_anchor": anchor}
        if event.id in self._ranks:
            item["rank"] = self._ranks[event.id]
        if role := event.role:
            item["role"] = {
                "importance": role.importance,
                "lead": self.lead(event).id,
                "statement": [[at - event.start for at in piece] for piece in role.statement],
                "gaps": [
                    {"event": self._events[place].id, "days": days.counts}
                    for place, days in role.gaps
                    if place in self._events
                ],
                "signature": b64encode(role.signature).decode(),
            }
        return item


def window_json(window: Window) -> Json:
    first, last = (day and day.isoformat() for day in (window.first, window.last))
    return {"first": first, "last": last, "stated": window.stated}
