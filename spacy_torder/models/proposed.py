"""What the heads propose, kept beside a Doc until the decoder has decided. It is never saved."""

from weakref import WeakKeyDictionary

from spacy.tokens import Doc

from ..data.proposals import AnchorGuess, Proposal
from ..extensions.storage import Place

anchor_guesses: WeakKeyDictionary[Doc, dict[Place, tuple[AnchorGuess, ...]]] = WeakKeyDictionary()
#: In text order, which gives the events the numbers by which they name each other.
story_proposals: WeakKeyDictionary[Doc, dict[Place, Proposal]] = WeakKeyDictionary()
