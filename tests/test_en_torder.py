"""The shipped pipeline, as users meet it."""

import pickle
import textwrap
from datetime import date

import pytest
import spacy
from spacy.tokens import DocBin, Span

from spacy_torder import Anchor, Timex, Window, merge
from spacy_torder.extensions.source import to_source
from spacy_torder.writers.phrases import describe_entry

STORY = (
    'The tanker ran aground on Monday, the coastguard said yesterday. "We didn\'t see any oil," '
    "an officer said.\n\nThe ship was built in 1998 and was sold in March 2011. "
    "Divers will inspect the hull on 20 May."
)


@pytest.fixture(scope="module")
def nlp():
    return spacy.load("en_torder")


def dated(nlp, text, dct="2021-05-13"):
    doc = nlp.make_doc(text)
    doc._.dct = dct
    return doc


def event(doc, word):
    (span,) = (span for span in doc.spans["events"] if span.text == word)
    return span


def reading(doc):
    """All results, without offsets or typography."""
    return (
        [(e.text, e.label_, e._.event, e._.anchor, e._.anchor_score) for e in doc._.timeline],
        [(t.text.split(), t._.timex) for t in doc.spans["timexes"]],
        [link[2:] for link in doc._.tlinks],
    )


def test_the_opening_example(nlp):
    text = "The economy created jobs in January, the government reported on Friday."
    doc = nlp(dated(nlp, text, "1998-02-06"))
    assert ("created", "reported", "BEFORE") in {(a.text, b.text, x) for a, b, x in doc._.torders}


def test_plainly_dated_events(nlp):
    doc = nlp(dated(nlp, STORY))
    assert event(doc, "built")._.anchor.bounds[::3] == (date(1998, 1, 1), date(1998, 12, 31))
    assert event(doc, "inspect")._.anchor == Anchor.parse("2021-05-20")
    assert [time.text for time in event(doc, "sold")._.anchor_evidence] == ["March 2011"]
    assert [e.text for e in doc._.timeline][:2] == ["built", "sold"]
    assert event(doc, "see")._.event.polarity == "NEG"


def test_with_no_creation_date_no_bound_is_invented_and_the_text_still_orders(nlp):
    doc = nlp("She went to bed after she locked the door yesterday.")
    assert doc._.dct is None
    assert [span._.anchor for span in doc.spans["events"]] == [None, None]
    assert doc._.timeline.relation(event(doc, "locked"), event(doc, "went")) == "BEFORE"


@pytest.mark.parametrize("dct", ["2021-05-13", None])
def test_clock_times_order_one_day(nlp, dct):
    doc = nlp(dated(nlp, "Yesterday we dined at 8 pm, swam at 7 am and shopped at noon.", dct))
    assert [span.text for span in doc._.timeline] == ["swam", "shopped", "dined"]


@pytest.mark.parametrize("text", ["", " \r\n", "\ufeff", "A red table.", "😀" * 900, "x" * 5000])
def test_text_with_no_event(nlp, text):
    doc = nlp(text)
    assert (list(doc._.timeline), list(doc._.torders), doc._.tlinks) == ([], [], [])


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\n\n".join(textwrap.fill(part, 24) for part in text.split("\n\n")),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: text.replace('"We', "“We").replace('"', "”").replace("'", "’"),
        lambda text: "\n  " + text.replace(". ", ".  "),
    ],
    ids=["wrapped", "crlf", "bom", "curly", "spaced"],
)
def test_typography_changes_no_result(nlp, retype):
    assert reading(nlp(dated(nlp, retype(STORY)))) == reading(nlp(dated(nlp, STORY)))


def test_a_document_of_many_windows(nlp):
    doc = nlp(
        dated(nlp, " ".join(f"They sold a farm in {year}." for year in range(1990, 1890, -1)))
    )
    years = [span._.anchor.bounds[0].year for span in doc._.timeline if span.text == "sold"]
    assert years == list(range(1891, 1991))


def test_a_second_run_equals_a_fresh_one(nlp):
    doc = nlp(dated(nlp, STORY, "1999-01-06"))
    doc._.dct = "2021-05-13"
    assert to_source(nlp(doc)) == to_source(nlp(dated(nlp, STORY)))


def test_a_corrected_anchor_outlasts_a_second_run(nlp):
    doc = nlp(dated(nlp, STORY))
    event(doc, "inspect")._.anchor = Anchor.parse("1900-01-01")
    assert nlp(doc)._.timeline[0].text == "inspect"
    assert event(doc, "inspect")._.anchor_score is None


