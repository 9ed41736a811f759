"""Group the accounts of many documents by event."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from .accounts import Account, Digest, Quote
from .candidates import Profile, neighbours
from .entry import MIN_IMPORTANCE
from .sameness import Evidence, Rule, dates_allow, is_same_message, may_be_same

#: Two groups are compared by this many accounts of each.
_SAMPLE = 3
#: Stands in for the cosine of two events with one word, where a pipeline gives no signatures.
_COSINE_OF_SAME_HEAD = 0.7
#: What it takes to put two entries of one document in one group.
_SURE_MARGIN = 0.5


class Key(NamedTuple):
    document: int
    account: int


@dataclass(slots=True)
class Group:
    """The accounts of one event."""

    members: list[Key]
    #: The member whose date is the most exact.
    dated: Account
    #: Accounts in quoted messages, each with the member that it repeats.
    copies: list[tuple[Key, Key]] = field(default_factory=list)


class Matcher:
    def __init__(self, digests: Sequence[Digest]) -> None:
        self._digests = digests
        self._heads = [Counter(a.terms.heads for a in d.accounts) for d in digests]
        self._topics = lru_cache(maxsize=1 << 17)(
            lambda a, b: digests[a].topic.likeness(digests[b].topic)
        )

    def __getitem__(self, key: Key) -> Account:
        return self._digests[key.document].accounts[key.account]

    def candidates(self) -> Iterator[tuple[Key, Key]]:
        profiles = [Profile(digest) for digest in self._digests]
        for a, b in neighbours(self._digests):
            for row, column in profiles[a].partners(profiles[b]):
                pair = Key(a, row), Key(b, column)
                if may_be_same(self[pair[0]], self[pair[1]]):
                    yield pair

    def evidence(self, a: Key, b: Key) -> Evidence:
        first, second = self[a], self[b]
        x, y = (self._digests[key.document].signatures[key.account] for key in (a, b))
        if len(x) == len(y) > 0:
            cosine = float(x.astype(np.float32) @ y) / 127**2
        else:
            cosine = _COSINE_OF_SAME_HEAD * bool(first.terms.heads & second.terms.heads)
        uses = (
            self._heads[a.document][first.terms.heads] + self._heads[b.document][second.terms.heads]
        )
        return Evidence.of(first, second, cosine, rivals=uses - 2)

    def _margin(self, a: Key, b: Key, rule: Rule) -> float:
        return rule.margin(self.evidence(a, b), self._topics(a.document, b.document))

    def groups(self, rule: Rule) -> list[Group]:
        """Join the likeliest pairs first, where their whole groups agree."""
        keys = [Key(n, a) for n, d in enumerate(self._digests) for a in range(len(d.accounts))]
        groups = {key: Group([key], self[key]) for key in keys}
        for copy, original in self._copies(keys):
            groups[original].copies.append((copy, original))
            del groups[copy]
        pairs = (pair for pair in self.candidates() if pair[0] in groups and pair[1] in groups)
        margins = ((self._margin(*pair, rule), pair) for pair in pairs)
        refused = set()
        for _, pair in sorted((item for item in margins if item[0] > 0), reverse=True):
            small, large = sorted(map(groups.__getitem__, pair), key=lambda g: len(g.members))
            state = small.members[0], len(small.members), large.members[0], len(large.members)
            if small is large or state in refused:
                continue
            if not self._agree(small, large, rule):
                refused.add(state)
                continue
            large.members += small.members
            large.copies += small.copies
            large.dated = max(large.dated, small.dated, key=_exactness)
            groups.update(dict.fromkeys(small.members, large))
        return [group for key, group in groups.items() if group.members[0] == key]

    def _agree(self, a: Group, b: Group, rule: Rule) -> bool:
        if not dates_allow(a.dated, b.dated):
            return False
        # A document that dates two events apart has told us that they are two.
        own = defaultdict(list)
        for key in a.members:
            own[key.document].append(key)
        for key in b.members:
            if any(self._are_told_apart(key, other, rule) for other in own.get(key.document, ())):
                return False
        samples = (g.members[:: -(-len(g.members) // _SAMPLE)] for g in (a, b))
        pairs = list(product(*samples))
        allowed = sum(may_be_same(self[x], self[y]) for x, y in pairs)
        return 2 * allowed > len(pairs) and sum(self._margin(x, y, rule) for x, y in pairs) > 0

    def _are_told_apart(self, a: Key, b: Key, rule: Rule) -> bool:
        first, second = self[a], self[b]
        if first.dating.distance(second.dating) or not may_be_same(first, second):
            return True
        are_both_entries = min(first.importance, second.importance) >= MIN_IMPORTANCE
        return are_both_entries and self._margin(a, b, rule) < _SURE_MARGIN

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


def _exactness(account: Account) -> tuple[bool, float, bool]:
    return account.dating.stated, -account.dating.days.width, bool(account.dating.clock)
