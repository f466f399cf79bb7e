import re
from unittest.mock import Mock

import pytest

from tableside.core.game import GAMES
from tableside.core.refusal import Refusal
from tableside.lionheart.sheet import health
from tableside.ui.games import views
from tableside.ui.screens import settings
from tests.support import sample_party
from tests.ui.visitor import Visitor
from tools.dev import ROOT


@pytest.fixture
def page():
    return Visitor(*sample_party()).sheet("maren")


def test_a_refused_form_keeps_what_was_typed_and_changes_nothing(page):
    before = dict(page.local.items)
    page.press("Damage").type({"Another amount": "lots"}).press("Take damage")
    assert page.sees("Damage must be a whole number").field("Another").get("value") == "lots"
    assert page.local.items == before


def test_an_unexpected_exception_leaves_the_save_and_the_app_usable(page, monkeypatch):
    before, page.expects_faults = dict(page.local.items), True
    with monkeypatch.context() as patch:
        patch.setattr(health, "take_damage", lambda *_: 1 / 0)
        page.press("Damage", "3")
    assert "ZeroDivisionError" in page.regions["notices"]
    assert page.local.items == before
    assert page.press("Damage", "3")["maren"].damage == 3


def test_a_dialog_closes_when_another_tab_deletes_its_character(page):
    page.press("Damage")
    Visitor(local=page.local).press("More for Maren", "Delete")
    page.app.draw()
    assert page.regions["dialog"] == ""
    assert "cannot be opened" in page.front


def test_a_group_action_is_never_left_half_applied(page):
    before = dict(page.press("Start battle").local.items)
    page.at("#/table").press("Rest", "Rest")
    assert "End the battle first" in page.app.session.refusal
    assert page.local.items == before


def test_the_backup_reminder_waits_for_play_and_then_for_a_week(page):
    assert "Time for a backup?" not in page.at("#/").words
    page.sheet("maren").press(*["New day"] * 30).at("#/").sees("Time for a backup?")
    assert "Time for a backup?" not in page.press("Next week").words


def test_a_trial_fight_is_not_play_that_needs_a_backup(page):
    page.at("#/").press("Try a fight: Lionheart", *["Next turn"] * 30)
    assert "Time for a backup?" not in page.at("#/").words
    assert "Time for a backup?" not in page.press("Clear the trial").words


def test_a_shared_backup_counts_only_once_the_player_has_the_file(page):
    page.at("#/").press("Back up", "Share…").finish_sharing(False)
    page.sees("Nothing was shared").press("Share…").finish_sharing(True)
    page.sees("Did the file arrive?", ".txt").press("Share again").finish_sharing(True)
    page.press("Close").sees("No backup yet").press("Back up", "Share…").finish_sharing(True)
    page.press("I have the file").sees("within a day")


def test_not_saved_shows_above_any_dialog_and_in_the_news(page):
    page.local.quota = 0
    assert page.press("Damage", "3").said.startswith("Not saved: Maren")
    page.press("Damage").sees("Not saved. full").press("Close", "Real dice", "Strength")
    assert "Not saved." in page.regions["question"]
    page.local.quota = 2_500_000
    assert "Not saved" not in page.press("Close", "Try again", "Damage").words


def test_past_four_fifths_every_screen_says_what_takes_the_room(page):
    page.local.items["tableside:step:old"] = "x" * 300_000
    page.local.items["tableside:log:pip"] = "x" * 1_900_000
    assert page.at("#/dice").regions["notices"] == ""
    page.local.items["theirs"] = "x" * 100_000
    for route in ("#/", "#/table", "#/character/maren"):
        assert "Logs 76% · Other sites at this address 4%" in page.at(route).regions["notices"]
    assert page.press("Later").regions["notices"] == ""
    page.local.items["theirs"] *= 3
    assert "filling up" in page.at("#/settings").sees("another 12%").regions["notices"]


def test_one_exported_character_is_no_backup_and_asks_nothing(page):
    page.at("#/").press("More for Maren", "Export", "Download").sees("No backup yet")
    assert len(page.files) == 1


@pytest.mark.parametrize("taps", [["Download it"], ["Back up", "Share…"], ["Download a backup"]])
def test_in_a_home_screen_app_every_file_leaves_by_the_share_sheet(page, taps):
    page.state = page.state._replace(must_share=True)
    page.local.items["tableside:character:pip"], page.local.quota = "{", 0
    page.press("Damage", "3").at("#/").press(*taps)
    assert (page.offered[0][-4:], page.files) == (".txt", [])


@pytest.mark.parametrize("fault", [KeyError("gone"), Refusal("No.")])
def test_a_screen_that_raises_leaves_a_way_out(page, monkeypatch, fault):
    monkeypatch.setattr(settings, "screen", Mock(side_effect=fault))
    page.visit("#/settings")
    assert "cannot be shown" in page.front
    assert 'href="#/"' in page.front


def test_every_link_into_the_rules_has_a_topic():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "py").rglob("*.py"))
    linked = set(re.findall(r'explanation\(\s*scene,\s*[^\n]+?,\s*"([a-z-]+)"', source))
    assert len(linked) > 8
    assert linked <= {topic.slug for game in GAMES for topic in views(game).topics()}
