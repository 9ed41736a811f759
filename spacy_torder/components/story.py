"""The `torder_story` component."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..data.proposals import Proposal
from ..extensions.dct import creation_date
from ..extensions.gold import chronicle_of
from ..extensions.groups import mentions_of
from ..extensions.storage import EVENTS, TIMEXES
from ..extensions.structure import structure_of
from ..models.arrays import Floats
from ..models.head import HeadModel
from ..models.layout import layout_of
from ..models.proposed import story_proposals
from ..models.story.answers import Answers
from ..models.story.chapters import Chapter, Story
from ..models.story.features import features_of
from ..models.story.imitation import imitate
from ..models.story.lessons import implied_chronicle
from ..models.story.logits import count_logits
from ..models.story.proposals import propose
from ..models.story.times import story_times
from ..scoring.chronologies import score_chronologies
from .head import Head, Lesson, listener_config

_LABELS_SHARE, _TEACHER_SHARE = 0.4, 0.7


@Language.factory(
    "torder_story",
    requires=["doc.spans", "span._.timex"],
    default_config={
        "model": listener_config(
            "spacy_torder.StoryNetwork.v1", word_width=384, width=192, dropout=0.25
        ),
        "loss_weight": 1.5,
    },
    default_score_weights={"chronology_f": 1.0, "window_right": 0.0, "entry_order": 0.0},
)
def make_story(nlp: Language, name: str, model: HeadModel, loss_weight: float) -> "StoryHead":
    return StoryHead(nlp.vocab, model, name, loss_weight=loss_weight, scorer=score_chronologies)


class StoryHead(Head):
    """Reads the document as a whole, and proposes for each event what it is measured from, its
    clock, its order, its other mentions, how much it matters, and the words that state it.

    Sets no extension itself: `torder_inducer` decides between the proposals.
    """

    #: A head whose answers it learns besides the labels.
    teacher: Head | None = None

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None
    ) -> None:
        self.cfg["version"] = 1
        self.initialize_encoder(list(get_examples()))

    def predict(self, docs: Iterable[Doc]) -> list[list[Proposal]]:
        return [list(self._propose(doc)) for doc in docs]

    def set_annotations(self, docs: Iterable[Doc], scores: Sequence[list[Proposal]]) -> None:
        for doc, proposals in zip(docs, scores, strict=True):
            story_proposals[doc] = dict(zip(mentions_of(doc, EVENTS), proposals, strict=False))

    def lesson(self, example: Example) -> Lesson:
        doc, reference = example.predicted, example.reference
        chronicle = chronicle_of(reference) or implied_chronicle(reference)
        times_of = doc if TIMEXES in doc.spans else reference
        chapters = list(chapters_of(doc, events_of=reference, times_of=times_of))
        query = [(chapter.words, features_of(chapter)) for chapter in chapters]
        ends = np.cumsum([0, *map(count_logits, chapters)])
        taught = self.teacher.logits(doc, query) if self.teacher and query else None
        shares = (1,) if taught is None else (_LABELS_SHARE, _TEACHER_SHARE)

        def grade(logits: Floats) -> tuple[float, Floats]:
            total, gradient = 0.0, np.zeros_like(logits)
            for chapter, start, end in zip(chapters, ends, ends[1:], strict=False):
                own = logits[start:end, 0]
                grades = [Answers(chapter, chronicle).grade(own)]
                if taught is not None:
                    grades.append(imitate(own, taught[start:end, 0], chapter))
                for share, (loss, d_own) in zip(shares, grades, strict=True):
                    total += share * loss
                    gradient[start:end, 0] += share * d_own
            return total, gradient

        return query, ends[-1], grade

    def _propose(self, doc: Doc) -> Iterator[Proposal]:
        chapters = list(chapters_of(doc, events_of=doc, times_of=doc))
        for chapter in chapters:
            logits = self.logits(doc, [(chapter.words, features_of(chapter))])
            yield from propose(chapter, logits[:, 0])


def chapters_of(doc: Doc, *, events_of: Doc, times_of: Doc) -> Iterator[Chapter]:
    if not len(layout := layout_of(doc)):
        return iter(())
    events = [place[1:] for place in mentions_of(events_of, EVENTS)]
    times = list(story_times(times_of))
    return Story(layout, structure_of(doc), events, times, creation_date(doc)).chapters()