def test_a_users_groups_are_complete_and_get_filled_in(nlp):
    doc = dated(nlp, "She sold it on Founders Day and left.")
    doc.ents = [Span(doc, 4, 6, "EVENT")]
    doc.spans["events"], doc.spans["timexes"] = [doc[1:2]], [Span(doc, 4, 6, "DATE")]
    doc.spans["timexes"][0]._.timex = Timex("2020-03-02")
    doc = nlp(doc)
    (sold,) = doc.spans["events"]
    assert (sold.label_, sold._.event.tense) == ("OCCURRENCE", "PAST")
    assert sold._.anchor == Anchor.parse("2020-03-02")
    assert [ent.text for ent in doc.ents] == ["Founders Day"]
    assert not doc.has_annotation("SENT_START")


@pytest.mark.parametrize("options", [{"batch_size": 1}, {"batch_size": 9}, {"n_process": 2}])
def test_results_do_not_depend_on_batches_or_processes(nlp, options):
    texts = [STORY, "", "It rained today.", STORY * 6]
    docs = nlp.pipe((dated(nlp, text) for text in texts), **options)
    assert [to_source(doc) for doc in docs] == [to_source(nlp(dated(nlp, text))) for text in texts]


def test_results_and_the_pipeline_can_be_stored(nlp):
    doc = nlp(dated(nlp, STORY))
    data = DocBin(docs=[doc], store_user_data=True).to_bytes()
    (stored,) = DocBin(store_user_data=True).from_bytes(data).get_docs(nlp.vocab)
    assert to_source(stored) == to_source(doc)
    copy = pickle.loads(pickle.dumps(nlp))
    assert to_source(copy(dated(copy, STORY))) == to_source(doc)


def test_the_steps_of_a_story_are_not_taken_for_one_event(nlp):
    doc = nlp("I washed the leeks first. Next I chopped them, and finally I boiled the soup.")
    assert [event.text for event in doc._.timeline] == ["washed", "chopped", "boiled"]
    assert all(len(entry.mentions) == 1 for entry in merge([doc], min_importance=0))


def test_a_correction_spreads_to_a_count(nlp):
    doc = nlp(dated(nlp, "A vet examined the horse on 9 January. Two weeks later we sold it."))
    event(doc, "examined")._.anchor = Anchor.parse("2020-06-01")
    assert event(nlp(doc), "sold")._.window == Window(date(2020, 6, 15), date(2020, 6, 15), True)


def test_days_are_counted_in_a_case_report(nlp):
    doc = nlp("A boy was admitted with a fever. Three days later he developed a rash.")
    assert doc._.timeline.days_between(event(doc, "admitted"), event(doc, "developed")) == (3, 3)


@pytest.mark.parametrize(
    ("text", "side", "day"),
    [
        ("The mill closed before 1990.", "last", date(1989, 12, 31)),
        ("It opened in 1970. Some time before 1990, it closed.", "last", date(1989, 12, 31)),
        ("The account was closed on or before 1 May 2020.", "last", date(2020, 5, 1)),
        ("The mill closed more than two years ago.", "last", date(2019, 12, 31)),
        ("The road was closed after 3 May 2019.", "first", date(2019, 5, 4)),
    ],
)  # fmt: skip
def test_a_date_that_limits_an_event_is_not_its_date(nlp, text, side, day):
    window = event(nlp(dated(nlp, text)), "closed")._.window
    assert (getattr(window, side), window.stated) == (day, False)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("The mine never closed before 1990.", date(1990, 6, 1)),
        ("The market closed after Monday's vote.", date(2021, 5, 10)),
    ],
)
def test_a_date_that_only_seems_a_limit_stays_possible(nlp, text, day):
    window = event(nlp(dated(nlp, text)), "closed")._.window
    assert (window.first or date.min) <= day <= (window.last or date.max)


def test_a_count_dates_the_event_that_it_counts_from(nlp):
    window = event(nlp("The inn burned in 1902, five years after it opened."), "opened")._.window
    assert (window.first, window.last) == (date(1897, 1, 1), date(1897, 12, 31))


def test_a_date_outranks_the_count_that_leads_up_to_it(nlp):
    text = "The bank wrote on 6 May 2020. Two days later, on 23 September 2020, the firm replied."
    window = event(nlp(text), "replied")._.window
    assert window.first == window.last == date(2020, 9, 23)


