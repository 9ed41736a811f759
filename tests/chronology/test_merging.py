import random
import subprocess
import sys
from dataclasses import replace
from datetime import UTC, date, timedelta
from itertools import combinations
from zoneinfo import ZoneInfo

import pytest
import spacy

from spacy_torder import merge
from spacy_torder.chronology.candidates import neighbours
from spacy_torder.chronology.names import short_names
from spacy_torder.chronology.selection import Selection
from spacy_torder.extensions.chronology import digest_of
from spacy_torder.extensions.source import to_source
from spacy_torder.formats.docs import to_doc
from spacy_torder.writers.phrases import describe_entry

SIGNED = "Ann Voss {signed %s} the lease with Harbour Estates."
FIRE = "A fire {destroyed %s} the Skerrow mill."


def dates(entries):
    return [describe_entry(entry) for entry in entries]


def heads(entries):
    return [entry.mentions[0].text for entry in entries]


@pytest.fixture
def versions(told):
    def merged(template, *whens, dcts=(None,) * 9, **options):
        rows = zip(whens, "abcdefghi", dcts, strict=False)
        return merge([told(template % w, f"/x/{n}.txt", dct) for w, n, dct in rows], **options)

    return merged


def test_one_event_in_three_documents_is_one_entry_with_the_best_date(versions):
    [entry] = versions(SIGNED, "2021-03", "2021-03-04", "..2021-04-01")
    assert describe_entry(entry) == "4 Mar 2021"
    assert entry.text == "Ann Voss signed the lease with Harbour Estates"
    assert sorted(map(str, entry.citations)) == [f"{name}.txt, line 1" for name in "abc"]
    assert len({id(span.doc) for span in entry.mentions}) == 3


def test_inferred_dates_narrow_each_other(versions):
    entries = versions(SIGNED, "1914-08-05..", "..1914-08-12")
    assert dates(entries) == ["between 5 and 12 Aug 1914"]


def test_a_disagreement_shows_both_dates_and_follows_the_majority(versions):
    entries = versions(SIGNED, "2021-03-06", "2021-03-04", "2021-03-04")
    assert dates(entries) == ["4 Mar 2021 (a.txt says 6 Mar 2021)"]


@pytest.mark.parametrize(
    ("template", "whens"),
    [
        (FIRE, ("2020-03-04", "2021-03-04")),
        (FIRE, ("2021-03-04", "2021-03-11")),
        (FIRE, ("2020", "2021")),
        (SIGNED, ("2021-03", "2021-04")),
        ("The Skerrow pump {failed %s} again.", ("2021-03-04", "2021-03-05")),
        (FIRE, ("..2020-03-04", "..2021-03-04")),
        (SIGNED, ("2020-03-04", "2021-03-04")),
        (SIGNED, ("2021-03-04", "2021-03-04 polarity=NEG")),
        ("Ann Voss {received %s} 5 mg of warfarin.", ("2021-03-04", "2021-03-05")),
        ("The Skerrow pump {failed %s}.", ("2021-03-04 at=08:00", "2021-03-04 at=20:00")),
    ],
)
def test_what_happened_twice_stays_two(versions, template, whens):
    assert len(versions(template, *whens)) == 2


def test_a_report_cannot_disagree_about_what_happened_after_it(versions):
    dcts = "2021-03-04", "2021-03-06"
    assert len(versions("The Skerrow pump {failed %s}.", *dcts, dcts=dcts)) == 2


def test_an_undated_account_does_not_join_two_fires(versions):
    assert dates(versions(FIRE, "2020-03-04", "", "2021-03-04")) == ["4 Mar 2020", "4 Mar 2021"]
    assert len(versions(FIRE, "..2020-03-04", "", "2021-03-01..2021-03-04")) == 2


@pytest.mark.parametrize("change", [("Ann Voss", "Bo Lind"), ("Harbour", "Norhaven"), ("5", "9")])
def test_another_name_or_sum_is_another_event(told, change):
    text = "Ann Voss {paid 2021-03-04} $500 to Harbour Estates."
    assert len(merge([told(text), told(text)])) == 1
    assert len(merge([told(text), told(text.replace(*change))])) == 2


