"""An annotated text as plain data, by character offset: what every reader produces."""

from dataclasses import dataclass, field

from ..order.anchor import Anchor
from ..order.event import Event
from ..order.labels import invert
from ..timex.value import Timex


@dataclass
class Mention:
    id: str
    start: int
    end: int
    label: str = ""
    event: Event | None = None
    timex: Timex | None = None
    anchor: Anchor | None = None
    anchor_score: float | None = None
    anchor_evidence: tuple[str, ...] = ()
    #: The id of the time expression that gives an event's time of day, and a number for that day.
    clock: tuple[str, int] | None = None


@dataclass(frozen=True)
class Link:
    """A labelled pair of mention ids. The target `None` is the creation date."""

    source: str
    target: str | None
    label: str
    score: float = 1.0

    @classmethod
    def between(cls, a: str | None, b: str | None, label: str) -> "Link":
        """Make a link either of whose ends may be the creation date."""
        if a is not None:
            return cls(a, b, label)
        if b is None:
            raise ValueError("A link cannot join the creation date to itself.")
        return cls(b, None, invert(label))


@dataclass
class Record:
    """A list of mentions that is `None` was not annotated; an empty one is complete."""

    name: str
    text: str
    dct: str | None = None
    events: list[Mention] | None = None
    timexes: list[Mention] | None = None
    signals: list[Mention] | None = None
    links: list[Link] | None = None
    #: Links under other label sets than the pipeline's own, by the name of the set.
    other_links: dict[str, list[Link]] = field(default_factory=dict)
    #: Parts of the annotation that the source lacks, and that must be neither learnt nor scored.
    unlabelled: set[str] = field(default_factory=set)
    #: What the reader had to leave out, as (kind, reason).
    skipped: list[tuple[str, str]] = field(default_factory=list)

    def mentions(self) -> list[Mention]:
        """Return the events and time expressions in text order."""
        both = [*(self.events or ()), *(self.timexes or ())]
        return sorted(both, key=lambda mention: (mention.start, mention.end))
