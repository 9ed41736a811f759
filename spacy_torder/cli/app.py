"""The commands of `torder`. Each imports spaCy only when it runs, so that `--help` is quick."""

import sys

import typer

from .annotate import annotate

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


def main() -> None:
    try:
        app(prog_name="torder")
    except (ValueError, OSError) as error:
        sys.exit(f"torder: {' '.join(str(error).split())}")
