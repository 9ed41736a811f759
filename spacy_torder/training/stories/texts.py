"""The real texts. Those in a format that users have go through the product's own readers."""

import csv
import json
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from lxml import etree

from ...data.source import Source
from ...readers.files import read_inputs
from ...readers.options import Failure, InputOptions
from ..fetch import stored_path

_STOCK_OPENING = re.compile(r"\A.*?aircraft (accident|incident) report\.\s*", re.S)


def read_text(root: Path, record: dict[str, Any]) -> Source:
    path = stored_path(root / record["repository"].replace("/", "+"), record["path"])
    match path.suffix, record.get("record", ""):
        case ".xmi", _:
            text = etree.parse(path).xpath("string(//@sofaString)").replace("\xa0", " ")
            return Source("", re.sub(r"\s*\n\s*", "\n\n", text))
        case ".json", "":
            return Source("", json.loads(path.read_bytes())["text"])
        case ".json", event:
            return Source("", _STOCK_OPENING.sub("", _narratives(path)[event]))
        case ".csv", row:
            return Source("", _articles(path)[int(row)])
    # The only plain files are raw messages.
    options = InputOptions(format="email" if path.suffix == ".txt" else None, dct=record["dct"])
    item = next(read_inputs([path], options, lambda note: None))
    if isinstance(item, Failure):
        raise ValueError(f"{path}: {item.reason}")
    return item


@lru_cache(maxsize=8)
def _narratives(path: Path) -> dict[str, str]:
    return {row["EventId"]: row["narrative"] for row in json.loads(path.read_bytes())["data"]}


@lru_cache(maxsize=8)
def _articles(path: Path) -> list[str]:
    with path.open(encoding="utf-8", newline="") as file:
        return [f"{row['title']}\n\n{row['text']}" for row in csv.DictReader(file)]
