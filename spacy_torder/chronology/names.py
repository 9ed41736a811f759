"""Documents' names in citations: short, and without the folders that they were read from."""

import re
from collections import Counter
from collections.abc import Sequence

#: An id such as `2021/045` is no path.
_PATH = re.compile(r"^(?:[/~]|\.\.?/|\w:)|\.[^\W\d]\w{1,4}(?:\W[^/]*)?$")


def short_names(names: Sequence[str]) -> list[str]:
    """Keep as many of the last parts of each path as tell it from the others.

    >>> short_names(["/home/ann/case/a.pdf", "/home/ann/2023/b.md", "/home/ann/2024/b.md"])
    ['a.pdf', '2023/b.md', '2024/b.md']
    """
    endings = {name: _endings(name) for name in names}
    counts = Counter(ending for options in endings.values() for ending in options)
    short = {
        name: next((ending for ending in options if counts[ending] == 1), options[-1])
        for name, options in endings.items()
    }
    is_alone = len(names) == 1
    return [short[name] or ("" if is_alone else f"document {n}") for n, name in enumerate(names, 1)]


def _endings(name: str) -> list[str]:
    parts = re.split(r"[/\\]", name.rstrip("/")) if _PATH.search(name) else [name]
    return ["/".join(parts[-count:]) for count in range(1, len(parts) + 1)]
