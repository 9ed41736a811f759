"""Annotate a stream of documents in order, holding only a few at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from ...readers.options import Failure, Item
from .pools import Pool, WorkerDied
from .worker import Job, Outcome, annotate_batch

# A batch is about a second of work: far more than sending it costs.
_BATCH_DOCUMENTS, _BATCH_CHARACTERS = 32, 20_000


def annotate_all(items: Iterable[Item], job: Job, pool: Pool) -> Iterator[Outcome]:
    """Yield one outcome for each item, in their order."""
    waiting: deque[tuple[list[Item], Callable[[], list[Outcome]]]] = deque()
    batches = _batches(items)

    def submit(batch: list[Item]) -> None:
        waiting.append((batch, pool.submit(partial(annotate_batch, job, batch))))

    while True:
        capacity = pool.capacity()
        while len(waiting) < capacity and (batch := next(batches, None)):
            submit(batch)
        if not waiting:
            return
        batch, result = waiting.popleft()
        try:
            yield from result()
        except WorkerDied:
            # Only a document that kills a worker when it runs alone is to blame.
            others = [other for other, _ in waiting]
            waiting.clear()
            yield from (_alone(item, job, pool) for item in batch)
            for other in others:
                submit(other)


def _alone(item: Item, job: Job, pool: Pool) -> Outcome:
    try:
        return pool.submit(partial(annotate_batch, job, [item]))()[0]
    except WorkerDied as error:
        # If workers die with no document at all, this ends the run.
        pool.submit(partial(annotate_batch, job, []))()
        return Failure.of(item, str(error))


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += 0 if isinstance(item, Failure) else len(item.text)
        if len(batch) == _BATCH_DOCUMENTS or size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
