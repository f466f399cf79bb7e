"""The shop takes back nothing that another purchase rests on."""

import random

from tableside.core.game import game
from tableside.core.refusal import why_not
from tableside.lima import lessons, purchases
from tableside.lima.character import HouseRules, Power, Skill
from tests.ui.visitor import Visitor


def test_int_stays_while_a_level_needs_it():
    page = Visitor().at("#/").press("New LiMa", "Caster", *["Take back Intelligence"] * 5)
    assert page.said.startswith("Fire magic 4 needs this much INT.")
    [draft] = page.app.store.characters()
    assert (draft.stats["INT"], draft.sp) == (8, 50)
    page.press("Take back Fire magic", *["Take back Intelligence"] * 3)
    assert page[draft.id].stats["INT"] == 6


def test_int_stays_while_the_number_of_things_known_needs_it():
    draft = purchases.buy(purchases.begin("Bo", HouseRules()), "INT").character
    for number in range(11):
        draft = lessons.learn(draft, Skill(name=f"Craft {number}", stat="INT"), 1).character
    assert why_not(purchases.take_back, draft, "INT").startswith("Knowing 11 things needs")
    assert purchases.correct_points(draft, {"INT": 5}, "Misread").character.stats["INT"] == 5


def test_no_order_of_buying_and_taking_back_breaks_a_rule():
    chance, draft = random.Random(1), purchases.begin("Bo", HouseRules())
    for number in range(600):
        deeds = [(purchases.buy, "INT"), (purchases.take_back, "INT"), (purchases.take_back, "INT")]
        deeds.append((lessons.learn, Skill(name=f"Craft {number}", stat="INT"), 1))
        for skill in draft.skills[:1]:
            deeds.append((lessons.learn, Power(name=f"Spell {number}", skill=skill.key), 1))
        if taught := lessons.in_order(draft):
            lesson = chance.choice(taught)
            deeds += [(lessons.improve, lesson, 1), (lessons.take_back, lesson)]
        rule, *what = chance.choice(deeds)
        if not why_not(rule, draft, *what):
            draft = rule(draft, *what).character
        assert game("lima").warnings(draft) == []
