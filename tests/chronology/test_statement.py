import re

import pytest

from spacy_torder import merge
from spacy_torder.chronology.prose import Prose
from spacy_torder.chronology.statement import Cut, mended, worded
from spacy_torder.readers.structure import find_structure

# The braces are the model's cuts.
CASES = {
    "The {fine rose to 5}% in all.": "The fine rose to 5%",
    "Then ${40 was paid}.": "$40 was paid",
    "{Ann met the chief (CEO}) there.": "Ann met the chief (CEO) there",
    '{Ann called it "a grave error}," and left.': 'Ann called it "a grave error"',
    '"{We lost," Ann said}.': "We lost, Ann said",
    "{Ann joined the} Royal Navy in spring.": "Ann joined the Royal Navy",
    "{Ann joined the Royal} Navy, and left.": "Ann joined the Royal Navy",
    "{Ann}, a clerk, {left the firm} after a row.": "Ann left the firm",
    "{Bo} allegedly {stole the car}.": "Bo allegedly stole the car",
    "{Bo} did not stop and {pay}.": "Bo did not stop and pay",
    "{Bo} did not stop, but {drove on}.": "Bo drove on",
    "{Bo} is due to {appear in court}.": "Bo is due to appear in court",
    "Police allege that {Bo stole it}.": "Police allege that Bo stole it",
    "Allegedly, {Bo stole it}.": "Allegedly, Bo stole it",
    "{Bo stole it}, prosecutors allege.": "Bo stole it, prosecutors allege",
    "Cy denied it. In May, {Bo left}.": "Bo left",
    "{Ann read [the **memo**](https://example.org/a)}.": "Ann read the memo",
    "{The court heard F}. Then it rose.": "The court heard F.",
    "{The alarm rang}\n\nsee below": "The alarm rang",
    "Bo could not sleep after {the crash}.": "the crash",
    "Bo submitted that {Cy had lied}.": "Bo submitted that Cy had lied",
    "Ann left, {and Bo wept}.": "Bo wept",
    "Ann thanked Bo, {who had paid}.": "Ann thanked Bo, who had paid",
    "When {it rained, we left}.": "When it rained, we left",
    "Prime {Minister Voss resigned}.": "Prime Minister Voss resigned",
    "Nothing broke and {the ship sailed}.": "the ship sailed",
    "No one fell and {the ship sailed}.": "the ship sailed",
    "{He} won twice before {joining Norhaven}.": "He won twice before joining Norhaven",
    "{The bank said the deal} would help, and left.": "The bank said the deal would help",
    "{Ann joined Norhaven}.On Monday she left.": "Ann joined Norhaven",
    "Ann won the cup and {retired}.": "Ann won the cup and retired",
    "On the day of {the crash, she bought fuel}.": "On the day of the crash, she bought fuel",
    "{Ann met Dr}. Lind on the pier.": "Ann met Dr. Lind",
}


@pytest.mark.parametrize(("marked", "wanted"), CASES.items())
def test_a_cut_is_mended(marked, wanted):
    text = re.sub("[{}]", "", marked)
    edges = [match.start() - n for n, match in enumerate(re.finditer("[{}]", marked))]
    pieces = list(zip(edges[::2], edges[1::2], strict=True))
    prose, clause = Prose(text, find_structure(text)), pieces[-1]
    word = re.compile(r"joining|said|\w+\W*$").search(text, *clause)
    assert worded(prose, mended(prose, Cut(pieces, word.span())), word.start()) == wanted


@pytest.mark.parametrize(
    ("marked", "wanted"),
    [
        ("Ann {made 2021} her {debut 2021 weight=.7}.", ["Ann made her debut"]),
        ("Ann {left 2020} home and Bo {sued 2021} her.", ["Ann left home", "Bo sued her"]),
        ("Ann {left 2020} and {sued 2020 weight=.7}.", ["Ann left and sued"]),
        ("Ann {left 2020} home; the bank {sued}.", ["Ann left home", "the bank sued"]),
    ],
)
def test_no_line_repeats_another(told, marked, wanted):
    doc = told(marked)
    assert [entry.text for entry in doc._.chronology] == wanted
    assert [entry.text for entry in merge([doc], top=9)] == wanted
    assert [len(entry.mentions) for entry in merge([doc], min_importance=0)] == [1, 1]
