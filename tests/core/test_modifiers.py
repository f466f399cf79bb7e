"""Anything can modify any number, and each game says how modifiers stack."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tableside import lionheart
from tableside.core import effects, items
from tableside.core.entries import Effect
from tableside.core.game import GAMES, game
from tableside.core.modifiers import Modifier
from tableside.core.refusal import Refusal
from tableside.lima import character as lima
from tableside.lima import gear, pools, stats, tasks
from tableside.lima import rolls as lima_rolls
from tableside.lionheart import rolls, scores
from tableside.lionheart.character import Check, Race
from tableside.lionheart.edits import equipment
from tableside.lionheart.facts.possessions import Item, Weapon
from tableside.lionheart.sheet import check_bonuses
from tableside.lionheart.targets import TARGETS
from tests import support
from tests.support import adventurer, faces, hero

CHECKS = (
    Check(key=1, name="Poise", kind="save", ability="Wis"),
    Check(key=2, name="Climb", ability="Str"),
)
WEAPONS = (
    Item(key=1, name="Axe", weapon=Weapon(damage="1d8")),
    Item(key=2, name="Sling", weapon=Weapon(damage="1d4", reach="ranged", ability="Dex")),
)


def under(character, *modifiers):
    """Each modifier comes with the name of the effect that holds it."""
    for name, *modifier in modifiers:
        effect = Effect(name=name, modifiers=(Modifier(*modifier),))
        character = effects.put(character, effect).character
    return character


def armed(*modifiers):
    return under(hero(checks=CHECKS, items=WEAPONS), *modifiers)


STACKS = {
    "nothing but a score is capped": ([("A", 9, "luck")], 9),
    "the best of a kind": ([("A", 1, "morale"), ("B", 2, " Morale")], 2),
    "kinds add": ([("A", 1, "morale"), ("B", 2, "luck")], 3),
    "one source may give two kinds": ([("A", 1, "morale"), ("A", 2, "luck")], 3),
    "dodge adds across sources": ([("A", 1, "dodge"), ("B", 2, "dodge"), ("B", 1, "dodge")], 3),
    "so do circumstance and no kind": ([("A", 1, "circumstance"), ("B", 1, "circumstance")], 2),
    "no kind, from one source": ([("A", 1, ""), ("a", 2, ""), ("B", 1, "")], 3),
    "penalties of a kind add": ([("A", -1, "size"), ("B", -2, "size")], -3),
    "one source gives its worst": ([("A", -1, "size"), ("A", -2, "luck")], -2),
    "a bonus and a penalty both count": ([("A", 2, "luck"), ("A", -1, "luck")], 1),
    "an eleventh part": ([(name, 1, "") for name in "ABCDEFGHIJKL"], 12),
}


@pytest.mark.parametrize(("given", "net"), STACKS.values(), ids=STACKS)
def test_d20_stacking_reaches_the_tile_the_roll_and_its_odds(given, net):
    ada = armed(*((name, "skills", amount, kind) for name, amount, kind in given))
    test = rolls.check_test(ada, 2, dc=18)
    assert check_bonuses.check_bonus(ada, CHECKS[1]).value == 2 + net
    assert rolls.roll(ada, test, faces(10)).character.last_roll.total == 12 + net
    assert rolls.options_before(ada, test)[0].chance == Fraction(5 + net, 20)


def bonuses(character):
    attacks = {attack.name: attack.bonus.value for attack in lionheart.attacks(character)}
    return support.check_bonuses(character) | attacks


@pytest.mark.parametrize(
    ("modifier", "moved"),
    [
        (("attacks", 1), ["Axe", "Sling"]),
        (("melee attacks", 1), ["Axe"]),
        (("ranged attacks", 1), ["Sling"]),
        (("attacks", 1, "", "sling"), ["Sling"]),
        (("saves", 1), ["Poise", "Reflex"]),
        (("saves", 1, "", "Reflex"), ["Reflex"]),
        (("skills", 1, "", "Climb"), ["Climb"]),
        (("ability checks", 1), ["Strength"]),
        (("saves", 1, "", "", "against fear"), []),
    ],
)
def test_what_a_target_reaches(modifier, moved):
    before, after = bonuses(armed()), bonuses(armed(("A", *modifier)))
    names = ["Axe", "Sling", "Poise", "Reflex", "Climb", "Strength"]
    assert [name for name in names if after[name] == before[name] + 1] == moved


def test_damage_initiative_and_hp():
    ada = armed(("A", "melee damage", 3), ("B", "initiative", 4), ("C", "maximum HP", 5))
    assert [attack.damage for attack in lionheart.attacks(ada)] == ["1d8+5", "1d4+2"]
    assert (game("lionheart").roll_initiative(ada, faces(10))[1], scores.hp(ada)) == (15, 16)


def test_races_and_carried_items_supply_modifiers_too():
    luck = (Modifier("saves", 1, "luck"),)
    ada = hero(race=Race("Lucky", modifiers=luck), checks=CHECKS)
    ada = items.put(ada, Item(name="Cloak", modifiers=(Modifier("saves", 2),))).character
    stowed = items.stow_or_carry(ada, 1).character
    assert [check_bonuses.check_bonus(c, CHECKS[0]).value for c in (ada, stowed)] == [3, 1]


def test_a_case_is_offered_on_the_roll_and_stacks_as_any_other():
    fear = ("Bless", "saves", 3, "morale", "", "against fear")
    ada = armed(fear, ("Heroism", "saves", 2, "morale"))
    rolled = rolls.roll(ada, rolls.check_test(ada, 1), faces(10)).character
    brave = rolls.switch_case(replace(rolled, effects=()), "against fear").character
    again = rolls.switch_case(brave, "against fear").character
    assert [c.last_roll.total for c in (rolled, brave, again)] == [12, 13, 12]
    assert (rolled.last_roll.cases, brave.last_roll.cases["against fear"]) == (
        {"against fear": False},
        True,
    )


def test_a_modifier_follows_its_weapon_through_a_rename():
    ada = armed(("Focus", "attacks", 1, "", "Axe"))
    renamed = equipment.put(ada, replace(WEAPONS[0], name="Hewer")).character
    assert lionheart.attacks(renamed)[0].bonuses == (4,)


def test_an_effect_says_what_really_counts():
    ada = armed(("Belt", "Str", 6, "enhancement"), ("Brew", "Str", 2, "enhancement"))
    assert [TARGETS.described(ada, effect) for effect in ada.effects] == [
        "+6 enhancement on Str, capped at +4",
        "+2 enhancement on Str (not counted)",
    ]


def swordsman(*modifiers):
    sword = lima.Item(key=1, name="Sword", weapon=lima.Weapon(damage="1d6", skill=1))
    skills = (lima.Skill(key=1, name="Swords", stat="STR"),)
    powers = (lima.Power(key=1, name="Zap", skill=1, damage="1d4[electric]"),)
    return under(adventurer(items=(sword,), skills=skills, powers=powers), *modifiers)


LIMA = {
    "armour": lambda c: -pools.reduce_hit(c, {"physical": 20}).value,
    "DEF": lambda c: -pools.reduce_hit(c, {"physical": 20}).value,
    "MGD": lambda c: -pools.reduce_hit(c, {"fire": 20}).value,
    "HP": pools.hp,
    "rolls": lambda c: tasks.stat_check(c, "INT").bonus.value,
    "DODGE": lambda c: tasks.dodge(c).bonus.value,
    "strikes": lambda c: tasks.strike(c, 1).bonus.value,
    "parries": lambda c: tasks.parry(c, 1).bonus.value,
    "skills": lambda c: tasks.skill_check(c, 1).bonus.value,
    "casting": lambda c: tasks.cast(c, 1).bonus.value,
    "initiative": lambda c: game("lima").roll_initiative(c, faces(1))[1],
    "damage": lambda c: lima_rolls.roll_damage(c, "item 1", faces(1)).character.last_roll.total,
    "SPD": lambda c: gear.movement(c, "SPD").value,
}


@pytest.mark.parametrize(("target", "number"), LIMA.items(), ids=LIMA)
def test_in_lima_they_all_add(target, number):
    both = swordsman(("A", target, 3, "same"), ("A", target, 6, "same"))
    assert number(both) == number(swordsman()) + 9


def test_a_modifier_carries_through_to_what_the_rule_book_derives_from_it():
    quick = swordsman(("A", "SPD", 5), ("B", "CARRY", 11))
    numbers = [stats.number(quick, key).value for key in ("RUN", "PUSH", "MAX_WEAPON", "LIFT")]
    assert numbers == [75, 316, 105, 200]


@pytest.mark.parametrize("name", GAMES)
def test_every_wider_target_exists(name):
    targets = game(name).targets.by_name
    assert {target.within for target in targets.values()} <= {"", *targets}


def test_a_target_of_another_game_is_refused():
    with pytest.raises(Refusal, match="does not have"):
        armed(("A", "MGD", 1))
