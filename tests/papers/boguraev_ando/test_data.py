from spacy_torder.data.mention import Mention
from spacy_torder.data.source import Source
from spacy_torder.papers.boguraev_ando.data import signal_paragraphs, timebank_files


def test_test_documents_are_left_out(tmp_path):
    folder = tmp_path / "tempeval3/TBAQ-cleaned/TimeBank"
    folder.mkdir(parents=True)
    for name in ("wsj_0006", "NYT19980402.0453"):
        (folder / f"{name}.tml").touch()
    assert [path.stem for path in timebank_files(tmp_path)] == ["wsj_0006"]


def test_only_new_paragraphs_with_a_signal_are_kept():
    record = Source("a", "It rained.\n\nWe left after tea.", signals=[Mention("s1", 20, 25)])
    seen = set()
    excerpt = signal_paragraphs(record, seen)
    assert (excerpt.text, excerpt.signals) == ("We left after tea.", [Mention("s1", 8, 13)])
    assert signal_paragraphs(record, seen).signals == []
