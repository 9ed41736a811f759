"""From the accounts of many documents to one chronology."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import tzinfo
from heapq import nlargest
from math import log
from typing import NamedTuple

from ..data.report import Report
from ..data.segment import Range
from ..order.days import ANY_DAY
from .accounts import Account, Digest, digest, settled
from .dates import Dating, best_dating
from .entry import MIN_IMPORTANCE, REPEATED, Citation, Dissent, Entry, Passage, demoted
from .matching import Group, Key, Matcher
from .names import short_names
from .sameness import Rule, fitted_rule
from .selection import Selection
from .sequence import points, usual_offset
from .terms import bits, stems

_MILESTONES = bits(stems("born birth died death"))
_VAGUE_OPENING = re.compile(r"(?:[Hh]e|[Ss]he|[Ii]t|[Tt]h(?:ey|is|at)|wh\w+|\w+ing)\b(?! \[)")
#: In words: a statement gains by its length up to the first, and loses past the second.
_FULL, _LONG = 10, 25


def merge_reports(reports: Iterable[Report], selection: Selection) -> list[Entry[Passage]]:
    digests = [digest(settled(r), r.structure, selection) for r in reports]
    return merge_digests(digests, selection)


def merge_digests(
    digests: Sequence[Digest], selection: Selection, rule: Rule | None = None
) -> list[Entry[Passage]]:
    matcher = Matcher(digests)
    events = [_Event.of(g, matcher, selection.zone) for g in matcher.groups(rule or fitted_rule())]
    events = _without_repeats(events)
    names = short_names([d.name for d in digests])
    wanted = (e for e in _in_order(events, digests) if _is_wanted(e, selection))
    entries = [(e, _entry(e, names, selection.zone)) for e in wanted]
    entries = [(event, entry) for event, entry in entries if selection.admits(entry)]
    kept = nlargest(
        selection.top or len(entries), range(len(entries)), key=lambda n: _weight(entries[n][0])
    )
    return [entries[number][1] for number in sorted(kept)]


class _Event(NamedTuple):
    #: The one that tells it best is first.
    accounts: dict[Key, Account]
    copies: list[tuple[Key, Account, Key]]
    dating: Dating
    importance: float
    #: The account whose document gives it its place among events of the same date.
    home: Key

    @property
    def told(self) -> Account:
        return next(iter(self.accounts.values()))

    @classmethod
    def of(cls, group: Group, matcher: Matcher, zone: tzinfo | None) -> "_Event":
        accounts = {key: matcher[key] for key in sorted(group.members)}
        copies = [(key, matcher[key], original) for key, original in group.copies]
        dating = best_dating([account.dating for account in accounts.values()])
        home = next(iter(accounts))
        if len(accounts) > 1:
            home = next((key for key, a in accounts.items() if a.dating[:3] == dating[:3]), home)
            told = max(accounts, key=lambda key: _clarity(accounts[key], dating))
            accounts = {told: accounts[told]} | accounts
        importance = max(a.importance for a in (*accounts.values(), *(c for _, c, _ in copies)))
        return cls(accounts, copies, dating.in_zone(zone) if zone else dating, importance, home)


def _clarity(account: Account, dating: Dating) -> float:
    """Prefer a full sentence with names, written after the event, and true to the date shown."""
    length = len(account.statement.split())
    is_ahead = account.written and account.written.toordinal() < dating.days.first
    return (
        account.importance
        + 0.5 * (min(length, _FULL) - max(length - _LONG, 0) / 2) / _FULL
        + 0.3 * account.is_verb
        + 0.2 * bool(account.terms.names)
        - 0.4 * bool(_VAGUE_OPENING.match(account.statement))
        - 0.5 * bool(is_ahead)
        - 4 * (account.importance < REPEATED)
        - 2 * bool(account.dating.distance(dating))
    )


def _without_repeats(events: Sequence[_Event]) -> list[_Event]:
    """Of "burst and flooded", one document may have kept the first, and another the second."""
    result = list(events)
    kept: dict[tuple[int, Range], list[_Event]] = defaultdict(list)
    for number in sorted(range(len(events)), key=lambda n: -events[n].importance):
        event = events[number]
        if event.importance < MIN_IMPORTANCE:
            break
        sentences = {(key.document, a.sentence) for key, a in event.accounts.items()}
        if any(_tells(other, event) for sentence in sentences for other in kept[sentence]):
            result[number] = event._replace(importance=demoted(event.importance))
        else:
            for sentence in sentences:
                kept[sentence].append(event)
    return result


def _tells(event: _Event, other: _Event) -> bool:
    """`repeats` has already judged the events of a single document."""
    terms, heads = event.told.terms, other.told.terms.heads
    is_merged = len({key.document for key in (*event.accounts, *other.accounts)}) > 1
    is_said = terms.words & ~terms.heads & heads
    return bool(is_merged and is_said) and event.dating[:3] == other.dating[:3]


def _in_order(events: Sequence[_Event], digests: Sequence[Digest]) -> list[_Event]:
    offset = usual_offset(event.dating for event in events)
    by_key = {key: event for event in events for key in event.accounts}
    by_key |= {key: event for event in events for key, _, _ in event.copies}
    places: dict[Key, tuple[float, float]] = {}
    for document, accounts in enumerate(d.accounts for d in digests):
        keys = [Key(document, number) for number in range(len(accounts))]
        story = [(by_key[key].dating, a.guess) for key, a in zip(keys, accounts, strict=True)]
        counts = points([(Dating(a.day or ANY_DAY), None) for a in accounts], None)
        places.update(zip(keys, zip(points(story, offset), counts, strict=True), strict=True))

    def place(event: _Event) -> tuple[float, ...]:
        point, count = places[event.home]
        return point, event.home.document, count, event.home.account

    return sorted(events, key=place)


def _is_wanted(event: _Event, selection: Selection) -> bool:
    is_relevant = any(account.is_relevant for account in event.accounts.values())
    return is_relevant and event.importance >= selection.least_importance


def _weight(event: _Event) -> float:
    """Of the events that matter, the turning points are those that texts return to and date."""
    accounts = event.accounts.values()
    return event.importance * (
        1
        + 0.1 * log(sum(len(account.mentions) for account in accounts))
        + 0.1 * log(len(accounts))
        + 0.1 * event.dating.stated
        + 0.3 * any(account.terms.heads & _MILESTONES for account in accounts)
    )


def _entry(event: _Event, names: Sequence[str], zone: tzinfo | None) -> Entry[Passage]:
    def citation(key: Key, mention: int = 0) -> Citation:
        return Citation(names[key.document], event.accounts[key].places[mention])

    mentions, citations = [], []
    dissents: dict[object, Dissent] = {}
    for key, account in event.accounts.items():
        mentions += [Passage(key.document, *mention) for mention in account.mentions]
        citations += [citation(key, number) for number in range(len(account.mentions))]
        own = account.dating.in_zone(zone) if zone else account.dating
        if own.stated and own.distance(event.dating):
            dissents.setdefault(own[:3], Dissent(own.window, own.clock, citation(key)))
    for key, account, original in event.copies:
        mentions += [Passage(key.document, *mention) for mention in account.mentions]
        citations += [citation(original)] * len(account.mentions)
    told, dating = event.told, event.dating
    window = dating.window
    days = (account.day.counts for account in event.accounts.values() if account.day)
    return Entry(
        window,
        dating.clock,
        f"{told.quote.sender}: {told.statement}" if told.quote else told.statement,
        event.importance,
        tuple(mentions),
        tuple(citations),
        dating.end,
        None if window.first and window.last else next(days, None),
        tuple(dissents.values()),
    )
