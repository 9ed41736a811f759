"""What a run says on standard error."""

import sys
from collections.abc import Iterable, Iterator

from tqdm import tqdm

from ...readers.options import Failure
from ...writers.cells import one_line
from .worker import Annotated, Outcome

_MOST_NOTES = 100


class Progress:
    """Counts documents and reports the bad ones. The bar shows only on a terminal."""

    def __init__(self, *, bar: bool) -> None:
        self.annotated = self.failed = 0
        self._notes: set[str] = set()
        self._bar = tqdm(unit=" documents", disable=None if bar else True, leave=False)

    def follow(self, outcomes: Iterable[Outcome]) -> Iterator[Annotated]:
        for outcome in outcomes:
            if isinstance(outcome, Failure):
                self.count(0, [outcome])
            else:
                self.count(1)
                yield outcome

    def count(self, annotated: int, failures: Iterable[Failure] = ()) -> None:
        self.annotated += annotated
        self._bar.update(annotated)
        for failure in failures:
            self.failed += 1
            self._bar.update()
            say(str(failure))

    def note(self, message: str) -> None:
        """Say something once."""
        if message not in self._notes and len(self._notes) < _MOST_NOTES:
            self._notes.add(message)
            say(message)

    def close(self) -> None:
        self._bar.close()
        if self.failed and self.annotated:
            say(f"{self.annotated} annotated, {self.failed} failed.")


def say(message: str) -> None:
    tqdm.write(f"torder: {one_line(message)}", file=sys.stderr)
