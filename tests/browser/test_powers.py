"""A power takes as few taps as a sword. The counts start with its user's panel not yet on show."""

from dataclasses import replace

import pytest

from tableside import lionheart
from tests.browser.player import PHONE, TABLET
from tests.support import sample_party
from tests.ui.visitor import Visitor

GOBLIN = "Goblin CR 1/3\nAC 16\nhp 6 (1d10+1)\nFort +3, Ref +2, Will -1\nMelee club +2 (1d4)"
WITCH = """Marsh Hag CR 5
AC 16, touch 12, flat-footed 14
hp 35 (6d6+12)
Fort +4, Ref +4, Will +6
Wizard Spells Prepared (CL 6th)
3rd—fireball (2, DC 17)
2nd—scorching ray
1st—bless, sleep (DC 15)
"""
ADDER = """Adder CR 2
AC 14
hp 20 (3d10+3)
Melee bite +40 (1d2 plus poison)
SPECIAL ABILITIES
Poison (Ex) Bite—injury; save Fort DC 40; frequency 1/round for 4 rounds; effect 1d2 Str.
"""


def pasted(text, id, **facts):
    return replace(lionheart.read_stat_block(text).character, id=id, **facts)


def seat(player, *characters):
    saves = Visitor(*characters).local.items
    player.go_backstage().page.evaluate(
        "(saves) => { Object.assign(localStorage, saves); backstage.restart(); }", saves
    )
    player.page.evaluate("() => { backstage.app.roller = (count) => Array(count).fill(2) }")
    return player.go("#/table")


def effects(gm, name):
    return [effect["name"] for effect in gm.saved(name).get("effects", [])]


@pytest.mark.parametrize("size", [TABLET, PHONE])
def test_each_power_takes_few_taps(player, size):
    heroes = sample_party()[:4]
    goblins = [pasted(GOBLIN, f"g{n}", name=f"Goblin {n}") for n in range(1, 5)]
    friend = pasted(WITCH, "f", name="Friendly witch", role="ally")
    player.page.set_viewport_size(size)
    gm = seat(player, *heroes, friend, *goblins, pasted(WITCH, "w"), pasted(ADDER, "s"))

    gm.tap("Friendly witch", "Sleep", "Cast").sees("Failed", "Asleep").tap("Done")
    assert [effects(gm, goblin.name) for goblin in goblins] == [["Asleep"]] * 4

    gm.tap("Bless", "Cast")  # the witch is still on show
    lionhearts = [hero for hero in heroes if hero.game == "lionheart"]
    assert [effects(gm, hero.name)[-1] for hero in lionhearts] == ["Bless"] * 4

    gm.tap("Adder", f"Target {heroes[0].name}", "bite", "Apply", "Poison, Fortitude DC 40")
    gm.sees("Failed").tap("Done")
    assert effects(gm, heroes[0].name)[-2:] == ["Poison", "Str damage"]

    gm.tap("Marsh Hag", "Fireball", "Cast").sees("fire", "Reflex DC 17 for half", "takes")
    assert gm.saved("Friendly witch")["damage"] == 12
    assert "damage" not in gm.saved("Goblin 1")


@pytest.mark.parametrize("size", [TABLET, PHONE])
def test_the_damage_button_stays_put_as_its_preview_grows(player, size):
    player.page.set_viewport_size(size)
    gm = seat(player, sample_party()[0]).tap("Damage")
    before = gm.control("Take damage").bounding_box()
    gm.type({"Another amount": "9 + 4 fire"}).sees("13 taken")
    assert gm.control("Take damage").bounding_box() == before


@pytest.mark.parametrize("size", [TABLET, PHONE])
def test_the_cast_button_stays_put_when_a_tick_adds_a_question(player, size):
    player.page.set_viewport_size(size)
    warded = pasted(GOBLIN + "\nSR 15", "g", role="enemy")
    gm = seat(player, sample_party()[0], warded, pasted(WITCH, "w")).tap("Marsh Hag", "Fireball")
    before = gm.control("Cast").bounding_box()
    gm.tick("Goblin").sees("Resisted (SR 15)")
    assert gm.control("Cast").bounding_box() == before
    assert gm.tap("Say who saved").control("Cast").bounding_box() == before
