import pytest
import spacy

from spacy_torder.papers.cheng_miyao.paths import branch_to_root, make_parser, shortest_path
from spacy_torder.papers.parser import PARSER

# Ann said it broke last week . Bo left
HEADS = [1, 1, 3, 1, 5, 3, 1, 8, 8]


@pytest.mark.parametrize(
    ("a", "b", "path"),
    [
        ((0, 1), (4, 6), ((0, 1), (5, 3, 1))),
        ((3, 4), (4, 6), ((3,), (5, 3))),
        ((3, 4), (7, 8), ((3, 1), (7, 8))),
    ],
    ids=["common ancestor", "one above the other", "two sentences"],
)
def test_shortest_path(a, b, path):
    assert shortest_path(branch_to_root(HEADS, *a), branch_to_root(HEADS, *b)) == path


def test_parse_skips_white_space_and_leaves_the_document_alone():
    pytest.importorskip(PARSER)
    doc = spacy.blank("en")("The ferry\n sank.\n\nDivers came.")
    parsed = make_parser(PARSER)(doc)
    assert [token.text for token in parsed if token.dep_ == "ROOT"] == ["sank", "came"]
    assert len(parsed) == 7
    assert not doc.has_annotation("DEP")


def test_missing_parser_says_how_to_get_it():
    with pytest.raises(ValueError, match="spacy download no_such_parser"):
        make_parser("no_such_parser")(spacy.blank("en")("It sank."))
