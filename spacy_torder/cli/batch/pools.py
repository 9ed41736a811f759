"""Places to run tasks, behind one small interface."""

import logging
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import partial
from threading import Thread
from typing import Any, Protocol, TypeVar

from ...readers.options import Note

T = TypeVar("T")
#: Seconds before asking why a cluster is silent.
_PATIENCE = 3.0


class WorkerDied(OSError):
    def __init__(self) -> None:
        super().__init__("The worker process died, perhaps for lack of memory.")


class Pool(Protocol):
    def capacity(self) -> int:
        """How many tasks to submit before waiting for the first."""

    def submit(self, task: Callable[[], T]) -> Callable[[], T]:
        """Start a task. What is returned waits for its result, or raises `WorkerDied`."""

    def close(self) -> None: ...


def open_pool(jobs: int, scheduler: str | None, say: Note) -> Pool:
    if scheduler:
        return Cluster(scheduler, say)
    return Processes(jobs) if jobs > 1 else ThisProcess()


class ThisProcess:
    def capacity(self) -> int:
        return 1

    def submit(self, task: Callable[[], T]) -> Callable[[], T]:
        return task

    def close(self) -> None:
        pass


class Processes:
    def __init__(self, count: int) -> None:
        # The processes share the cores between them, so each needs only one thread.
        for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
            os.environ.setdefault(name, "1")
        context = multiprocessing.get_context("spawn")
        self._start = partial(ProcessPoolExecutor, count, context, _follow_parent)
        self._executor, self._count = self._start(), count

    def capacity(self) -> int:
        return 4 * self._count

    def submit(self, task: Callable[[], T]) -> Callable[[], T]:
        try:
            future = self._executor.submit(task)
        except BrokenProcessPool:
            self._executor = self._start()
            future = self._executor.submit(task)
        return partial(_result, future)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)


class Cluster:
    """Dask itself runs the tasks of a lost worker again on another."""

    def __init__(self, address: str, say: Note) -> None:
        try:
            from distributed import Client, KilledWorker
            from distributed.comm.addressing import get_address_host
        except ImportError:
            raise ValueError('--scheduler needs Dask: pip install "en_torder[dask]"') from None
        # A Client that is given a malformed address takes a minute to give up.
        get_address_host(address)
        # Dask logs a traceback for each lost connection, which we report in one line.
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        self._client: Any = Client(address, set_as_default=False)
        self._address, self._say, self._death = address, say, KilledWorker

    def capacity(self) -> int:
        with self._connected():
            return 4 * max(len(self._client.nthreads()), 1)

    def submit(self, task: Callable[[], T]) -> Callable[[], T]:
        with self._connected():
            return partial(self._result, self._client.submit(task, pure=False))

    def close(self) -> None:
        with suppress(OSError):
            self._client.close(timeout=_PATIENCE)

    def _result(self, future: Any) -> Any:
        had_workers = True
        while True:
            with self._connected():
                with suppress(TimeoutError):
                    return future.result(timeout=_PATIENCE)
                has_workers = bool(self._client.nthreads())
            if had_workers and not has_workers:
                self._say(f"The cluster at {self._address} has no workers. Waiting for one.")
            had_workers = has_workers

    @contextmanager
    def _connected(self) -> Iterator[None]:
        lost = ConnectionError(f"The connection to the cluster at {self._address} was lost.")
        if self._client.status != "running":
            raise lost
        try:
            yield
        except self._death:
            raise WorkerDied from None
        except Exception as error:
            # Which error Dask raises depends on its release, and on what it was doing.
            if isinstance(error, CancelledError) or self._client.status != "running":
                raise lost from None
            raise


def _result(future: Future[T]) -> T:
    try:
        return future.result()
    except BrokenProcessPool:
        raise WorkerDied from None


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it was killed."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=exit_with_parent, daemon=True).start()
