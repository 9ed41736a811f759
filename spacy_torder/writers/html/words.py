"""The page's row for each event word of a document."""

import re
from itertools import pairwise

from ...data.json_keys import Json
from ...data.report import Report, TimelineEvent
from ...order.anchor import Day
from ...order.axis import extent_of
from ...order.days import Days
from ..phrases import UNDATED, describe_time
from ..settled import Count, Settled
from .placing import CALENDAR, Placer, Scale, finite


class EventWords:
    def __init__(self, number: int, report: Report, settled: Settled, placer: Placer) -> None:
        self._number, self._source = number, report.source
        self._settled, self._placer = settled, placer
        counts = (settled.count(shown.mention) for shown in report.timeline)
        self._origins = {count.base.id for count in counts if count}

    def row(self, shown: TimelineEvent) -> Json:
        event, settled = shown.mention, self._settled
        edges = shown.clause[0], event.start, event.end, shown.clause[1]
        return {
            "doc": self._number,
            "item": event.id,
            "words": [re.sub(r"\s+", " ", settled.prose[a:b]) for a, b in pairwise(edges)],
            "statement": event.role and event.role.statement or (shown.clause,),
            "place": settled.citation(event),
            "found": self._date(shown),
            "guess": settled.best_guess(shown),
            "order": _order(shown),
        }

    def _date(self, shown: TimelineEvent) -> Json:
        """Draw what `Settled.when` says."""
        event, window, clock = shown.mention, shown.window, shown.clock
        scale, begin, end = CALENDAR, Days.of(window.first, window.last), None
        when, stated = self._settled.when(shown), window.stated
        anchor = event.anchor
        if anchor and (not event.role or anchor.begin == Day(window.first, window.last)):
            begin, end = Days.of(*anchor.begin), Days.of(*anchor.end) if anchor.multi_day else None
        if not (window.first and window.last):
            lead = self._settled.lead(event)
            count = self._settled.count(event)
            if count is None and lead.id in self._origins:
                count, when = Count(lead, 0, 0), "day 0"
            if count:
                name = f"Days from “{self._source.words(count.base)}”"
                scale = Scale("days", name, (self._number, count.base.id))
                begin, end = Days(count.least, count.most), None
            stated = stated or bool(count or clock)
        if clock:
            when = f"{when}, {describe_time(clock)}".removeprefix(f"{UNDATED}, ")
        return {"when": when, "stated": stated} | self._placer.place(
            scale, begin, end, clock, self._number
        )


def _order(shown: TimelineEvent) -> Json:
    """An event precedes another if its `high` is no later than the other's `low`, and spans it if
    its `inner` days hold the other's `outer` ones. static/relations.js compares them."""
    anchor, minutes = shown.mention.anchor, shown.minutes
    extent = extent_of(anchor)
    days = [day and day.toordinal() for day in anchor.bounds] if anchor else [None] * 4
    is_on_one_day = anchor and not anchor.multi_day and anchor.begin.is_precise
    is_on_one_minute = is_on_one_day and minutes and minutes[0] == minutes[1]
    return {
        "node": shown.node,
        "low": finite(extent.begins_from),
        "high": finite(extent.ends_by),
        "outer": (days[0], days[3]),
        "inner": days[1:3] if anchor and anchor.multi_day else (None, None),
        "minute": f"{days[0]} {minutes}" if is_on_one_minute else None,
    }
