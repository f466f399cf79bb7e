"""One character who cannot be drawn never takes a screen away."""

import json
from dataclasses import replace

import pytest

from tableside.transfer import backup
from tableside.ui.lima import views
from tests.support import adventurer, hero, sample_party
from tests.ui.visitor import Visitor


def spoil(monkeypatch, *names):
    def failing(view):
        return lambda *given: 1 / 0 if "sable" in map(_id, given) else view(*given)

    for name in ("tab", *names):
        monkeypatch.setattr(views.VIEWS, name, failing(getattr(views.VIEWS, name)))


def _id(value):
    return getattr(value, "id", None)


@pytest.fixture
def page():
    page = Visitor(local=Visitor(*sample_party()).local)
    page.expects_faults = True
    return page


@pytest.mark.parametrize(
    ("route", "broken", "still_there"),
    [
        ("#/", ["gauges"], "Tamsin Reed"),
        ("#/table", ["glance"], "Tamsin Reed"),
        ("#/character/sable", [], "#/character/sable/notes"),
        ("#/character/sable", ["summary"], "Characters"),
    ],
)
def test_they_are_named_with_ways_out(page, monkeypatch, route, broken, still_there):
    spoil(monkeypatch, *broken)
    page.app.store._opened.clear()  # or the list's card is remembered from before the fault
    page.visit(route)
    assert "Sable Quill" in page.front
    assert still_there in page.front
    assert "ZeroDivisionError" in page.regions["notices"]
    page.press("Dismiss")
    assert "Something went wrong" not in page.regions["notices"]

    page.press("Export: Sable Quill", "Download")
    assert json.loads(page.files[0])["characters"][0]["character"]["id"] == "sable"
    page.press("Leave the table: Sable Quill")
    assert len(page.app.store.party().seated) == 6
    page.press("Undo")
    page.press("Delete: Sable Quill")
    assert page.app.store.find("sable") is None


def test_the_import_preview_names_them_and_can_leave_them_out(monkeypatch):
    spoil(monkeypatch, "gauges")
    sent = [hero(id="a"), replace(adventurer(), id="sable")]
    data = backup.write(backup.Backup([*map(backup.Saved, sent)])).encode()
    page = Visitor().at("#/import")
    page.expects_faults = True
    page.choose_file(data).sees("cannot be shown", "Import 2 characters")
    page.tick("Leave out").press("Import 1 character")
    assert page.app.store.characters() == sent[:1]
