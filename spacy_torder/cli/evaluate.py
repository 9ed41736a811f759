"""`torder evaluate`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from ..training.evaluation import Result


def evaluate(
    pipeline: Annotated[str, typer.Argument(help="A pipeline's name or folder.")],
    data: Annotated[
        Path, typer.Argument(help="Gold documents: a DocBin, JSON or TimeML file, or a folder.")
    ],
    output: Annotated[
        Path | None, typer.Option(help="Also write the scores here, as JSON.")
    ] = None,
) -> None:
    """Score a pipeline from raw text and with gold mentions, beside the trivial baseline."""
    import spacy

    from ..training import evaluation
    from ..training.annotated import read_parts

    nlp = spacy.load(pipeline)
    scores = {}
    for name, docs in read_parts(data, nlp).items():
        results = evaluation.evaluate(nlp, docs)
        typer.echo(f"{name}: {len(docs)} documents\n{_table(results)}")
        scores[name] = [result._asdict() for result in results]
    if output:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_text(json.dumps(scores, indent=1) + "\n", encoding="utf8")


def _table(results: "list[Result]") -> str:
    from wasabi.tables import table

    rows = [
        (
            result.metric,
            result.mentions,
            f"{result.score:.3f}",
            "{:.3f}–{:.3f}".format(*result.interval) if result.interval else "",
            "" if result.trivial is None else f"{result.trivial:.3f}",
        )
        for result in results
    ]
    header = ("Metric", "Mentions", "Score", "95% interval", "Trivial")
    return str(table(rows, header=header, divider=True))
