"""What a weapon's hit offers can be seen, corrected, removed and added."""

from dataclasses import replace

from tableside import lionheart
from tests.lionheart.casters import EEL
from tests.ui.visitor import Visitor


def editing_the_bite():
    eel = replace(lionheart.read_stat_block(EEL).character, id="e")
    return Visitor(eel).press("Gear", "bite")


def bite(page):
    return page["e"].items[0].weapon


def test_an_untouched_form_changes_nothing():
    page = editing_the_bite()
    before = bite(page)
    assert bite(page.press("Save")) == before


def test_a_poison_is_corrected_and_a_grab_removed():
    page = editing_the_bite().type({"Its save DC": 18, "Str damage": "1d4"})
    (poison,) = bite(page.press("Remove rider 1", "Save")).on_hit
    assert (poison.name, poison.dc, poison.effect.repeat_save.dice) == ("Poison", 18, "1d4")
    assert bite(page).rider == "poison"


def test_a_new_rider_needs_its_dc():
    page = editing_the_bite().press("Remove rider 1", "Remove rider 1", "A grab, poison")
    page.type({"A hit offers": "Stun", "It starts": "Stunned"}).press("Save").sees("needs a DC")
    (stun,) = bite(page.type({"Its save DC": 13}).press("Save")).on_hit
    assert (stun.dc, stun.aim.save, stun.effect.name) == (13, "Fortitude", "Stunned")


def test_a_library_creatures_riders_are_in_its_form():
    page = Visitor().at("#/library").press("Paste a stat block").type({"Stat block": EEL})
    page.press("Keep", "Sluice Eel", "Edit").type({"Its save DC": 19}).press("Save")
    page.press("Sluice Eel").sees("DC 19")
