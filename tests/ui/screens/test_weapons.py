"""Weapons against damage reduction, the damage keypad, extra dice, and gear typed by name."""

from dataclasses import replace

import pytest

from tableside.commit import spoken
from tableside.core.damage import Taking
from tableside.core.modifiers import Modifier
from tableside.lionheart.facts.possessions import Feature
from tests.lionheart.creatures import TROLL, creature
from tests.lionheart.test_weapon_qualities import brute
from tests.support import hero
from tests.ui.screens.battles import in_battle
from tests.ui.visitor import Visitor

WORM = "DR 5/slashing and magic"


def target(guard=""):
    return replace(brute("slam +1 (1d4)", guard, id="w"), name="Worm", role="ally")


def with_modifiers(character, *modifiers):
    return character.with_entry("features", Feature(name="Knack", modifiers=modifiers))


@pytest.mark.parametrize(
    ("weapon", "taken"), [("+1 longsword", 8), ("longsword", 3), ("+1 mace", 3)]
)
def test_the_right_weapon_needs_no_tick(weapon, taken):
    page = in_battle(brute(f"{weapon} +9 (1d8+2)"), target(WORM)).press("Target Worm")
    page.throwing(10, 6).press(weapon).sees(f"loses {taken}")
    assert ("Bypasses" in page.words) == (taken == 3)
    assert page.press("Apply 8")["w"].damage == taken


@pytest.mark.parametrize(
    ("dealt", "told"), [("magic slashing", "8 (bypasses damage reduction)"), ("slashing", "8")]
)
def test_a_copys_player_is_told_when_the_weapon_passes(dealt, told):
    assert spoken.hits(target(WORM), [({dealt: 8}, Taking())]) == told


def test_the_gm_can_still_tick_it():
    page = in_battle(brute("mace +9 (1d8+2)"), target(WORM)).press("Target Worm")
    page.throwing(10, 6).press("mace").tick(f"Bypasses {WORM}")
    assert page.press("Apply 8")["w"].damage == 8


@pytest.mark.parametrize(("guard", "taken"), [("", 8), (WORM, 3)])
def test_one_key_is_the_whole_hit_for_anyone(guard, taken):
    assert Visitor(target(guard)).press("Damage", "8")["w"].damage == taken


def test_an_amount_typed_before_its_type_is_of_that_type():
    page = Visitor(target(WORM)).press("Damage").type({"Another amount": 9}).press("Cold", "Fire")
    assert page.press("Take")["w"].damage == 9


def test_an_amount_typed_before_several_types_keeps_its_own():
    page = Visitor(target(WORM)).press("Damage").type({"Another amount": 9}).tick("Several types")
    assert page.press("Fire").type({"Another amount": 4}).press("Take")["w"].damage == 4 + 4


@pytest.mark.parametrize(("typed", "meant"), [("8 frie", "fire"), ("8 colt", "cold")])
def test_a_misspelt_type_is_refused_and_not_passed_through_a_resistance(typed, meant):
    page = Visitor(target(WORM)).press("Damage").type({"Another amount": typed})
    page.sees(f"Did you mean {meant}?")
    assert page.type({"Another amount": "8 force"}).press("Take")["w"].damage == 8


@pytest.mark.parametrize("at_table", [False, True])
def test_a_critical_does_not_multiply_a_sneak_attack(at_table):
    sneak = Modifier("damage", dice="3d6", case="sneak attack")
    rogue = with_modifiers(brute("rapier +9 (1d6+2/18-20)"), sneak)
    page = in_battle(rogue, target()).press("Target Worm") if at_table else Visitor(rogue)
    page.throwing(19, 15, 1, 1).press("rapier" if at_table else "Rapier")
    page.throwing(2, 2, 2).press("Sneak attack")
    assert page["b"].last_attack.total == 12
    assert page.press("Sneak attack")["b"].last_attack.total == 6
    page.throwing().press("Sneak attack")  # its dice were kept
    if at_table:
        assert page.press("Apply 12")["w"].damage == 12


def test_a_smite_turns_a_miss_at_the_table():
    smite = Modifier("attacks", 3, case="smiting"), Modifier("damage", 4, case="smiting")
    page = in_battle(with_modifiers(brute("mace +0 (1d8)"), *smite), target())
    page.press("Target Worm").throwing(8).press("mace").sees("Miss")
    assert page.throwing(5).press("Smiting", "Apply 9")["w"].damage == 9


def test_a_rend_joins_one_hit_at_a_time_on_a_sheet():
    page = Visitor(creature(TROLL, id="t")).throwing(15, 15, 1, 1, 1, 1).press("Claws")
    plain = page["t"].last_attack.total
    page.throwing(4).press("Rend").sees("on 1 of 2")
    assert page["t"].last_attack.total == plain + 8
    assert page.throwing(1).press("Rend")["t"].last_attack.total == plain + 13
    assert page.press("Rend")["t"].last_attack.total == plain


def test_treasure_typed_by_name_is_the_real_thing():
    page = Visitor(hero(id="a")).at("#/table").press("Give")
    page.type({"Item": "+1 rapier"}).sees("1d6").press("Add item")
    page.type({"Item": "Cloak of resistance +1"}).press("Give")
    rapier, cloak = page["a"].items[-2:]
    assert rapier.weapon.qualities == {"magic", "piercing"}
    assert cloak.modifiers == (Modifier("saves", 1, "resistance"),)


def test_new_gear_typed_by_name_is_the_real_thing():
    page = Visitor(hero(id="a")).sheet("a", "gear")
    for name in "silver dagger", "ring of protection +2":
        page.press("Add an item").type({"Name": name}).press("Save")
    page.press("Add armour").type({"Search the library": "+1 chain shirt"}).press("+1 chain shirt")
    dagger, ring, shirt = page["a"].items[-3:]
    assert dagger.weapon.qualities == {"silver", "piercing", "slashing"}
    assert ring.modifiers == (Modifier("armour class", 2, "deflection"),)
    assert (shirt.armour.bonus, shirt.armour.enhancement) == (4, 1)
