"""The corpora that label TimeBank's mentions by id, one row each."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ...data.link import Link
from ...order import labels

_CREATION_TIME = "t0"
_LABELS = {
    "b": labels.BEFORE, "a": labels.AFTER, "s": labels.SIMULTANEOUS, "v": labels.VAGUE,
    "i": labels.INCLUDES, "ii": labels.IS_INCLUDED, "equal": labels.SIMULTANEOUS,
    "same": labels.SAME_DAY, "include": labels.INCLUDES, "partialvague": labels.PVAGUE,
}  # fmt: skip


def read_pairs(*paths: Path) -> dict[str, list[Link]]:
    """Read TimeBank-Dense, TDDiscourse or the released TORDERs: document, id, id, label."""
    links = defaultdict(list)
    for document, source, target, label in _rows(paths, columns=4):
        a, b = (None if end == _CREATION_TIME else end for end in (source, target))
        links[document].append(Link.between(a, b, _label(label)))
    return dict(links)


def read_matres(*paths: Path) -> dict[str, list[Link]]:
    """Read MATRES. Its links join event instances, not events."""
    links = defaultdict(list)
    for document, _, _, source, target, label in _rows(paths, columns=6):
        links[standard_name(document)].append(Link(f"ei{source}", f"ei{target}", _label(label)))
    return dict(links)


def read_event_times(path: Path) -> dict[str, dict[str, str]]:
    """Read the anchors of Reimers et al. (2016), unparsed, by document and event id."""
    anchors: dict[str, dict[str, str]] = defaultdict(dict)
    for document, _, _, _, event, _, _, anchor in _rows([path], columns=8):
        anchors[document][event] = anchor
    return dict(anchors)


def read_model_anchors(path: Path) -> dict[str, dict[str, str]]:
    """Read model-labelled anchors, unparsed, by document and event id."""
    blocks = (block.split() for block in path.read_text(encoding="utf8").split("#")[1:])
    return {name: dict(item.split("=", 1) for item in items) for name, *items in blocks}


def standard_name(document: str) -> str:
    """One platinum document is spelt in two ways."""
    return document.replace("sarkozy", "sarcozy")


def _label(text: str) -> str:
    return _LABELS.get(text.lower(), text.upper())


def _rows(paths: tuple[Path, ...] | list[Path], *, columns: int) -> Iterator[list[str]]:
    for path in paths:
        for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
            if not line.strip():
                continue
            cells = [cell.strip() for cell in line.split("\t")]
            if len(cells) < columns:
                raise ValueError(f"{path}, line {number}: expected {columns} tab-separated cells.")
            yield cells[:columns]
