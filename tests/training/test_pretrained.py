import numpy as np
import pytest
import spacy

from spacy_torder.training import pretrained

pytest.importorskip("transformers", reason="needs the train extra")

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
TEXT = "The mill opened in 1994, and closed after the river flooded it."


@pytest.fixture
def model(tmp_path):
    model = pretrained.build_pretrained_vectors(ENCODER, str(tmp_path))
    return model.initialize(X=[spacy.blank("en")(TEXT)])


def vectors(model, text):
    doc = spacy.blank("en")(text)
    return model.predict([doc])[0][[token.i for token in doc if not token.is_space]]


def test_every_dimension_has_one_spread(model):
    np.testing.assert_allclose(vectors(model, TEXT).std(axis=0), 0.5, atol=1e-3)


def test_rewrapping_changes_no_vector(model):
    assert np.array_equal(vectors(model, TEXT.replace(" in", "\n   in")), vectors(model, TEXT))


def test_a_text_is_encoded_once(model, monkeypatch):
    expected = vectors(model, TEXT)
    monkeypatch.delattr(pretrained, "_encode")
    assert np.array_equal(vectors(model, TEXT), expected)
    with pytest.raises(NameError):
        vectors(model, TEXT.replace("mill", "kiln"))
