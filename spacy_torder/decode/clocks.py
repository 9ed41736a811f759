"""Each event's time of day: its own, another mention's, or one that follows by arithmetic."""

from collections.abc import Sequence
from datetime import date, datetime

from ..data.proposals import ClockGuess, Proposal

_ANY_DATE = date(2000, 1, 2)
_LEAST_CHANCE = 0.6


def find_clocks(proposals: Sequence[Proposal], leads: Sequence[int]) -> list[ClockGuess | None]:
    clocks: dict[int, ClockGuess] = {}
    for event, proposal in enumerate(proposals):
        clock = _counted(proposal, leads, clocks) or proposal.clock
        if clock and (leads[event] == event or leads[event] not in clocks):
            clocks[leads[event]] = clock
    return [clocks.get(lead) for lead in leads]


def _counted(
    proposal: Proposal, leads: Sequence[int], clocks: dict[int, ClockGuess]
) -> ClockGuess | None:
    guess = proposal.begins[0] if proposal.begins else None
    if guess is None or guess.base is None or guess.offset is None or guess.chance < _LEAST_CHANCE:
        return None
    base, offset = clocks.get(leads[guess.base]), guess.offset
    if not (base and base.time) or offset.rough or offset.unit not in ("minute", "hour"):
        return None
    moment = offset.add_to(datetime.combine(_ANY_DATE, base.time))
    if moment.date() != _ANY_DATE:
        return None
    minute = moment.hour * 60 + moment.minute
    return ClockGuess(guess.evidence[0], (minute, minute), base.day, moment.timetz())
