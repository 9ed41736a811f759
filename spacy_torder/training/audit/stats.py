"""The distributions of the paper's Figures 1 to 3."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from ...readers.timeml.links import event_time_links
from ...readers.timeml.markup import parse_xml, record_of
from .source import MARKING_TAGS, attribute, is_timeml

SIZE, TAGS, EVENT_TIME_LINKS = "Size", "Tags", "Event-time TLINK types"
TIMEX_TYPES, BODY_TIMEX_TYPES = "TIMEX3 types", "TIMEX3 types in the text"
EVENT_CLASSES = "EVENT classes"

_TAGS = (*MARKING_TAGS, "MAKEINSTANCE", "TLINK", "SLINK", "ALINK")
_TYPED = {
    EVENT_CLASSES: ("EVENT", "class"),
    TIMEX_TYPES: ("TIMEX3", "type"),
    **{f"{tag} types": (tag, "relType") for tag in ("TLINK", "SLINK", "ALINK")},
}
_UNTYPED = "(none)"


def corpus_stats(files: Iterable[Path]) -> dict[str, Counter[str]]:
    """Count what the files hold, by the title of each distribution."""
    titles = (SIZE, TAGS, EVENT_CLASSES, TIMEX_TYPES, BODY_TIMEX_TYPES, EVENT_TIME_LINKS, *_TYPED)
    stats: dict[str, Counter[str]] = {title: Counter() for title in titles}
    stats[TAGS].update(dict.fromkeys(_TAGS, 0))
    for path in files:
        root = parse_xml(path)
        if not is_timeml(root):
            raise ValueError(f"{path} is not TimeML: its root is <{root.tag}>.")
        record = record_of(root, path.stem)
        stats[SIZE].update(documents=1, words=len(record.text.split()))
        stats[TAGS].update(element.tag for element in root.iter(*_TAGS))
        for title, (tag, name) in _TYPED.items():
            stats[title].update(attribute(element, name) or _UNTYPED for element in root.iter(tag))
        in_text = {time.id for time in record.timexes or ()}
        stats[BODY_TIMEX_TYPES].update(
            attribute(e, "type") or _UNTYPED for e in root.iter("TIMEX3") if e.get("tid") in in_text
        )
        stats[EVENT_TIME_LINKS].update(x.label or _UNTYPED for x in event_time_links(root, record))
    return stats
