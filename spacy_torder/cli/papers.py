"""`python -m spacy_torder.cli.papers`: rebuild the papers' tables."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..papers.boguraev_ando.tables import PAPER as BOGURAEV_ANDO
from ..papers.cheng_miyao.tables import PAPER as CHENG_MIYAO
from ..papers.report import Paper, Workspace, write_report

PAPERS: list[Paper] = [CHENG_MIYAO, BOGURAEV_ANDO]


def papers(
    corpora: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="The corpora.")],
    work_dir: Annotated[Path, typer.Argument(help="Keeps the results of finished sections.")],
    report: Annotated[Path, typer.Argument(help="The page whose tables to fill.")],
    only: Annotated[
        list[str] | None, typer.Option(metavar="SECTION", help="Run no other unfinished section.")
    ] = None,
) -> None:
    """Rebuild the papers' systems, and write their tables beside the published figures."""
    try:
        write_report(PAPERS, Workspace(corpora, work_dir, report), only or (), typer.echo)
    except (ValueError, OSError) as error:
        sys.exit(f"papers: {error}")


if __name__ == "__main__":
    typer.run(papers)
