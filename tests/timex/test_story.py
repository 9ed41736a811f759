from datetime import date

import pytest

from spacy_torder.timex.tagging import tag

CREATION = date(2023, 6, 14)
SIEGE = "The siege began on 3 March 1811. The walls were breached on 9 April 1811. "


def value_of(words, text, creation=CREATION):
    return next(m.timex.value for m in tag(text, creation) if words in text[m.start : m.end])


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (SIEGE + "A 2004 study counted the dead. The town fell on 2 May.", "1811-05-02"),
        (SIEGE + 'The general wrote: "I leave tomorrow." The town fell on 2 May.', "1811-05-02"),
        (SIEGE + '"We will hold out until 2 May," the general wrote.', "1811-05-02"),
        (SIEGE + "The fort is a museum today. The town fell on 2 May.", "1811-05-02"),
        (SIEGE + "The war lasted until 1814. The town fell on 2 May.", "1811-05-02"),
        (
            SIEGE + "The gate was rebuilt in 1920. The town fell on 2 May. In June 1811 it burned.",
            "1811-05-02",
        ),
        (SIEGE + "Winter came early, in November. The town fell on 2 May.", "1812-05-02"),
        (SIEGE + "Two years later the army returned. The town fell on 2 May.", "1813-05-02"),
        ("The army crossed in May 218 BC. It won in December. It rested on 2 May.", "BC0217-05-02"),
        (SIEGE + "A new wall will open on 2 May.", "2024-05-02"),
        (
            SIEGE + "It held until the fall of the port in June 1812. It rained on 2 May.",
            "1811-05-02",
        ),
        (
            SIEGE + "Only 90 died, down from a high of 400 in June 1809. It fell on 2 May.",
            "1811-05-02",
        ),
        (
            "On 29 January 2015 it upheld the decision of 16 March 2014. She sued on 2 May.",
            "2015-05-02",
        ),
        (
            "Ada Voss, who died on 2 May, made nine films in 1932 and more in June 1940.",
            "2023-05-02",
        ),
        ("Ada Voss died on 2 May. She was born in 1931. In 1950 she left Graz.", "2023-05-02"),
    ],
)
def test_the_year_of_a_bare_date(text, value):
    assert value_of("2 May", text) == value


def test_a_later_date_gives_the_year_if_there_is_no_creation_date():
    assert value_of("2 May", "It sailed on 2 May. It sank on 9 July 1702.", None) == "1702-05-02"


def test_a_quoted_relative_date_counts_from_the_story():
    text = SIEGE + 'On 2 May 1811 the general wrote: "I leave tomorrow." In 1812 he was back.'
    assert value_of("tomorrow", text) == "1811-05-03"


SEASONS = "It won on 3 June 2015.\n\n2016: retirement\n\nIt won on 24 January 2016. "


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (SEASONS + "It had beaten the 2015 World Champion. It lost on 2 May.", "2016-05-02"),
        (SEASONS + "In March 2017 it was sold. It died on 2 May.", "2017-05-02"),
        (
            "Spain sold it in 1899. Japan took it in 1914 and lost it in 1944, after a battle on "
            "2 May. It was a colony in 1696.",
            "1944-05-02",
        ),
        (
            "You will see what I have said today.\n\nThe worst day of 2021\n\nIt burst on 2 May.",
            "2021-05-02",
        ),
        (
            "I will say so today.\n\nThe best of 2021\n\nIt was dry.\n\nNews\n\nIt burst on 2 May.",
            "2023-05-02",
        ),
    ],
)
def test_a_heading_or_a_sentence_gives_its_year(text, value):
    assert value_of("2 May", text) == value


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("One lazy Saturday afternoon in May, it burst.", "XXXX-WXX-6TAF"),
        ("It burst on a Saturday.", "XXXX-WXX-6"),
        ("He said so in a Saturday statement.", "2023-06-10"),
    ],
)
def test_some_saturday_has_no_date(text, value):
    assert value_of("Saturday", text) == value
