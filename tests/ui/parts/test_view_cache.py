"""Views are kept while hidden fields change, and cannot read those fields unnoticed."""

from dataclasses import replace

import pytest

from tableside.core.refusal import why_not
from tableside.lionheart import scores
from tableside.ui.parts.sheet import view_cache
from tests.ui.visitor import Visitor
from tools.bench import casters

POOLS = ("damage", "lp")


@pytest.fixture
def cleric():
    return casters.cleric(3)


def test_a_view_is_drawn_again_only_when_a_field_that_it_can_read_changes(cleric):
    drawn = []

    @view_cache.section
    def name(character):
        drawn.append(character.name)
        return character.name

    for character in (cleric, replace(cleric, damage=2, lp=0), replace(cleric, name="Ada")):
        assert name(view_cache.reusable(character, hide=POOLS)) == character.name
    assert drawn == [cleric.name, "Ada"]


@pytest.mark.parametrize(
    ("read", "field"),
    [
        (lambda character: character.lp, "lp"),
        (lambda character: getattr(character, "lp", 0), "lp"),
        (scores.hp, "damage"),
        (lambda character: why_not(scores.hp, character), "damage"),
    ],
)
def test_reading_a_hidden_field_fails_and_names_it(cleric, read, field):
    with pytest.raises(view_cache.HiddenFieldError, match=f"`{field}`"):
        read(view_cache.reusable(cleric, hide=POOLS))
    read(cleric)  # the character themself is as they were


def test_a_dying_casters_spells_say_that_they_cannot_be_cast(cleric):
    page = Visitor(cleric)
    assert "aria-disabled" not in page.control("Channel energy").attrib
    page.press("Damage").type({"Another amount": scores.hp(cleric) + 1}).press("Take damage")
    assert page.control("Channel energy").get("aria-disabled") == "true"
