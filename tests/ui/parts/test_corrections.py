"""Any fact can be corrected on screen, with a reason in the log."""

from dataclasses import replace

import pytest

from tableside.lima import pools, stats
from tableside.lionheart import corrections, levels, scores
from tableside.lionheart.stand_ins.basics import CLASSES
from tests.support import FIGHTER, faces, hero, sample_party
from tests.ui.visitor import Visitor

WHY = {"Reason": "A slip"}


def made(visitor):
    return visitor[visitor.hash.split("/")[2]]


@pytest.fixture
def tom():
    """Copied with Strength 81, no Con, and one class too many."""
    visitor = Visitor().press("Copy from paper: Lionheart", "Add a class")
    visitor.type({"Name": "Tom", "Strength": 81, "Levels": 6, "Maximum HP": 50, "Maximum LP": 71})
    visitor.type({"Dexterity": 12, "Intelligence": 9, "Wisdom": 9, "Charisma": 9, "Current HP": 44})
    visitor.type({"Class": "Rogue"}, nth=1)
    visitor.sees("Constitution is blank, and counts as 10", "gear follow")
    return visitor.press("Copy in", "Done copying", "Levels")


def test_scores(tom):
    tom.press("Correct Scores").type({"Strength": 18, "Constitution": 14})
    tom.sees("Strength 81 → 18 and Constitution 10 → 14").press("Correct").sees("reason cannot")
    fixed = made(tom.type(WHY).press("Correct"))
    assert (scores.score(fixed, "Str").value, scores.hp(fixed)) == (18, 44)
    assert tom.logged(fixed.id).endswith("Constitution 10 → 14. Reason: A slip")


def test_classes_and_maximums(tom):
    tom.press("Correct Classes").type({"Levels": 0}, nth=1)
    tom.type(WHY).sees("classes Fighter 6 / Rogue 1 → Fighter 6").press("Correct")
    tom.press("Correct Maximums").type({"Maximum LP": 17, "Maximum HP": 52} | WHY).press("Correct")
    tom.press("Play").sees("Fighter 6 ·", "44 / 52", "17 / 17")


def test_race(tom):
    tom.press("Correct Race").type({"Race": "Liontaur", "Dex": 2}).press("Choose")
    assert scores.score(made(tom), "Dex").value == 12
    assert scores.score(made(tom.press("It is new")), "Dex").value == 14
    tom.press("Correct Race").type({"Dex": 4}).press("Correct").sees("reason cannot")


def test_a_paper_level_shows_no_die_that_was_never_rolled(tom):
    tom.press("Level 3 LP").type({"Change to LP": 1}).press("Save").sees("Level 3: from paper")
    assert " on a d" not in tom.words


@pytest.mark.parametrize(("answer", "con"), [("Yes", 14), ("No", 16)])
def test_the_race_on_paper_is_counted_once(answer, con):
    visitor = Visitor().press("Copy from paper: Lionheart")
    visitor.type({"Name": "Dag", "Race": "dwarf", "Constitution": 14, "Maximum LP": 9})
    dag = made(visitor.type({"Current LP": 4}).tick(answer).press("Copy in"))
    assert (scores.score(dag, "Con").value, dag.race.modifiers[0].amount, dag.lp) == (con, 2, 4)

    visitor.at("#/").press("Copy from paper: LiMa").type({"Name": "Jo", "Race": "Troll"})
    visitor.type({"Constitution": 14, "CON": 2, "Current HP": 20, "Current PE": 7}).tick(answer)
    jo = made(visitor.sees("gear come next").press("Continue"))
    assert (stats.score(jo, "CON").value, pools.hp(jo), pools.pe(jo)) == (con, 20, 7)


def test_a_hit_die_and_an_advance():
    fifth = levels.advance(
        levels.level_up(hero(id="a"), FIGHTER, faces(5, 5, 5, 1), 4).character, "Wis"
    )
    visitor = Visitor(fifth.character).press("Levels", "Correct level 5")
    visitor.type({"The d10 showed": 10} | WHY).tick("Str").press("Correct")
    right = levels.advance(
        levels.level_up(hero(id="a"), FIGHTER, faces(5, 5, 5, 10), 4).character, "Str"
    )
    for number in (scores.hp, scores.lp_maximum, lambda c: (c.lp, scores.score(c, "Str"))):
        assert number(visitor["a"]) == number(right.character)


def test_an_advance_stays_at_its_level_when_an_earlier_class_goes():
    rogue = CLASSES["Rogue"]
    mixed = levels.level_up(hero(), rogue, faces(*[4] * 5), 5).character
    mixed = levels.advance(mixed, "Str").character
    pure = corrections.correct_classes(mixed, [(FIGHTER, 0), (rogue, 5)], "").character
    assert [(level.face, level.advance) for level in pure.levels] == [
        *((8, None), (4, None), (4, None), (4, None), (4, "Str"))
    ]


def test_a_maximum_can_be_set_from_below_the_floor():
    sunk = levels.level_up(hero(dice=(8, 6, 6, 6, 4, 4)), FIGHTER, faces(10, 10), 2).character
    assert corrections.correct_maximums(sunk, 40, 3, "").character.lp == 3


@pytest.fixture
def sable():
    return Visitor(replace(sample_party()[-2], id="s")).press("Buy", "Stats and skills")


@pytest.mark.parametrize(("ticks", "back"), [((), 10), (("Return any SP",), 0)])
def test_a_finished_lima_character_loses_a_mistyped_skill(sable, ticks, back):
    sp = sable["s"].sp
    sable.press("Lore", "Correct or remove").type({"Level": 0} | WHY).tick(*ticks).press("Correct")
    assert ([skill.name for skill in sable["s"].skills], sable["s"].sp) == (
        ["Black magic"],
        sp + back,
    )
    assert "Lore 2 → forgotten" in sable.logged("s")


def test_a_skill_cannot_fall_below_its_spells(sable):
    sable.press("Black magic", "Correct or remove").type({"Level": 2}).sees("First lower Shadow")
    sable.press("Close", "Shadow bolt", "Correct or remove").type({"Level": 5}).sees("needs Black")


def test_a_stat_is_repaid_only_once(sable):
    sp = sable["s"].sp
    for willpower in (9, 11, 9):
        sable.press("Correct stats").type({"Willpower": willpower} | WHY).press("Correct")
    assert (sable["s"].stats["WIL"], sable["s"].sp) == (9, sp + 20)


def test_resistances_and_pools(sable):
    sable.press("Dark", "Correct by hand").type({"Dark": 0, "Fire": 2} | WHY).press("Correct")
    sable.press("Play", "Potential energy", "Correct by hand").type({"Current PE": 5} | WHY)
    assert sable.press("Correct").sees("5 / 660")["s"].resistances == {"fire": 2}
