"""One character who cannot be drawn never takes a screen away."""

import json
from dataclasses import replace

import pytest

from tableside.saves import backup
from tableside.ui.lima import views
from tests.support import adventurer, hero, sample_party
from tests.ui.fake_page import FakePage, elements


def spoil(monkeypatch, *names):
    def failing(view):
        return lambda character, *rest: view(character, *rest) if character.id != "sable" else 1 / 0

    spoilt = {name: failing(getattr(views.VIEWS, name)) for name in names}
    tabs = {**views.VIEWS.tabs, "Play": failing(views.VIEWS.tabs["Play"])}
    monkeypatch.setattr(views, "VIEWS", views.VIEWS._replace(tabs=tabs, **spoilt))


@pytest.fixture
def page():
    page = FakePage()
    backup.restore(page.app.library, backup.Backup([*map(backup.Saved, sample_party())]))
    page.app.tap("table.company.seat", {f"seat:{c.id}": "on" for c in sample_party()})
    return FakePage(page.local, seed=1)


def tap(page, label):
    page.tap(next(a for _, a in elements(page.front) if a.get("aria-label") == label))


@pytest.mark.parametrize(
    ("route", "broken", "still_there"),
    [
        ("#/", ["gauges"], "Tamsin Reed"),
        ("#/table", ["gauges"], "Tamsin Reed"),
        ("#/character/sable", [], "#/character/sable/notes"),
        ("#/character/sable", ["summary"], "Characters"),
    ],
)
def test_they_are_named_with_ways_out(page, monkeypatch, route, broken, still_there):
    spoil(monkeypatch, *broken)
    page.app.library._opened.clear()  # or the list's card is remembered from before the fault
    page.visit(route)
    assert "Sable Quill" in page.front
    assert still_there in page.front
    assert "ZeroDivisionError" in page.regions["notices"]
    page.app.tap("frame.dismiss_crash", {})
    assert "Something went wrong" not in page.regions["notices"]

    tap(page, "Export: Sable Quill")
    page.app.tap("backups.download", {})
    assert json.loads(page.files[0])["characters"][0]["character"]["id"] == "sable"
    page.app.dismiss()
    tap(page, "Leave the table: Sable Quill")
    assert len(page.app.library.party().seated) == 5
    page.app.tap("frame.undo", {})
    tap(page, "Delete: Sable Quill")
    assert page.app.library.find("sable") is None


def test_the_import_preview_names_them_and_can_leave_them_out(monkeypatch):
    spoil(monkeypatch, "gauges")
    sent = [hero(id="a"), replace(adventurer(), id="sable")]
    data = backup.write(backup.Backup([*map(backup.Saved, sent)])).encode()
    page = FakePage()
    page.visit("#/import")
    page.app.receive(len(data), data)
    assert "cannot be shown" in page.front
    assert "Import 2 characters" in page.front
    page.app.type("omit:1", "on")
    page.app.tap("importing.restore", {})
    assert page.app.library.characters() == sent[:1]
