"""The commands of `torder`. Each imports spaCy only when it runs, so that `--help` is quick."""

import signal
import sys
from typing import Annotated

import typer

from .annotate import annotate
from .chronology import chronology
from .corpus import corpus
from .evaluate import evaluate
from .induce import induce

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        typer.echo(f"torder {version('en_torder')}")
        raise typer.Exit


@app.callback()
def torder(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """When each event in an English text happened, and how any two are ordered."""


app.command()(chronology)
app.command()(annotate)
app.command()(evaluate)
app.command()(induce)
app.add_typer(corpus, name="corpus")


def main() -> None:
    run(app)


def run(commands: typer.Typer) -> None:
    """Report bad input in one line, with no traceback."""
    # Leave by an exception, as on Ctrl-C, so that drafts and workers are cleared away.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        commands(prog_name="torder")
    except (ValueError, OSError) as error:
        message = str(error)
        if isinstance(error, OSError) and error.filename:
            message = f"{error.filename}: {error.strerror}."
        sys.exit(f"torder: {' '.join(message.split())}")
