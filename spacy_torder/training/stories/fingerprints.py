"""Tie labels to words without storing the words, in a way that survives a change to a reader.

A fingerprint has one letter for each run of letters and digits. Labels count those runs.
"""

import re
import string
import zlib
from difflib import SequenceMatcher
from itertools import pairwise

from ...data.segment import Range

_WORD = re.compile(r"[^\W_]+")
_LETTERS = string.ascii_letters + string.digits + "+/"
#: Fewer pairs of words than this match by chance.
_LEAST_RUN = 2


def words_of(text: str) -> list[Range]:
    return [word.span() for word in _WORD.finditer(text)]


def fingerprint(text: str) -> str:
    hashes = (zlib.crc32(word.lower().encode()) for word in _WORD.findall(text))
    return "".join(_LETTERS[number % len(_LETTERS)] for number in hashes)


def locate(stored: str, text: str) -> dict[int, Range]:
    """Return where in a text each word of a stored fingerprint is, if it is there."""
    words = words_of(text)
    matcher = SequenceMatcher(None, [*pairwise(stored)], [*pairwise(fingerprint(text))], False)
    return {
        a + n: words[b + n]
        for a, b, size in matcher.get_matching_blocks()
        if size >= _LEAST_RUN
        for n in range(size + 1)
    }
