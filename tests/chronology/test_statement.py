import re

import pytest
import spacy

from spacy_torder import merge
from spacy_torder.chronology.cut import Cut
from spacy_torder.chronology.prose import Prose
from spacy_torder.chronology.statement import mended, with_main_clause, worded
from spacy_torder.readers.structure import find_structure
from spacy_torder.writers.phrases import describe_entry

EVENT = re.compile(r"joining|said|asked|found|went|signed|bought(?= rope)|lost(?= the)|\w+\W*$")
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
    "It was sold in 2015.{The yard closed}.": "The yard closed",
    "It was sent to Washington, D.C. {The bolt failed}.": "The bolt failed",
    "{The level was 4 g/l}. Then it fell.": "The level was 4 g/l",
    "The pump shook and soon {stopped}.": "The pump soon stopped",
    "The firm grew and {in 2015 retired}.": "The firm retired",
    "The firm grew; bought a mill; and {failed}.": "The firm failed",
    "I am told that {Bo left}.": "I am told that Bo left",
    "{Ann asked the bank} to pay Bo, and left.": "Ann asked the bank to pay Bo",
    "{A deed signed} on Monday by the owner.": "A deed signed on Monday by the owner",
    "Releases of rope and {tar were published}.": "Releases of rope and tar were published",
    "{Ann found a mass associated} with pain.": "Ann found a mass associated with pain",
    "{Ann found a tool that}:\n\nWorks.": "Ann found a tool",
    "Ann was tried and {fined}.": "Ann … fined",
    "Ann left when Bo, the cook, {resigned}.": "Ann left when Bo, the cook, resigned",
    "{He} fell when {his ladder broke}.": "his ladder broke",
    "During {the night thieves entered}.": "During the night thieves entered",
    "{After the king abdicated}, Bo ruled.": "the king abdicated",
    "{Ann found that the man, who fled}, had lied.": "Ann found that the man, who fled, had lied",
    "{Ann bought rope, tar}, nails and paint.": "Ann bought rope, tar, nails and paint",
    "Node pool-...-{9 stopped}.": "pool-...-9 stopped",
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
    "Ann won the cup and {retired}.": "Ann retired",
    "On the day of {the crash, she bought fuel}.": "On the day of the crash, she bought fuel",
    "{Ann went to the clinic which,} in its way, helps.": "Ann went to the clinic",
    "{Ann signed a note stating} that Bo had paid.": "Ann signed a note stating that Bo had paid",
    "{Ann was dropped from the team due} to a row.": "Ann was dropped from the team due to a row",
    "Ann wrote that when {Bo came he left}.": "when Bo came he left",
    "It rained; and no plan was made for {the trip, which failed}.": (
        "no plan was made for the trip, which failed"
    ),
    "{Ann met the men whose land we} crossed.": "Ann met the men whose land we crossed",
    "It fell.The pump was {stopped.Review of it went} on.": "Review of it went on",
    "Then {json.Marshal failed}.": "json.Marshal failed",
    "After {the 1871 fire it was rebuilt}.": "After the 1871 fire it was rebuilt",
    "{NOTES ON THE MILL\nThe wheel broke}.": "The wheel broke",
    "{Ann lost the} key--I have the spare.": "Ann lost the key",
    "Notes:\n\n        {* Ann lost the key}": "Ann lost the key",
    "{Ann met Dr}. Lind on the pier.": "Ann met Dr. Lind",
}


@pytest.mark.parametrize(("marked", "wanted"), CASES.items())
def test_a_cut_is_mended(marked, wanted):
    text = re.sub("[{}]", "", marked)
    edges = [match.start() - n for n, match in enumerate(re.finditer("[{}]", marked))]
    pieces = list(zip(edges[::2], edges[1::2], strict=True))
    prose, clause = Prose(text, find_structure(text)), pieces[-1]
    word = EVENT.search(text, *clause)
    assert worded(prose, mended(prose, Cut(pieces, word.span()))) == wanted


