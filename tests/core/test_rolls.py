import pytest

from tableside import lionheart
from tableside.core.rolls import with_earlier_rolls
from tableside.lima import rolls as lima
from tableside.lima import tasks
from tableside.lionheart import after_roll, attacking, rolls
from tableside.storage import format
from tests.lionheart.fighters import holding, weapon
from tests.support import adventurer, faces, hero, seeded


def played(character, *rules):
    for rule in rules:
        outcome = rule(character)
        after = with_earlier_rolls(character, outcome.character, outcome.events)
        character = format.character_from_data(format.character_to_data(after))
    return character


def strength(face):
    return lambda c: rolls.roll(c, rolls.ability_test(c, "Str"), faces(face))


def dodge(face):
    return lambda c: lima.attempt(c, tasks.dodge(c), faces(face))


def totals(character):
    return [roll.total for roll in character.earlier_rolls]


@pytest.mark.parametrize(("make", "roll"), [(hero, strength), (adventurer, dodge)])
def test_the_latest_few_stay_even_when_the_dice_repeat(make, roll):
    assert totals(played(make(), *map(roll, [1, 2, 3, 7, 7, 7]))) == ["9", "9", "5", "4"]


def test_a_spend_or_a_dc_amends_a_roll():
    amended = played(
        hero(),
        strength(9),
        lambda c: rolls.set_dc(c, 15),
        lambda c: after_roll.spend(c, 2, faces()),
    )
    assert totals(amended) == []
    [roll] = played(amended, strength(2)).earlier_rolls
    assert (roll.name, roll.total, roll.outcome) == ("Strength", "13", "against DC 15, missed by 2")
    assert totals(played(adventurer(), dodge(3), lambda c: lima.reroll(c, 0, faces(8)))) == []


def test_a_full_attack_is_one_roll():
    def attack(c):
        return attacking.roll(c, lionheart.attacks(c)[0], seeded(1), full=True)

    armed = holding(hero(), weapon("Longsword"))
    fought = played(
        armed, attack, lambda c: attacking.set_ac(c, 12, seeded(1)), attack, strength(3)
    )
    assert ["Longsword" in roll.name for roll in fought.earlier_rolls] == [True, True]


def test_a_roll_from_an_older_save_is_amended_too():
    old = strength(9)(hero()).character
    assert totals(played(old, lambda c: rolls.set_dc(c, 15), strength(2))) == ["11"]


def test_remembering_leaves_equality_alone():
    plain = strength(4)(strength(9)(hero()).character).character
    assert played(hero(), strength(9), strength(4)) == plain


def test_a_natural_20_is_recalled_with_its_total_once():
    def save(character):
        return rolls.roll(character, rolls.save_test(character, "Will"), faces(20))

    [roll] = played(hero(), save, strength(2)).earlier_rolls
    assert roll.outcome == "a natural 20, success"
