import numpy as np
from scipy.sparse import csr_array

from spacy_torder.papers.boguraev_ando.rrm import COST, FeatureIndex, classify, train


def test_weights_minimise_the_robust_loss():
    random = np.random.default_rng(0)
    x = random.normal(size=(120, 4)).astype(np.float32)
    y = np.sign(x[:, :1])
    # An outlier, whose margin lies on the linear part of the loss.
    x[0], y[0] = (8, 0, 0, 0), -1
    weights = train(csr_array(x), y, passes=60)
    margins = y * (x @ weights)
    assert margins.min() < -1 and margins.max() > 1
    gradient = weights - COST * x.T @ (y * np.clip(1 - margins, 0, 2))
    assert np.abs(gradient).max() < 1e-3


def test_no_fold_learns_from_its_own_labels():
    # Only fold 0 says that "odd" means b, so fold 0 itself must get it wrong.
    examples = [["bias", "odd"]] * 20 + [["bias"]] * 20 + [["bias", "odd"]]
    labels = dict(enumerate("b" * 20 + "a" * 20))
    found = classify(FeatureIndex().matrix(examples), labels, [0] * 20 + [1] * 21)
    assert found[:20] == ["a"] * 20
    assert found[-1] == "b"
