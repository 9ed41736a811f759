"""The order in which a text spells out its dates."""

import re

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?"
#: Software writes "Wed, 20 Jun 2001 10:53" in every country.
_DAY_FIRST = re.compile(rf"\b\d\d?(?:st|nd|rd|th)? {_MONTH},? \d{{4}}\b(?! \d\d?:)")
_MONTH_FIRST = re.compile(rf"\b{_MONTH} \d\d?(?:st|nd|rd|th)?, \d{{4}}\b")


def spells_day_first(text: str) -> bool:
    """Whoever always writes "3 May 2021" means April by 03/04/2021."""
    return len(_DAY_FIRST.findall(text)) > 1 and not _MONTH_FIRST.search(text)
