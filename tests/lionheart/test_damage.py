from dataclasses import replace

import pytest

from tableside import dice
from tableside.core.modifiers import Modifier
from tableside.lionheart import points, scores
from tableside.lionheart.facts import damage_types
from tableside.lionheart.facts.nature import Protection
from tableside.lionheart.facts.possessions import Item
from tableside.lionheart.sheet import health, protection
from tests.lionheart.fighters import holding
from tests.support import hero, seeded

TOUGH = Protection(reduction=5, bypassed_by="silver", resistances={"fire": 5, "ice": 2})


def test_temporary_hp_go_first_and_do_not_come_back():
    ada = health.set_temporary_hp(hero(damage=5), 7).character
    once = health.take_damage(ada, 4).character
    twice = health.take_damage(once, 5).character
    assert [(scores.hp(c), c.temporary_hp) for c in (once, twice)] == [(6, 3), (4, 0)]
    assert health.heal(once, 99).character.temporary_hp == 3
    assert points.new_day(once).character.temporary_hp == 0


def test_a_hit_that_temporary_hp_absorb_leaves_the_stable_stable():
    ada = hero(damage=13, stable=True, temporary_hp=3)
    assert [health.take_damage(ada, n).character.stable for n in (3, 4)] == [True, False]


@pytest.mark.parametrize(
    ("amounts", "how", "taken"),
    [
        ({"fire": 21}, {"halved": True}, 5),
        ({"weapon": 12}, {}, 7),
        ({"weapon": 12}, {"bypassed": True}, 12),
        ({"physical": 3, "Slashing": 3}, {}, 1),
        ({"weapon": 2, "cold": 6, "acid": 1}, {}, 5),
        ({"acid": 3, "sonic": 3}, {"halved": True}, 3),
        ({"other": 9}, {}, 9),
    ],
)
def test_what_gets_through(amounts, how, taken):
    assert protection.damage_taken(hero(protection=TOUGH), amounts, **how).value == taken


def test_each_reduction_is_shown():
    ada = hero(protection=TOUGH)
    assert protection.take_hit(ada, {"fire": 21}, halved=True).told == (
        "Ada takes 5 damage: 6 HP. (Fire +21; Saved for half −11; Fire resistance −5.)"
    )


def test_only_the_best_protection_counts():
    wards = (Modifier("resistance", 10, only="Fire"), Modifier("damage reduction", 2))
    ada = holding(hero(protection=TOUGH), Item(name="Ring", modifiers=wards))
    assert protection.protections(ada) == ["DR 5/silver", "fire resistance 10", "cold resistance 2"]
    assert protection.protections(replace(ada, protection=Protection()))[0] == "DR 2/—"


@pytest.mark.parametrize(
    ("text", "normal", "critical"),
    [
        ("1d8 + 4 plus 1d6 cold", "1d8+5 + 1d6 cold", "2d8+10 + 1d6 cold"),
        ("2d6[cold]", "2d6+1 cold", "4d6+2 cold"),
        ("1d4 - 1 + 2 fire", "1d4 + 2 fire", "2d4 + 2 fire"),
        ("2d6kh1", "2d6kh1+1", "2d6kh1+2d6kh1+2"),
        ("3", "4", "8"),
        ("", "", ""),
    ],
)
def test_dice_of_another_type_are_extra(text, normal, critical):
    own, extra = damage_types.own_and_extra(text)
    assert [damage_types.written(own, 1, extra, times) for times in (1, 2)] == [normal, critical]


@pytest.mark.parametrize(
    "text", ["4d6ro1!dl1 - 2 + 2*(1d4+1)[fire]", "-1 + 1d8/2 - 1d4 cold", "(1d6+1)*2 + d% acid"]
)
def test_dice_taken_apart_still_roll_the_same(text):
    roller = seeded(1)
    apart = sum(dice.roll(part, roller).total for part in damage_types.own_and_extra(text) if part)
    assert apart == dice.roll(text, seeded(1)).total
