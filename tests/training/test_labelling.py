from datetime import date
from pathlib import Path

import pytest

from spacy_torder.training.corpora import Corpora
from spacy_torder.training.labelling import check_files, sheets
from spacy_torder.training.shorthand import parse_shorthand, write_shorthand

CORPORA = Corpora(Path(__file__).parents[2] / "assets/smoke/corpora")


@pytest.mark.parametrize("text", ["D", "<D..>D", "2019-05", "1987..D", ">2019-05-03<D"])
def test_shorthand_reads_back(text):
    dct = date(2021, 6, 10)
    assert write_shorthand(parse_shorthand(text, dct), dct) == text


def test_a_sheet_shows_ids_and_no_answers():
    events = CORPORA.find("mill").events
    sheet = sheets(CORPORA, ["mill"], answers=False)
    assert sheet.count("|e") == sheet.count("|") == len(events) > 0


def test_no_labeller_sees_a_test_document():
    with pytest.raises(ValueError, match="bridge is a test document"):
        sheets(CORPORA, ["mill", "bridge"], answers=False)


def test_a_batch_is_checked_and_compared_with_gold(tmp_path):
    record = CORPORA.find("mill")
    first, second, *_ = record.events
    right = write_shorthand(first.anchor, date.fromisoformat(record.dct))
    batch = tmp_path / "anchors/batch.txt"
    batch.parent.mkdir()
    batch.write_text(f"# mill\n{first.id}={right} {second.id}=soon e999=D\n")
    audit = check_files(CORPORA, [batch])
    assert str(audit).endswith("0 new anchors\n1 of 1 equal the gold single-day anchor")
    assert "e999 is no event" in str(audit) and "'soon' is neither" in str(audit)
