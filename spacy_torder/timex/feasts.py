"""The dates of holidays. Those that move come from the `holidays` library, loaded when needed."""

from datetime import date, timedelta
from functools import lru_cache

from .expressions import Doubt, Holiday
from .lexicon import table

_FIXED = {
    "New Year's Day": (1, 1), "Australia Day": (1, 26), "Valentine's Day": (2, 14),
    "Saint Patrick's Day": (3, 17), "April Fools' Day": (4, 1), "Anzac Day": (4, 25),
    "May Day": (5, 1), "Juneteenth": (6, 19), "Canada Day": (7, 1), "Independence Day": (7, 4),
    "Bastille Day": (7, 14), "Halloween": (10, 31), "Guy Fawkes Night": (11, 5),
    "Armistice Day": (11, 11), "Christmas Day": (12, 25), "New Year's Eve": (12, 31),
    "Groundhog Day": (2, 2), "International Women's Day": (3, 8), "Earth Day": (4, 22),
    "Saint George's Day": (4, 23), "Cinco de Mayo": (5, 5), "All Saints' Day": (11, 1),
}  # fmt: skip
# The library's name for each, and a country that keeps it.
_COUNTRIES = {
    "Thanksgiving Day": "US", "Memorial Day": "US", "Labor Day": "US", "Columbus Day": "US",
    "Martin Luther King Jr. Day": "US", "Washington's Birthday": "US",
    "Mother's Day": "US", "Father's Day": "US", "Chinese New Year": "SG", "Deepavali": "SG",
    "Eid al-Fitr": "SG", "Eid al-Adha": "SG", "Pesach": "IL", "Rosh Hashanah": "IL",
    "Yom Kippur": "IL", "Hanukkah": "IL",
}  # fmt: skip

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
    "lunar new year": Holiday("Chinese New Year"), "diwali": Holiday("Deepavali"),
    "passover": Holiday("Pesach"),
})  # fmt: skip
HOLIDAY_NAMES = {name.lower(): Holiday(name) for name in (*_FIXED, *_COUNTRIES)} | _NAMES


def is_fixed(holiday: Holiday) -> bool:
    return holiday.name in _FIXED


def date_of(holiday: Holiday, year: int) -> date | None:
    if holiday.name in _FIXED:
        day: date | None = date(year, *_FIXED[holiday.name])
    elif holiday.name == "Easter":
        from dateutil.easter import easter

        day = easter(year)
    else:
        day = _look_up(holiday.name, year)
    return day and day + timedelta(holiday.days_after)


@lru_cache(maxsize=512)
def _look_up(name: str, year: int) -> date | None:
    import holidays

    country = _COUNTRIES[name]
    categories = holidays.country_holidays(country).supported_categories
    calendar = holidays.country_holidays(
        country, years=year, observed=False, language="en_US", categories=categories
    )
    return min(calendar.get_named(name, lookup="istartswith"), default=None)
