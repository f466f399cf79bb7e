from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest

from tableside.core import trackers
from tableside.core.entries import Effect, Tracker
from tableside.core.modifiers import Modifier
from tableside.core.refusal import Refusal, why_not
from tableside.lima import gear, lessons, pools, rolls, tasks
from tableside.lima.character import Item, LastRoll, Power, Skill, Weapon
from tests.support import adventurer, faces


def armed(*others, weight=3, **weapon):
    """Melee +4 and ranged +3, with a weapon skill at level 3 and a spell."""
    blade = Weapon(**{"damage": "1d4 + 3[fire]", "skill": 1} | weapon)
    return adventurer(
        STR=20,
        AGI=17,
        skills=(Skill(key=1, name="Arms", stat="STR", level=3),),
        powers=(Power(key=1, name="Hex", skill=1, cost=40, dc=15),),
        items=(Item(key=1, name="Blade", weight=Decimal(weight), weapon=blade), *others),
    )


def druid(**power):
    bo = trackers.put(adventurer(), Tracker(name="Acorns", maximum=2, left=2)).character
    bo = lessons.learn(bo, Skill(name="Nature", stat="WIL"), 0).character
    return lessons.learn(bo, Power(name="Oak", skill=1, **power), 0).character


def cast(character, face):
    return rolls.attempt(character, tasks.cast(character, 1), faces(face)).character


def reroll(character, face):
    return rolls.reroll(character, 0, faces(face)).character


@pytest.mark.parametrize(
    ("weapon", "physical"),
    [
        ({"kind": "melee"}, 6),
        ({"kind": "unarmed"}, 6),
        ({"kind": "thrown"}, 6),
        ({"kind": "bow"}, 5),
        ({"kind": "bow", "built_for": 9}, 5),
        ({"kind": "crossbow", "built_for": 1}, 3),
    ],
)
def test_the_damage_bonus_goes_once_to_the_physical_part(weapon, physical):
    last = rolls.roll_damage(armed(**weapon), "item 1", faces(2)).character.last_roll
    assert last.by_type == {"physical": physical, "fire": 3}


def test_casting_spends_pe_and_takes_mgd_off_the_dc():
    mage = armed()
    cast = rolls.attempt(mage, tasks.cast(mage, 1), faces(6)).character
    assert (pools.pe(cast), cast.last_roll.dc, cast.last_roll.total) == (560, 13, 13)
    with pytest.raises(Refusal, match="Needs 40 PE"):
        rolls.attempt(replace(mage, pe_spent=561), tasks.cast(mage, 1), faces(6))


def test_3_sp_reroll_one_die_once_and_the_new_face_stands():
    hit = rolls.roll_damage(armed(damage="2d4"), "item 1", faces(3, 2)).character
    assert rolls.reroll_chances(hit.last_roll, 0) == {
        "better": Fraction(1, 4),
        "worse": Fraction(1, 2),
    }
    again = rolls.reroll(hit, 0, faces(1)).character
    assert (again.last_roll.roll.faces, again.last_roll.total, again.sp) == ((1, 2), 7, 47)
    with pytest.raises(Refusal, match="one reroll"):
        rolls.reroll(again, 1, faces(4))


def test_the_chance_of_meeting_the_dc_matches_brute_force():
    missed = rolls.attempt(armed(), tasks.dodge(armed()), faces(4), dc=15).character
    met = sum(
        rolls.reroll(missed, 0, faces(f)).character.last_roll.total >= 15 for f in range(1, 21)
    )
    assert (
        rolls.reroll_chances(missed.last_roll, 0)["meets"] == Fraction(met, 20) == Fraction(9, 20)
    )


def test_sp_boost_a_skill_up_to_its_level():
    task = tasks.skill_check(armed(), 1)
    boosted = rolls.attempt(armed(), task, faces(10), boost=3).character
    assert (boosted.last_roll.total, boosted.sp) == (20, 47)
    with pytest.raises(Refusal, match=r"\+3 at most"):
        rolls.attempt(armed(), task, faces(10), boost=4)


def test_any_natural_20_pays_1_sp():
    dodge = tasks.dodge(armed())
    assert rolls.attempt(armed(), dodge, faces(20)).character.sp == 51
    assert (
        rolls.reroll(rolls.attempt(armed(), dodge, faces(2)).character, 0, faces(20)).character.sp
        == 48
    )
    assert (
        rolls.roll_damage(armed(damage="2d20+d100"), "item 1", faces(20, 20, 20)).character.sp == 52
    )


@pytest.mark.parametrize(("kind", "dc"), [("spell", 18), ("ability", 20)])
def test_a_dc_named_at_the_table_wins_and_mgd_comes_off_a_spells(kind, dc):
    caster = adventurer(
        skills=(Skill(key=1, name="Magic", stat="WIL"),),
        powers=(Power(key=1, name="Bolt", kind=kind, skill=1, dc=5),),
    )
    cast = rolls.attempt(caster, tasks.cast(caster, 1), faces(9), dc=20).character
    assert cast.last_roll.dc == dc
    assert rolls.set_dc(cast, 10).character.last_roll.dc == dc - 10


def test_damage_with_no_dice_offers_no_reroll():
    fixed = rolls.roll_damage(armed(damage="3 dark"), "item 1", faces()).character
    with pytest.raises(Refusal, match="No dice were rolled"):
        rolls.pay_for_reroll(fixed, -1)


def test_a_face_that_would_divide_by_zero_is_neither_better_nor_worse():
    last = LastRoll(text="20/(d4-1)", faces=(3,))
    assert rolls.reroll_chances(last, 0) == {"better": Fraction(1, 4), "worse": Fraction(1, 4)}


def test_a_cast_or_a_strike_spends_its_tracker():
    sling = Item(name="Sling", weapon=Weapon(kind="thrown", damage="1d4", uses="Acorns"))
    bo = gear.put_item(druid(uses="Acorns"), sling).character
    assert rolls.attempt(bo, tasks.parry(bo, 1), faces(5)).character.trackers == bo.trackers
    outcome = rolls.attempt(cast(bo, 5), tasks.strike(bo, 1), faces(5))
    bo, told = outcome.character, outcome.told
    assert told.endswith("Acorns: 0 of 2 left.")
    assert why_not(rolls.afford, bo, tasks.strike(bo, 1)) == "Acorns: none left."
    assert why_not(cast, bo, 5) == "Acorns: none left."
    assert why_not(gear.put_item, adventurer(), sling) == "Bo has no tracker called Acorns."


@pytest.mark.parametrize(("kind", "dealt"), [("spell", 4), ("ability", 7)])
def test_what_adds_physical_damage_leaves_a_spell_alone(kind, dealt):
    heavy = Effect(key=1, name="Heavy blow", modifiers=(Modifier("damage", 3),))
    rolled = cast(replace(druid(kind=kind, damage="1d6[fire]"), effects=(heavy,)), 19)
    assert rolls.roll_damage(rolled, "power 1", faces(4)).character.last_roll.total == dealt
