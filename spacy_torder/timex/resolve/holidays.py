"""The dates of holidays. Those that move come from the `holidays` library, loaded when needed."""

from datetime import date, timedelta
from functools import lru_cache

from ..grammar.expressions import Holiday
from ..lexicon.holidays import FIXED_HOLIDAYS, MOVING_HOLIDAYS


def is_fixed(holiday: Holiday) -> bool:
    return holiday.name in FIXED_HOLIDAYS


def date_of(holiday: Holiday, year: int) -> date | None:
    if holiday.name in FIXED_HOLIDAYS:
        day: date | None = date(year, *FIXED_HOLIDAYS[holiday.name])
    elif holiday.name == "Easter":
        from dateutil.easter import easter

        day = easter(year)
    else:
        day = _look_up(holiday.name, year)
    return day and day + timedelta(holiday.days_after)


@lru_cache(maxsize=512)
def _look_up(name: str, year: int) -> date | None:
    import holidays

    country = MOVING_HOLIDAYS[name]
    categories = holidays.country_holidays(country).supported_categories
    calendar = holidays.country_holidays(
        country, years=year, observed=False, language="en_US", categories=categories
    )
    # The library's releases differ on this one's name.
    spellings = (name, "Deepavali") if name == "Diwali" else (name,)
    days = [day for text in spellings for day in calendar.get_named(text, lookup="istartswith")]
    # The first days of January may end the feast that began in the December before.
    return min((day for day in days if name != "Hanukkah" or day.month > 1), default=None)
