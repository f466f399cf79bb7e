import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.storage import patches

LONG = "The miller owes us forty silver, and knows it. " * 100
texts = st.text("ab🎲", max_size=4) | st.text("ab🎲", max_size=4).map(lambda t: f"{'a' * 40}{t}ab")
values = st.recursive(
    st.none() | st.integers(0, 3) | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=8,
)
documents = st.dictionaries(st.sampled_from("abc"), values)


@given(documents, documents)
def test_the_edits_lead_from_one_document_to_the_other(old, new):
    edits, patched = json.loads(json.dumps(list(patches.between(old, new)))), copy.deepcopy(old)
    patches.apply(patched, edits)
    assert patched == new


@pytest.mark.parametrize(
    ("old", "new", "edits"),
    [
        (1, 1, []),
        ({"b": 1}, {}, [[["a", "b"]]]),
        ({}, {"b": 1}, [[["a", "b"], 1]]),
        ([1, 2, 3], [1, 9, 9, 3], [[["a"], 1, 2, [9, 9]]]),
        ([1, 1], [1, 1, 1], [[["a"], 2, 2, [1]]]),
        ("Bo", "Bob", [[["a"], "Bob"]]),
        (LONG, f"{LONG}!", [[["a"], len(LONG), len(LONG), "!"]]),
        (f"x{LONG}", LONG, [[["a"], 0, 1, ""]]),
        (list(LONG), LONG, [[["a"], LONG]]),
    ],
    ids=lambda value: str(value)[:12],
)
def test_an_edit_holds_only_what_changed(old, new, edits):
    assert list(patches.between({"a": old}, {"a": new})) == edits
