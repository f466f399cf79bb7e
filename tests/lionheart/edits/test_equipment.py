"""One armour and one shield are worn at a time, however the second arrives."""

from dataclasses import replace

from tableside.core import items
from tableside.lionheart import statistic
from tableside.lionheart.edits import equipment
from tableside.lionheart.stand_ins.common_arms import ALL
from tests.lionheart.fighters import copied, holding


def worn(hero):
    return [item.name for item in hero.items if item.in_force]


def knight():
    return holding(copied(("Fighter", 1), Dex=16), ALL["Full plate"], ALL["Heavy shield"])


def test_new_armour_takes_the_place_of_the_old_and_leaves_the_shield():
    outcome = equipment.put(knight(), ALL["Leather"])
    hero, told = outcome.character, outcome.told
    assert told == "Ada gains Leather and takes off Full plate."
    assert worn(hero) == ["Heavy shield", "Leather"]
    assert [statistic(hero, name).value for name in ("ac", "speed")] == [17, 30]


def test_armour_that_is_only_carried_waits_until_it_is_put_on():
    hero = holding(knight(), replace(ALL["Light shield"], worn=False))
    assert worn(hero) == ["Full plate", "Heavy shield"]
    outcome = items.wear_or_remove(hero, 3)
    hero, told = outcome.character, outcome.told
    assert told == "Ada puts on Light shield and takes off Heavy shield."
    assert worn(hero) == ["Full plate", "Light shield"]


def test_armour_that_is_picked_up_again_is_not_worn_over_another():
    hero = holding(items.stow_or_carry(knight(), 1).character, ALL["Leather"])
    assert worn(items.stow_or_carry(hero, 1).character) == ["Heavy shield", "Leather"]
    hero = holding(items.count(knight(), 1, -1).character, ALL["Leather"])
    assert worn(items.count(hero, 1, 1).character) == ["Heavy shield", "Leather"]
