from dataclasses import replace

import pytest

from tableside.core.refusal import Refusal
from tableside.lima import lessons, pools, purchases, stats
from tableside.lima.character import STATS, HouseRules, Power, Skill
from tests.support import adventurer


def bought(*targets, character=None):
    character = character or purchases.begin("Bo", HouseRules())
    for target in targets:
        character = purchases.buy(character, target).character
    return character


MAGIC = Skill(name="Black magic", stat="WIL", level=3)


def learnt(character, *taught):
    for lesson in taught:
        character = lessons.learn(character, lesson, 5).character
    return character


@pytest.mark.parametrize(
    ("targets", "left"), [(["WIL"] * 2, 230), (STATS * 2, 150), (["fire", "super force"], 210)]
)
def test_prices(targets, left):
    assert bought(*targets).sp == left


def test_sp_never_go_negative_and_stats_never_below_5():
    with pytest.raises(Refusal, match="Needs 10 SP; Bo has 0"):
        bought(*["STR"] * 26)
    with pytest.raises(Refusal, match="never goes below 5"):
        purchases.take_back(bought(), "STR")


def test_the_dm_may_set_another_sum_but_not_below_what_is_spent():
    assert purchases.set_starting_sp(bought("STR"), 400).character.sp == 390
    with pytest.raises(Refusal, match="10 SP are already spent"):
        purchases.set_starting_sp(bought("STR"), 5)


def test_taking_back_returns_the_price_paid_until_creation_is_finished():
    dearer = replace(bought("fire"), house_rules=HouseRules(resistance_price=50))
    assert purchases.take_back(dearer, "fire").character.sp == 250
    assert bought("fire", character=dearer).sp == 180
    with pytest.raises(Refusal, match="only undo"):
        purchases.take_back(purchases.finish(dearer).character, "fire")


def test_buying_con_or_wil_raises_the_current_pool_too():
    richer = bought("CON", "WIL", character=adventurer(damage=10, pe_spent=100))
    assert (pools.hp(richer), pools.pe(richer)) == (23, 560)


def test_the_next_threshold():
    assert purchases.next_threshold(adventurer(STR=8), "STR") == (
        2,
        20,
        ("Melee damage", "Strength skills"),
    )
    assert purchases.next_threshold(adventurer(INT=7), "INT") == (1, 10, ("Highest level",))


@pytest.mark.parametrize(
    ("intelligence", "taught", "way_out"),
    [
        (7, [replace(MAGIC, level=4)], "Level 4 needs INT 8"),
        (10, [MAGIC, Power(name="Hex", skill=1, level=4)], "Level 4 needs Black magic 4"),
        (7, [Power(name="Leap", kind="ability", level=4)], "Level 4 needs INT 8"),
        (5, [Skill(name=f"Art {n}", stat="INT") for n in range(11)], "11 things needs INT 6"),
        (10, [MAGIC, replace(MAGIC, name="BLACK MAGIC")], "already on the sheet"),
    ],
)
def test_a_blocked_purchase_names_the_way_out(intelligence, taught, way_out):
    with pytest.raises(Refusal, match=way_out):
        learnt(adventurer(sp=200, INT=intelligence), *taught)


def test_a_paper_character_is_copied_for_free():
    paper = purchases.from_paper("Bo", dict.fromkeys(STATS, 20), 7, HouseRules()).character
    assert learnt(bought("fire", character=paper), MAGIC).sp == 7


def test_a_stat_corrected_down_and_back_is_paid_for_again():
    bought = purchases.buy(adventurer(), "STR").character
    now = stats.score(bought, "STR").value
    bo = bought
    for _ in range(2):
        lower = purchases.correct_points(bo, {"STR": now - 1}, "A slip").character
        bo = purchases.correct_points(lower, {"STR": now}, "It was right").character
        assert (lower.sp, bo.sp) == (adventurer().sp, bought.sp)
