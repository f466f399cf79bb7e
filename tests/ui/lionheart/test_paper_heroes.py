"""The GM types the figures of heroes who keep them on paper."""

import re
from dataclasses import replace

import pytest

from tableside.lionheart.facts.paper_figures import NO_FIGURES, PaperFigures
from tests.lionheart.beasts import beast, natural
from tests.support import hero
from tests.ui.lionheart.test_chapter import STAND_INS
from tests.ui.screens.battles import in_battle, troll
from tests.ui.screens.test_copies import scan, share
from tests.ui.screens.test_forecasts import adding, planning
from tests.ui.visitor import Visitor

WHOLE = {"Damage": "1d8 + 3", "Attack": "+7/+2", "AC": "16"}


def on_paper(id, name):
    return hero(id=id, name=name, chapter_only=True)


@pytest.fixture
def form():
    return in_battle(on_paper("a", "Ada"), troll(), on_paper("b", "Bo")).press("AC and attack")


def test_one_form_serves_every_hero_and_one_undo_takes_it_back(form):
    form.type(WHOLE).type({"AC": 12}, nth=1).press("Save")
    assert form.said == "Ada has AC 16 and +7/+2 for 1d8 + 3. Bo has AC 12."
    assert (form["a"].has_figures, form["b"].paper_figures) == (True, PaperFigures(ac=12))
    form.press("Undo")
    assert form["a"].paper_figures == form["b"].paper_figures == NO_FIGURES


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ({"Attack": "+5"}, "Bo: An attack needs its damage"),
        ({"Damage": "1d6"}, "Bo: Damage needs its attack"),
        ({"AC": "high"}, "Bo: The AC must be a whole number"),
        ({"Attack": "+5/", "Damage": "1d6"}, "Bo: The attack needs a number on each side"),
        ({"Attack": "+5", "Damage": "1d"}, "Bo: "),
    ],
)
def test_a_bad_row_is_refused_by_name_and_nothing_typed_is_lost(form, typed, refusal):
    form.type(WHOLE).type(typed, nth=1).press("Save").sees(refusal)
    assert (form["a"].paper_figures, form.field("AC").get("value")) == (NO_FIGURES, "16")


def test_they_can_be_changed_or_cleared_later(form):
    form.type(WHOLE | {"Damage": "1d8+3/19-20"}).press("Save", "AC and attack")
    before = form["a"].paper_figures
    form.type({"AC": 18}).press("Save", "AC and attack")
    assert (form["a"].paper_figures, before.critical.threat) == (replace(before, ac=18), 19)
    assert form.type(dict.fromkeys(WHOLE, "")).press("Save")["a"].paper_figures == NO_FIGURES


def test_the_table_rolls_their_attack_and_their_sheet_shows_none_of_it(form):
    form.type(WHOLE).press("Save")
    assert not re.search(STAND_INS + "|1d8|Attack", form.sheet("a").words)
    form.at("#/table").throwing(19, 1, 4).press("Target Troll", "Attack", "Apply")
    assert form["t"].damage == 7


@pytest.mark.parametrize(("ac", "lands"), [(5, True), (40, False)])
def test_the_table_stops_asking_for_their_ac(form, ac, lands):
    form.type({"AC": ac}).press("Save", "Next turn").throwing(*[12, 12, 12], *[1] * 9)
    form.press("Target Ada", "bite")
    assert ("Apply" in form.words, "Check the attack" in form.words) == (lands, False)


def test_a_touch_attack_asks_until_the_touch_ac_is_typed():
    chill = natural("chill", aim="touch")
    shade = replace(beast(chill), id="s", name="Shade", role="enemy")
    gm = in_battle(on_paper("a", "Ada"), shade).press("AC and attack").type({"AC": 40})
    gm.press("Save", "Shade").throwing(12, 1, 1).press("Target Ada", "chill").sees("Ada’s touch AC")
    gm.press("Put the attack away", "Ada", "AC and attack", "Touch AC and saves")
    gm.type({"Touch AC": 5}).press("Save", "Shade").throwing(12, 1, 1).press("chill").sees("Apply")


def test_only_a_save_that_was_typed_is_rolled(form):
    form.press("Touch AC and saves").type({"Will": "+3"}).type({"Will": "−1"}, nth=1).press("Save")
    assert "Fort" not in form.words
    assert form.throwing(10).press("Will +3")["a"].last_roll.total == 13
    form.press("Table menu", "Group check").type({"Lionheart check": "Reflex"})
    form.press("Roll for all").sees("on paper").type({"Lionheart check": "Will"})
    assert form.throwing(9, 9, 9).press("Roll for all")["b"].last_roll.total == 8


def test_a_copy_keeps_them_through_a_scan_with_no_conflict():
    player, gm = Visitor(on_paper("ada", "Ada")), Visitor(troll())
    first = share(player)
    scan(gm.at("#/table"), first).press("Import 1 character", "Close", "Ada", "AC and attack")
    copy = gm.type(WHOLE).press("Save")["ada"]
    assert (copy.has_figures, copy.copy.edited, copy.copy.waiting) == (True, False, ())
    assert "Update Ada" not in scan(gm.press("Table menu"), first).words
    player.press("Damage", "7")
    scan(gm.press("Close").at("#/table").press("Table menu"), share(player)).press("Update Ada")
    assert (gm["ada"].damage, gm["ada"].paper_figures) == (7, copy.paper_figures)


def test_the_forecast_offers_the_form_and_shows_again_after_it():
    gm = in_battle(on_paper("a", "Ada"), troll()).idle().press("Forecast from here")
    gm.press("Type their AC and attacks").type(WHOLE).press("Save")
    assert gm.sees("The fight from here", "Change their AC and attacks")["a"].has_figures


def test_a_forecast_that_calls_for_saves_says_first_that_they_are_on_paper():
    gm = adding(planning(on_paper("a", "Ada")), "Heath hound").idle().sees("No forecast")
    gm.press("Type their AC and attacks").type(WHOLE).press("Save").idle()
    assert "on paper" not in gm.words
    adding(gm, "Thunder drake").idle().sees("Deadly", "though Ada has saves on paper")


def test_an_encounter_that_is_being_written_is_kept():
    gm = adding(planning(on_paper("a", "Ada")), "Heath hound", 3).type({"Name": "Hunt"})
    gm.press("Type their AC and attacks", "Close", "Type their").type(WHOLE).press("Save")
    gm.sees("Change their AC and attacks").press("Save").sees("Hunt", "Heath hound")
