from spacy_torder.papers.boguraev_ando.scores import Found, score_mentions


def test_strict_sloppy_and_typed_matches():
    gold = [Found("d", 0, 9, "DATE"), Found("d", 20, 25, "TIME")]
    found = [Found("d", 4, 9, "DATE"), Found("d", 20, 25, "DATE"), Found("other", 0, 9, "DATE")]
    assert score_mentions(found, gold, typed=False).f == 40
    assert score_mentions(found, gold, typed=False, sloppy=True).f == 80
    assert score_mentions(found, gold, typed=True).f == 0
    assert score_mentions(found, gold, typed=True, sloppy=True).recall == 50
