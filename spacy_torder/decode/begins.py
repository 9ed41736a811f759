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
#: Among the mentions of one event, one that the text dates counts this many times more.
STATED_WEIGHT = 6.0
_LEAST_WEIGHT = 0.05
BOUND = 1.0


class Begin(NamedTuple):
    """One account of when an event began."""

    chance: float
    days: Days = ANY_DAY
    stated: bool = False
    evidence: tuple[Evidence, ...] = ()
    #: The event that it hangs on in the end, unless its day is known, and the days since then.
    root: int | None = None
    since: Days = Days(0, 0)


def find_begins(
    proposals: Sequence[Proposal], leads: Sequence[int], sharpness: float
) -> list[list[Begin]]:
    """Return each event's accounts, the likeliest first. The mentions of an event share theirs."""
    members = defaultdict(list)
    for event, lead in enumerate(leads):
        members[lead].append(event)
    known: dict[int, list[Begin]] = {}
    guesses = [_sharpened(list(_guesses(proposal)), sharpness) for proposal in proposals]

    def follow(guess: BeginGuess, lead: int) -> Iterator[Begin]:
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
                begin._replace(chance=begin.chance * _weight(proposals[event], begin))
                if len(events) > 1
                else begin
                for event in given or events
                for guess in guesses[event]
                for begin in follow(guess, lead)
            )
            known[lead] = _merged(weighted) or [Begin(1, root=lead)]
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


def _sharpened(guesses: list[BeginGuess], sharpness: float) -> list[BeginGuess]:
    """Shift chance to the likelier of two views: that the text dates an event, or only bounds it.

    The head's doubts about the events of one scene are one doubt. Left as they are, they would
    add up along a chain of events until nothing could be claimed.
    """
    bounded = sum(guess.chance for guess in guesses if guess.is_bounded)
    shares = {True: bounded, False: sum(guess.chance for guess in guesses) - bounded}
    weights = [
        g.chance * shares[g.is_bounded] ** (sharpness - 1) * (BOUND if g.is_bounded else 1)
        for g in guesses
    ]
    total = sum(weights)
    return [g._replace(chance=w / total) for g, w in zip(guesses, weights, strict=True) if w]


def _counted_from(base: Begin, guess: BeginGuess) -> Begin:
    return Begin(
        base.chance * guess.chance,
        shifted(base.days, guess.offset),
        base.stated and guess.stated,
        guess.evidence + base.evidence[:1],
        base.root,
        base.since if base.root is None else base.since.plus(days_of(guess.offset)),
    )


def _weight(proposal: Proposal, begin: Begin) -> float:
    return (proposal.lead + _LEAST_WEIGHT) * (STATED_WEIGHT if begin.stated else 1)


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
