import pytest

from spacy_torder.papers.boguraev_ando import links


def test_pairs_within_a_distance(documents):
    def pairs(distance):
        return [(p.event.id, p.label) for p in links.candidate_pairs(documents[0], distance)]

    assert pairs(6) == [("e1", "NONE"), ("e2", "DURING")]
    assert pairs(5) == [("e2", "DURING")]


def test_baseline_links_only_the_closest_pair(documents):
    pairs = list(links.candidate_pairs(documents[0]))
    labels = links.closest_pair_baseline(pairs)
    assert labels == ["NONE", "IS_INCLUDED"]
    assert links.score_links(labels, pairs, typed=False).f == 100
    assert links.score_links(labels, pairs, typed=True).f == 0


def test_features_show_the_clause_that_parts_a_pair(documents):
    far, near = links.candidate_pairs(documents[0])
    assert "event-time covers second=that-clause" in set(links.segment_features(far))
    assert "event-time covers both=that-clause" in set(links.segment_features(near))
    assert "event-time middle word=on" in set(links.partition_features(near))


@pytest.mark.parametrize(("typed", "label"), [(True, "DURING"), (False, "LINKED")])
def test_classifier_labels_held_out_pairs(documents, typed, label):
    pairs = [pair for document in documents for pair in links.candidate_pairs(document)]
    assert links.classify_pairs(pairs, typed=typed, with_segments=True) == ["NONE", label] * 10
