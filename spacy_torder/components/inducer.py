"""The `torder_inducer` component."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.training import Example

from ..data.proposals import AnchorGuess, ClockGuess, Proposal
from ..data.role import Role
from ..decode.decoder import Decision, decode
from ..extensions import register_extensions
from ..extensions.begins import clock_at, store_clock, store_window
from ..extensions.groups import follow_tokens, mentions_of
from ..extensions.links import TLINKS, has_given_links
from ..extensions.roles import store_role, store_sequence
from ..extensions.storage import EVENTS, FOUND, Key, Place, erase
from ..extensions.values import fill_at, fill_evidence, is_given, value_at
from ..models.anchors.calibration import calibrated
from ..models.clocks import attach_clocks
from ..models.layout import forget_layout, layout_of
from ..models.proposed import anchor_guesses, story_proposals
from ..models.story.times import story_times
from ..models.vectors import token_vectors
from ..order.axis import minutes_of
from ..scoring.torders import score_torders

_TRANSFORMER_OUTPUT: Key = ("._.", "trf_data", None, None)
_DECIDED = ("clock", "counted_clock", "window", "rank", "role")


@Language.factory(
    "torder_inducer",
    assigns=[
        "span._.window",
        "span._.clock",
        "doc._.torders",
        "doc._.timeline",
        "doc._.chronology",
    ],
    default_config={"confidence": 0.9, "anchor_calibration": [1.0, 0.0]},
    default_score_weights={"torder_accuracy": 0.0},
)
def make_inducer(
    nlp: Language, name: str, confidence: float, anchor_calibration: list[float]
) -> "Inducer":
    if not 0 < confidence <= 1:
        raise ValueError(f"'confidence' is a chance above 0 and up to 1, not {confidence}.")
    return Inducer(name, confidence, anchor_calibration)


class Inducer(Pipe):
    """Ends the pipeline: decides between the heads' proposals, and frees the encoder's output.

    Sets `span._.window` and `span._.clock`, and settles `span._.anchor`. `doc._.torders`,
    `doc._.timeline` and `doc._.chronology` follow from those whenever they are read.

    >>> doc = nlp("It closed in 2016. It opened in 2009.")
    >>> [(a.text, label, b.text) for a, b, label in doc._.torders][1]
    ('closed', 'AFTER', 'opened')

    confidence: the chance with which a window holds. A lower one gives narrower windows.
    anchor_calibration: fitted at export, so that `anchor_score` is a chance.
    """

    def __init__(self, name: str, confidence: float, anchor_calibration: Sequence[float]) -> None:
        register_extensions()
        self.name, self.confidence, self.anchor_calibration = name, confidence, anchor_calibration

    def __call__(self, doc: Doc) -> Doc:
        register_extensions()
        for name in _DECIDED:
            erase(doc, group=EVENTS, name=name, origin=FOUND)
        proposals = proposals_for(doc)
        decisions = decode(list(proposals.values()), self.confidence)
        for event, decision in zip(proposals, decisions, strict=True):
            store_window(doc, event, decision.window)
            if clock := decision.clock:
                store_clock(doc, event, clock.evidence, clock.day, clock.time)
        if any(proposal.begins for proposal in proposals.values()):
            self._store_story(doc, proposals, decisions)
        follow_tokens(doc)
        for scratch in (token_vectors, anchor_guesses, story_proposals):
            scratch.pop(doc, None)
        forget_layout(doc)
        if Doc.has_extension("trf_data"):
            doc.user_data.pop(_TRANSFORMER_OUTPUT, None)
        return doc

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return score_torders(examples)

    def _store_story(
        self, doc: Doc, proposals: dict[Place, Proposal], decisions: Sequence[Decision]
    ) -> None:
        events = list(proposals)
        for (event, proposal), decision in zip(proposals.items(), decisions, strict=True):
            if not proposal.is_given:
                chance, anchor, evidence = decision.anchor
                score = round(calibrated(chance, *self.anchor_calibration), 3)
                fill_at(doc, event, "anchor", anchor)
                fill_at(doc, event, "score", score if anchor else None)
                fill_evidence(doc, event, sorted(set(evidence)) if anchor else ())
            role = Role(
                round(decision.importance, 3),
                events[decision.lead][1:],
                proposal.statement,
                proposal.signature,
                tuple((events[gap.base][1:], gap.days) for gap in decision.gaps),
            )
            store_role(doc, event, role)
        if not has_given_links(doc, TLINKS):
            ranks = {event: d.rank for event, d in zip(events, decisions, strict=True)}
            store_sequence(doc, sorted(events, key=ranks.__getitem__))


def proposals_for(doc: Doc) -> dict[Place, Proposal]:
    """Join what the heads that ran have proposed with the anchors that a user set."""
    events = list(mentions_of(doc, EVENTS))
    guesses, story = anchor_guesses.get(doc, {}), story_proposals.get(doc, {})
    if list(story) != events:
        story = {}
    clocks = dict(attach_clocks(layout_of(doc), events, list(story_times(doc)))) if events else {}
    proposals = {}
    for event in events:
        proposal, is_set = story.get(event, Proposal()), is_given(doc, event, "anchor")
        anchors = guesses.get(event)
        if is_set or not anchors:
            anchors = (AnchorGuess(1, value_at(doc, event, "anchor")),)
        # The story head gives exact clocks, and leaves "in the morning" to the rule.
        clock = clocks.get(event)
        if proposal.clock or (story and clock and clock.time):
            clock = proposal.clock
        if is_given(doc, event, "clock"):
            own = clock_at(doc, event)
            day = clock.day if clock else 0
            clock = ClockGuess((*event[1:], "TIME"), minutes_of(own), day, own) if own else None
        proposals[event] = replace(proposal, anchors=anchors, clock=clock, is_given=is_set)
    return proposals
