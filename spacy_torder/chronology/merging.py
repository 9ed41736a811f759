"""The entries of one document: one for each event that really happened, in time order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ..data.report import Report, TimelineEvent
from ..data.segment import Range, blanked
from .entry import Citation, Entry, Passage
from .selection import Selection

#: Of every event, where the pipeline has no story head to tell them apart.
_UNKNOWN_IMPORTANCE = 0.5
#: From here on, what was denied or only planned matters for that very reason.
_TELLING_NON_EVENT = 0.5


def merge_reports(reports: Iterable[Report], selection: Selection) -> list[Entry[Passage]]:
    entries = (entry for n, report in enumerate(reports) for entry in _entries_of(report, n))
    return selection.cut([e for e in entries if selection.admits(e) and selection.is_about(e.text)])


def _entries_of(report: Report, document: int = 0) -> Iterator[Entry[Passage]]:
    prose = blanked(report.source.text, report.structure.masked)
    clusters: dict[Range, list[TimelineEvent]] = defaultdict(list)
    for event in report.timeline:
        mention = event.mention
        clusters[mention.role.lead if mention.role else (mention.start, mention.end)].append(event)
    for place, events in clusters.items():
        lead, *_ = events = sorted(events, key=lambda e: (e.mention.start != place[0], e.clause))
        mentions, role = [event.mention for event in events], lead.mention.role
        importance = role.importance if role else _UNKNOWN_IMPORTANCE
        is_real = any(mention.event is None or mention.event.is_factual for mention in mentions)
        if is_real or importance > _TELLING_NON_EVENT:
            pieces = role.statement if role and role.statement else (lead.clause,)
            yield Entry(
                lead.window,
                lead.clock,
                " ".join(word for piece in pieces for word in prose[slice(*piece)].split()),
                importance,
                tuple(Passage(document, mention.start, mention.end) for mention in mentions),
                tuple(_citation(report, mention.start) for mention in mentions),
            )


def _citation(report: Report, offset: int) -> Citation:
    segment = report.structure.segment_at(offset)
    return Citation(report.source.name, segment.citation if segment else "")
