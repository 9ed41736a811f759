"""The documents of the experiments, parsed and dealt into five folds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...data.source import Source
from ...readers.timeml.links import event_time_links
from ...readers.timeml.markup import parse_xml, read_timeml, record_of
from ...training.corpora import Corpora
from ...training.splits import DENSE_TEST
from ..report import Workspace
from .syntax import Sentence, Word, parse

FOLDS = 5


@dataclass(frozen=True)
class Document:
    record: Source
    sentences: list[Sentence]
    fold: int


def timebank_files(corpora: Path) -> list[Path]:
    """List TimeBank without the documents on which the shipped pipeline is tested."""
    return [
        path for path in _files(corpora, "TBAQ-cleaned/TimeBank") if path.stem not in DENSE_TEST
    ]


def timebank(workspace: Workspace) -> list[Document]:
    """Read TimeBank. Its links join an event to a time, under TimeML's own types."""
    records = []
    for path in timebank_files(workspace.corpora):
        root = parse_xml(path)
        record = record_of(root, path.stem)
        links = event_time_links(root, record)
        records.append(replace(record, signals=None, links=links, unlabelled={"hypothetical"}))
    return _documents(records, workspace, "timebank")


def signal_corpora(workspace: Workspace) -> list[Document]:
    """Read the texts that have kept their signals, with no other labels."""
    records = [
        Source(record.name, record.text, record.dct, signals=record.signals)
        for record in Corpora(workspace.corpora).meantime()
    ]
    seen: set[str] = set()
    for path in _files(workspace.corpora, "TBAQ-cleaned/AQUAINT"):
        if (excerpt := signal_paragraphs(read_timeml(path), seen)).signals:
            records.append(excerpt)
    return _documents(records, workspace, "signals")


def signal_paragraphs(record: Source, seen: set[str]) -> Source:
    """Keep the paragraphs that hold a signal, unless an earlier document had the same one."""
    text, signals = "", []
    for paragraph in re.finditer(r"\S.*?(?:\n\s*\n|\Z)", record.text, re.DOTALL):
        inside = [s for s in record.signals or () if paragraph.start() <= s.start < paragraph.end()]
        words = " ".join(paragraph[0].split())
        if inside and words not in seen:
            seen.add(words)
            shift = len(text) - paragraph.start()
            signals += [replace(s, start=s.start + shift, end=s.end + shift) for s in inside]
            text += paragraph[0]
    return Source(record.name, text, record.dct, signals=signals)


def unlabelled_sentences(workspace: Workspace) -> list[Sentence]:
    """Return the text of TempEval-3's silver documents."""
    records = [read_timeml(path) for path in _files(workspace.corpora, "TE3-Silver-data-*")]
    return [s for document in _documents(records, workspace, "silver") for s in document.sentences]


def _files(corpora: Path, folder: str) -> list[Path]:
    if paths := sorted(corpora.glob(f"tempeval3/{folder}/*.tml")):
        return paths
    raise ValueError(f"{corpora} holds no files in tempeval3/{folder}.")


def _documents(records: Sequence[Source], workspace: Workspace, name: str) -> list[Document]:
    texts = (record.text for record in records)
    parses = workspace.cached(f"boguraev-ando/parsed-{name}", lambda: list(parse(texts)))
    return [
        Document(record, [[Word(*word) for word in words] for words in parsed], number % FOLDS)
        for number, (record, parsed) in enumerate(zip(records, parses, strict=True))
    ]
