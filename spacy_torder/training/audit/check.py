"""Find the faults of a corpus (the paper's section 7), each with its file and line."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from lxml import etree

from .consistency import inconsistent_phrases
from .contradictions import link_faults
from .source import MARKING_TAGS, Fault, MarkedFile, attribute, is_timeml, source_of

_ID_OF_TAG = {"EVENT": "eid", "TIMEX3": "tid", "SIGNAL": "sid", "MAKEINSTANCE": "eiid"}
_REFERENCES = {
    "eid": ("eventID", "relatedToEvent", "subordinatedEvent"),
    "eiid": ("eventInstanceID", "relatedToEventInstance", "subordinatedEventInstance"),
    "tid": ("timeID", "relatedToTime", "anchorTimeID", "beginPoint", "endPoint"),
    "sid": ("signalID",),
}
_MARKING = "|".join(MARKING_TAGS)
_MISMATCH = re.compile(rf"mismatch: ({_MARKING}) line \d+ and ({_MARKING})\b")
_TIME_OF_DAY = re.compile(r"(?!P).*T(?:\d|XX|MO|MI|AF|EV|NI|DT)")
# Tags may part "did" from "n't", and "5" from "pm".
_INSIDE_WORD = re.compile(r"(?<=[^\W\d_])(?!n['’]t)[^\W\d_]|(?<=\d)\d")


def check_corpus(files: Iterable[Path]) -> list[Fault]:
    faults, sources = [], []
    for path in files:
        source, unreadable = _read(path)
        faults += unreadable
        if source:
            sources.append(source)
            # The parser mends crossing tags by nesting them.
            crossed = {fault.line for fault in unreadable}
            faults += (fault for fault in _nested_tags(source) if fault.line not in crossed)
            for check in (_shifted_offsets, _timeless_times, _id_faults, link_faults):
                faults += check(source)
    return sorted([*faults, *inconsistent_phrases(sources)])


def _read(path: Path) -> tuple[MarkedFile | None, list[Fault]]:
    """Read past crossing tags. Any other syntax error leaves the rest of a file in doubt."""
    parser = etree.XMLParser(
        recover=True, resolve_entities="internal", remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(path.read_bytes(), parser)
    except etree.XMLSyntaxError as fatal:
        return None, [Fault(path, fatal.lineno or 1, "malformed-xml", fatal.msg)]
    errors = list(parser.error_log.filter_from_errors())
    faults: list[Fault] = []
    while errors:
        error = errors.pop(0)
        tags = _MISMATCH.search(error.message)
        # Two tags that cross each meet the other's end.
        if not (tags and errors and _MISMATCH.search(errors.pop(0).message)):
            return None, [*faults, Fault(path, error.line, "malformed-xml", error.message)]
        message = f"{tags[1]} opens inside {tags[2]} and closes outside it"
        faults.append(Fault(path, error.line, "crossing-tags", message))
    if not is_timeml(root):
        return None, [Fault(path, root.sourceline or 1, "not-timeml", f"the root is <{root.tag}>")]
    return source_of(path, root), faults


def _nested_tags(source: MarkedFile) -> Iterator[Fault]:
    for element, _, _, words in source.marks:
        if (outer := next(element.iterancestors(*MARKING_TAGS), None)) is not None:
            message = f"{element.tag} {words!r} lies inside {outer.tag}"
            yield source.fault(element, "nested-tags", message)


def _shifted_offsets(source: MarkedFile) -> Iterator[Fault]:
    text = source.text
    for element, start, end, words in source.marks:
        if _INSIDE_WORD.match(text, start) or _INSIDE_WORD.match(text, end):
            shown = f"{text[max(start - 10, 0) : start]}[{text[start:end]}]{text[end : end + 10]}"
            message = f"{element.tag} {words!r} cuts a word: {' '.join(shown.split())}"
            yield source.fault(element, "shifted-offset", message)


def _timeless_times(source: MarkedFile) -> Iterator[Fault]:
    for time in source.root.iter("TIMEX3"):
        if attribute(time, "type") == "TIME" and not _TIME_OF_DAY.match(attribute(time, "value")):
            message = (
                f"{time.get('tid')} is a TIME, but {time.get('value', '')!r} has no time of day"
            )
            yield source.fault(time, "time-without-time", message)


def _id_faults(source: MarkedFile) -> Iterator[Fault]:
    lines: dict[tuple[str, str], int | None] = {}
    for element in source.root.iter(*_ID_OF_TAG):
        # An EVENT may stand for its own instance.
        for kind in {_ID_OF_TAG[element.tag], "eiid"} & set(element.attrib):
            if (key := (kind, element.get(kind, ""))) in lines:
                message = f"{key[1]} is already used on line {lines[key]}"
                yield source.fault(element, "duplicate-id", message)
            lines.setdefault(key, element.sourceline)
    for element in source.root.iter():
        for kind, names in _REFERENCES.items():
            for name in names:
                if (value := element.get(name)) and (kind, value) not in lines:
                    message = f"{element.tag} has {name}={value!r}, but no tag has that {kind}"
                    yield source.fault(element, "dangling-id", message)
