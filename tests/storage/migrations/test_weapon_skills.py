"""LiMa heroes whose weapons were given a skill by a guess, as format 3 saved them."""

import json

import pytest

from tableside.lima import tasks
from tableside.transfer import backup
from tests.support import FIXTURES
from tests.ui.visitor import Visitor

FILE = (FIXTURES / "weapons-3.json").read_bytes()
SAVES = json.loads(FILE)["characters"]
IDLE_CASTER, FIGHTER, SPEAR_CASTER, BRAWLER = range(4)


def opened(which):
    page, id = Visitor(), SAVES[which]["character"]["id"]
    page.local.items[f"tableside:character:{id}"] = json.dumps({"format": 3, **SAVES[which]})
    return page.sheet(id, "log"), id


@pytest.mark.parametrize(
    ("which", "parries", "logged"),
    [
        (FIGHTER, {"Sword": 5, "Axe": 2, "Spear": 3}, "Spear was used with Swords, and is now"),
        (SPEAR_CASTER, {"Staff": 2}, "Staff was used with no skill, and is now used with Spears."),
        (IDLE_CASTER, {"Staff": 1}, ""),
        (BRAWLER, {"Mace": 2}, ""),
    ],
)
def test_a_guess_is_put_right_and_the_log_says_so(which, parries, logged):
    page, id = opened(which)
    hero = page[id]
    assert {i.name: tasks.parry(hero, i.key).bonus.value for i in hero.items if i.weapon} == parries
    assert ("was used with" in page.sees(logged).words) == bool(logged)
    assert backup.read(FILE).characters[which].character == hero


def test_the_staff_of_a_stored_caster_takes_spears_when_that_is_learnt():
    page, _ = opened(IDLE_CASTER)
    assert page.press("Buy", "Learn a skill", "Spears").said.endswith("It is now used with Staff.")
