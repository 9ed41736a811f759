from datetime import date, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_torder.data.segment import blanked
from spacy_torder.readers.structure import find_structure


def segment_of(text, word, creation=None):
    return find_structure(text, creation).segment_at(text.index(word))


def prose(text):
    return " ".join(blanked(text, find_structure(text).masked).split())


@pytest.mark.parametrize(
    "header",
    [
        "-----Original Message-----\nFrom: Ann Lee [mailto:ann@example.org]\n"
        "Sent: Tuesday, March 2, 2021 4:05 PM\nTo: Bo\nSubject: RE: pump\n\n",
        "On Tue, Mar 2, 2021 at 4:05 PM Ann Lee <ann@example.org>\nwrote:\n> ",
        "Ann Lee <ann@example.org> wrote on 03/02/2021 04:05:00 PM:\n> ",
        "2021-03-02 16:05 GMT+01:00 Ann Lee <ann@example.org>:\n> ",
        "    Ann Lee\n    <ann@exam      To: Bo\n    ple.org>       Subject: pump\n"
        "    03/02/2021\n    04:05 PM\n\n",
        "From: | Ann Lee\nSent: | March 2, 2021 4:05 PM\nTo: | Bo\nSubject: | pump\n\n",
        "Ann Lee/Sales/Acme@ACME\n03/02/2021 04:05 PM\nTo: Bo\ncc:\nSubject: pump\n\n",
        "Ann Lee\n03/02/2021 04:05 PM\ncc: Bo\nSubject: pump\n\n",
        "---------- Forwarded message ---------\nFrom: Ann Lee <ann@example.org>\n"
        "Date: Tue, 2 Mar 2021 at 16:05\nSubject: pump\nTo: Bo\n\n",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_quoted_message_has_its_own_date(header, newline):
    text = f"It is mended.\n\n{header}It broke yesterday.".replace("\n", newline)
    quoted = segment_of(text, "broke", date(2021, 3, 9))
    assert (quoted.written, quoted.written_at) == (date(2021, 3, 2), time(16, 5))
    assert quoted.citation == "Ann Lee, 2021-03-02 16:05"
    assert segment_of(text, "mended") is None
    start = text.index("Ann")
    assert not find_structure(text).may_hold_event(start, start + 3)


@pytest.mark.parametrize(
    ("opening", "written"),
    [
        ("On 3 March 2021, Bob wrote:\n> ", date(2021, 3, 3)),
        ("On 3 March 2021, Bob wrote:\n", None),
        ("On 3 March 2021, the minister wrote:\n> ", None),
    ],
)
def test_a_day_and_a_name_open_a_message_only_above_quote_marks(opening, written):
    quoted = segment_of(f"It is mended.\n\n{opening}It broke yesterday.", "broke")
    assert (quoted and quoted.written) == written


def test_a_reply_below_a_quotation_is_the_newer_message():
    text = "On 2 Mar 2021 at 16:05, Ann wrote:\n> Has it broken?\n\nIt broke today."
    assert segment_of(text, "Has").written == date(2021, 3, 2)
    assert segment_of(text, "today") is None


@pytest.mark.parametrize("heading", ["### 2023-07-19", "**Wednesday, July 19**", "19 July 2023"])
def test_a_date_heading_dates_its_section(heading):
    text = (
        f"## Timeline\n\nAll times are in UTC.\n\n{heading}\n\n09:00 It broke.\n\n## Lessons\nTest."
    )
    log = segment_of(text, "broke", date(2023, 7, 25))
    assert (log.day, log.zone) == (date(2023, 7, 19), "Z")
    assert segment_of(text, "Test", date(2023, 7, 25)).day is None


def test_a_stated_default_day():
    text = "Unless noted, all events are on 21 October 2018.\n\n22:52 It broke."
    assert segment_of(text, "broke").day == date(2018, 10, 21)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("It *really* **broke**.", "It really broke ."),
        ("See [the log](https://example.org/2019/05/06/x) now", "See the log now"),
        ("See https://example.org/2019/05/06/x.", "See ."),
        ("It fell.[3][4] See [45]-[46].", "It fell. See [45]-[46]."),
        ("\x1b[32mIt broke\x1b[0m", "It broke"),
        ("Run:\n```sh\nkill 2019\n```\nDone", "Run: Done"),
        ("---\ntitle: Flood\ndate: 2024-03-14\n---\nIt rose.", "Flood It rose."),
        ("``It rose,'' he said, 2 * 3 * 4 <= a_b_c", "``It rose,'' he said, 2 * 3 * 4 <= a_b_c"),
    ],
)
def test_markup_is_masked_and_prose_is_not(text, words):
    assert prose(text) == words


def test_items_with_roman_numbers_open_sentences():
    text = "The terms were:\n(ii) rent was paid\n(iii) the roof was mended\niv) they left"
    starts = {text.index(number) for number in ("(ii)", "(iii)", "iv)")}
    assert starts <= {*find_structure(text).breaks}


PIECES = ["\n", "\r", "> ", "From: Ann", "To: Bo", "Sent: ", "3/2/21 4:05 PM", "# ", "**", "`", " "]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, "31 June", "1. ", "[a](b)", "---", "It rose."])))
def test_ranges_are_ordered_and_within_the_text(pieces):
    text = "".join(pieces)
    structure = find_structure(text, date(2021, 3, 9))
    extents = [(segment.start, segment.end) for segment in structure.segments]
    for ranges in (extents, structure.masked, structure.literals, structure.headers):
        edges = [0, *(edge for extent in ranges for edge in extent), len(text)]
        assert edges == sorted(edges)


LONG = "It went on for some time. " * 8


@pytest.mark.parametrize(
    ("numbers", "citations"),
    [
        ("1. 2. 45. 3. 5. 6.", "1 2 2 3 5 6"),
        ("[1] [2] [3] 3.1 3.2 4", "1 2 3 3.1 3.2 4"),
        ("1.1 1.2 2.1 2.2", "1.1 1.2 2.1 2.2"),
    ],
)
def test_paragraph_numbers_are_those_that_count_up(numbers, citations):
    text = "".join(f"{number} Part{n}. {LONG}\n\n" for n, number in enumerate(numbers.split()))
    cited = [segment_of(text, f"Part{n}").citation for n in range(len(numbers.split()))]
    assert cited == [f"¶ {number}" for number in citations.split()]


def test_an_annex_that_counts_again_is_cited_with_its_heading():
    main, annex = ("".join(f"{n}. {LONG}\n\n" for n in range(1, end)) for end in (6, 4))
    assert segment_of(f"{main}# Annex A\n\n{annex}End", "End").citation == "Annex A, ¶ 3"
