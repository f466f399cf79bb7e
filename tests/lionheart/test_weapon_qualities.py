"""What a weapon is, what its name says of it, and which damage reduction it passes."""

from dataclasses import replace

import pytest

from tableside import forecast, lionheart
from tableside.core.entries import Effect
from tableside.core.modifiers import Modifier
from tableside.lionheart import weapons
from tableside.lionheart.edits import equipment
from tableside.lionheart.facts.nature import Protection
from tableside.lionheart.sheet import protection
from tableside.lionheart.stand_ins import common_arms, named_items
from tableside.storage import format
from tests.lionheart.creatures import creature
from tests.storage.test_fields import opened
from tests.support import hero


def guarded(by, **facts):
    return replace(hero(), protection=Protection(reduction=5, bypassed_by=by, **facts))


def brute(melee, guard="", id="b"):
    block = f"Brute CR 1\nN Medium humanoid\nInit +0\nAC 10\nhp 40 (5d8)\n{guard}\nMelee {melee}"
    return creature(block, id=id)


@pytest.mark.parametrize(
    ("by", "dealt", "passes"),
    [
        ("bludgeoning", "bludgeoning", True),
        ("bludgeoning", "physical", False),
        ("bludgeoning", "magic slashing", False),
        ("", "magic adamantine bludgeoning piercing slashing", False),
        ("slashing and magic", "magic slashing", True),
        ("slashing and magic", "slashing", False),
        ("slashing and magic", "magic bludgeoning", False),
        ("good or silver", "silver piercing", True),
        ("cold iron and good", "cold iron bludgeoning", False),
        ("Cold-iron weapons", "cold iron physical", True),
        ("bludgeoning, piercing, or slashing", "piercing", True),
        ("adamantine, bludgeoning, and magic", "magic bludgeoning", False),
        ("adamantine, bludgeoning, and magic", "magic adamantine bludgeoning", True),
    ],
)
def test_reduction_is_passed_by_what_it_names(by, dealt, passes):
    assert lionheart.damage_taken(guarded(by), {dealt: 6}).value == (6 if passes else 1)


def test_a_reduction_from_an_effect_still_counts_once_their_own_is_passed():
    hide = Effect(name="Hide", modifiers=(Modifier("damage reduction", 2),))
    skeleton = guarded("bludgeoning").with_entry("effects", hide)
    assert lionheart.damage_taken(skeleton, {"bludgeoning": 6}).value == 4
    assert lionheart.damage_taken(skeleton, {"physical": 6}, bypassed=True).value == 4


def test_an_immunity_to_magic_does_not_stop_a_magic_weapon():
    golem = guarded("magic", immunities=("magic",))
    assert lionheart.damage_taken(golem, {"magic slashing": 6}).value == 6


def test_silver_stops_the_regeneration_that_names_it():
    devil = guarded("", regeneration=5, stopped_by=("silver",))
    assert protection.stops_regeneration(devil, {"silver piercing": 6})
    assert not protection.stops_regeneration(devil, {"piercing": 6})


@pytest.mark.parametrize(
    ("printed", "qualities"),
    [
        ("bite +4 (1d6)", {"bludgeoning", "piercing", "slashing"}),
        ("2 claws +4 (1d6)", {"bludgeoning", "slashing"}),
        ("sting +4 (1d6)", {"piercing"}),
        ("pseudopod +4 (1d6)", {"bludgeoning"}),
        ("+1 longsword +4 (1d8)", {"magic", "slashing"}),
        ("cold iron mace +4 (1d8)", {"cold iron", "bludgeoning"}),
        ("composite longbow (+2 Str) +4 (1d8)", {"piercing"}),
    ],
)
def test_a_stat_blocks_attacks_know_what_they_are(printed, qualities):
    assert weapons.attacks(brute(printed))[0].qualities == qualities


@pytest.mark.parametrize(
    ("typed", "plain", "by", "material"),
    [
        ("+1 rapier", "Rapier", 1, ""),
        ("Rapier +1", "Rapier", 1, ""),
        ("rapier+2", "Rapier", 2, ""),
        ("Long Sword (+1)", "Longsword", 1, ""),
        ("+1 keen longsword", "Longsword", 1, ""),
        ("silver dagger", "Dagger", 0, "silver"),
        ("a mwk cold-iron heavy mace", "Mace", 0, "cold iron"),
    ],
)
def test_a_typed_weapon_is_the_real_thing(typed, plain, by, material):
    item = named_items.called(typed)
    assert item.name == typed
    assert item.weapon == replace(
        common_arms.ALL[plain].weapon, sort=plain, enhancement=by, material=material
    )


@pytest.mark.parametrize(
    ("typed", "modifier"),
    [
        ("Cloak of resistance +1", Modifier("saves", 1, "resistance")),
        ("+3 Cloak of Resistance", Modifier("saves", 3, "resistance")),
        ("ring of protection +2", Modifier("armour class", 2, "deflection")),
        ("+1 chain shirt", Modifier("armour class", 5, "armour")),
        ("chainmail +1", Modifier("armour class", 7, "armour")),
        ("+1 leather armor", Modifier("armour class", 3, "armour")),
        ("+2 heavy steel shield", Modifier("armour class", 4, "shield")),
    ],
)
def test_typed_armour_cloaks_and_rings_are_the_real_thing(typed, modifier):
    assert [*equipment.put(hero(), named_items.called(typed)).character.items[-1].supplies] == [
        modifier
    ]


@pytest.mark.parametrize(
    "typed", ["", "Silver ring", "Dagger sheath", "Leather boots +1", "Hides", "+1 arrows"]
)
def test_other_things_stay_names(typed):
    assert named_items.called(typed) is None


def test_a_forecast_deals_what_the_table_would():
    def rounds(melee, guard):
        ally = replace(brute(melee, id="a"), role="hero")
        return forecast.fights([ally], [brute("slam -9 (1d2)", guard)]).rounds

    mace, sword, reduced = "mace +9 (1d8+4)", "longsword +9 (1d8+4)", "DR 5/bludgeoning"
    assert rounds(mace, reduced) == rounds(mace, "") < rounds(sword, reduced)


def test_weapons_of_an_earlier_format_gain_what_their_names_say():
    names = "Mace", "Longsword +1", "silver dagger", "Old Faithful"
    items = [{"key": k, "name": n, "weapon": {"damage": "1d8"}} for k, n in enumerate(names, 1)]
    save = {"format": 3, "game": "lionheart", "character": format.to_data(hero(id="a"))}
    save["character"]["items"] = items
    assert [item.weapon.qualities for item in opened("character:a", save).items] == [
        {"bludgeoning"},
        {"magic", "slashing"},
        {"silver", "piercing", "slashing"},
        set(),
    ]


@pytest.mark.parametrize(("name", "gain"), [("+1 longsword", 1), ("+1 rapier", 0)])
def test_a_magic_weapon_takes_the_feats_of_its_sort(name, gain):
    item = named_items.called(name)
    focus = Effect(name="Focus", modifiers=(Modifier("attacks", 1, only="Longsword"),))
    heroes = hero(), hero().with_entry("effects", focus)
    without, focused = (weapons.attack_bonus(c, name, item.weapon).value for c in heroes)
    assert focused - without == gain