def test_two_verbs_of_one_clause_are_one_line_whichever_each_source_favours(told):
    text = "The Skerrow pipe {burst 2021-03-04 weight=%s} and {flooded 2021-03-04 weight=%s} it."
    [entry] = merge([told(text % (0.9, 0.5), "a"), told(text % (0.5, 0.8), "b")])
    assert {citation.document for citation in entry.citations} == {"a", "b"}


@pytest.mark.parametrize(
    ("again", "count"),
    [
        ("Voss {sold 1899} the Skerrow mill.", 1),
        ("Voss {sold 1901} the Skerrow mill.", 2),
        ("Voss {sold} the Skerrow mill.", 2),
        ("Voss {sold 1899} the Skerrow mill again.", 2),
        ("Voss {sold weight=.1} the Skerrow mill.", 2),
        ("Lind {sold 1899} the Skerrow mill.", 2),
    ],
)
def test_a_document_that_tells_one_dated_event_twice_gives_one_entry(told, again, count):
    assert len(merge([told("Ann Voss {sold 1899} the Skerrow mill. " + again)], 0)) == count


def test_an_end_that_is_stated_without_its_begin(told):
    doc = told("He {served ..1945-12-31 until=1945} in Burma until 1945.")
    assert dates(doc._.chronology) == ["until 1945"]


def test_one_moment_in_two_zones_is_no_disagreement(versions):
    whens = "2021-03-04 at=23:30Z", "2021-03-05 at=08:30+09:00"
    assert dates(versions(SIGNED, *whens)) == ["4 Mar 2021, 23:30 UTC"]


def test_a_quoted_message_counts_once(told):
    first = "From: Ann Voss <ann@example.org>\nDate: 4 Mar 2021 09:00\nSubject: Lease\n\n"
    body = "I {signed 2021-03-04} it."
    reply = "From: Bo Lind <bo@example.org>\nDate: 5 Mar 2021 10:00\nSubject: Re\n\nGood.\n\n"
    quoted = f"{reply}On 4 Mar 2021 at 14:00, ann.voss@example.org wrote:\n> {body}"
    next_day = first.replace("4 Mar", "5 Mar") + body.replace("-04", "-05")
    replies = [told(quoted, f"reply{number}.eml") for number in range(10)]
    once, again = merge([*replies, told(first + body, "first.eml"), told(next_day, "next.eml")])
    assert once.text == again.text == "Ann Voss: I signed it"
    assert len(once.mentions) == 11
    assert set(map(str, once.citations)) == {"first.eml, Ann Voss, 2021-03-04 09:00"}


def test_documents_interleave_and_an_undated_entry_keeps_its_place(told):
    a = told("Ann {left 2021-03-01}. She {wept}. She {returned 2021-03-09}.")
    b = told("It {snowed}. Bo {sang 2021-03-05}.")
    assert heads(merge([told("Cy {slept}."), a, b])) == [
        *("left", "wept", "snowed", "sang", "returned", "slept")
    ]


def test_dates_never_run_backwards(told):
    draw = random.Random(0)

    def when():
        first = date(2021, 3, 1) + timedelta(draw.randrange(40))
        last = first + timedelta(draw.randrange(9))
        return draw.choice(["", first, f"{first}..", f"..{last}", f"{first}..{last}"])

    verbs = "left", "sang", "wept", "won"
    texts = [" ".join(f"Ann {{{verb} {when()}}}." for verb in verbs) for _ in range(25)]
    entries = merge(map(told, texts))
    assert sum(len(entry.mentions) for entry in entries) == 100
    for earlier, later in combinations((entry.window for entry in entries), 2):
        assert (earlier.first or date.min) <= (later.last or date.max)


def test_clocks_are_ordered_across_zones_and_shown_in_one(told):
    docs = [
        told("Ann {left 2021-07-04 at=20:00Z}. Cy {woke 2021-07-05 at=06:00}."),
        told("Bo {sang 2021-07-05 at=01:00+09:00}."),
    ]
    assert heads(merge(docs)) == ["sang", "left", "woke"]
    assert dates(merge(docs, zone=UTC))[0] == "4 Jul 2021, 16:00 UTC"
    assert dates(merge(docs, zone=ZoneInfo("Europe/London"))) == [
        *("4 Jul 2021, 17:00 BST", "4 Jul 2021, 21:00 BST", "5 Jul 2021, 06:00")
    ]


