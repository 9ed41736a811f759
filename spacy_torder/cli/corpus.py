"""`torder corpus stats` and `torder corpus check`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

corpus = typer.Typer(
    help="Describe or check a TimeML corpus.", no_args_is_help=True, rich_markup_mode=None
)

Paths = Annotated[
    list[Path],
    typer.Argument(metavar="PATH...", help="TimeML files, or folders of .tml and .xml files."),
]


@corpus.command()
def stats(paths: Paths) -> None:
    """Count the tags, event classes, time types and link types."""
    from ..training.audit.source import timeml_files
    from ..training.audit.stats import SIZE, corpus_stats

    distributions = corpus_stats(timeml_files(paths))
    size = distributions.pop(SIZE)
    typer.echo(f"Documents: {size['documents']:,}\nWords: {size['words']:,}")
    for title, counts in distributions.items():
        if total := counts.total():
            typer.echo(f"\n{title}")
            rows = sorted(counts.items(), key=lambda row: (-row[1], row[0]))
            for name, count in [*rows, ("Total", total)]:
                typer.echo(f"  {name:<18}{count:>9,}{count / total:>8.1%}")


@corpus.command()
def check(paths: Paths) -> None:
    """List faults in the markup by file and line. Exits with 1 if there are any."""
    from ..training.audit.check import check_corpus
    from ..training.audit.source import timeml_files

    files = timeml_files(paths)
    faults = check_corpus(files)
    for fault in faults:
        typer.echo(fault)
    kinds = Counter(fault.kind for fault in faults).most_common()
    found = ", ".join(f"{count} {kind}" for kind, count in kinds) or "none"
    typer.echo(f"Files checked: {len(files)}. Faults: {found}.", err=True)
    raise typer.Exit(1 if faults else 0)
