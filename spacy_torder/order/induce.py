"""The temporal order of two anchors: Tables 1 and 2 of Cheng and Miyao (2018)."""

from datetime import date

from .anchor import Anchor, Day
from .labels import (
    AFTER,
    BEFORE,
    INCLUDES,
    IS_INCLUDED,
    PVAGUE,
    SAME_DAY,
    SAME_SPAN,
    VAGUE,
    invert,
)


def induce(a: Anchor | None, b: Anchor | None) -> str:
    """Return the TORDER of `a` to `b`. A missing or unbounded anchor gives `VAGUE`."""
    if a is None or b is None:
        return VAGUE
    if a.multi_day and b.multi_day:
        return _two_multi_days(a, b)
    if b.multi_day:
        return _single_and_multi_day(a.begin, b)
    if a.multi_day:
        return invert(_single_and_multi_day(b.begin, a))
    return _two_days(a.begin, b.begin)


# Table 1


def _two_days(s1: Day, s2: Day) -> str:
    if s1.is_precise and s2.is_precise:
        return _two_precise(s1, s2)
    if s1.is_precise:
        return _precise_and_imprecise(s1.after, s2)
    if s2.is_precise:
        return invert(_precise_and_imprecise(s2.after, s1))
    return _two_imprecise(s1, s2)


def _two_precise(s1: Day, s2: Day) -> str:
    if s1 < s2:
        return BEFORE
    if s1 > s2:
        return AFTER
    return SAME_DAY


def _precise_and_imprecise(s1: date | None, s2: Day) -> str:
    if _no_later(s1, s2.after):
        return BEFORE
    if _no_later(s2.before, s1):
        return AFTER
    return VAGUE


def _two_imprecise(s1: Day, s2: Day) -> str:
    if _no_later(s1.before, s2.after):
        return BEFORE
    if _no_later(s2.before, s1.after):
        return AFTER
    if s1 == s2 and any(s1):
        return PVAGUE
    return VAGUE


def _no_later(a: date | None, b: date | None) -> bool:
    return a is not None and b is not None and a <= b


# Table 2


def _single_and_multi_day(s1: Day, m2: Anchor) -> str:
    to_begin, to_end = _two_days(s1, m2.begin), _two_days(s1, m2.end)
    if to_begin == BEFORE:
        return BEFORE
    if to_end == AFTER:
        return AFTER
    if to_begin in (AFTER, SAME_DAY) and to_end in (BEFORE, SAME_DAY):
        return IS_INCLUDED
    return VAGUE


def _two_multi_days(m1: Anchor, m2: Anchor) -> str:
    begins, ends = _two_days(m1.begin, m2.begin), _two_days(m1.end, m2.end)
    if _two_days(m1.end, m2.begin) == BEFORE:
        return BEFORE
    if _two_days(m1.begin, m2.end) == AFTER:
        return AFTER
    if begins == SAME_DAY and ends == SAME_DAY:
        return SAME_SPAN
    if begins in (AFTER, SAME_DAY) and ends in (BEFORE, SAME_DAY):
        return IS_INCLUDED
    if begins in (BEFORE, SAME_DAY) and ends in (AFTER, SAME_DAY):
        return INCLUDES
    if begins in (PVAGUE, SAME_DAY) and ends in (PVAGUE, SAME_DAY):
        return PVAGUE
    return VAGUE
