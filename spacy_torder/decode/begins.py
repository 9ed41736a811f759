"""Follow what each event is measured from, until its guesses are runs of days."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..data.proposals import BeginGuess, Evidence, Proposal
from ..order.days import ANY_DAY, Days
from .arithmetic import days_of, shifted

#: Most events are measured from earlier ones, so one pass follows chains of any length.
_PASSES = 2
_KEPT = 8
_LEAST_CHANCE = 0.004
#: Among the mentions of one event, one that a time expression dates counts this many times more.
_STATED_WEIGHT = 6.0
_LEAST_WEIGHT = 0.05
#: The head's doubts that the events of one scene are dated at all are one doubt. At full weight,
#: they would add up along a chain of events until nothing could be claimed.
_BOUNDED_WEIGHT = 0.6


class Begin(NamedTuple):
    """One account of when an event began."""

    chance: float
    days: Days = ANY_DAY
    stated: bool = False
    evidence: tuple[Evidence, ...] = ()
    #: The event that it hangs on in the end, unless its day is known, and the days since then.
    root: int | None = None
    since: Days = Days(0, 0)


def find_begins(proposals: Sequence[Proposal], leads: Sequence[int]) -> list[list[Begin]]:
    """Return each event's accounts, the likeliest first. The mentions of an event share theirs."""
    members = defaultdict(list)
    for event, lead in enumerate(leads):
        members[lead].append(event)
    known: dict[int, list[Begin]] = {}
    corrected = {lead for lead, p in zip(leads, proposals, strict=True) if p.is_given}

    def follow(guess: BeginGuess, lead: int) -> Iterator[Begin]:
        if guess.recount and leads[guess.recount[0]] in corrected:
            guess = guess._replace(base=guess.recount[0], offset=guess.recount[1])
        if guess.base is None:
            days = shifted(guess.days, guess.offset)
            root = None if days.width == 1 else lead
            yield Begin(guess.chance, days, guess.stated and days != ANY_DAY, guess.evidence, root)
        elif leads[guess.base] != lead:
            for begin in known.get(leads[guess.base]) or [Begin(1, root=leads[guess.base])]:
                if begin.root != lead and begin.chance * guess.chance >= _LEAST_CHANCE:
                    yield _counted_from(begin, guess)

    for _ in range(_PASSES):
        for lead, events in members.items():
            given = [event for event in events if proposals[event].is_given]
            weighted = (
                begin._replace(
                    chance=begin.chance * _weight(proposals[event], guess, begin, events)
                )
                for event in given or events
                for guess in _guesses(proposals[event])
                for begin in follow(guess, lead)
            )
            known[lead] = _merged(weighted) or [Begin(1, root=lead)]
            if (base := _likely_base(proposals[lead])) is not None and leads[base] in corrected:
                corrected.add(lead)
    return [known[lead] for lead in leads]


def _guesses(proposal: Proposal) -> Iterable[BeginGuess]:
    """A user's anchor decides alone, and so do the anchors of a pipeline with no story head."""
    if proposal.begins and not proposal.is_given:
        return proposal.begins
    return (
        BeginGuess(
            chance,
            Days.of(*anchor.begin) if anchor else ANY_DAY,
            stated=proposal.is_given,
            evidence=evidence,
        )
        for chance, anchor, evidence in proposal.anchors
    )


def _counted_from(base: Begin, guess: BeginGuess) -> Begin:
    return Begin(
        base.chance * guess.chance,
        shifted(base.days, guess.offset),
        base.stated and guess.stated,
        guess.evidence + base.evidence[:1],
        base.root,
        base.since if base.root is None else base.since.plus(days_of(guess.offset)),
    )


def _likely_base(proposal: Proposal) -> int | None:
    guess = next(iter(proposal.begins), BeginGuess(1))
    return guess.recount[0] if guess.recount else guess.base


def _weight(proposal: Proposal, guess: BeginGuess, begin: Begin, mentions: Sequence[int]) -> float:
    weight = _BOUNDED_WEIGHT if guess.is_bounded else 1
    if len(mentions) == 1:
        return weight
    return (
        weight
        * (proposal.lead + _LEAST_WEIGHT)
        * (_STATED_WEIGHT if begin.stated and guess.evidence else 1)
    )


def _merged(begins: Iterable[Begin]) -> list[Begin]:
    """Add up the accounts that agree. The likeliest of them gives the evidence."""
    groups: dict[tuple[Days, int | None, Days], list[Begin]] = defaultdict(list)
    for begin in begins:
        groups[begin.days, begin.root, begin.since].append(begin)
    chances = {key: sum(begin.chance for begin in group) for key, group in groups.items()}
    kept = sorted(chances, key=chances.__getitem__, reverse=True)[:_KEPT]
    total = sum(chances[key] for key in kept)
    return [
        max(groups[key], key=lambda b: b.chance)._replace(chance=chances[key] / total)
        for key in kept
        if total
    ]
