"""A pasted creature runs a whole fight from its tiles, with its notes wiped."""

from dataclasses import replace

import pytest

from tableside import lionheart
from tableside.lionheart import scores
from tableside.storage import packs
from tests.lionheart.casters import EEL, HAG, SEER, as_once_stored
from tests.lionheart.creatures import creature
from tests.support import hero
from tests.ui.screens.battles import in_battle
from tests.ui.screens.packs import kept
from tests.ui.visitor import Visitor


def fight(text, damage=0):
    pasted = replace(creature(text), id="m", notes="", damage=damage)
    return in_battle(pasted, hero(id="a", temporary_hp=100))


def lost(page):
    return 100 - page["a"].temporary_hp


def uses(page, name):
    return next(power.uses for power in lionheart.powers(page["m"]) if power.name == name)


def effects(page, id="a"):
    return [effect.name for effect in page[id].effects]


def next_round(page):
    return page.throwing(*[1] * 9).press("Next turn", "Next turn")


def test_the_hag_casts_her_spells():
    page = fight(HAG)
    page.throwing(*[3] * 7).press("Fireball", "Cast", "Done")
    assert (lost(page), uses(page, "Fireball")) == (18, 1)
    next_round(page).throwing(*[3] * 6, 20).press("Fireball", "Cast", "Done")
    assert (lost(page), uses(page, "Fireball")) == (27, 0)
    next_round(page).throwing(6, 2, 2, 2, 2).press("Scorching ray", "Cast", "Done")
    assert (lost(page), uses(page, "Scorching ray")) == (35, 1)
    next_round(page).throwing(1, 2, 3).press("Magic missile", "Cast")
    assert (lost(page), uses(page, "Magic missile")) == (44, 2)

    next_round(page).press("Stinking cloud").type({"Lionheart save": "Fortitude"})
    page.throwing(14).press("Cast").sees("Saved").press("Done")
    assert (lost(page), effects(page), uses(page, "Stinking cloud")) == (44, [], 0)

    next_round(page).throwing(16).press("Hold person", "Cast", "Done")
    assert (effects(page), uses(page, "Hold person")) == (["Paralysed"], 2)
    page.press("Next turn").throwing(17).press("Roll Will DC 17")
    assert effects(page) == []
    assert page.press("End battle")["m"].round == 0


def test_the_seer_channels_and_shares_its_slots():
    page = fight(SEER, damage=9)
    page.throwing(4, 4, 12).press("Channel negative energy", "Use", "Done")
    assert (lost(page), page["m"].damage, uses(page, "Channel negative energy")) == (4, 9, 3)
    next_round(page).press("Bless", "Cast")
    assert (effects(page, "m"), effects(page)) == (["Bless"], [])
    next_round(page).throwing(5, 12).press("Inflict light wounds", "Cast", "Done")
    assert lost(page) == 12
    next_round(page).throwing(2).press("Cure light wounds", "Cast")
    assert page["m"].damage == 9 - 5
    assert [uses(page, name) for name in ("Bless", "Cure light wounds")] == [3, 3]


def test_the_eel_breathes_grabs_poisons_and_trips():
    page = fight(EEL)
    page.throwing(*[2] * 6).press("Breath weapon", "Use", "Done")
    assert lost(page) == 8
    next_round(page).sees("Breath weapon is back in")
    page.press("Target Ada").throwing(12, 12, 1, 1).press("bite and tail")
    page.throwing(2).press("Grab +14", "Done")
    page.throwing(11, 2).press("Poison, Fortitude DC 15", "Done")
    page.throwing(10).press("Trip +10", "Done", "Apply")
    assert (lost(page), effects(page)) == (16, ["Grappled", "Poison", "Str damage", "Prone"])
    page.press("Next turn").throwing(2, 1).press("Roll Fortitude DC 15")
    assert scores.score(page["a"], "Str").value == 14 - 3
    assert "is back in" not in page.press("Next turn").words
    page.press("Next turn").throwing(12).press("Roll Fortitude DC 15")
    assert "Poison" not in effects(page)


def test_the_paste_preview_shows_the_powers_and_what_is_left_to_the_gm():
    page = Visitor().at("#/library").press("Paste a stat block")
    page.type({"Stat block": HAG}).sees(
        "CR 5", "Fireball ×2 (6d6 fire, Reflex DC 17 for half)", "Left to you Stinking cloud"
    )
    page.type({"Stat block": EEL}).sees(
        "bite: Grab (CMB +14), bite: Poison (Fortitude DC 15 negates, 1d2 Str)", "every 1d4 rounds"
    )


def test_a_stored_caster_is_read_again_at_the_table():
    page = in_battle(replace(as_once_stored(creature(HAG)), id="m", damage=9), hero(id="a"))
    page.sees("11 spells").press("Read them again")
    assert (uses(page, "Fireball"), page["m"].damage) == (2, 9)
    assert "Read them again" not in page.words


@pytest.mark.parametrize("text", [HAG, SEER, EEL], ids=["hag", "seer", "eel"])
def test_correcting_the_cr_keeps_every_power(text):
    page = Visitor().at("#/library").press("Paste a stat block").type({"Stat block": text})
    page.press("Keep", creature(text).name, "Edit").type({"CR": "half"}).press("Save")
    page.sees("A CR is a number")
    [entry] = kept(page.type({"CR": "1/3"}).press("Save"))
    assert entry.about.startswith("CR 1/3 · ")
    assert lionheart.powers(packs.built(entry)) == lionheart.powers(creature(text))
