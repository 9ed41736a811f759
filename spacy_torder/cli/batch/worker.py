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

from ...data.source import Source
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
    #: Tells runs apart, so that a cluster never uses a pipeline that was loaded for an old one.
    run: str = ""


class Annotated(NamedTuple):
    name: str
    piece: object


Outcome = Annotated | Failure


def annotate_batch(job: Job, items: Sequence[Item]) -> list[Outcome]:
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


def _annotate(nlp: Language, job: Job, source: Source) -> Outcome:
    try:
        doc, events = nlp(to_doc(source, nlp)), None
        if job.first or job.last:
            events = doc._.timeline.within(job.first, job.last, certain=job.certain)
        return Annotated(source.name, render(doc, job.format, events))
    except Exception as error:  # Whatever one document raises, the others go on.
        return Failure.of(source, reason_of(error))
