"""Text to tokens. The grammar has its own lexer, because spaCy's tokens hide dates ("3–5")."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from string import ascii_lowercase, ascii_uppercase

#: The token for the end of a paragraph, a list item or a log line.
BREAK = "\n"
#: The token for a hyphen or dash with a space before it. Without one, it is "-".
DASH = "–"

# One character for one, so that offsets hold: `str.lower` can change a text's length.
_FOLD = str.maketrans(
    ascii_uppercase + "‘’ʼ“”‐‑‒–−\r\ufeff\u200b\u2028", ascii_lowercase + "'''\"\"-----   \n"
)
_TOKEN = re.compile(
    r"""(?![ ]) (
      [a-z]+ (?=[ ,])                                               # Most tokens, so it is first.
    | (?:https?://|www\.) [^\s<>()\[\]"]* [^\s<>()\[\]".,;:]        # A link is one word.
    | (?:jan|feb|mar|apr|ju[nl]|aug|sept?|oct|nov|dec|mon|tues?|wed|thu|thurs?|fri|mrs?|ms|dr)\.
    | [a-z](?:\.[a-z]){1,3}\b\.?                                    # a.m.
    | [^\W\d_]+ (?:'(?:t|clock)\b)?
    | \d{4}-\d\d-\d\d t \d\d(?::\d\d){1,2} (?:[.,]\d+)? (?:z|[+-]\d\d(?::?\d\d)?)?
    | \d{1,4}-\d\d?-\d{1,4} (?!\d)
    | \d{4} (?=:\d\d:)                                              # 12/Mar/2020:10:15:32
    | (?:1[0-9]{2}[1-9]|20[0-9][1-9]) (?='s\b)                       # 1993's, unlike the 1990's
    | \d+ (?:[.:/]\d+|,\d{3}(?!\d))* (?:(?:st|nd|rd|th|'?s)\b)?
    | '(?:s|ll|re|m|\d\ds?)\b
    | [\S\n]
    )""",
    re.VERBOSE,
)
_ITEM_START = re.compile(r"\s*(?:[-*•]\s|\d\d?[.)]\s|\[?(?:\d\d?:\d\d|\d+[-/]\d+[-/]\d))")
_COMPANIES = frozenset({"inc", "corp", "co", "ltd", "jr"})
_ABBREVIATIONS = _COMPANIES | {"gen", "gov", "sen", "rep", "lt", "col", "sgt", "capt", "prof", "vs"}
_MILITARY_TIME = re.compile(
    r"""(?:at|about|approximately|around)\s
    (?: 0\d[0-5]\d\b(?![-/.,]\d)
      | [012]\d[0-5]\d
        (?: :\d\d | \s?(?:hrs|z|utc|gmt|[ecmp][sd]t|local|lt)\b | \s\w+\s\w+\stime ) )
    | at\s(?:about\s|approximately\s)? [012]\d[0-5]\d\shours
    | [.,]\s+at\s(?:1[0-8]|2[1-3])[0-5]\d,\s""",
    re.VERBOSE,
)
_QUOTATION = re.compile(r'(?:“|(?<![^\s(\[])")(?=\S)(?:[^"“”\n]|\n(?!\s*\n)){1,1500}["”]')
_ENTRY_MARKS = frozenset({"-", DASH, "*", "•", "[", "(", "{", "|", "~", "#", "@"})
_PLAIN_YEAR = re.compile(
    r"(?:\b[Ii]n|\bof|[a-z]{2}(?:ber|ary)|March|April|May|June|July|August|\d,) (\d{4})\b"
)
#: A zone or a weekday has its capital within a sentence too.
_AFTER_CLOCK = re.compile(r"(?:[A-Z]{1,3}T|UTC|Eastern|Central|Pacific|[MTWFS][a-z]{2,5}day)\b")
_LONGEST_SENTENCE = 60
_LONE_RETURN = re.compile(r"\r(?!\n)")
_SPACED_HYPHEN = re.compile(r"-(?<=\s-)")


class Tokens:
    """The lower-case tokens of a text, with their character offsets."""

    def __init__(self, text: str, breaks: Iterable[int] = ()) -> None:
        """A line in which one of the `breaks` comes before any word is not a wrapped one."""
        self.text = text
        folded = _unwrap(_LONE_RETURN.sub("\n", text).translate(_FOLD), breaks)
        pieces = _TOKEN.split(_SPACED_HYPHEN.sub(DASH, folded))
        offsets = list(accumulate(map(len, pieces)))
        self.words: list[str] = pieces[1::2]
        self.starts = offsets[:-1:2]
        self.ends = offsets[1::2]

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def has_military_time(self) -> bool:
        """Whether the text writes a time as "0730" somewhere, so that "1830" may be one too."""
        return _MILITARY_TIME.search(self.text.lower()) is not None

    @cached_property
    def plain_years(self) -> frozenset[int]:
        """The numbers that the text uses where no clock time could stand: "in 1941"."""
        return frozenset(map(int, _PLAIN_YEAR.findall(self.text)))

    @cached_property
    def _quotation_edges(self) -> list[int]:
        return [edge for match in _QUOTATION.finditer(self.text) for edge in match.span()]

    def is_quoted(self, index: int) -> bool:
        return bisect_right(self._quotation_edges, self.starts[index]) % 2 == 1

    def opens_line(self, index: int) -> bool:
        if index <= 0 or index >= len(self.words):
            return True
        return "\n" in self.text[self.starts[index - 1] : self.ends[index]].replace("\r", "\n")

    def opens_entry(self, index: int) -> bool:
        """Tell whether a token is the first word of a line that is not just wrapped."""
        while self.word(index - 1) in _ENTRY_MARKS and not self.opens_line(index):
            index -= 1
        return self.word(index - 1) == BREAK

    def word(self, index: int) -> str:
        """Return a token. Beyond either end of the text there is a break."""
        return self.words[index] if 0 <= index < len(self.words) else BREAK

    def is_capitalised(self, index: int) -> bool:
        return 0 <= index < len(self.words) and self.text[self.starts[index]].isupper()

    def touches_previous(self, index: int) -> bool:
        return 0 < index < len(self.words) and self.ends[index - 1] == self.starts[index]

    def in_one_sentence(self, earlier: int, later: int) -> bool:
        """Tell whether a token is in the sentence of an expression that ends at `earlier`."""
        is_near = earlier > 0 and later - earlier < _LONGEST_SENTENCE
        return is_near and not any(map(self.starts_sentence, range(earlier, later + 1)))

    def starts_sentence(self, index: int) -> bool:
        previous = self.words[index - 1] if 0 < index <= len(self.words) else BREAK
        if previous.isalpha():
            return False
        if previous == ".":
            outer = self.word(index - 2)
            if outer in _ABBREVIATIONS:
                return outer in _COMPANIES and self.is_capitalised(index)
            is_initial = len(outer) == 1 and outer != "i" and self.is_capitalised(index - 2)
            return not (is_initial and self.is_capitalised(index - 3))
        if previous in ('"', "'", "("):
            previous = self.word(index - 2)
        if previous in ("a.m.", "p.m."):
            return self.is_capitalised(index) and not _AFTER_CLOCK.match(
                self.text, self.starts[index]
            )
        return previous in (BREAK, ".", "!", "?")


def _unwrap(text: str, breaks: Iterable[int]) -> str:
    """Turn into spaces the newlines that only wrap a line."""
    lines = text.split("\n")
    pieces = [lines[0]]
    in_list = bool(_ITEM_START.match(lines[0]))
    ordered, start = sorted(breaks), len(lines[0]) + 1
    for line in lines[1:]:
        index = bisect_right(ordered, start - 1)
        lead = line[: ordered[index] - start] if index < len(ordered) else line
        is_break = lead != line and not any(map(str.isalpha, lead))
        start += len(line) + 1
        is_item = bool(_ITEM_START.match(line))
        is_blank = not line.strip()
        # A wrapped line may start with "14:05" or "- " by chance, but hardly two in a row.
        opens_item = is_item and (in_list or line.lstrip()[0] in "*•")
        pieces += (BREAK if is_blank or opens_item or is_break else " ", line)
        in_list = is_item
    return "".join(pieces)
