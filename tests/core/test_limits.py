"""A value that has just passed a check is spared it, and no other value is."""

from dataclasses import dataclass, replace
from typing import Annotated

import pytest

from tableside.core.limits import Between, Checked, Most
from tableside.core.refusal import Refusal


@dataclass(frozen=True)
class Record(Checked):
    large: Annotated[int, Between(0, 99)] = 0
    small: Annotated[int, Between(0, 9)] = 0
    names: Annotated[dict[str, int] | None, Most(1)] = None


def test_what_passed_in_one_field_is_still_checked_in_another():
    with pytest.raises(Refusal, match="Small"):
        replace(Record(large=50), small=50)


def test_what_was_refused_is_refused_again():
    for _ in range(2):
        with pytest.raises(Refusal, match="Large"):
            Record(large=100)


def test_what_may_have_changed_since_it_passed_is_checked_again():
    record = Record(names={"a": 1})
    record.names["b"] = 2
    with pytest.raises(Refusal, match="Names"):
        replace(record)