def test_the_evening_before_a_night_time_accident_keeps_its_own_day(nlp):
    text = (
        "On June 9, 2018, about 0012 local time, a barge struck the pier. The barge left the lock "
        "at 2310. At 2341, the master called the bridge. At 2358, the bridge cleared the barge to "
        "pass. At 0004, the master slowed the engine."
    )
    doc = nlp(text)
    days = [event(doc, word)._.window for word in ("left", "called", "cleared", "slowed", "struck")]
    assert [(day.first.day, day.last.day) for day in days] == [(8, 8)] * 3 + [(9, 9)] * 2


def test_an_event_between_two_clocks_of_the_evening_is_on_their_day(nlp):
    doc = nlp(
        "On June 9, 2018, about 0012 local time, a barge struck the pier. The barge left the lock "
        "at 2310. It passed two moored tugs. At 2341, the master called the bridge."
    )
    assert event(doc, "passed")._.window.first == date(2018, 6, 8)


@pytest.mark.parametrize(
    ("text", "word", "first", "last"),
    [
        ("He built a mill in 1968. At the time of the 1974 coastal flood, he fled. He sued in "
         "1990.", "flood", "1974-01-01", "1974-12-31"),
        ("The six-week strike ended on 4 March 2021.", "strike", *["2021-01-21"] * 2),
        ("The six-week strike ended on 4 March 2021.", "ended", *["2021-03-04"] * 2),
        ("The siege ended in 1644.", "siege", "None", "1644-12-31"),
        ("Nothing had changed since its decision of 18 November 2011. It ruled again on 2 October "
         "2012.", "decision", *["2011-11-18"] * 2),
    ],
)  # fmt: skip
def test_the_date_beside_a_noun_is_its_begin_unless_it_ended_then(nlp, text, word, first, last):
    window = event(nlp(text), word)._.window
    assert (str(window.first), str(window.last)) == (first, last)


def test_an_unknown_provider_is_named():
    nlp = spacy.load("en_torder", config={"components.torder_encoder.provider": "Abacus"})
    with pytest.raises(ValueError, match="no provider 'Abacus'"):
        nlp("It rained.")


@pytest.mark.parametrize(
    ("text", "word", "first", "last"),
    [
        ("A two-year war ended in 1995.", "war", "1993-01-01", "1995-12-31"),
        ("Two days after the vote on 3 March, she left.", "left", "2021-03-05", "2021-03-05"),
        ("The board met on 3 May 2020. Sales fell in July. Two days after the board meeting, "
         "the chairman resigned.", "resigned", *["2020-05-05"] * 2),
        ("Crews drained it a week before the race on 9 April.", "drained", *["2021-04-02"] * 2),
        ("The six-week walkout began on 4 January.", "walkout", "2021-01-04", "2021-02-15"),
        ("It burned in 1902, five years after it opened.", "opened", "1897-01-01", "1897-12-31"),
    ],
)  # fmt: skip
def test_bounds_by_arithmetic(nlp, text, word, first, last):
    bounds = event(nlp(dated(nlp, text)), word)._.anchor.bounds
    assert (str(bounds[0]), str(bounds[3])) == (first, last)


def test_the_deaths_of_two_named_people_are_two_entries(nlp):
    doc = nlp(
        "Climber dies on Mount Skerrow. A guide, Ann Voss, died after a fall from the ridge. "
        "Police said that Bo Lind died after a fall from a ridge in the same park."
    )
    deaths = [e for e in doc._.chronology if any(span.text == "died" for span in e.mentions)]
    assert sorted("Voss" in entry.text for entry in deaths) == [False, True]


def test_no_link_of_the_model_passes_for_a_persons(nlp):
    doc = nlp(dated(nlp, "She left on Monday, before he arrived on Tuesday. He said so today."))
    assert max(score for *_, score in doc._.tlinks) == 0.999


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("WARD NOTE\nAdmitted: 03/14/2023   Discharged: 03/21/2023\n\nHe had a fever.",
         "14 Mar 2023 | Admitted"),
        ("The mill was founded in 1868 by Bo Lind, who had emigrated from Norway twelve years "
         "earlier.", "1856 | Bo Lind, who had emigrated from Norway"),
        ("# Outage, 12 June 2024\n\nCheckout failed for 47 minutes. All times are UTC.\n\n"
         "## Timeline\n\n- 09:02 Ann deploys a release.\n- 09:14 The alert fires.",
         "12 Jun 2024 | Checkout failed for 47 minutes"),
    ],
)  # fmt: skip
def test_a_line_has_its_own_date_and_its_own_words(nlp, text, line):
    assert line in [f"{describe_entry(entry)} | {entry.text}" for entry in nlp(text)._.chronology]
