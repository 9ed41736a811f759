"""Split the corpora and write each part as a DocBin."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from spacy.language import Language
from spacy.tokens import DocBin

from ..components.tokenizer import blank_pipeline
from ..data.source import Source
from ..formats.docs import to_doc
from .corpora import Corpora
from .induced import completed_tlinks, induced_torders
from .splits import AQUAINT_DEV, DENSE_DEV, DENSE_TEST, check_no_leak, is_held_out


def convert(corpora: Corpora, output: Path, report: Callable[[str], object] = print) -> None:
    parts: dict[str, list[Source]] = {}
    for part, record in _assign(corpora):
        record.other_links["torder"] = induced_torders(record)
        parts.setdefault(part, []).append(record)
    training = [r for part in parts if part.startswith("train/") for r in parts[part]]
    check_no_leak(training, [r for part in parts if part.startswith("test/") for r in parts[part]])
    _write_parts(parts, output, report)


def convert_own(
    records: Iterable[Source], output: Path, report: Callable[[str], object] = print
) -> None:
    """Hold out every tenth of a user's documents, the first included, and train on the rest."""
    records = list(records)
    if len(records) < 2:
        raise ValueError("Training needs at least two documents: one is held out for scoring.")
    training = [record for number, record in enumerate(records) if number % 10]
    _write_parts({"train/own": training, "dev/own": records[::10]}, output, report)


def _write_parts(
    parts: dict[str, list[Source]], output: Path, report: Callable[[str], object]
) -> None:
    nlp = blank_pipeline()
    for part, records in sorted(parts.items()):
        write_docbin(records, nlp, output / f"{part}.spacy")
        report(_summary(part, records))


def write_docbin(records: Iterable[Source], nlp: Language, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    docs = (to_doc(record, nlp) for record in records)
    DocBin(attrs=["ORTH"], docs=docs, store_user_data=True).to_disk(path)


def _assign(corpora: Corpora) -> Iterator[tuple[str, Source]]:
    for record in corpora.platinum():
        yield "test/platinum", record
    for record in corpora.aquaint():
        yield "dev/gold" if record.name in AQUAINT_DEV else "train/gold", record
    for record in corpora.timebank():
        if record.name in DENSE_TEST:
            yield "test/dense", record
        elif record.name in corpora.dense_links:
            yield "dev/gold" if record.name in DENSE_DEV else "train/gold", record
        else:
            yield "dev/news" if is_held_out(record.name) else "train/timebank", record
    for record in corpora.silver(anchored_only=True):
        # A system made these links and attributes, by conventions of its own.
        record.unlabelled.update(("tense", "aspect", "polarity", "modality"))
        del record.other_links["timeml"]
        yield "dev/news" if is_held_out(record.name, one_in=20) else "train/silver", record
    for record in corpora.meantime():
        yield "dev/meantime" if is_held_out(record.name, one_in=4) else "train/meantime", record
    for record in corpora.written():
        part = "dev/written" if is_held_out(record.name, one_in=20) else "train/written"
        yield part, replace(record, links=completed_tlinks(record))


def _summary(part: str, records: list[Source]) -> str:
    words = sum(len(record.text.split()) for record in records)
    anchors = sum(bool(event.anchor) for record in records for event in record.events or ())
    skipped = Counter(_skip_kind(*item) for record in records for item in record.skipped)
    left_out = ", ".join(f"{count} {kind}" for kind, count in sorted(skipped.items())) or "nothing"
    return f"{part}: {len(records)} documents, {words} words, {anchors} anchors; skipped {left_out}"


def _skip_kind(kind: str, reason: str) -> str:
    if kind == "link":
        return "dangling links"
    return "contradictory anchors" if "contradict" in reason else "unreadable anchors"
