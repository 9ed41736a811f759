"""An output folder of whole shards, in which a run that was killed goes on.

`part-000007.jsonl` appears by a rename, once it is complete. Just before, its receipt is written
under `.torder/`, with a digest of its input and the documents that failed. A second run reads the
input again, checks each digest, and annotates only the shards that are missing.
"""

import hashlib
import json
import re
import shutil
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, count, islice
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from ...readers.options import Failure, Item
from ...readers.registry import input_format
from ...writers.files import write_file
from ...writers.registry import WRITERS
from .progress import Progress
from .worker import Annotated, Outcome

_WAY_OUT = "Use another folder, or the same input and options."


class _Shard(NamedTuple):
    number: int
    size: int
    digest: str


class ShardFolder:
    def __init__(self, path: Path, format: str, size: int, progress: Progress) -> None:
        self._path, self._format, self._size, self._progress = path, format, size, progress
        self._state, self._writer = path / ".torder", WRITERS[format]

    def fill(
        self,
        items: Iterable[Item],
        annotate: Callable[[Iterable[Item]], Iterator[Outcome]],
        settings: dict[str, Any],
    ) -> None:
        """Write the missing shards. `settings` is all else that their content depends on."""
        self._state.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self._state / "lock", timeout=0):
                self._claim({**settings, "format": self._format, "shard size": self._size})
                # One stream for all shards, so that workers never wait at the end of one.
                begun: deque[_Shard] = deque()
                outcomes = annotate(self._missing(iter(items), begun))
                for first in outcomes:
                    shard = begun.popleft()
                    self._write(shard, chain([first], islice(outcomes, shard.size - 1)))
        except Timeout:
            raise ValueError(f"Another run is writing to {self._path}.") from None

    def _claim(self, settings: dict[str, Any]) -> None:
        path = self._state / "settings.json"
        if not any(self._path.glob("part-*")):
            shutil.rmtree(self._state / "receipts", ignore_errors=True)
            (self._state / "receipts").mkdir()
            _save(path, settings)
        elif not path.exists():
            raise ValueError(f"{self._path} holds parts that torder did not write.")
        saved = json.loads(path.read_bytes())
        if changed := [name for name, value in settings.items() if saved.get(name) != value]:
            raise ValueError(f"{self._path} was begun with another {changed[0]}. {_WAY_OUT}")

    def _missing(self, items: Iterator[Item], begun: deque[_Shard]) -> Iterator[Item]:
        for number in count():
            members = list(islice(items, self._size))
            shard = _Shard(number, len(members), _digest(members))
            receipt = self._receipt(number)
            if self._part(number).exists() and receipt.exists():
                saved = json.loads(receipt.read_bytes())
                if saved["input"] != shard.digest:
                    part = self._part(number)
                    raise ValueError(f"{part} was made from other input. {_WAY_OUT}")
                failures = [Failure(*failure) for failure in saved["failures"]]
                self._progress.count(shard.size - len(failures), failures)
            elif members:
                begun.append(shard)
                yield from members
            else:
                return

    def _write(self, shard: _Shard, outcomes: Iterable[Outcome]) -> None:
        failures: list[Failure] = []

        def noting_failures() -> Iterator[Outcome]:
            for outcome in outcomes:
                if isinstance(outcome, Failure):
                    failures.append(outcome)
                yield outcome

        documents, draft = self._progress.follow(noting_failures()), self._state / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        part = draft / self._part(shard.number).name
        if self._writer.holds_one_document:
            _write_each(documents, self._format, part)
        else:
            write_file((document.piece for document in documents), self._format, part)
        _save(self._receipt(shard.number), {"input": shard.digest, "failures": failures})
        part.replace(self._part(shard.number))

    def _part(self, number: int) -> Path:
        suffix = "" if self._writer.holds_one_document else self._writer.suffixes[0]
        return self._path / f"part-{number:06}{suffix}"

    def _receipt(self, number: int) -> Path:
        return self._state / "receipts" / f"{number:06}.json"


def _write_each(documents: Iterable[Annotated], format: str, folder: Path) -> None:
    """Give each document a file. Its number keeps equal ids apart."""
    folder.mkdir(parents=True)
    for number, (name, piece) in enumerate(documents):
        if WRITERS[format].numbers_files:
            path = folder / f"{number:04}-{_safe(name)[-80:]}.tml"
        else:
            stem = _safe(Path(name).stem if input_format(Path(name)) else name)[-200:].lstrip(".")
            path = folder / f"{stem or number}.tml"
            while path.exists():
                path = path.with_stem(f"{path.stem}-{number}")
        write_file([piece], format, path)


def _safe(name: str) -> str:
    return re.sub(r"[^\w.-]+", "_", name, flags=re.ASCII)


def _digest(items: Iterable[Item]) -> str:
    digest = hashlib.sha256()
    for item in items:
        # The order of a set differs from one process to the next.
        parts = [] if isinstance(item, Failure) else sorted(item.unlabelled)
        stable = item if isinstance(item, Failure) else replace(item, unlabelled=set())
        digest.update(repr((stable, parts)).encode())
    return digest.hexdigest()


def _save(path: Path, data: dict[str, Any]) -> None:
    write_file([json.dumps(data) + "\n"], "json", path)
