"""`torder annotate`."""


def annotate() -> None:
    """Find the events in texts, and when they happened."""
    raise NotImplementedError
