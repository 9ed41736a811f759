"""Moving holidays are looked up by name, and the library's names change between its releases."""

import pytest

from spacy_torder.timex.grammar.expressions import Holiday
from spacy_torder.timex.lexicon.holidays import MOVING_HOLIDAYS
from spacy_torder.timex.resolve.holidays import date_of


@pytest.mark.parametrize("name", MOVING_HOLIDAYS)
def test_the_library_knows_every_moving_holiday(name):
    assert [date_of(Holiday(name), year).year for year in (2005, 2024)] == [2005, 2024]
