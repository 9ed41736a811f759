import pytest
import spacy
from spacy.training import Example

from spacy_torder.components.timex import TimexTagger
from spacy_torder.scoring.timexes import Tagged, score_documents


def test_each_measure_counts_its_own_matches():
    gold = [
        Tagged(0, 4, "DATE", "1998"),
        Tagged(10, 20, "DATE", "1999"),
        Tagged(30, 35, "SET", "P1D"),
    ]
    found = [Tagged(0, 4, "DATE", "1997"), Tagged(14, 20, "TIME", "1999")]
    scores = score_documents([(gold, found)])
    assert scores["timex_relaxed_p"] == 1
    assert scores["timex_relaxed_r"] == pytest.approx(2 / 3)
    assert [scores[f"timex_{name}_f"] for name in ("strict", "value", "type")] == [0.4] * 3


def test_one_prediction_matches_one_gold_mention():
    gold = [Tagged(0, 4, "DATE", "1998"), Tagged(5, 9, "DATE", "1998")]
    assert score_documents([(gold, [Tagged(0, 9, "DATE", "1998")])])["timex_value_r"] == 0.5


def test_unannotated_references_are_skipped():
    nlp, tagger = spacy.blank("en"), TimexTagger()
    labelled = Example(tagger(nlp("It shut in 1998.")), tagger(nlp("It shut in 1998.")))
    unlabelled = Example(tagger(nlp("It shut in 1999.")), nlp("It shut in 1999."))
    assert tagger.score([labelled, unlabelled])["timex_value_f"] == 1
    assert tagger.score([unlabelled])["timex_value_f"] is None
