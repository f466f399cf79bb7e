"""A weapon is used only with the skill that it names."""

import pytest

from tableside.lima import tasks
from tableside.lima.character import Skill
from tests.support import adventurer
from tests.ui.visitor import Visitor


def knowing(*names):
    skills = [Skill(key=key, name=name, stat="STR", level=6) for key, name in enumerate(names, 1)]
    return Visitor(adventurer(id="a", sp=200, AGI=15, INT=14, skills=tuple(skills))).press("Gear")


def learn(page, name, level=1):
    page.sheet("a", "buy").press("Learn a skill").type({"Name": name, "Level": level})
    return page.press("Learn")


def parry(page):
    return tasks.parry(page["a"], page["a"].items[-1].key).bonus.value


def test_an_axe_waits_for_its_own_skill():
    page = knowing("Swords").press("Add a weapon", "Sword")
    assert (page.said.endswith("It is used with Swords."), parry(page)) == (True, 9)
    page.press("Add a weapon", "Axe").sees("Axes and maces (not learnt)")
    assert page.said.endswith("It is used with no skill until Axes and maces is learnt.")
    assert parry(page) == parry(learn(page, "Melee weapons")) == 3
    assert learn(page, "axes AND maces", 2).said.endswith("It is now used with Axe.")
    assert parry(page) == 5


def test_the_casters_staff_takes_spears_each_time_that_it_is_learnt():
    page = Visitor().at("#/").press("New LiMa", "Caster")
    for _ in range(2):
        page.press("Learn a skill", "Spears")
        assert page.said.endswith("It is now used with Staff.")
        page.press("Take back Spears").sees("Spears (not learnt)")


def test_a_misspelt_skill_is_taken_up_when_it_is_renamed():
    page = knowing("Speers").press("Add a weapon", "Spear", "Buy", "Stats and skills", "Speers")
    assert parry(page.type({"Name": "Spears"}).press("Save")) == 9


@pytest.mark.parametrize(("name", "key"), [("Longsword", 2), ("Fire axe", 3), ("Iron MACE ", 3)])
def test_the_form_fills_in_a_skill_that_is_named_for_the_weapon(name, key):
    page = knowing("Fire magic", "Swords", "Axes and maces").press("Add a weapon")
    page.type({"Name": name, "Damage": "1d6"}).press("Save")
    assert page["a"].items[0].weapon.skill == key


def test_the_form_asks_about_any_other_and_a_skill_can_be_named_ahead():
    page = knowing("Swords").press("Add a weapon").type({"Name": "Whip", "Damage": "1d4"})
    page.press("Save").sees("Choose the skill that this weapon is used with")
    page.type({"Skill": -2}).type({"Skill to learn": "Whips"}).press("Save")
    assert (parry(page), parry(learn(page, "Whips"))) == (3, 4)


def test_a_skill_that_the_player_chose_stands():
    page = knowing("Swords").press("Add a weapon", "Axe", "Axe").type({"Skill": 1}).press("Save")
    assert parry(learn(page, "Axes and maces")) == 9


def test_a_kept_weapon_names_a_skill_that_its_keeper_never_learnt():
    page = knowing().press("Add a weapon", "Axe", "Axe").type({"Name": "Old chopper"})
    page.press("Keep in the library", "Close", "Add a weapon", "Old chopper")
    assert [item.weapon.awaits for item in page["a"].items] == ["Axes and maces"] * 2
