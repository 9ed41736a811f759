"""Tell "termi-/nated" from "twenty-/first" at a line's end, by the document's other words."""

import re

from ..prose import plain

_BROKEN = re.compile(r"([\w-]*\w)-\n(\w+(?:-\w+)*)")
_WORD = re.compile(r"\w+(?:-\w+)*")
#: A hyphen after one of these belongs to the word.
_HYPHENATED = set(
    "twenty thirty forty fifty sixty seventy eighty ninety one two three four five six seven eight "
    "nine half mid non post self well full year month week day hour".split()
)
#: Words that also begin other words.
_PREFIXES = set("after down here over some there through under where with".split())


class Hyphens:
    def __init__(self, lines: list[str]) -> None:
        text = plain("\n".join(lines)).lower()
        whole = _BROKEN.sub(" ", text)
        self._words = {*_WORD.findall(whole), *re.findall(r"\w+", whole)}
        #: Many documents break a line only at a hyphen that their author typed.
        self._splits_words = any(a + b in self._words for a, b in _BROKEN.findall(text))

    def splits_word(self, line: str, below: str) -> bool:
        broken = _BROKEN.match(plain(f"{line.split()[-1]}\n{below}").lstrip("([“‘\"'"))
        if not (broken and broken[1].isalpha() and broken[2][0].islower()):
            return False
        head, tail = broken[1].lower(), broken[2].lower()
        if head + tail in self._words:
            return True
        if head in _HYPHENATED or f"{head}-{tail}" in self._words:
            return False
        is_word = len(head) > 3 and head in self._words and head not in _PREFIXES
        return self._splits_words or not is_word
