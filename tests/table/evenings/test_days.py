from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.core.refusal import Refusal
from tableside.table.evenings import days


@given(st.dates(date(1000, 1, 1)))
def test_a_date_is_written_as_the_calendar_has_it(day):
    assert days.in_words(day.isoformat()) == f"{day:%A} {day.day} {day:%B %Y}"


@pytest.mark.parametrize("text", ["2100-02-29", "2027-13-01", "2027-00-10", "14/3/2027", ""])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(Refusal, match="such as 2027-03-14"):
        days.check("Day", text)
