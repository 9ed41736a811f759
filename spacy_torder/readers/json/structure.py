"""The pages, messages and markup that the reader of the original file found."""

from collections.abc import Iterable
from datetime import date, time
from itertools import chain, pairwise

from ...data.json_keys import RANGE_KEYS, Json, checksum
from ...data.segment import Range, Segment, Structure, joined
from ...data.source import Skipped


def structure_from_json(data: Json, skipped: list[Skipped]) -> Structure:
    given, text = data.get("structure"), data["text"]
    if not given:
        return Structure()
    if given.get("text_crc32", checksum(text)) != checksum(text):
        skipped.append(("structure", "The text was edited, so its offsets no longer hold."))
        return Structure()
    try:
        segments = sorted(map(_segment, given.get("segments", ())), key=lambda x: x.start)
        bounds = chain(*((x.start, x.end) for x in segments), [len(text)])
        if any(a > b for a, b in pairwise(bounds)):
            raise ValueError("Segments must lie apart, and within the text.")
    except ValueError as error:
        raise ValueError(f"$.structure.segments: {error}") from None
    masked, literals, headers = (joined(ranges(given.get(key, ()))) for key in RANGE_KEYS)
    breaks = tuple(sorted(map(int, given.get("breaks", ()))))
    return Structure(
        tuple(segments), masked, literals, headers, breaks, day_first=given.get("day_first")
    )


def ranges(pairs: Iterable[list[int]]) -> tuple[Range, ...]:
    return tuple((int(start), int(end)) for start, end in pairs)


def _segment(item: Json) -> Segment:
    values: Json = item | {key: int(item[key]) for key in ("start", "end")}
    for key, kind in (("written", date), ("written_at", time), ("day", date)):
        if key in item:
            values[key] = kind.fromisoformat(item[key])
    return Segment(**values)
