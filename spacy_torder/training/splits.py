"""Which documents are for training, for tuning and for testing."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable

from ..data.source import Source

DENSE_TEST = frozenset({
    "APW19980227.0489", "APW19980227.0494", "APW19980308.0201", "APW19980418.0210",
    "CNN19980126.1600.1104", "CNN19980213.2130.0155", "NYT19980402.0453",
    "PRI19980115.2000.0186", "PRI19980306.2000.1675",
})  # fmt: skip
DENSE_DEV = frozenset({
    "APW19980227.0487", "CNN19980223.1130.0960", "NYT19980212.0019", "PRI19980216.2000.0170",
    "ed980111.1130.0089",
})  # fmt: skip
#: AQUAINT tells four stories many times. One whole story is held out: NATO's enlargement.
AQUAINT_DEV = frozenset({
    "APW19981205.0374", "APW19990216.0198", "APW19990312.0251", "NYT19990312.0271",
    "XIE19981203.0008", "XIE19990210.0079", "XIE19990227.0171", "XIE19990313.0031",
    "XIE19990313.0173", "XIE19990313.0229",
})  # fmt: skip

_SHINGLE_WORDS = 8
#: Wire stories share paragraphs with their own updates; a copy shares nearly everything.
_COPIED_SHARE = 0.8


def is_held_out(name: str, *, one_in: int = 10) -> bool:
    """Choose dev documents by name, so that adding documents moves none."""
    return zlib.crc32(name.encode()) % one_in == 0


def check_no_leak(training: Iterable[Source], test: Iterable[Source]) -> None:
    """Fail if a test document's text is among the training documents, whatever their names."""
    tests = {record.name: _shingles(record.text) for record in test}
    owners: dict[tuple[str, ...], list[str]] = {}
    for name, shingles in tests.items():
        for shingle in shingles:
            owners.setdefault(shingle, []).append(name)
    for record in training:
        shingles = _shingles(record.text)
        shared = Counter(name for shingle in shingles for name in owners.get(shingle, ()))
        for name, count in shared.items():
            if count >= _COPIED_SHARE * min(len(tests[name]), len(shingles)):
                raise ValueError(f"{record.name} holds the text of the test document {name}.")


def _shingles(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.lower())
    starts = range(max(len(words) - _SHINGLE_WORDS + 1, 1))
    return {tuple(words[start : start + _SHINGLE_WORDS]) for start in starts}
