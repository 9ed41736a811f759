"""Let a teacher label the silver texts, so that the small encoder can learn from it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..data.mention import Mention
from ..data.source import Source
from ..extensions.groups import mentions_of
from ..extensions.links import ASKED, TLINKS, placed_links, store_links
from ..extensions.source import to_source
from ..extensions.storage import EVENTS, GIVEN
from .corpora import Corpora
from .induced import induced_torders
from .splits import DENSE_TEST, check_no_leak

#: Below this chance, an anchor is more likely to teach a mistake.
_MIN_ANCHOR_SCORE = 0.4
_FINITE = ("PAST", "PRESENT", "FUTURE")


def unlabelled_silver(corpora: Corpora) -> list[Source]:
    records = [record for record in corpora.silver() if record.name not in corpora.model_anchors]
    check_no_leak(records, [*corpora.platinum(), *map(corpora.find, DENSE_TEST)])
    return records


def taught(teacher: Language, records: Iterable[Source]) -> Iterator[Source]:
    """Yield each record with the teacher's labels in place of its own."""
    for record in records:
        doc = teacher.make_doc(record.text)
        doc._.dct = record.dct
        # The inducer would free the encoder's output, which the second question needs.
        doc = teacher(doc, disable=["torder_inducer"])
        _label_start_points(teacher.get_pipe("torder_relations"), doc)
        labelled = to_source(doc)
        events = [_as_label(event) for event in labelled.events or ()]
        labelled = replace(labelled, name=record.name, events=events)
        labelled.other_links["torder"] = induced_torders(labelled)
        yield labelled


def _as_label(event: Mention) -> Mention:
    anchor = event.anchor if (event.anchor_score or 0) >= _MIN_ANCHOR_SCORE else None
    return replace(event, anchor=anchor, anchor_score=None, anchor_evidence=())


def _label_start_points(relations: Any, doc: Doc) -> None:
    """Add MATRES labels to the linked pairs of finite verbs, which is what MATRES labels."""
    events = mentions_of(doc, EVENTS).items()
    verbs = {place: span for place, span in events if span._.event.tense in _FINITE}
    links = placed_links(doc, TLINKS, verbs)
    store_links(doc, [link for link in links if link[1]], ASKED, GIVEN)
    (answers,) = relations.predict([doc])
    store_links(doc, answers.get("matres", ()), "matres", GIVEN)
