"""Holidays, under each name that they go by."""

from ...lexicon.holidays import FIXED_HOLIDAYS, MOVING_HOLIDAYS
from ...lexicon.time_words import table
from ..expressions import Doubt, Holiday

_NAMES = table({
    "christmas|christmas day|xmas": Holiday("Christmas Day"),
    "christmas eve|xmas eve": Holiday("Christmas Day", -1),
    "boxing day": Holiday("Christmas Day", 1),
    "new year's day|new years day|new year's": Holiday("New Year's Day"),
    "new year": Holiday("New Year's Day", doubt=Doubt.WEAK),
    "new year's eve|new years eve|hogmanay": Holiday("New Year's Eve"),
    "valentine's day|valentines day": Holiday("Valentine's Day"),
    "st patrick's day|st. patrick's day|saint patrick's day": Holiday("Saint Patrick's Day"),
    "st george's day|st. george's day": Holiday("Saint George's Day"),
    "mothers day|mothers' day": Holiday("Mother's Day"), "fathers day": Holiday("Father's Day"),
    "april fools' day|april fool's day|april fools day": Holiday("April Fools' Day"),
    "bonfire night|guy fawkes night": Holiday("Guy Fawkes Night"),
    "veterans day|veterans' day|remembrance day": Holiday("Armistice Day"),
    "mardi gras|shrove tuesday|pancake day": Holiday("Easter", -47),
    "ash wednesday": Holiday("Easter", -46), "mothering sunday": Holiday("Easter", -21),
    "palm sunday": Holiday("Easter", -7),
    "maundy thursday": Holiday("Easter", -3), "good friday": Holiday("Easter", -2),
    "holy saturday|easter saturday": Holiday("Easter", -1),
    "easter|easter sunday|easter day": Holiday("Easter"), "easter monday": Holiday("Easter", 1),
    "ascension day": Holiday("Easter", 39), "pentecost|whit sunday": Holiday("Easter", 49),
    "thanksgiving": Holiday("Thanksgiving Day"), "black friday": Holiday("Thanksgiving Day", 1),
    "cyber monday": Holiday("Thanksgiving Day", 4),
    "martin luther king day|mlk day": Holiday("Martin Luther King Jr. Day"),
    "presidents day|presidents' day|president's day": Holiday("Washington's Birthday"),
    "lunar new year": Holiday("Chinese New Year"), "deepavali": Holiday("Diwali"),
    "passover": Holiday("Pesach"),
})  # fmt: skip
HOLIDAY_NAMES = {
    name.lower(): Holiday(name) for name in (*FIXED_HOLIDAYS, *MOVING_HOLIDAYS)
} | _NAMES
