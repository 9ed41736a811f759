"""Read what the decoder settled of each event, but for what a person's corrections outdate."""

from base64 import b64decode
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from math import inf

from ..data.json_keys import Json
from ..data.mention import Mention
from ..data.role import Role
from ..data.segment import Range
from ..data.source import Source
from ..order.anchor import Anchor
from ..order.days import ANY_DAY, Days
from ..order.gaps import NOT_EARLIER
from ..order.labels import AFTER, BEFORE
from ..order.window import Window


def with_settled(source: Source, items: Mapping[str, Json]) -> Source:
    """Give events the `window`, `rank` and `role` that `items` has under their ids, as in JSON."""
    if not source.events:
        return source
    places = {event.id: (event.start, event.end) for event in source.events}
    leads = dict(places)
    events, corrected = {}, []
    for event in source.events:
        item = items.get(event.id, {})
        try:
            role = event.role
            if stored := item.get("role"):
                # The first mention that is left stands in for a lead that was deleted.
                lead = leads.setdefault(stored.get("lead", event.id), places[event.id])
                role = _role(stored, event, lead, places, len(source.text))
            window = _window(item["window"]) if "window" in item else None
            if window and _is_corrected(event.anchor, window, item["window"]):
                corrected.append(event.id)
                events[event.id] = replace(event, role=role, anchor_score=None, anchor_evidence=())
            else:
                events[event.id] = replace(event, role=role, window=window, rank=item.get("rank"))
        except ValueError as error:
            raise ValueError(f"The event {event.id}: {error}") from None
    _forget_dependants(events, corrected, source)
    _forget_overruled_ranks(events, source)
    return replace(source, events=list(events.values()))


def _window(item: Json) -> Window:
    first, last = (item.get(end) and date.fromisoformat(item[end]) for end in ("first", "last"))
    return Window(first or None, last or None, item.get("stated", False))


def _is_corrected(anchor: Anchor | None, window: Window, item: Json) -> bool:
    if "for_anchor" in item:
        settled = item["for_anchor"] and Anchor.parse(item["for_anchor"])
        return bool(anchor != (settled or None))
    return not Days.of(window.first, window.last).holds(
        Days.of(*anchor.begin) if anchor else ANY_DAY
    )


def _role(item: Json, event: Mention, lead: Range, places: Mapping[str, Range], size: int) -> Role:
    pieces = tuple(
        (event.start + int(a), event.start + int(b)) for a, b in item.get("statement", ())
    )
    gaps = (gap for gap in item.get("gaps", ()) if gap["event"] in places)
    return Role(
        item["importance"],
        lead,
        pieces if all(0 <= start < end <= size for start, end in pieces) else (),
        b64decode(item.get("signature", ""), validate=True),
        tuple((places[gap["event"]], _days(*gap["days"])) for gap in gaps),
    )


def _days(least: int | None, most: int | None) -> Days:
    days = Days(-inf if least is None else least, inf if most is None else most)
    if days.width < 1:
        raise ValueError(f"A gap of at least {least} days cannot be at most {most}.")
    return days


def _forget_dependants(events: dict[str, Mention], corrected: list[str], source: Source) -> None:
    """Leave to the pipeline its own dates of the same event, and of those counted from it."""
    groups, counted = defaultdict(list), defaultdict(list)
    for event in events.values():
        groups[_lead(event)].append(event.id)
        for base, days in event.role.gaps if event.role else ():
            if days != NOT_EARLIER:
                counted[base].append(_lead(event))
    waiting = [(_lead(events[id_]), id_) for id_ in corrected]
    while waiting:
        lead, cause = waiting.pop()
        for event in (events[id_] for id_ in groups.pop(lead, ())):
            # A person's own anchor has no score.
            if event.id in corrected or (event.anchor and event.anchor_score is None):
                continue
            events[event.id] = replace(
                event, anchor=None, anchor_score=None, anchor_evidence=(), window=None, rank=None
            )
            reason = f"{event.id} hangs on {cause}, which was corrected, and is dated anew."
            source.skipped.append(("anchor", reason))
        waiting += ((other, cause) for other in counted.pop(lead, ()))


def _lead(event: Mention) -> Range:
    return event.role.lead if event.role else (event.start, event.end)


def _forget_overruled_ranks(events: dict[str, Mention], source: Source) -> None:
    """A link that is certain is a person's, and outranks the decoder's order."""
    for link in source.links or ():
        if link.score == 1 and link.label in (BEFORE, AFTER):
            ends = [events[id_] for id_ in (link.source, link.target) if id_ in events]
            ranks = [event.rank for event in ends if event.rank is not None]
            is_met = len(ranks) == 2 and (ranks[0] < ranks[1]) == (link.label == BEFORE)
            if len(ends) == 2 and not is_met:
                events.update((event.id, replace(event, rank=None)) for event in ends)
