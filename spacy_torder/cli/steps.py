"""The steps of project.yml: `python -m spacy_torder.cli.steps STEP ...`."""

from pathlib import Path
from typing import Annotated

import typer

from .app import run

steps = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@steps.command()
def fetch(
    manifest: Path,
    output: Path,
    local: Annotated[Path | None, typer.Option(envvar="TORDER_CORPORA")] = None,
) -> None:
    """Download the pinned corpora, or copy them from a local folder, and verify them."""
    from ..training import fetch

    fetch.fetch(fetch.read_manifest(manifest), output, local)


@steps.command()
def fetch_texts(
    manifest: Path,
    output: Path,
    local: Annotated[Path | None, typer.Option(envvar="TORDER_TEXTS")] = None,
) -> None:
    """The same for the real texts, whose local folder has a variable of its own."""
    fetch(manifest, output, local)


@steps.command()
def convert(corpora: Path, labelled: Path, output: Path) -> None:
    """Join and split the corpora, and write them as DocBins."""
    from ..training import convert
    from ..training.corpora import Corpora

    convert.convert(Corpora(corpora, labelled), output)


@steps.command()
def convert_own(documents: str, output: Path) -> None:
    """Split a user's corrected JSON or TimeML documents, and write them as DocBins."""
    from ..training import convert
    from ..training.annotated import read_records

    # On Windows, `spacy project run` passes on the quote marks around a path.
    convert.convert_own(read_records(Path(documents.strip("'"))), output)


@steps.command()
def convert_stories(pipeline: str, corpora: Path, texts: Path, labels: Path, output: Path) -> None:
    """Let an exported pipeline complete the labels of the story head, and write DocBins."""
    import spacy

    from ..training.stories import convert

    convert.convert_stories(spacy.load(pipeline), corpora, texts, labels, output)


@steps.command()
def thaw(pipeline: str, output: Path) -> None:
    """Make an exported pipeline trainable again."""
    import spacy

    from ..training import thaw

    output.parent.mkdir(parents=True, exist_ok=True)
    thaw.thaw(spacy.load(pipeline)).to_disk(output)


@steps.command()
def teach(teacher: Path, corpora: Path, labelled: Path, output: Path) -> None:
    """Let a trained pipeline label the silver documents that have no anchors, as a DocBin."""
    import spacy
    from tqdm import tqdm

    from ..components.tokenizer import blank_pipeline
    from ..training.acceleration import accelerate
    from ..training.convert import write_docbin
    from ..training.corpora import Corpora
    from ..training.distillation import taught, unlabelled_silver

    records = tqdm(unlabelled_silver(Corpora(corpora, labelled)), unit="doc", disable=None)
    write_docbin(taught(accelerate(spacy.load(teacher)), records), blank_pipeline(), output)


@steps.command()
def export(trained: Path, dev: Path, output: Path) -> None:
    """Quantize a trained pipeline, and calibrate its anchor scores on held-out documents."""
    import spacy

    from ..training import export
    from ..training.calibration import calibrate
    from ..training.corpus import read_documents

    nlp = export.export(spacy.load(trained))
    calibrate(nlp, [doc for _, doc in read_documents(dev, nlp)])
    export.save(nlp, output)


@steps.command()
def fit_merging(pipeline: str, corpora: Path, texts: Path, labels: Path, output: Path) -> None:
    """Fit the weights that merge events across documents to a pipeline, and score them."""
    from tempfile import TemporaryDirectory

    import spacy

    from ..training.merging import articles, fit, scores

    nlp = spacy.load(pipeline)
    with TemporaryDirectory() as folder:
        train = articles.load(corpora, Path(folder, "train.jsonl"), nlp, is_dev=False)
        dev = articles.load(corpora, Path(folder, "dev.jsonl"), nlp, is_dev=True)
    fit.save(rule := fit.fit(train, texts, labels), output)
    precision, recall = scores.score(articles.piles(dev, by_topic=False), scores.by_rule(rule))
    typer.echo(f"ECB+ dev, each story alone: precision {precision:.3f}, recall {recall:.3f}")


@steps.command()
def package(pipeline: Path, output: Path, merging: Path | None = None) -> None:
    """Build a wheel that holds an exported pipeline, and the merging weights fitted to it."""
    from ..training.package import build_wheel

    build_wheel(Path.cwd(), pipeline, output, merging)


@steps.command()
def sheet(corpora: Path, names: list[str], answers: bool = False) -> None:
    """Print corpus documents for a labeller, or with their gold anchors as examples."""
    from ..training.corpora import Corpora
    from ..training.labelling import sheets

    typer.echo(sheets(Corpora(corpora), names, answers=answers))


@steps.command()
def check_labels(corpora: Path, files: list[Path]) -> None:
    """Check files of model-labelled data, and compare them with the gold documents among them."""
    from ..training.corpora import Corpora
    from ..training.labelling import check_files

    audit = check_files(Corpora(corpora), files)
    typer.echo(audit)
    raise typer.Exit(bool(audit.problems))


if __name__ == "__main__":
    run(steps)
