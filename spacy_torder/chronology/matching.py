"""Group the accounts of many documents by event."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush
from itertools import product
from typing import NamedTuple

from .accounts import Account, Digest, Quote
from .candidates import Profile, neighbours
from .entry import MIN_IMPORTANCE
from .sameness import (
    Evidence,
    Rule,
    are_surely_apart,
    dates_allow,
    differ,
    is_repeatable,
    is_same_message,
    likely_days,
)

#: A pair's chance is multiplied by these if its dates conflict, or its names or numbers.
_OTHER_DATE, _OTHER_NAME = 0.5, -0.5
#: Two groups are joined only if one of their pairs has this chance.
_LIKELY = 0.8
#: A lesser chance counts as none.
_LEAST_CHANCE = 0.1


class Key(NamedTuple):
    document: int
    account: int


@dataclass(slots=True, eq=False)
class Group:
    """The accounts of one event."""

    members: list[Key]
    #: The member whose date is the most exact.
    dated: Account
    #: Those of the members, by document.
    accounts: dict[int, list[Account]]
    #: Accounts in quoted messages, each with the member that it repeats.
    copies: list[tuple[Key, Key]] = field(default_factory=list)
    #: For each other group, the sum of the chances of their pairs.
    ties: dict["Group", float] = field(default_factory=dict)


class Matcher:
    def __init__(self, digests: Sequence[Digest]) -> None:
        self._digests = digests
        self._pairs = neighbours(digests)
        self._neighbours = [{number} for number in range(len(digests))]
        for a, b in self._pairs:
            self._neighbours[a].add(b)
            self._neighbours[b].add(a)

    def __getitem__(self, key: Key) -> Account:
        return self._digests[key.document].accounts[key.account]

    def candidates(self) -> Iterator[tuple[Key, Key, Evidence]]:
        digests = self._digests
        profiles = [Profile(digest) for digest in digests]
        uses = [Counter(account.terms.head for account in d.accounts) for d in digests]
        for a, b in (*((n, n) for n in range(len(digests))), *self._pairs):
            for partner in profiles[a].partners(profiles[b]):
                first, second = (
                    digests[a].accounts[partner.row],
                    digests[b].accounts[partner.column],
                )
                if first.is_factual == second.is_factual and (
                    a < b or partner.row > partner.column
                ):
                    rivals = uses[a][first.terms.head] + uses[b][second.terms.head] - 2
                    found = Evidence.of(first, second, partner, rivals)
                    yield Key(a, partner.row), Key(b, partner.column), found

    def groups(self, rule: Rule) -> list[Group]:
        """Join the two groups whose pairs are likeliest on average, until none is likely enough."""
        keys = [Key(n, a) for n, d in enumerate(self._digests) for a in range(len(d.accounts))]
        groups = {key: Group([key], self[key], {key.document: [self[key]]}) for key in keys}
        for copy, original in self._copies(keys):
            groups[original].copies.append((copy, original))
            del groups[copy]
        queue = []
        for a, b, chance in self._chances(rule):
            if a in groups and b in groups:
                groups[a].ties[groups[b]] = groups[b].ties[groups[a]] = chance
                if chance > _LIKELY:
                    queue.append((-chance, a, b))
        heapify(queue)
        # Many pairs tie the same two groups, and one place in the queue is enough for them.
        waiting: dict[tuple[Group, Group], tuple[Key, Key]] = {}
        while queue:
            queued, a, b = heappop(queue)
            small, large = groups[a], groups[b]
            if large not in small.ties:
                continue
            if len(small.members) > len(large.members):
                small, large = large, small
            if waiting.setdefault((small, large), (a, b)) != (a, b):
                continue
            # Joining only lowers a mean, so one that still holds is the highest.
            mean = small.ties[large] / self._compared(small, large)
            if mean < -queued:
                if mean > rule.threshold:
                    heappush(queue, (-mean, a, b))
                else:
                    del waiting[small, large]
            elif _may_join(small, large):
                _join(small, large)
                groups.update(dict.fromkeys(small.members, large))
            else:
                del small.ties[large], large.ties[small]
        return [group for key, group in groups.items() if group.members[0] == key]

    def _chances(self, rule: Rule) -> Iterator[tuple[Key, Key, float]]:
        topics = [digest.topic for digest in self._digests]
        stories = {
            (a, b): rule.story.log_odds(topics[a].likeness(topics[b])) for a, b in self._pairs
        }
        for a, b, found in self.candidates():
            chance = rule.chance(found, stories.get((a.document, b.document), 0))
            if chance < _LEAST_CHANCE:
                continue
            first, second = self[a], self[b]
            if differ(first.terms, second.terms):
                chance *= _OTHER_NAME
            elif not dates_allow(first, second):
                chance *= _OTHER_DATE
            elif a.document == b.document and not _is_retold(first, second):
                # The model held them apart.
                chance = min(chance, _LIKELY)
            if chance:
                yield a, b, chance

    def _compared(self, small: Group, large: Group) -> int:
        """Count their pairs, but not those in documents that never met."""
        theirs = large.accounts
        return sum(
            len(own) * len(theirs[other])
            for document, own in small.accounts.items()
            for other in theirs.keys() & self._neighbours[document]
        )

    def _copies(self, keys: Sequence[Key]) -> Iterator[tuple[Key, Key]]:
        """The original of a message is the one that stands highest in its document."""
        quotes = sorted((quote.start, key, quote) for key in keys if (quote := self[key].quote))
        originals: dict[tuple[int, int], list[tuple[Key, Quote]]] = defaultdict(list)
        for start, key, quote in quotes:
            day = quote.sent.toordinal() if quote.sent else 0
            near = (
                x for d in (day, day - 1, day + 1) for x in originals.get((quote.checksum, d), ())
            )
            for other_key, other in near:
                is_elsewhere = (other_key.document, other.start) != (key.document, start)
                if is_elsewhere and is_same_message(quote, other):
                    yield key, other_key
                    break
            else:
                # A quotation may lack the date of its original.
                for filed_under in {day, 0}:
                    originals[quote.checksum, filed_under].append((key, quote))


def _may_join(small: Group, large: Group) -> bool:
    return not are_surely_apart(small.dated, large.dated) and not any(
        _are_told_apart(*pair)
        for document, own in small.accounts.items()
        for pair in product(own, large.accounts.get(document, ()))
    )


def _join(small: Group, large: Group) -> None:
    large.members += small.members
    large.copies += small.copies
    for document, accounts in small.accounts.items():
        large.accounts.setdefault(document, []).extend(accounts)
    large.dated = max(large.dated, small.dated, key=_exactness)
    for other, chances in small.ties.items():
        del other.ties[small]
        if other is not large:
            large.ties[other] = other.ties[large] = large.ties.get(other, 0) + chances


def _is_retold(a: Account, b: Account) -> bool:
    """Whether a document says the same again, of the same date or in a heading."""
    is_one_date = a.dating.stated and b.dating.stated and a.dating.clock == b.dating.clock
    return bool(a.terms.heads & b.terms.heads) and (is_one_date or a.is_aside or b.is_aside)


def _are_told_apart(a: Account, b: Account) -> bool:
    """Whether one document has said that they are two: by date, by name, or by *again*."""
    if a.dating.distance(b.dating) or (a.day and b.day and not a.day.meets(b.day)):
        return True
    are_entries = min(a.importance, b.importance) >= MIN_IMPORTANCE
    return are_entries and (is_repeatable(a) or is_repeatable(b) or differ(a.terms, b.terms))


def _exactness(account: Account) -> tuple[bool, float, bool]:
    return account.is_firm, -likely_days(account).width, bool(account.dating.clock)
