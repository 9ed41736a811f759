import pytest
import spacy


@pytest.fixture(scope="session", params=["rules", "en_torder"])
def nlp(request):
    """Rules alone, and the shipped pipeline as far as its time expressions."""
    if request.param == "en_torder":
        later = ["torder_relations", "torder_anchors", "torder_story", "torder_inducer"]
        return spacy.load("en_torder", exclude=later)
    nlp = spacy.blank("en")
    nlp.add_pipe("torder_timex")
    return nlp
