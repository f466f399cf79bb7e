"""A tab on an older build meets saves that a newer one wrote."""

import pytest

from tableside.core.refusal import Refusal
from tableside.storage.migrations import FORMAT
from tableside.transfer import backup
from tableside.ui.runtime import on
from tableside.ui.screens import home
from tests.support import adventurer, hero
from tests.ui.visitor import Visitor


def updated_elsewhere(tab, *keys):
    """Returns the saves, as another tab with the next format has written them."""
    saves = {key: tab.local.get(key) for key in (f"tableside:{key}" for key in keys)}
    now, later = f'"format":{FORMAT}', f'"format":{FORMAT + 1}'
    newer = {key: text.replace(now, later) for key, text in saves.items()}
    tab.local.items |= newer
    return newer


@pytest.fixture
def tab():
    return Visitor(hero(id="a"), adventurer(id="b"))


def offers_only_the_update(tab):
    everything = "".join(tab.regions.values())
    assert (everything.count("Update now"), "Discard" in everything) == (1, False)
    return tab.words.startswith("Saved by a newer Tableside")


@pytest.mark.parametrize("offline", ["ready", "update"])
@pytest.mark.parametrize(
    ("key", "route"),
    [
        ("character:a", "#/character/a"),
        ("character:a", "#/table"),
        ("character:a", "#/table/players"),
        ("table", "#/table"),
        ("table", "#/table/players"),
    ],
)
def test_a_screen_that_needs_a_newer_save_offers_only_the_update(tab, key, route, offline):
    updated_elsewhere(tab, key)
    tab.state, updates = tab.state._replace(offline=offline), []
    tab.update = lambda: updates.append(True)
    assert offers_only_the_update(tab.at(route))
    tab.press("Update now")
    assert updates


def test_the_list_shows_whoever_opens_under_the_offer(tab):
    updated_elsewhere(tab, "character:a")
    assert not offers_only_the_update(tab.at("#/").sees("Bo"))
    updated_elsewhere(tab, "character:b")
    assert offers_only_the_update(tab.at("#/"))


def test_a_backup_is_neither_made_without_it_nor_imported_beside_it(tab):
    file = backup.write(backup.of_everything(tab.app.store)).encode()
    updated_elsewhere(tab, "character:a")
    assert "Update the app" in tab.at("#/").press("Back up").said
    assert offers_only_the_update(tab.at("#/import").choose_file(file))


@pytest.mark.parametrize("key", ["character:a", "table"])
def test_nothing_overwrites_it(tab, key):
    store = tab.app.store
    value = store.opened(key)
    newer = updated_elsewhere(tab, key)
    # As the newer tab's own step of undo would be: it fits the save.
    made = store.history.top("done")._replace(id="newer")
    store.storage.write(store.history.record(made, {key: newer[f"tableside:{key}"]}))
    for overwrite in (lambda: store.put(key, value), lambda: store.travel("done")):
        with pytest.raises(Refusal, match="newer Tableside"):
            overwrite()
    tab.app.tap(on(home.discard_damaged, key))
    assert newer.items() <= tab.local.items.items()
