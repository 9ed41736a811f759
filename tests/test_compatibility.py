"""What users rely on. Add to these lists and samples; never change or remove an entry."""

import inspect
import json
from datetime import date
from functools import reduce
from pathlib import Path
from pkgutil import resolve_name

import pytest
import spacy
import typer.main
from spacy.tokens import Doc, DocBin, Span

from spacy_torder import Anchor
from spacy_torder.cli.app import app
from spacy_torder.formats import read_docs, write_docs

STORED = Path(__file__).with_name("stored")

SIGNATURES = {
    "spacy_torder:Anchor": "bounds multi_day",
    "spacy_torder:Anchor.parse": "text",
    "spacy_torder:Event": "tense aspect polarity modality",
    "spacy_torder:Timex": "value mod quant freq",
    "spacy_torder:induce": "a b",
    "spacy_torder:allen": "a b",
    "spacy_torder.formats:read_docs": "path nlp",
    "spacy_torder.formats:write_docs": "docs path",
    "spacy_torder.timex.tagging:tag": "text creation",
}
FACTORIES = {
    "torder_encoder": "window provider threads",
    "torder_tagger": "model event_threshold loss_weight",
    "torder_timex": "narrative day_first",
    "torder_relations": "model candidates label_set_weights loss_weight",
    "torder_anchors": "model strategy multi_day loss_weight",
    "torder_inducer": "",
}
REGISTERED = {
    "architectures EncoderVectors.v1": "",
    "architectures WordTagger.v1": "tok2vec hidden_width",
    "architectures PairScorer.v1": "tok2vec mention_width pair_width",
    "architectures PathLSTM.v1": "tok2vec parser lstm_width hidden_width",
    "callbacks Accelerate.v1": "frozen_layers",
    "misc SentenceWindows.v1": "size",
    "misc NearbyPairs.v1": "events times sentences",
    "misc Parser.v1": "name",
    "misc MostPreciseLink.v1": "creation_date times",
    "optimizers TwoRateAdam.v1": "encoder_rate head_rate steps",
    "readers Corpus.v1": "path gold_mentions",
    "readers TrainingCorpus.v1": "path repeats predicted_times undated shifted extra",
    "tokenizers Tokenizer.v1": "",
}
COMMANDS = {
    "annotate": "--dct --format -f --output -o --output-dir --shard-size --from --to --possibly "
    "--input-format --encoding --text-field --date-field --id-field --date-order "
    "--date-from-name --keep --pipeline --jobs -j --scheduler",
    "evaluate": "--output",
    "induce": "--output -o --encoding --date-order",
    "corpus stats": "",
    "corpus check": "",
}


@pytest.fixture(scope="module")
def nlp():
    return spacy.load("en_torder")


def assert_takes(function, names):
    """Any later parameter must be optional."""
    parameters = list(inspect.signature(function).parameters.values())
    count = len(names.split())
    assert [parameter.name for parameter in parameters[:count]] == names.split()
    assert all(parameter.default is not parameter.empty for parameter in parameters[count:])


@pytest.mark.parametrize("name", SIGNATURES)
def test_functions_and_classes(name):
    assert_takes(resolve_name(name), SIGNATURES[name])


@pytest.mark.parametrize("name", REGISTERED)
def test_registered_functions(name):
    registry, function = name.split()
    assert_takes(spacy.registry.get(registry, f"spacy_torder.{function}"), REGISTERED[name])


@pytest.mark.parametrize("name", FACTORIES)
def test_factories(nlp, name):
    assert set(FACTORIES[name].split()) <= set(nlp.get_factory_meta(name).default_config or ())


@pytest.mark.parametrize("name", COMMANDS)
def test_commands(name):
    command = reduce(lambda c, word: c.commands[word], name.split(), typer.main.get_command(app))
    assert set(COMMANDS[name].split()) <= {flag for p in command.params for flag in p.opts}


def test_extensions(nlp):
    assert all(map(Doc.has_extension, "dct torders tlinks timeline".split()))
    assert all(map(Span.has_extension, "timex event anchor anchor_score anchor_evidence".split()))
    doc = nlp("It opened in 1994.")
    assert_takes(doc._.torders.between, "a b")
    assert_takes(doc._.timeline.relation, "a b")
    assert_takes(doc._.timeline.within, "first last certain")
    assert next(iter(doc._.torders))._fields == ("source", "target", "label")
    assert doc._.tlinks[0]._fields == ("source", "target", "label", "score")


@pytest.fixture(params=["format-1.jsonl", "format-1.spacy"])
def stored(request, nlp):
    path = STORED / request.param
    is_docbin = path.suffix == ".spacy"
    (doc,) = DocBin().from_disk(path).get_docs(nlp.vocab) if is_docbin else read_docs(path, nlp)
    return doc


def test_stored_documents_open_whole(stored, tmp_path):
    write_docs([stored], tmp_path / "again.jsonl")
    again = json.loads((tmp_path / "again.jsonl").read_text("utf8"))
    original = json.loads((STORED / "format-1.jsonl").read_text("utf8"))
    for key in ("dct", "text", "events", "timexes", "signals", "tlinks"):
        assert again[key] == original[key]
    assert stored._.dct == date(2021, 3, 8)
    assert [event.text for event in stored._.timeline] == ["opened", "sold", "closed"]


def test_a_stored_correction_outlasts_a_new_run(stored, nlp):
    assert nlp(stored)._.timeline[1]._.anchor == Anchor.parse("2009-05-12")
