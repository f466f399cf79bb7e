from dataclasses import replace

import pytest

from tableside.core.entries import Effect
from tableside.core.modifiers import from_changes
from tableside.core.refusal import Refusal
from tableside.lionheart import creation, levels, scores
from tableside.lionheart.character import Character, HouseRules, Race
from tableside.lionheart.edits import skill_list
from tableside.lionheart.stand_ins import basics
from tableside.lionheart.stand_ins.basics import CLASSES, SKILLS
from tests.support import FIGHTER, faces, hero


def raised(character, *thrown, **options):
    return levels.level_up(character, FIGHTER, faces(*thrown), len(thrown), **options).character


def trained(character, name, ranks):
    check = next((c for c in character.checks if c.name == name), SKILLS[name])
    return skill_list.put_check(character, check, ranks).character


@pytest.mark.parametrize(
    ("sides", "luck"),
    [(6, "++..--"), (8, "++....--"), (10, "+++....---"), (12, "++++....----")],
)
def test_hit_die_luck(sides, luck):
    assert "".join(".+-"[basics.hit_die_luck(f, sides)] for f in range(1, sides + 1)) == luck


@pytest.mark.parametrize(
    ("lp", "face", "after"), [(5, 1, (6, 21)), (5, 10, (5, 19)), (20, 10, (19, 19))]
)
def test_lp_rise_with_the_maximum_and_are_only_clamped_when_it_falls(lp, face, after):
    made = raised(hero(lp=lp), face)
    assert (made.lp, scores.lp_maximum(made).value) == after


def test_the_true_sum_is_kept_below_zero():
    sunk = raised(hero(dice=(8, 6, 6, 6, 4, 4)), 10, 10)
    assert [raised(sunk, *[1] * count).lp for count in (1, 2, 3)] == [0, 0, 1]


def test_the_suggestion_can_be_typed_over_or_turned_off():
    assert raised(hero(), 1, luck=3).lp == 23
    assert levels.set_luck(raised(hero(), 1), 2, -2).character.lp == 18
    assert raised(hero(house_rules=HouseRules(hit_die_luck=False)), 1).lp == 20


def test_a_level_gives_at_least_1_hp_and_1_rank():
    frail = hero(
        race=Race("Wisp", modifiers=from_changes({"Con": -8, "Int": -8})), class_=CLASSES["Wizard"]
    )
    made = raised(frail, 1)
    assert (scores.hp(made), scores.skill_ranks(made).value) == (3 + 1, 1 + 1)


@pytest.mark.parametrize(
    ("dice", "ability", "gain"),
    [
        ((5, 3, 3, 1, 1, 1), "Str", 0),
        ((5, 3, 3, 1, 1, 1), "Dex", 2),
        ((5, 5, 1, 1, 1, 1), "Dex", 0),
    ],
)
def test_advancing_a_lower_score_pays_2_lp_and_no_spell_buys_it(dice, ability, gain):
    spell = Effect(key=1, name="Grace", modifiers=from_changes({"Con": 4}))
    fifth = raised(hero(dice=dice, effects=(spell,)), 5, 5, 5, 5)
    advanced = levels.advance(fifth, ability).character
    assert advanced.lp == 20 + gain
    assert scores.score(advanced, ability).value == scores.score(fifth, ability).value + 1


def test_advances_wait_stack_and_stop_at_20():
    veteran = raised(hero(), *[5] * 24)
    assert levels.pending_advances(veteran) == [5, 10, 15, 20]
    for _ in range(4):
        veteran = levels.advance(veteran, "Dex").character
    assert (scores.score(veteran, "Dex").value, veteran.lp) == (16, 24)  # lower only twice
    with pytest.raises(Refusal, match="No advance"):
        levels.advance(veteran, "Dex")


def test_removing_a_level_takes_its_advance_lp_and_ranks():
    fourth = trained(trained(raised(hero(lp=9), 5, 5, 5), "Climb", 4), "Heal", 4)
    fifth = levels.advance(raised(fourth, 1), "Wis").character
    fifth = trained(trained(fifth, "Climb", 5), "Bluff", 1)
    back = levels.remove_level(fifth).character
    assert [len(check.ranks) for check in back.checks] == [4, 4, 0]
    assert replace(back, checks=back.checks[:2]) == fourth


def test_ranks_are_bound_by_level_and_the_budget_only_warns():
    with pytest.raises(Refusal, match="cannot pass the level"):
        trained(hero(), "Climb", 2)
    spent = trained(trained(hero(), "Climb", 1), "Heal", 1)
    outcome = skill_list.put_check(spent, SKILLS["Bluff"], 1)
    over, told = outcome.character, outcome.told
    assert (scores.unspent_ranks(spent), scores.unspent_ranks(over)) == (0, -1)
    assert told.endswith("1 skill rank over the stand-in budget.")


def test_removing_a_level_tells_all_that_it_takes():
    fifth = levels.advance(raised(hero(), 5, 5, 5, 1), "Wis").character
    assert levels.remove_level(fifth).told == (
        "Ada goes back to level 4, losing 2 HP, 3 LP and the advance in Wisdom, LP maximum −3."
    )


def test_the_dead_do_not_level_up():
    with pytest.raises(Refusal, match="Ada is dead"):
        raised(hero(dead=True), 5)


@pytest.mark.parametrize("lp", [0, 5, 20])
@pytest.mark.parametrize("detour", [10, 1, -1, -10, -20])
def test_a_mistyped_amount_leaves_no_trace_once_corrected(lp, detour):
    second = raised(hero(lp=lp), 5)
    mistyped = levels.set_luck(second, 2, detour).character
    assert mistyped == raised(hero(lp=lp), 5, luck=detour)
    assert levels.set_luck(mistyped, 2, 0).character == second


def test_a_level_from_paper_cannot_leave_its_advance_behind():
    blank = Character(name="Tom", building=True)
    sixth = creation.from_paper(blank, base=hero().base, classes=[(FIGHTER, 6)], hp=None, lp=12)
    with pytest.raises(Refusal, match="advance is in the scores"):
        levels.remove_level(levels.remove_level(sixth.character).character)
