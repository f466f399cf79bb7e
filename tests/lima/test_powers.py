from dataclasses import replace

import pytest

from tableside.core import clock, effects, trackers
from tableside.core.character import Effect, Tracker
from tableside.core.modifiers import Modifier
from tableside.core.refusal import why_not
from tableside.lima import gear, lessons, pools, rolls, tasks
from tableside.lima.character import Item, Power, Skill, Weapon
from tests.support import adventurer, faces

BARK = Effect(name="Bark", modifiers=(Modifier("armour", 3),), lasts="rounds", left=4)


def druid(**power):
    bo = trackers.put(adventurer(), Tracker(name="Acorns", maximum=2, left=2)).character
    bo = lessons.learn(bo, Skill(name="Nature", stat="WIL"), 0).character
    return lessons.learn(bo, Power(name="Oak", skill=1, **power), 0).character


def cast(character, face):
    return rolls.attempt(character, tasks.cast(character, 1), faces(face), turn="x").character


def reroll(character, face):
    return rolls.reroll(character, 0, faces(face)).character


def armour(character):
    return gear.armour(character).value


@pytest.mark.parametrize(
    ("first", "second", "armours"),
    [(2, 19, (0, 3)), (19, 2, (3, 0)), (19, 18, (3, 3)), (2, 3, (0, 0))],
)
def test_an_effect_follows_the_roll_that_casts_it(first, second, armours):
    rolled = cast(druid(dc=15, effect=BARK), first)
    rerolled = reroll(rolled, second)
    assert (armour(rolled), armour(rerolled)) == armours
    assert all(effect.began_on == "x" for effect in rerolled.effects)


def test_with_no_dc_it_starts_until_a_dc_says_otherwise():
    rolled = cast(druid(effect=BARK), 5)
    failed = rolls.set_dc(rolled, 30).character
    assert [*map(armour, (rolled, failed, rolls.set_dc(failed, 5).character))] == [3, 0, 3]


def test_a_failed_recast_leaves_the_effect_as_it_was():
    worn = clock.rounds_pass(cast(druid(dc=15, effect=BARK), 19), 3).character
    assert [e.left for e in cast(worn, 19).effects] == [4]
    assert cast(worn, 2).effects == reroll(cast(worn, 19), 2).effects == worn.effects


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


def test_healing_is_rolled_and_taken_once():
    hurt = pools.lose_hp(druid(healing="1d6 + 1"), 20).character
    assert why_not(rolls.roll_healing, hurt, "power 1", faces(1)) == "Roll Oak first."
    hurt = cast(hurt, 20)
    rolled = reroll(rolls.roll_healing(hurt, "power 1", faces(1)).character, 5)
    healed = rolls.take_healing(rolled).character
    assert (rolled.damage, healed.damage) == (20, 14)
    assert why_not(rolls.take_healing, healed) == "That healing is already taken."


def test_anyone_strikes_unarmed_with_the_melee_bonus():
    bo = adventurer(STR=15)
    struck = rolls.attempt(bo, tasks.unarmed(bo), faces(10)).character
    assert struck.last_roll.total == 13
    hit = rolls.roll_damage(struck, struck.last_roll.source, faces(2)).character
    assert hit.last_roll.by_type == {"physical": 5}


def test_unarmed_dice_and_skill_can_be_changed():
    bo = lessons.learn(adventurer(), Skill(name="Boxing", stat="STR", level=2), 0).character
    bo = gear.set_unarmed(bo, "1d6", 1).character
    assert (tasks.unarmed(bo).bonus.value, rolls.damage_of(bo, gear.UNARMED)[1]) == (4, "1d6")
    assert lessons.correct_level(bo, bo.skills[0], 0, "").character.unarmed.skill == 0


def test_lessons_are_listed_under_their_skills():
    bo = lessons.learn(druid(), Skill(name="Lore", stat="INT"), 0).character
    knack = Power(key=2, name="Knack", kind="ability")
    bo = replace(bo, powers=(knack, *bo.powers))
    assert [lesson.name for lesson in lessons.in_order(bo)] == ["Nature", "Oak", "Lore", "Knack"]


def test_a_failed_cast_neither_heals_nor_hurts():
    failed = cast(druid(dc=15, healing="1d6", damage="1d6"), 2)
    for roll in (rolls.roll_healing, rolls.roll_damage):
        assert why_not(roll, failed, "power 1", faces(3)) == "Oak failed, so it does nothing more."


def test_a_spells_own_magic_defense_does_not_ease_its_dc():
    shelter = replace(BARK, modifiers=(Modifier("MGD", 2),))
    rolled = cast(druid(dc=14, effect=shelter), 19)
    assert rolls.set_dc(rolled, 14).character.last_roll.dc == rolled.last_roll.dc == 12


@pytest.mark.parametrize(("kind", "dealt"), [("spell", 4), ("ability", 7)])
def test_what_adds_physical_damage_leaves_a_spell_alone(kind, dealt):
    heavy = Effect(key=1, name="Heavy blow", modifiers=(Modifier("damage", 3),))
    rolled = cast(replace(druid(kind=kind, damage="1d6[fire]"), effects=(heavy,)), 19)
    assert rolls.roll_damage(rolled, "power 1", faces(4)).character.last_roll.total == dealt


def test_a_spells_effect_comes_back_only_by_casting():
    barked = cast(druid(effect=BARK), 19)
    assert "Cast it again" in why_not(effects.restart, barked, barked.effects[0].key, "")
    assert effects.switches(clock.rounds_pass(barked, 4).character) == ()
    assert effects.switches(effects.switch(barked, barked.effects[0].key).character) == ()
