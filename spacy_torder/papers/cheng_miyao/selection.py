"""The second of the two steps, as a strategy of `torder_anchors`."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import NamedTuple

from spacy.tokens import Doc
from spacy.util import registry

from ...components.anchors import Anchored, Strategy
from ...extensions.dct import creation_date
from ...extensions.groups import mentions_of
from ...extensions.links import TLINKS, placed_links
from ...extensions.storage import EVENTS, TIMEXES, Place
from ...extensions.values import value_at
from ...models.times import Time, stated_times
from ...order.anchor import Anchor, Day
from ...order.labels import AFTER, BEFORE, IS_INCLUDED, SAME_DAY, SAME_SPAN, SIMULTANEOUS, invert
from ...order.torders import anchor_on


class Clue(NamedTuple):
    """The days that one link leaves for an event. Without a `time`, it is to the creation date."""

    days: Day
    score: float
    time: Time | None


@registry.misc("spacy_torder.MostPreciseLink.v1")
def make_most_precise_link(creation_date: bool = True, times: bool = True) -> Strategy:
    """Give each event a single-day anchor from `doc._.tlinks`, which may be TLINKs or TORDERs.

    The options say which of the links count. An event that no link places gets no anchor.
    """
    return partial(_select, use_creation_date=creation_date, use_times=times)


def relative_anchor(value: str, dct: date | None) -> Anchor | None:
    """Anchor *now*, *recently* and *soon* by the creation date, as the released TORDERs do."""
    days = {"PRESENT_REF": (dct, dct), "PAST_REF": (None, dct), "FUTURE_REF": (dct, None)}
    return Anchor((*days[value], *days[value])) if dct and value in days else None


def _select(doc: Doc, use_creation_date: bool, use_times: bool) -> list[Anchored]:
    dct = creation_date(doc)
    targets: dict[Place | None, tuple[Anchor | None, Time | None]] = {}
    if use_creation_date and dct:
        targets[None] = anchor_on(dct), None
    for time in stated_times(doc) if use_times else ():
        place = Place(TIMEXES, time.start, time.end)
        targets[place] = value_at(doc, place, "anchor") or relative_anchor(time.value, dct), time
    clues: dict[Place, list[Clue]] = defaultdict(list)
    for source, target, label, score in placed_links(doc, TLINKS, mentions_of(doc)):
        if target and source.group == TIMEXES:
            source, target, label = target, source, invert(label)
        anchor, mention = targets.get(target, (None, None))
        if anchor and any(days := _days(label, anchor)):
            clues[source].append(Clue(days, score, mention))
    return [_most_precise(event, clues[event]) for event in mentions_of(doc, EVENTS)]


def _days(label: str, time: Anchor) -> Day:
    if label in (SAME_DAY, SAME_SPAN, SIMULTANEOUS, IS_INCLUDED):
        return Day(time.begin.after, time.end.before)
    if label == BEFORE:
        return Day(None, time.begin.before)
    return Day(time.end.after if label == AFTER else None, None)


def _most_precise(event: Place, clues: Iterable[Clue]) -> Anchored:
    """Take the narrowest clue, or the surest of equals. Others may close a side that is open."""
    ranked = sorted(clues, key=lambda clue: (_width(clue.days), -clue.score))
    if not ranked:
        return Anchored(event, None, None, [])
    used = ranked[:1]
    if not all(ranked[0].days):
        used = _tightest_bounds(ranked)
    after = max((clue.days.after for clue in used if clue.days.after), default=None)
    before = min((clue.days.before for clue in used if clue.days.before), default=None)
    evidence = [clue.time[:3] for clue in used if clue.time]
    return Anchored(event, Anchor((after, before, after, before)), None, evidence)


def _tightest_bounds(clues: Iterable[Clue]) -> list[Clue]:
    """Narrow by one-sided clues in turn, passing over any that contradicts those before it."""
    low, high = date.min, date.max
    sides = {}
    for clue in clues:
        if clue.days.after and low < clue.days.after < high:
            low, sides[AFTER] = clue.days.after, clue
        elif clue.days.before and low < clue.days.before < high:
            high, sides[BEFORE] = clue.days.before, clue
    return list(sides.values())


def _width(days: Day) -> float:
    return (days.before - days.after).days if days.after and days.before else float("inf")
