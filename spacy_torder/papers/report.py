"""One Markdown report from experiments whose results are kept in a work folder."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

#: A float is shown with one decimal and `None` as a dash. Format anything else yourself.
Cell = str | int | float | None
#: What each finished section returned, by the section's name.
Results = Mapping[str, Any]

_PREFACE = """\
# The papers, rebuilt

`spacy project run papers` writes this page. Each table gives the paper's figure, our rebuild of \
the paper's method, and `en_torder`'s method on the same split. A dash marks a figure that does \
not exist. Results are kept in a work folder, one JSON file a section: delete a file to measure \
that section again."""


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    #: Paragraphs of Markdown under the table.
    notes: Sequence[str] = ()

    def markdown(self) -> str:
        if any(len(row) != len(self.columns) for row in self.rows):
            raise ValueError(f"Each row of {self.title!r} needs {len(self.columns)} cells.")
        rules = [
            "---" if any(isinstance(row[i], str) for row in self.rows) else "--:"
            for i in range(len(self.columns))
        ]
        lines = (f"| {' | '.join(map(_show, row))} |" for row in (self.columns, rules, *self.rows))
        return "\n\n".join([f"### {self.title}", "\n".join(lines), *self.notes])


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
    """Measuring is apart from presenting, so that a note can change without a new run."""

    title: str
    introduction: str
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
    """Run the unfinished sections, or `only` some, and report on all that are finished."""
    names = [name for paper in papers for name in paper.sections]
    if unknown := sorted(set(only) - set(names)):
        raise ValueError(f"There is no section {unknown[0]!r}. Choose from: {', '.join(names)}.")
    workspace.report.parent.mkdir(parents=True, exist_ok=True)
    blocks = [_PREFACE]
    for paper in papers:
        results = {}
        for name, measure in paper.sections.items():
            finished = workspace.file(name).exists()
            if finished or not only or name in only:
                log(f"{name}: {'already measured' if finished else 'measuring'}")
                results[name] = workspace.cached(name, partial(measure, workspace))
        blocks += [f"## {paper.title}", paper.introduction]
        if missing := [f"`{name}`" for name in paper.sections if name not in results]:
            blocks.append(f"Not measured yet: {', '.join(missing)}.")
        blocks += [table.markdown() for table in paper.tables(results)]
        paper.draw(results, workspace.report.parent)
    workspace.report.write_text("\n\n".join(blocks) + "\n", encoding="utf8")


def _show(cell: Cell) -> str:
    if cell is None:
        return "–"
    if isinstance(cell, str):
        return " ".join(cell.split()).replace("|", r"\|")
    return f"{cell:.1f}" if isinstance(cell, float) else f"{cell:,}"
