"""What runs where the pipeline is loaded: in this process, another, or a Dask worker."""

import hashlib
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

import spacy
from spacy.language import Language

from ...chronology.accounts import Digest, is_settled
from ...chronology.selection import Selection
from ...data.report import Report
from ...data.source import Source
from ...extensions.chronology import digest_of, stored_digest
from ...extensions.report import to_report
from ...formats.docs import to_doc
from ...formats.files import render
from ...readers.options import Failure, Item, reason_of

#: Past this many strings the vocabulary forgets new words, which keeps memory flat. Until then
#: it learns them, since the tokenizer is much faster on words that it has seen.
MAX_STRINGS = 100_000

# A Dask worker runs tasks in threads, and they share one pipeline.
_LOCK = Lock()


@dataclass(frozen=True, kw_only=True)
class Job:
    pipeline: str
    format: str
    first: date | None = None
    last: date | None = None
    certain: bool = True
    #: Of a chronology. A document's piece of one is a `Share`.
    selection: Selection | None = None
    #: Tells runs apart, so that a cluster never uses a pipeline that was loaded for an old one.
    run: str = ""


class Annotated(NamedTuple):
    name: str
    piece: object


class Share(NamedTuple):
    digest: Digest
    #: For the page, which shows the texts.
    report: Report | None = None


Outcome = Annotated | Failure


def annotate_batch(job: Job, items: Sequence[Item]) -> list[Outcome]:
    if job.selection and items and all(isinstance(x, Failure) or _is_done(job, x) for x in items):
        return [_annotate(None, job, x) if isinstance(x, Source) else x for x in items]
    with _LOCK:
        nlp = _load(job.pipeline, job.run)
        with nlp.memory_zone() if len(nlp.vocab.strings) > MAX_STRINGS else nullcontext():
            return [_annotate(nlp, job, x) if isinstance(x, Source) else x for x in items]


def fingerprint(job: Job) -> str:
    """Return a digest of the pipeline's files."""
    with _LOCK:
        nlp = _load(job.pipeline, job.run)
    digest = hashlib.sha256(nlp.config.to_str().encode())
    for path in sorted(nlp.path.rglob("*")) if nlp.path else ():
        if path.is_file() and path.suffix != ".pyc":
            digest.update(path.read_bytes())
    return digest.hexdigest()


@lru_cache(maxsize=1)
def _load(pipeline: str, run: str) -> Language:
    return spacy.load(pipeline)


def _is_done(job: Job, source: Source) -> bool:
    """Whether a stored document goes into a chronology as it is, with no pipeline."""
    return job.selection is not None and is_settled(source)


def _annotate(nlp: Language | None, job: Job, source: Source) -> Outcome:
    try:
        if job.selection:
            return Annotated(source.name, _share(nlp, job, job.selection, source))
        assert nlp is not None
        doc, events = nlp(to_doc(source, nlp)), None
        if job.first or job.last:
            events = doc._.timeline.within(job.first, job.last, certain=job.certain)
        return Annotated(source.name, render(doc, job.format, events))
    except Exception as error:  # Whatever one document raises, the others go on.
        return Failure.of(source, reason_of(error))


def _share(nlp: Language | None, job: Job, selection: Selection, source: Source) -> Share:
    is_page = job.format == "html"
    if nlp and not _is_done(job, source):
        doc = nlp(to_doc(source, nlp))
    elif is_page:
        doc = to_doc(source)
    else:
        return Share(stored_digest(source, selection))
    return Share(digest_of(doc, selection), to_report(doc) if is_page else None)
