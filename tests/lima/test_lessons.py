from dataclasses import replace

import pytest

from tableside.core import trackers
from tableside.core.entries import Tracker
from tableside.core.refusal import Refusal
from tableside.lima import lessons, purchases
from tableside.lima.character import HouseRules, Power, Skill
from tests.support import adventurer


def druid(**power):
    bo = trackers.put(adventurer(), Tracker(name="Acorns", maximum=2, left=2)).character
    bo = lessons.learn(bo, Skill(name="Nature", stat="WIL"), 0).character
    return lessons.learn(bo, Power(name="Oak", skill=1, **power), 0).character


MAGIC = Skill(name="Black magic", stat="WIL", level=3)


def bought(*targets, character=None):
    character = character or purchases.begin("Bo", HouseRules())
    for target in targets:
        character = purchases.buy(character, target).character
    return character


def learnt(character, *taught):
    for lesson in taught:
        character = lessons.learn(character, lesson, 5).character
    return character


def test_lessons_are_listed_under_their_skills():
    bo = lessons.learn(druid(), Skill(name="Lore", stat="INT"), 0).character
    knack = Power(key=2, name="Knack", kind="ability")
    bo = replace(bo, powers=(knack, *bo.powers))
    assert [lesson.name for lesson in lessons.in_order(bo)] == ["Nature", "Oak", "Lore", "Knack"]


def test_each_level_has_its_own_price_and_refund():
    mage = learnt(bought(*["INT"] * 3), MAGIC, Power(name="Hex", skill=1, level=3))
    better = lessons.improve(mage, mage.skills[0], 12).character
    assert (mage.sp, better.sp) == (190, 178)
    assert lessons.take_back(better, better.skills[0]).character == mage
    with pytest.raises(Refusal, match="First lower Hex"):
        lessons.take_back(mage, mage.skills[0])


def test_falling_int_warns_and_deletes_nothing():
    duller = purchases.correct_points(learnt(bought("INT"), MAGIC), {"INT": 5}, "").character
    assert duller.skills[0].level == 3
    assert lessons.warnings(duller) == ["Intelligence now allows level 2. Above it: Black magic."]