def test_a_document_with_no_calendar_counts_days(told):
    doc = told("He was {admitted}. He {fell day=-730}. He {ate day=-2}. He {left day=3}.")
    assert set(dates(doc._.chronology)) == {
        "day 0",
        "day −2",
        "day 3",
        "about 2 years before day 0",
    }


@pytest.mark.parametrize(
    ("when", "words"),
    [
        ("2024-03", "March 2024"),
        ("2024-03-01..2024-03-31", "probably March 2024"),
        ("2024-03-14..2024-03-14", "probably 14 Mar 2024"),
        ("2024-W11", "within 11–17 Mar 2024"),
        ("2024-03-14..2024-09-02", "between Mar and Sep 2024"),
        ("2001-01-01..2008-12-31", "between 2001 and 2008"),
        ("at=09:14", "09:14, date unknown"),
        ("..2024-03-14", "by 14 Mar 2024"),
        ("1931-01-01..", "1931 or later"),
        ("1931 until=1945", "1931–1945"),
        ("1914-08-05 until=1914-08-12", "5–12 Aug 1914"),
        ("1914-08-05 until=1918", "5 Aug 1914 – 1918"),
        ("", "date unknown"),
    ],
)
def test_dates_as_people_say_them(versions, when, words):
    assert dates(versions(SIGNED, when)) == [words]


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({}, "born moved sang ruled died"),
        ({"min_importance": 0}, "born moved sang ate ruled died"),
        ({"top": 2}, "born died"),
        ({"dated": True}, "born moved ruled died"),
        ({"about": "bo  lind"}, "moved sang"),
        ({"about": ["Lin", "Oslo"]}, "died"),
        ({"first": date(1940, 1, 1), "last": date(1960, 1, 1)}, "ruled"),
        ({"first": date(1960, 1, 1), "possibly": True}, "sang died"),
    ],
)
def test_selection(told, options, wanted):
    doc = told(
        "Ann was {born 1900}. Bo Lind {moved 1920 weight=.9} away. He {sang}. "
        "Ann {ate weight=.1}. Ann never {flew polarity=NEG weight=.1}. "
        "Ann {ruled 1931 until=1945}. Ann {died 1980} in Oslo."
    )
    assert heads(merge([doc], **options)) == wanted.split()


def test_bad_arguments(told):
    assert merge([]) == merge([told("Nothing.")]) == []
    with pytest.raises(TypeError, match="not str"):
        merge(["It rained."])
    with pytest.raises(ValueError, match="not annotated"):
        merge([spacy.blank("en")("It rained.")])
    with pytest.raises(ValueError, match="from 0 to 1"):
        merge([], 40)


def test_a_document_meets_few_others_however_alike_they_are(told):
    digest = digest_of(told(SIGNED % "2021-03-04"), Selection())
    assert 500 <= len(neighbours([digest] * 500)) <= 5000


def test_names_hide_folders_but_keep_ids():
    names = [r"C:\Users\ann\a.docx", "/home/ann/rows.csv:3", "2021/045", ""]
    assert short_names(names) == ["a.docx", "rows.csv:3", "2021/045", "document 4"]


def test_importing_the_package_needs_no_spacy():
    code = "import sys, spacy_torder; sys.exit(bool({'spacy', 'numpy'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_doubtful_mention_is_kept_out_of_its_leads_entry(told):
    source = to_source(told("The mill {exploded}. The {explosion} was loud. Bo {fled} from it."))
    lead = source.events[0].role.lead
    events = [replace(event, role=replace(event.role, lead=lead)) for event in source.events]
    doc = to_doc(replace(source, events=events))
    [entry] = doc._.chronology
    assert [span.text for span in entry.mentions] == ["exploded", "explosion"]
    assert heads(merge([doc], min_importance=0)) == ["exploded", "fled"]


@pytest.mark.parametrize(("when", "count"), [("2022-11-14", 1), ("", 2)])
def test_unlike_documents_share_an_event_only_on_its_date(told, when, count):
    texts = "Ann Voss sells maps, globes and charts", "Bo Lind insures shops against rare risks"
    assert len(merge(told(f"{text}. A pipe {{burst {when}}}.") for text in texts)) == count