@pytest.mark.parametrize(
    ("marked", "wanted"),
    [
        ("Ann {made 2021} her {debut 2021 weight=.7}.", ["Ann made her debut"]),
        ("Ann {left 2020} home and Bo {sued 2021} her.", ["Ann left home", "Bo sued her"]),
        ("Ann {left 2020} and {sued 2020 weight=.7}.", ["Ann left and sued"]),
        ("Ann {left 2020} in 2020 and was {sued 2021}.", ["Ann left in 2020", "Ann was sued"]),
        (
            "Ann, who {died 2020} at home, was {born 1950} in Leeds.",
            ["Ann, who died at home, was born in Leeds", "Ann, who died at home"],
        ),
        ("Ann {left 2020} home; the bank {sued}.", ["Ann left home", "the bank sued"]),
    ],
)
def test_no_line_repeats_another(told, marked, wanted):
    doc = told(marked)
    assert [entry.text for entry in doc._.chronology] == wanted
    assert [entry.text for entry in merge([doc], top=9)] == wanted
    assert [len(entry.mentions) for entry in merge([doc], min_importance=0)] == [1, 1]


@pytest.mark.parametrize(
    ("before", "marked", "wanted"),
    [
        ("In 1920, Bo Lind bought a farm.", "He {left}.", "He [Bo Lind] left"),
        ("The patient had a cough. She slept.", "She {left}.", "She [the patient] left"),
        ("The Tenancy Tribunal met.", "It {ruled}.", "It [the Tenancy Tribunal] ruled"),
        ("History: A man with asthma had a cough.", "He {left}.", "He [a man] left"),
        ("Ann and Bo were tried.", "They {left}.", "They [Ann and Bo] left"),
        (
            "Then Lind sang. Lind won. Lind rose. His aunt Vera Voss clapped.",
            "He {left}.",
            "He left",
        ),
        ("So Lind sang. Lind won. Lind rose. His book was read.", "He {left}.", "He [Lind] left"),
        (
            "Bo Lind (born 1950) is a cook. His inn hired Cy Voss.",
            "He {left}.",
            "He [Bo Lind] left",
        ),
        # Any doubt leaves the pronoun alone.
        ("Bo Lind met Cy Voss.", "He {left}.", "He left"),
        ("The pilot slept.", "She {called} the pilot.", "She called the pilot"),
        ("Mrs Lind bought a farm.", "He {left}.", "He left"),
        ("Cy Voss sued him.", "He {left}.", "He left"),
        ("The pilot took off. The controller watched.", "She {left}.", "She left"),
        ("The history of the patient was long.", "She {left}.", "She left"),
        ("Then Glasgow Coma Scale was 9.", "He {left}.", "He left"),
        ("Mother had a fever.", "She {left}.", "She left"),
        ("Plate was removed.", "She {left}.", "She left"),
        ("We live in New Averil. New Averil grew.", "He {left}.", "He left"),
        ("The Tenancy Tribunal met.", "It was {decided}.", "It was decided"),
        ('Bo Lind spoke. "We won.', 'He {left}."', "He left"),
    ],
)
def test_a_pronoun_is_explained_where_the_text_leaves_no_doubt(told, before, marked, wanted):
    [entry] = told(f"{before} {marked}")._.chronology
    assert entry.text == wanted


@pytest.mark.parametrize(
    "aside",
    [
        "Bridge {reopens 2024-05} after flood\n\n",
        "# The bridge {reopens 2024-05}\n\n",
        "Bo spoke.\n\nThe {decision} of the Tenancy Tribunal\n\n",
        "Statement\n\n{Dated 2023-09-20} 20 September 2023\n\n",
        "The {arrests}. ",
        "It was an easy {call}. ",
        "Bo spoke.\nLast Medical {Exam 2020}: none\n\n",
    ],
)
def test_headings_stamps_and_fragments_are_no_entries(told, aside):
    doc = told(aside + "Traffic {returned 2024-05-14} to the bridge.")
    assert [entry.text for entry in doc._.chronology] == ["Traffic returned to the bridge"]
    assert sum(len(entry.mentions) for entry in merge([doc], min_importance=0)) == 2


