import os
import shutil
from datetime import date
from pathlib import Path

import pytest

from spacy_torder import Anchor
from spacy_torder.components.tokenizer import blank_pipeline
from spacy_torder.data.link import Link
from spacy_torder.training.convert import convert
from spacy_torder.training.corpora import Corpora
from spacy_torder.training.corpus import make_corpus
from spacy_torder.training.readers.written import read_written
from spacy_torder.training.shorthand import parse_shorthand
from spacy_torder.training.splits import DENSE_TEST

ASSETS = Path(__file__).parents[2] / "assets"
SMOKE = Corpora(ASSETS / "smoke/corpora", ASSETS / "smoke/labelled")


def words(record, mentions):
    return [record.text[mention.start : mention.end] for mention in mentions]


def test_layers_are_joined_by_id_and_by_instance():
    (harbour,) = (record for record in SMOKE.timebank() if record.name == "harbour")
    assert words(harbour, harbour.mentions()) == [
        "reopened",
        "Thursday",
        "said",
        "closed",
        "January",
    ]
    assert harbour.events[2].anchor == Anchor.parse("after 2001-01-01 before 2001-01-31")
    assert Link("e3", None, "BEFORE") in harbour.links
    assert harbour.other_links["matres"] == [Link("e1", "e2", "BEFORE"), Link("e2", "e3", "AFTER")]
    assert harbour.other_links["tddman"] == [Link("e1", "e3", "AFTER")]


def test_offsets_follow_entities_and_symbolic_anchors_are_counted():
    (mill,) = SMOKE.aquaint()
    assert words(mill, mill.events) == ["purchased", "closed", "sale", "failed"]
    assert [bool(event.anchor) for event in mill.events] == [True, True, False, True]
    assert [kind for kind, _ in mill.skipped] == ["anchor"]


def test_meantime_is_cut_to_its_annotated_sentences():
    (record,) = SMOKE.meantime()
    assert record.text == "March 6, 2008\n\nThe firm launched its kettle on Monday."
    assert (record.dct, words(record, record.signals)) == ("2008-03-06", ["on"])
    assert record.events[0].anchor == Anchor.parse("2008-03-03")
    assert record.other_links["timeml"] == [Link("e2", None, "BEFORE")]


def test_written_texts_give_flags_and_order():
    record = SMOKE.written()[0]
    hit, failed, stop, _, question = record.events
    assert record.text.startswith("On Tuesday a van hit the gate after its brakes failed.")
    assert (stop.event.polarity, question.event.modality) == ("NEG", "hypothetical")
    assert Link(hit.id, failed.id, "AFTER") in record.links


def test_broken_markup_names_its_document(tmp_path):
    (tmp_path / "bad.txt").write_text("# bad-1 news 2020-01-01\nIt {sank|O} there.")
    with pytest.raises(ValueError, match="document bad-1: cannot read the markup"):
        list(read_written(tmp_path / "bad.txt"))


@pytest.mark.parametrize(
    ("shorthand", "anchor"),
    [
        ("<D..>D", "begin:before 2020-05-04 end:after 2020-05-04"),
        ("2020-02", "after 2020-02-01 before 2020-02-29"),
        (">198<D", "after 1980-01-01 before 2020-05-04"),
    ],
)
def test_shorthand(shorthand, anchor):
    assert parse_shorthand(shorthand, date(2020, 5, 4)) == Anchor.parse(anchor)


def test_converted_documents_keep_their_creation_date(tmp_path):
    lines = []
    convert(SMOKE, tmp_path, lines.append)
    (example,) = make_corpus(tmp_path / "test")(blank_pipeline())
    assert example.predicted._.dct == date(2013, 4, 5)
    assert "events" not in example.predicted.spans
    assert example.reference.spans["events"][0]._.anchor == Anchor.parse("2013-04-02")
    assert any("train/gold" in line and "1 unreadable anchors" in line for line in lines)


def test_a_test_text_in_training_under_another_name_stops_conversion(tmp_path):
    root = shutil.copytree(ASSETS / "smoke/corpora", tmp_path / "corpora")
    text = (root / "tempeval3/te3-platinum/bridge.tml").read_text()
    (root / "tempeval3/TBAQ-cleaned/AQUAINT/other.tml").write_text(text.replace("They ", "THEY\n"))
    with pytest.raises(ValueError, match="other holds the text of the test document bridge"):
        convert(Corpora(root), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_the_model_labelled_data_is_readable_and_spares_the_test_documents():
    labelled = Corpora(ASSETS / "smoke/corpora", ASSETS / "labelled")
    written = sum(len(record.events) for record in labelled.written())
    assert written + sum(map(len, labelled.model_anchors.values())) >= 25_000
    assert DENSE_TEST.isdisjoint(labelled.model_anchors)


@pytest.mark.skipif("TORDER_CORPORA" not in os.environ, reason="TORDER_CORPORA is not set")
def test_the_public_corpora_have_their_published_sizes():
    corpora = Corpora(Path(os.environ["TORDER_CORPORA"]))
    platinum = corpora.platinum()
    contradictory = sum("contradict" in why for record in platinum for _, why in record.skipped)
    assert sum(bool(e.anchor) for record in platinum for e in record.events) + contradictory == 667
    assert all(record.other_links["matres"] for record in platinum)
    assert sum(map(len, corpora.dense_links.values())) == 10_007
    assert sum(map(len, corpora.anchors_2016.values())) == 1498
    assert (len(corpora.timebank()), len(corpora.aquaint()), len(corpora.meantime())) == (
        183,
        73,
        60,
    )
