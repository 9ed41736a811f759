import pytest


@pytest.fixture(scope="session")
def tok2vec():
    """The config of an encoder that is small enough to train in a test."""
    return {
        "@architectures": "spacy.HashEmbedCNN.v2",
        "width": 32,
        "depth": 1,
        "embed_size": 300,
        "window_size": 1,
        "maxout_pieces": 2,
        "subword_features": False,
        "pretrained_vectors": None,
    }
