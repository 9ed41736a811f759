"""Move a document to other weekdays and years, so that no story is learnt by its dates."""

import re
from bisect import bisect_right
from copy import deepcopy
from itertools import accumulate

from ..formats.record import Record

_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_DATE_WORD = re.compile(rf"\b(?:{'|'.join(_WEEKDAYS)}|1[5-9]\d\d|20\d\d)\b")


def shift_dates(record: Record, *, weekdays: int, years: int) -> Record:
    """Change the words alone. The networks see values only as distances, which a shift keeps."""

    def shifted(match: re.Match[str]) -> str:
        if match[0].isdigit():
            return str(int(match[0]) + years)
        return _WEEKDAYS[(_WEEKDAYS.index(match[0]) + weekdays) % len(_WEEKDAYS)]

    matches = list(_DATE_WORD.finditer(record.text))
    ends = [match.end() for match in matches]
    growth = [0, *accumulate(len(shifted(match)) - len(match[0]) for match in matches)]
    record = deepcopy(record)
    record.text = _DATE_WORD.sub(shifted, record.text)
    for mention in (*record.mentions(), *(record.signals or ())):
        mention.start += growth[bisect_right(ends, mention.start)]
        mention.end += growth[bisect_right(ends, mention.end)]
    return record
