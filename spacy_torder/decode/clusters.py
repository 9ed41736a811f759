"""Which mentions are of one event. A false merge hides an event, so doubt keeps them apart."""

from collections.abc import Sequence

from ..data.proposals import Proposal
from ..order.days import ANY_DAY, Days

_LEAST_CHANCE = 0.55
#: From this chance on, a mention's own date may forbid a merge.
_SURE = 0.8


def find_leads(proposals: Sequence[Proposal]) -> list[int]:
    """Return, for each mention, the one that tells its event best."""
    members = [[event] for event in range(len(proposals))]
    days = [_sure_days(proposal) for proposal in proposals]
    clocks = [proposal.clock and proposal.clock.time for proposal in proposals]
    for event, proposal in enumerate(proposals):
        if proposal.same is None or proposal.same.chance < _LEAST_CHANCE:
            continue
        cluster = members[proposal.same.other]
        first = cluster[0]
        if any(proposal.cast.excludes(proposals[other].cast) for other in cluster):
            continue
        if days[first].meets(days[event]) and len({clocks[first], clocks[event]} - {None}) < 2:
            cluster.append(event)
            members[event] = cluster
            days[first] = days[first].shared(days[event])
            clocks[first] = clocks[first] or clocks[event]
    firsts = {cluster[0]: cluster for cluster in members}
    leads = {first: max(c, key=lambda event: proposals[event].lead) for first, c in firsts.items()}
    return [leads[cluster[0]] for cluster in members]


def _sure_days(proposal: Proposal) -> Days:
    if proposal.is_given and (anchor := proposal.anchors[0].anchor):
        return Days.of(*anchor.begin)
    dated = [g for g in proposal.begins if g.stated and g.base is None and g.offset is None]
    days = dated[0].days if dated else ANY_DAY
    return days if sum(guess.chance for guess in dated if guess.days == days) >= _SURE else ANY_DAY
