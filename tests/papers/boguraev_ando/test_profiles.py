from spacy_torder.papers.boguraev_ando.profiles import learn_profiles


def test_words_of_like_contexts_get_like_profiles(sentence_of):
    uses = [("a", "flood", "occurred"), ("a", "quake", "occurred"), ("my", "cat", "slept")] * 2
    sentences = [sentence_of(f"{a}/DT/det/1 {b}/NN/nsubj/2 {c}/VBD/ROOT/2") for a, b, c in uses]
    profiles = learn_profiles(sentences, dimensions=4)
    flood, quake, cat = profiles.of(sentence[1] for sentence in sentences[:3])
    assert flood @ quake > flood @ cat + 1
    assert not profiles.of(sentence_of("unseen/JJ/ROOT/0")).any()
