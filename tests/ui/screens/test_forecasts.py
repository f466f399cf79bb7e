"""The forecast, as a GM meets it."""

import re
from dataclasses import replace

from tableside import forecast
from tableside.core.copies import Copy
from tableside.forecast import verdicts
from tableside.storage.documents import TONIGHT
from tests.forecast.fighters import duellist, mage, sample
from tests.lionheart.creatures import creature
from tests.ui.screens.test_evenings import hurt
from tests.ui.visitor import Visitor


def planning(*heroes):
    gm = Visitor(*heroes).at("#/table").press("Encounters", "New encounter").tick("Lionheart")
    return gm.type({"Name": "The gate"})


def adding(gm, name, times=1):
    return gm.type({"Search": name}).press(*[f"Add {name}"] * times)


def party():
    return [sample("maren"), sample("pip"), sample("ilvane")]


def test_it_follows_each_creature_and_touches_neither_saves_nor_dice():
    gm = planning(*party())
    assert "forecast" not in gm.front
    stored = dict(gm.throwing().local.items)
    adding(gm, "Cellar nipper").sees("Playing the fight").idle().sees("Minor.", "1,000 fights")
    adding(gm, "Thunder drake", 3).idle().sees("Deadly.", "The whole party always falls")
    gm.type({"Thunder drake": 0}).idle().sees("Minor.")
    assert "Cellar nipper (" not in gm.words
    assert gm.local.items == stored


def test_with_no_heroes_it_says_what_it_needs():
    gm = adding(planning(), "Toll guard").sees("A forecast needs heroes")
    gm.press("Save").sees("A forecast needs heroes")


def test_a_suggested_number_has_its_grade():
    gm = adding(planning(*party()), "Toll guard").press("Suggest").idle()
    for grade in "Major", "Minor", "Equal":
        gm.press(f"{grade}:").idle().sees(f"{grade}. They")


def test_a_saved_encounter_and_the_table_show_what_a_script_gets():
    gm = adding(planning(*party()), "Heath hound", 3).press("Save").idle()
    listed = gm.words
    gm.press("Put on the table").idle().press("Forecast from here").idle()
    seated = gm.app.store.party().seated
    seen = forecast.fights(seated[:3], seated[3:])
    gm.sees(verdicts.sentence(seen))
    assert verdicts.outcome(seen, briefly=True) in listed


def test_in_battle_it_goes_by_hp_as_they_stand_and_is_set_beside_the_cost():
    caster = mage(id="m")
    gm = Visitor(caster, replace(duellist(hp=12, damage="1d6+2"), id="f"))
    gm.app.store.put("character:m", replace(caster, copy=Copy(at=1, received=1)))
    gm.at("#/table").idle().press("Forecast from here").idle()
    grade, share = re.search(r"(\w+)\. They .*? using (\d+)% of their HP", gm.words).groups()
    gm.press("Close", "Start battle", "Start battle")
    hurt(gm, "m", 99)
    gm.at("#/table").idle().press("Forecast from here").idle().sees("Deadly.", "already down")
    gm.press("Close", "End battle").sees("It cost 100% of HP", "only a scan tells of PE")
    gm.sees(f"The forecast was {grade.lower()}, at about {share}% of HP")
    assert "primary" in gm.control("Major").get("class")


def test_a_battle_begun_at_once_still_has_its_forecast():
    gm = adding(planning(*party()), "Thunder drake", 3).press("Save", "Put on the table")
    gm.press("Start battle", "Start battle", "End battle").sees("The forecast was deadly")
    assert gm.app.store.read(TONIGHT).fights[0].foreseen.is_deadly


def test_a_doubt_is_in_the_first_line_wherever_the_verdict_is():
    gm = adding(planning(*party()), "Well lurker").idle()
    first = re.search(r"\w+ ?, and may be harder: constrict is not played\.", gm.words)[0]
    gm.press("Suggest").idle().sees("Each may be harder: constrict is not played.")
    gm.press("Save").idle().sees(first).press("Put on the table").idle().sees(first)
    gm.press("Start battle", "Start battle", "End battle")
    gm.sees(f"The forecast was {first.lower().replace(' ,', ',')} It expected about")


def test_a_fight_that_nobody_wins_has_no_grade_at_the_table_or_afterwards():
    troll = creature("Troll CR 5\nAC 5\nhp 9; regeneration 5 (acid)\nMelee claw +0 (1)", id="t")
    gm = Visitor(sample("maren"), troll).at("#/table").idle()
    gm.sees("No winner.", "They cannot kill Troll")
    gm.press("Start battle", "Start battle", "End battle").sees("The forecast was for no winner.")
