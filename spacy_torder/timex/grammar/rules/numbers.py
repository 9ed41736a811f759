"""Numbers and units, which mean nothing by themselves and from which the rest is built."""

import re
from typing import NamedTuple

from ...lexicon.time_words import ORDINALS, PLURAL_UNITS, SMALL_NUMBERS, TENS, UNITS, table
from ...lexicon.units import Unit
from ..parser import Rules

rule = Rules()


class Number(NamedTuple):
    """A whole number. One that is spelled out has no digits."""

    value: int
    digits: int = 0

    @property
    def is_padded(self) -> bool:
        return self.digits > len(str(self.value))


class Ordinal(NamedTuple):
    value: int
    in_digits: bool = False


class Amount(NamedTuple):
    """A count that can be no part of a date: "2.5", "1,000" or, without a value, "several"."""

    value: float | None


class UnitName(NamedTuple):
    unit: Unit
    plural: bool = False
    size: int = 1


FRACTIONS = table({"1/2|½": 0.5, "1/4|¼": 0.25, "3/4|¾": 0.75})
LOOSE_AMOUNTS: dict[str, float | None] = table({
    "a few|few|several|many|some|a number of|dozens of": None,
    "hundreds of|thousands of|tens of thousands of|millions of|billions of": None,
    "a couple of|a couple|couple of|couple": 2, "a dozen": 12, "half a dozen": 6,
})  # fmt: skip


@rule(re.compile(r"([0-9]{1,6})"))
def digits(text: str) -> Number:
    return Number(int(text), len(text))


@rule(re.compile(r"([0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,3}\.[0-9]{1,2})"))
def grouped_or_decimal(text: str) -> Amount:
    return Amount(float(text.replace(",", "")))


@rule(re.compile(r"([0-9]{1,2})(?:st|nd|rd|th)"))
def ordinal_digits(text: str) -> Ordinal:
    return Ordinal(int(text), in_digits=True)


@rule(Number, "st|nd|rd|th")
def ordinal_with_raised_ending(number: Number) -> Ordinal | None:
    """Text taken from a page has a space before what was a superscript: "5 th"."""
    return Ordinal(number.value, in_digits=True) if number.digits in (1, 2) else None


@rule(SMALL_NUMBERS | TENS)
def number_word(value: int) -> Number:
    return Number(value)


@rule(TENS, "-?", SMALL_NUMBERS)
def tens_and_ones(tens: int, ones: int) -> Number | None:
    return Number(tens + ones) if ones < 10 else None


@rule(SMALL_NUMBERS | {"a": 1}, {"hundred": 100, "thousand": 1000})
def round_number(count: int, scale: int) -> Number:
    return Number(count * scale)


@rule(SMALL_NUMBERS | {"a": 1}, {"hundred": 100, "thousand": 1000}, "and?", Number)
def large_number(count: int, scale: int, rest: Number) -> Number | None:
    return Number(count * scale + rest.value) if not rest.digits and rest.value < scale else None


@rule(Number, "(", Number, ")")
def number_repeated_in_digits(spelled: Number, repeated: Number) -> Amount | None:
    return Amount(spelled.value) if spelled.value == repeated.value else None


@rule(ORDINALS)
def ordinal_word(value: int) -> Ordinal:
    return Ordinal(value)


@rule(TENS, "-?", ORDINALS)
def tens_and_ordinal(tens: int, ones: int) -> Ordinal | None:
    return Ordinal(tens + ones) if ones < 10 else None


@rule(Number, FRACTIONS | table({"and a half|and half|and one half|and one-half|-and-a-half": 0.5}))
def mixed_fraction(whole: Number, fraction: float) -> Amount:
    return Amount(whole.value + fraction)


@rule(Number | Amount, {"million": 10**6, "billion": 10**9})
def vast_amount(count: Number | Amount, scale: int) -> Amount | None:
    if count.value is None:
        return Amount(None)
    return Amount(count.value * scale) if count.value < 1000 else None


@rule(LOOSE_AMOUNTS)
def loose_amount(value: float | None) -> Amount:
    return Amount(value)


@rule(
    {word: UnitName(unit) for word, unit in UNITS.items()}
    | {word: UnitName(unit, plural=True) for word, unit in PLURAL_UNITS.items()}
    | {"fortnight": UnitName(Unit.WEEK, size=2), "fortnights": UnitName(Unit.WEEK, True, 2)}
)
def unit_name(name: UnitName) -> UnitName:
    return name


@rule("fiscal|financial|calendar|academic|school|tax|business|trading|working|full", UnitName)
def kind_of_unit(name: UnitName) -> UnitName:
    return name
