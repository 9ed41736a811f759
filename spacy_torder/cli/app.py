"""The commands of `torder`. Each imports spaCy only when it runs, so that `--help` is quick."""

import sys

import typer

from .annotate import annotate
from .corpus import corpus
from .evaluate import evaluate
from .induce import induce

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback()
def torder() -> None:
    """When each event in an English text happened, and how any two are ordered."""


app.command()(annotate)
app.command()(evaluate)
app.command()(induce)
app.add_typer(corpus, name="corpus")


def main() -> None:
    run(app)


def run(commands: typer.Typer) -> None:
    """Report bad input in one line, with no traceback."""
    try:
        commands(prog_name="torder")
    except (ValueError, OSError) as error:
        sys.exit(f"torder: {' '.join(str(error).split())}")
