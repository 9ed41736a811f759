import pickle
import subprocess
import sys
from datetime import date

import pytest
import spacy
from spacy.tokens import Span

import spacy_torder.components.timex  # noqa: F401
from spacy_torder.data.timex import Timex
from spacy_torder.extensions import producer_of, set_group


def pipeline(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("torder_timex", config=config)
    return nlp


@pytest.fixture(scope="module")
def nlp():
    return pipeline()


def dated(nlp, text, dct="2021-03-10"):
    doc = nlp.make_doc(text)
    doc._.dct = dct
    return doc


def values(doc):
    return [(span.text, span._.timex and span._.timex.value) for span in doc.spans["timexes"]]


def span_of(doc, words, label=""):
    start = doc.text.index(words)
    return doc.char_span(start, start + len(words), label)


def test_a_month_is_anchored_and_a_duration_is_not(nlp):
    doc = nlp(dated(nlp, "It shut in January for two weeks."))
    month, length = doc.spans["timexes"]
    assert month._.anchor.bounds[::3] == (date(2021, 1, 1), date(2021, 1, 31))
    assert (length.label_, length._.anchor) == ("DURATION", None)


def test_empty_text(nlp):
    assert values(nlp("")) == []


def test_a_dateline_sets_the_date_unless_the_user_did(nlp):
    text = "OSLO, 5 May 2020 - It rained yesterday."
    assert values(nlp(text))[1] == ("yesterday", "2020-05-04")
    assert values(nlp(dated(nlp, text)))[1] == ("yesterday", "2021-03-09")


def test_a_second_run_follows_a_corrected_date(nlp):
    doc = nlp(dated(nlp, "It rained yesterday."))
    doc._.dct = "2000-01-01"
    assert values(nlp(doc)) == [("yesterday", "1999-12-31")]


def test_hours_count_from_the_time_of_creation(nlp):
    doc = nlp(dated(nlp, "It failed two hours ago.", "2021-03-10T01:00"))
    assert values(doc) == [("two hours ago", "2021-03-09T23:00")]


def test_settings_survive_saving_and_pickling(tmp_path):
    nlp = pipeline(day_first=True, narrative=False)
    nlp.to_disk(tmp_path)
    for copy in (spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp))):
        doc = copy(dated(copy, "She came on 03/04/1950. She left in June."))
        assert [value for _, value in values(doc)] == ["1950-04-03", "2020-06"]


def test_a_range_in_one_bare_token_is_split(nlp):
    assert values(nlp("She led it in 1994–97.")) == [("1994", "1994"), ("97", "1997")]


def test_annotated_tokens_are_left_whole(nlp):
    doc = nlp.make_doc("She led it in 1994–97.")
    doc.ents = [Span(doc, 4, 5, "DATE")]
    assert [value for _, value in values(nlp(doc))] == ["1994", "1997"]
    assert (len(doc), doc.ents[0].text) == (6, "1994–97")


def test_a_users_spans_are_kept_and_completed(nlp):
    doc = dated(nlp, "It shut on Friday and opened the next day, at harvest, in 1998.")
    doc.spans["timexes"] = [
        span_of(doc, "Friday", "DATE"), span_of(doc, "the next day"), span_of(doc, "harvest"),
    ]  # fmt: skip
    doc.spans["timexes"][0]._.timex = Timex("2019-05-03")
    assert [value for _, value in values(nlp(doc))] == ["2019-05-03", "2019-05-04", None]
    assert [span.label_ for span in doc.spans["timexes"]] == ["DATE"] * 3


def test_the_tagger_confirms_and_extends_but_gives_no_values(nlp):
    doc = dated(nlp, "Recent gains in a flat second quarter of 2020 pleased the crew on Friday.")
    proposed = ["Recent", "a flat second quarter of 2020", "crew"]
    set_group(doc, "timexes", [span_of(doc, words, "DATE") for words in proposed], "tagger")
    assert values(nlp(doc)) == [
        ("Recent", "PAST_REF"), (proposed[1], "2020-Q2"), ("Friday", "2021-03-05"),
    ]  # fmt: skip
    assert producer_of(doc, "timexes") == "timex"


def test_ordinary_texts_load_no_heavy_library():
    script = (
        "import sys, datetime; from spacy_torder.timex import dct, tagging;"
        "tagging.tag('On Friday, after Christmas.', dct.parse_dct('2021-03-10'));"
        "print({'dateparser', 'holidays'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize(("lead", "words"), [("at", "0630Z"), ("after", "2h 30m")])
def test_a_full_stop_stays_outside_the_span(nlp, lead, words):
    doc = nlp(dated(nlp, f"It landed {lead} {words}."))
    assert [span.text for span in doc.spans["timexes"]] == [words]
