import re
from unittest.mock import Mock

import pytest

from tableside.core.game import GAMES
from tableside.core.refusal import Refusal
from tableside.lionheart import health
from tableside.ui import settings
from tableside.ui.games import views
from tests.ui.fake_page import FakePage
from tools.dev import ROOT


@pytest.fixture
def page():
    page = FakePage()
    page.app.tap("home.add_samples", {})
    page.visit(f"#/character/{maren(page).id}")
    return page


def maren(page):
    return next(c for c in page.app.library.characters() if c.name.startswith("Maren"))


def test_a_refused_form_keeps_what_was_typed_and_changes_nothing(page):
    before = dict(page.local.items)
    page.app.tap("lionheart.wounds.damage_form", {})
    page.app.type("amount", "lots")
    page.app.tap("lionheart.wounds.damage", {})
    assert 'value="lots"' in page.front
    assert "Damage must be a whole number" in page.front
    assert page.local.items == before


def test_an_unexpected_exception_leaves_the_save_and_the_app_usable(page, monkeypatch):
    before = dict(page.local.items)
    with monkeypatch.context() as patch:
        patch.setattr(health, "take_damage", lambda *_: 1 / 0)
        page.app.tap("lionheart.wounds.damage", {"amount": "3"})
    assert "ZeroDivisionError" in page.regions["notices"]
    assert page.local.items == before
    page.app.tap("lionheart.wounds.damage", {"amount": "3"})
    assert maren(page).damage == 3


def test_a_dialog_closes_when_another_tab_deletes_its_character(page):
    page.app.tap("lionheart.wounds.damage_form", {})
    FakePage(page.local).app.tap("managing.delete", {"who": maren(page).id})
    page.app.draw()
    assert page.regions["dialog"] == ""
    assert "cannot be opened" in page.front


def test_a_group_action_is_never_left_half_applied(page):
    page.app.tap("sheet.rounds.start", {})
    before = dict(page.local.items)
    everyone = {f"target:{c.id}": "on" for c in page.app.library.characters()}
    page.app.tap("table.group.rest", everyone | {"hours": "8"})
    assert "End the battle first" in page.regions["toast"]
    assert page.local.items == before


def test_the_backup_reminder_waits_for_play_and_then_for_a_week(page):
    def reminded():
        page.visit("#/")
        return "Time for a backup?" in page.front

    assert not reminded()
    for _ in range(30):
        page.app.tap("lionheart.spending.new_day", {"who": maren(page).id})
    assert reminded()
    page.app.tap("backups.remind_later", {})
    assert not reminded()


def test_a_cancelled_share_is_not_counted_as_a_backup(page):
    page.visit("#/")
    page.app.tap("backups.sent", {"everything": "on", "done": ""})
    assert "No backup yet" in page.front
    page.app.tap("backups.sent", {"everything": "on", "done": "on"})
    assert "Last backup: within a day" in page.front


def test_one_exported_character_is_no_backup_and_asks_nothing(page):
    page.visit("#/")
    page.app.tap("backups.export", {"only": maren(page).id})
    page.app.tap("backups.download", {})
    assert len(page.files) == 1
    assert "No backup yet" in page.front


@pytest.mark.parametrize("fault", [KeyError("gone"), Refusal("No.")])
def test_a_screen_that_raises_leaves_a_way_out(page, monkeypatch, fault):
    monkeypatch.setattr(settings, "screen", Mock(side_effect=fault))
    page.visit("#/settings")
    assert "cannot be shown" in page.front
    assert 'href="#/"' in page.front


def test_every_link_into_the_rules_has_a_topic():
    source = "".join(path.read_text() for path in (ROOT / "py").rglob("*.py"))
    linked = set(re.findall(r'explanation\(\s*scene,\s*[^\n]+?,\s*"([a-z-]+)"', source))
    assert len(linked) > 8
    assert linked <= {topic.slug for game in GAMES for topic in views(game).topics()}
