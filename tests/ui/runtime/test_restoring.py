"""A reload keeps the place. After an update, a dialog that no longer fits closes quietly."""

import json

import pytest

from tests.support import hero
from tests.ui.visitor import Visitor

PLACE = "tableside:place"


@pytest.fixture
def page():
    return Visitor(hero(id="a")).at("#/").press("More for Ada", "Rename").type({"Name": "Wren"})


def reopened(page, place):
    page.session.items[PLACE] = json.dumps(place)
    page.reload()
    return [page.regions[region] for region in ("dialog", "notices", "toast")]


def test_a_dialog_comes_back_with_its_character_and_what_was_typed(page):
    page.reload()
    assert page.press("Rename")["a"].name == "Wren"


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        pytest.param("managing.rename_form", {}, id="its module has moved"),
        pytest.param("parts.managing.name_form", {}, id="it has been renamed"),
        pytest.param("parts.managing.delete", {}, id="it is now an action"),
        pytest.param("parts.managing.rename_form", {"old": 1}, id="it has lost a parameter"),
        pytest.param("parts.house_rules.edit_defaults", {}, id="it has gained a parameter"),
        pytest.param("parts.house_rules.edit_defaults", {"game": 1}, id="a type has changed"),
    ],
)
def test_a_dialog_from_another_version(page, name, arguments):
    place, saves = json.loads(page.session.items[PLACE]), dict(page.local.items)
    place["dialog"] = [name, json.dumps({"who": "a", **arguments})]
    assert reopened(page, place) == ["", "", ""]
    assert page.sees("Characters", "Ada").local.items == saves


def test_a_dialog_from_the_first_release(page):
    place = ["#/", {}, "managing.rename_form", {"who": "a", "name": "Wren"}]
    assert reopened(page, place) == ["", "", ""]
    page.sees("Characters", "Ada")
