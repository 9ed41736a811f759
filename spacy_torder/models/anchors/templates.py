"""Anchor templates, and how they are mined from labelled events."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, product

#: Four bounds, then whether the anchor is multi-day, as in "..DD*" (see `SYMBOLS`).
Template = str
#: Unknown, the creation date, the first and last day of one time, and those of a second.
SYMBOLS = ".DaAbB"
MULTI_DAY = "*"
#: How many of an event's nearest times are combined in pairs.
PAIRED_TIMES = 4

#: An anchor as four ordinals and whether it is multi-day; the creation date; the event's times.
Observation = tuple[Sequence[int], int, Sequence[Sequence[int]]]


def times_used(template: Template) -> int:
    return sum(letter in template.lower() for letter in "ab")


def mine_templates(observations: Iterable[Observation], limit: int) -> list[Template]:
    """Choose, one by one, the template that explains most of the events still unexplained."""
    unexplained = Counter(frozenset(_explanations(*observation)) for observation in observations)
    # With nothing known, this one is always possible.
    chosen = ["...."]
    while len(chosen) < limit:
        gains = Counter[Template]()
        for templates, count in unexplained.items():
            if templates.isdisjoint(chosen):
                gains.update(dict.fromkeys(templates, count))
        if not gains:
            break
        chosen.append(max(sorted(gains), key=gains.__getitem__))
    return sorted(chosen, key=times_used)


def _explanations(
    anchor: Sequence[int], dct: int, times: Sequence[Sequence[int]]
) -> Iterator[Template]:
    *bounds, multi_day = anchor
    useful = [time for time in times if {*time} & {*bounds} - {0}]
    near = [time for time in times[:PAIRED_TIMES] if time in useful]
    for used in ((), *zip(useful), *permutations(near, 2)):
        days = [0, dct, *(day for time in used for day in time)]
        options = [
            [symbol for symbol, day in zip(SYMBOLS, days, strict=False) if day == bound]
            if bound
            else SYMBOLS[0]
            for bound in bounds[: 4 if multi_day else 2]
        ]
        for symbols in product(*options):
            template = "".join(symbols) + MULTI_DAY if multi_day else "".join(symbols) * 2
            # The first time is used before the second, so that no template has a twin.
            letters = template.lower()
            if "b" not in letters or "a" in letters[: letters.index("b")]:
                yield template
