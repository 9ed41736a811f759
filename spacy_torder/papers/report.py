"""Fill a page's tables from experiments whose results are kept in a work folder."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from ..scoring.tables import Table, write_tables

#: What each finished section returned, by the section's name.
Results = Mapping[str, Any]


@dataclass(frozen=True)
class Workspace:
    corpora: Path
    work: Path
    #: Plots belong in `images` beside it.
    report: Path

    def file(self, name: str) -> Path:
        return self.work / f"{name}.json"

    def cached(self, name: str, compute: Callable[[], Any]) -> Any:
        """Return what `compute` gives, as read back from JSON. It runs only the first time."""
        path = self.file(name)
        if not path.exists():
            content = json.dumps(compute())
            path.parent.mkdir(parents=True, exist_ok=True)
            # An interrupted run must not leave a file that looks finished.
            draft = path.with_suffix(".part")
            draft.write_text(content, encoding="utf8")
            draft.replace(path)
        return json.loads(path.read_text(encoding="utf8"))


@dataclass(frozen=True)
class Paper:
    """Measuring is apart from presenting, so that a table can change without a new run."""

    #: The experiments, by a name that no other paper uses. Each returns plain data.
    sections: Mapping[str, Callable[[Workspace], Any]]
    #: Makes the tables that the finished sections allow.
    tables: Callable[[Results], Iterable[Table]]
    #: Draws the plots that the finished sections allow, given the report's folder.
    draw: Callable[[Results, Path], None] = lambda results, folder: None


def write_report(
    papers: Sequence[Paper],
    workspace: Workspace,
    only: Collection[str] = (),
    log: Callable[[str], object] = print,
) -> None:
    """Run the unfinished sections, or `only` some, and write the figures of all finished ones."""
    names = [name for paper in papers for name in paper.sections]
    if unknown := sorted(set(only) - set(names)):
        raise ValueError(f"There is no section {unknown[0]!r}. Choose from: {', '.join(names)}.")
    for paper in papers:
        results = {}
        for name, measure in paper.sections.items():
            finished = workspace.file(name).exists()
            if finished or not only or name in only:
                log(f"{name}: {'already measured' if finished else 'measuring'}")
                results[name] = workspace.cached(name, partial(measure, workspace))
        write_tables(workspace.report, paper.tables(results))
        paper.draw(results, workspace.report.parent)
