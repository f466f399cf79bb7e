from dataclasses import replace

import pytest

from tableside import dice
from tableside.core.refusal import Refusal
from tableside.lima import ledger, lessons, pools, purchases, starting_points
from tableside.lima.character import STATS, HouseRules, Power, Skill
from tableside.storage import packs
from tests.support import adventurer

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


def test_a_paper_character_is_copied_for_free():
    paper = purchases.from_paper("Bo", dict.fromkeys(STATS, 20), 7, HouseRules()).character
    assert learnt(bought("fire", character=paper), MAGIC).sp == 7


@pytest.mark.parametrize("award", ledger.AWARDS)
def test_award_dice_span_the_table(award):
    odds = dice.odds(award.dice)
    assert f"{min(odds)}–{max(odds)}" == award.span


def test_a_starting_point_that_is_too_dear_names_its_whole_price():
    def begun(sp):
        draft = purchases.begin("Bo", HouseRules())
        return replace(draft, ledger=(replace(draft.ledger[0], amount=sp),))

    def fetch(kind, name):
        entry = next(e for e in packs.starter("lima").entries if (e.kind, e.name) == (kind, name))
        return packs.built(entry), entry

    with pytest.raises(Refusal, match=r"It needs 220\."):
        starting_points.begin_as(begun(150), "Caster", fetch)
    assert starting_points.begin_as(begun(220), "Caster", fetch).character.sp == 0