def test_a_heading_is_an_entry_if_it_is_all_there_is_or_a_dated_item(told):
    assert len(told("Bridge {reopens 2024-05} after flood\n\nSee the map.")._.chronology) == 1
    diary = "Diary\n\n## 3 May 2021: Ann {signs 2021-05-03}\n\nBo {left 2021-05-04} for Oslo."
    assert len(told(diary)._.chronology) == 2


def test_a_life_span_gives_a_birth_and_a_death(told):
    lead = "Ann Voss (4 May {1901 weight=.1} – {1980 weight=.1}) was a painter. "
    doc = told(lead + "In Oslo she {sang 1930} and she {taught 1950}.")
    assert [(describe_entry(entry), entry.text) for entry in merge([doc], top=2)] == [
        ("4 May 1901", "Ann Voss [born]"),
        ("1980", "Ann Voss [died]"),
    ]
    born, _ = told(lead + "She was {born 1901} in Oslo.")._.chronology
    assert (describe_entry(born), len(born.mentions)) == ("4 May 1901", 2)
    assert born.text == "She [Ann Voss] was born in Oslo"


def test_the_pipeline_finds_a_life_span_but_not_in_that_of_a_war():
    nlp = spacy.load("en_torder")
    text = "%s (4 May 1901 – 2 June 1980) was a legend. He is remembered in Oslo."
    life, war = ([e.text for e in nlp(text % n)._.chronology] for n in ("Bo Lind", "The Cod War"))
    assert {"Bo Lind [born]", "Bo Lind [died]"} <= set(life)
    assert not any("[died]" in words for words in war)


@pytest.mark.parametrize("opening", ["As we agreed at dinner", "In the second engine test"])
def test_what_only_leads_up_to_a_clause_gets_that_clause(opening):
    text = f"{opening}, the pump was replaced, and all was well."
    prose, size = Prose(text, find_structure(text)), len(opening)
    cut = Cut([(0, size)], (size - 4, size))
    pieces = with_main_clause(prose, cut, mended(prose, cut))
    assert worded(prose, pieces) == f"{opening}, the pump was replaced"


def test_a_paragraphs_bare_number_is_left_out():
    filler = "Its terms were the usual ones for such a lease in that town at the time. " * 3
    text = "\n\n".join(f"{number} The lease was renewed. {filler}" for number in (1, 2, 3))
    start, word = text.index("2 The"), text.index("renewed", text.index("2 The"))
    prose, event = Prose(text, find_structure(text)), (word, word + len("renewed"))
    assert worded(prose, mended(prose, Cut([(start, event[1])], event))) == "The lease was renewed"


def test_one_word_is_an_entry_only_at_a_time_of_its_own(told):
    doc = told("Ann {left 2020}.\n\n{Agreed 2020}.\n\n{Resolved 2020-05-03 at=09:14}.")
    assert [entry.text for entry in doc._.chronology] == ["Ann left", "Resolved"]


def test_a_long_quotation_is_broken_off_and_stays_one():
    text = 'Ann said, "We lost the mill, ' + "and the barn, " * 9 + 'in one night."'
    prose = Prose(text, find_structure(text))
    assert worded(prose, [(0, text.index(", and"))]) == 'Ann said, "We lost the mill …"'


def test_a_participle_keeps_the_date_that_is_not_the_entrys():
    text = "Ann lost the permit issued on 1 April."
    cut = Cut([(0, text.index(" on"))], (4, 8), times=[(text.index("1"), len(text) - 1)])
    prose = Prose(text, find_structure(text))
    assert worded(prose, mended(prose, cut)) == text[:-1]


def test_a_date_stays_where_the_word_before_it_needs_one():
    text = "Ann is away starting Friday."
    friday = [(text.index("Friday"), len(text) - 1)]
    prose = Prose(text, find_structure(text))
    cut = Cut([(0, friday[0][1])], (7, 11), friday, friday)
    assert worded(prose, mended(prose, cut)) == text[:-1]
