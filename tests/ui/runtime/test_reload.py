"""A reload keeps the place. After an update, a dialog that no longer fits closes quietly."""

import json

import pytest

from tableside.ui.parts.characters.character_menu import delete, rename_form
from tableside.ui.parts.characters.house_rules import edit_defaults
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
        pytest.param(f"old.{rename_form.name}", {}, id="its module has moved"),
        pytest.param(f"{rename_form.name}_as_was", {}, id="it has been renamed"),
        pytest.param(delete.name, {}, id="it is now an action"),
        pytest.param(rename_form.name, {"old": 1}, id="it has lost a parameter"),
        pytest.param(edit_defaults.name, {}, id="it has gained a parameter"),
        pytest.param(edit_defaults.name, {"game": 1}, id="a type has changed"),
    ],
)
def test_a_dialog_from_another_version(page, name, arguments):
    place, saves = json.loads(page.session.items[PLACE]), dict(page.local.items)
    place["dialog"] = [name, json.dumps({"who": "a", **arguments})]
    assert reopened(page, place) == ["", "", ""]
    assert page.sees("Characters", "Ada").local.items == saves


@pytest.mark.parametrize(
    ("handler", "arguments"), [(rename_form, {}), (edit_defaults, {"game": "lima"})]
)
def test_a_dialog_that_still_fits_is_opened_from_such_a_place(page, handler, arguments):
    place = json.loads(page.session.items[PLACE])
    place["dialog"] = [handler.name, json.dumps({"who": "a", **arguments})]
    assert reopened(page, place)[0]


def test_a_dialog_from_the_first_release(page):
    place = ["#/", {}, "managing.rename_form", {"who": "a", "name": "Wren"}]
    assert reopened(page, place) == ["", "", ""]
    page.sees("Characters", "Ada")
