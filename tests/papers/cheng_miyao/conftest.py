import pytest

from spacy_torder import Anchor, Timex
from spacy_torder.data.link import Link
from spacy_torder.data.mention import Mention
from spacy_torder.data.source import Source
from spacy_torder.papers.cheng_miyao import data
from spacy_torder.timex.periods import anchor_of

TEXT = "The pump failed on Monday because a pipe burst in 2019. It will restart soon."


def mention(word, label, **values):
    return Mention(word, TEXT.index(word), TEXT.index(word) + len(word), label, **values)


@pytest.fixture
def record():
    """A document with its dense pairs under each scheme."""
    anchors = {
        "failed": "2021-03-08",
        "burst": "after 2019-01-01 before 2019-12-31",
        "restart": "after 2021-03-10",
    }
    times = {"Monday": "2021-03-08", "2019": "2019", "soon": "FUTURE_REF"}
    links = [
        Link("failed", None, "BEFORE"),
        Link("burst", None, "BEFORE"),
        Link("restart", None, "VAGUE"),
        Link("failed", "Monday", "IS_INCLUDED"),
        Link("Monday", "burst", "AFTER"),
        Link("burst", "2019", "IS_INCLUDED"),
        Link("restart", "soon", "VAGUE"),
        Link("failed", "burst", "AFTER"),
        Link("burst", "restart", "BEFORE"),
        Link("Monday", "2019", "AFTER"),
    ]
    plain = Source(
        "pump",
        TEXT,
        "2021-03-10",
        events=[mention(w, "OCCURRENCE", anchor=Anchor.parse(a)) for w, a in anchors.items()],
        timexes=[mention(w, "DATE", timex=Timex(v), anchor=anchor_of(v)) for w, v in times.items()],
        links=links,
    )
    released = [
        *links[:2],
        Link("burst", "2019", "OVERLAP"),
        Link("burst", "lost", "AFTER"),
        links[7],
    ]
    return data.with_schemes(plain, released)
