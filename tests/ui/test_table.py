"""The GM screen's handlers, by their results."""

import pytest

from tableside.core.character import Effect
from tableside.lima.character import Skill
from tests.support import adventurer, hero
from tests.ui.visitor import Visitor


def in_battle(*characters):
    page = Visitor(*characters).at("#/table").press("Start battle")
    page.type({f"Initiative for {c.name}": 20 - n for n, c in enumerate(characters)})
    return page.press("Start battle")


def test_what_ends_while_the_beaten_are_cleared_is_announced():
    rage = Effect(key=1, name="Rage", changes={"Con": 4}, lasts="rounds", left=1)
    page = in_battle(hero(id="a", effects=(rage,)), hero(id="k", name="Orc", role="enemy"))
    page.press(
        "Next turn", "Table menu", "Group hit", "Enemies", "9", "9", "Apply", "Clear 1 beaten"
    )
    assert page.said == "Cleared Orc. Round 2: Ada’s turn. Rage ends on Ada. Now 11 HP."


def test_next_round_says_who_misses_a_turn():
    page = in_battle(hero(id="a"), adventurer(id="b")).press("Next round")
    assert page.said == "The round ends without Bo. Round 2: Ada’s turn."


def test_an_unseated_npc_keeps_its_number():
    page = Visitor(hero(id="a"), hero(id="o", name="Orc 6", role="enemy")).at("#/table")
    page.press("Who is here").tick("Orc 6").press("Seat them", "Add NPCs")
    assert page.type({"Name": "Orc", "How many": 2}).press("Add").said == "Orc 7 to Orc 8 appear."


def test_a_group_check_says_who_rolls_untrained():
    lore = Skill(key=1, name="Lore", stat="INT", level=3)
    page = Visitor(adventurer(id="b", skills=(lore,)), adventurer(id="c", name="Cy")).at("#/table")
    page.press("Table menu", "Group check").type({"LiMa check": "Lore"}).sees(
        "Cy +2 (untrained: Intelligence)"
    )
    page.throwing(10, 10).press("Roll for all").sees("Bo Lore 15", "Intelligence) 12")


def test_an_hours_rest_is_no_new_day():
    page = Visitor(hero(id="a", lp=0)).at("#/table").press("Rest").type({"Hours": 1})
    assert page.press("Rest")["a"].lp == 0
    assert page.said == "A short rest for 1 character."


def test_real_dice_are_asked_for_by_name_and_all_saved_at_once():
    page = (
        Visitor(hero(id="a"), adventurer(id="b"))
        .at("#/table")
        .press("Real dice", "Table menu", "Group check")
    )
    page.press("Roll for all").sees("For Ada").press("7").sees("For Bo", "So far: 7")
    assert page["a"].last_roll is None
    page.type({"Faces": 21}).press("Use these faces").sees("A d20 cannot show 21")
    page.press("12").sees("Ada Strength 9", "where LP or SP can still change it")
    page.reload()
    page.sees("The group check", "Ada Strength 9")


@pytest.mark.parametrize(
    ("dc", "chance", "face", "result"), [(1, "95%", 1, "Failure"), (99, "5%", 20, "Success")]
)
def test_a_natural_20_or_1_settles_a_group_save(dc, chance, face, result):
    gm = Visitor(hero()).at("#/table").press("Table menu", "Group check")
    gm.type({"Lionheart check": "Fortitude", "DC": dc}).sees(chance)
    gm.throwing(face).press("Roll for all").sees(f"{result} · DC {dc}")
