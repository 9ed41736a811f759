"""A text without its markup. It has no tokens, so that stored documents need no pipeline."""

import re
from bisect import bisect_right

from ..data.segment import Range, Structure, blanked

#: Follows a stop in a pattern.
AFTER_NO_TITLE = (
    r"(?<!\b(?:Mr|Ms|Dr|St|[Nn]o|Lt|Co|Jr|Mt|vs)\.)(?<!\b(?:Prof|Capt|Corp)\.)"
    r"(?<!\b(?:Mrs|Gen|Col|Gov|Sen|Rep|Sgt|Rev|Maj|Inc|Ltd|Fig)\.)"
)
_SENTENCE_END = re.compile(
    rf"""[.!?](?<!\b[A-Za-z]\.){AFTER_NO_TITLE}
    (?: ["'”’)\]]*\s+(?=[^\sa-z,;\d]) | (?<=[a-z]{{3}}\.)(?=(?:On|The|In|At|He|She|It)\ ) )
    | \n[^\S\n]*\n\s*(?=[^\sa-z])""",
    re.VERBOSE,
)
#: A text with no punctuation is not read whole for each of its events.
_HALF_SENTENCE = 600


class Prose:
    def __init__(self, text: str, structure: Structure) -> None:
        self.text = blanked(text, structure.masked)
        ends = (match.end() for match in _SENTENCE_END.finditer(self.text))
        self._edges = sorted({0, *ends, *structure.breaks, len(text)})

    def sentence(self, start: int, end: int) -> Range:
        first = self._edges[bisect_right(self._edges, start) - 1]
        last = self._edges[bisect_right(self._edges, end - 1)]
        return max(first, start - _HALF_SENTENCE), min(last, end + _HALF_SENTENCE)
