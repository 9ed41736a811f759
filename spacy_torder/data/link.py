"""The order of two mentions."""

from dataclasses import dataclass

from ..order.labels import invert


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
