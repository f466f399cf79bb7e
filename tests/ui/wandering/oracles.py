"""What must hold whatever is tapped. Each check works on a copy of the device's storage."""

from dataclasses import replace

from tableside.core import clock
from tableside.storage import patches
from tableside.storage.device import PREFIX
from tableside.storage.documents import KEYS, OUTBOX, SETTINGS, TONIGHT, TRAY
from tableside.storage.format import to_data
from tableside.transfer import backup
from tableside.ui.runtime import on
from tableside.ui.screens.imports.preview import choose_all
from tests.support import MemoryDevice, store_on
from tests.ui.wandering import trades
from tests.ui.wandering.wanderer import Device

_BEYOND_UNDO = (SETTINGS.key, TRAY.key, OUTBOX.key, "log:", "step:", "done", "undone")
_BOOKKEEPING = ("retired", "notes_written", "earlier_rolls")


def reopened(saves):
    device = MemoryDevice()
    device.items |= saves
    return store_on(device), device.items


def changed(before, after):
    keys = {*before, *after}
    return sorted(key.removeprefix(PREFIX) for key in keys if before.get(key) != after.get(key))


def check_saves_reload(page, before):
    store, saves = reopened(page.local.items)
    for key in changed(before, saves):
        if key.startswith(("character:", "pack:")) or key.partition("@")[0] in KEYS:
            assert store.opened(key) == page.store.opened(key), key


def check_undo(page, before):
    """Undo gives back the same letters and strikes the log's new lines, and redo is as exact."""
    after = page.local.items
    (store, saves), (earlier, _) = reopened(after), reopened(before)
    keys = changed(before, after)
    known = {*earlier.history.ids("done"), *earlier.history.ids("undone")}
    steps = [id for id in store.history.ids("done") if id not in known]
    if not steps or store.history.top("done").run:  # typing joins the step before it
        # Whatever changes a save is a step, unless it moves through those that there are.
        assert not _undoable(before, after) or any(map(_is_history, keys))
        return
    for _ in steps:
        store.travel("done")
    assert _undoable(before, saves) == []
    for id in (key.removeprefix("log:") for key in keys if key.startswith("log:")):
        assert _standing(store, id) == _standing(earlier, id)
    for _ in steps:
        store.travel("undone")
    assert _undoable(after, saves) == []


def _is_history(key):
    return key.startswith(("step:", "done", "undone"))


def _undoable(before, after):
    return [key for key in changed(before, after) if not key.startswith(_BEYOND_UNDO)]


def _standing(store, id):
    return [entry for entry in store.entries(id) if not entry.undone]


def check_backup_opens_on_an_empty_device(page, file):
    empty = Device(page.clock)
    trades.preview(empty, file)
    trades.accept(empty)
    assert not empty.app.session.crash, empty.app.session.crash
    _check_same(_held(backup.read(file)), _held(backup.of_everything(empty.store)))


def _held(saved):
    characters = {c.id: {"facts": to_data(c), "log": to_data(log)} for c, log in saved.characters}
    return characters | {key: data for key, v in saved.device.items() if (data := _content(v))}


def _content(value):
    return {name: data for name, data in to_data(value).items() if name not in _BOOKKEEPING}


def _check_same(expected, found):
    differences = [*patches.between(found, expected)]
    assert not differences, differences


def check_backup_opens_later(page, file):
    """It imports with every default taken, and a second time brings no more treasure.

    After "Replace all", everyone is as they were.
    """
    for replacing in (False, True):
        later = Device(page.clock, page.local.items)
        trades.preview(later, file)
        if replacing:
            later.app.tap(on(choose_all, "replace"))
        trades.accept(later)
        assert not later.app.session.crash, later.app.session.crash
        waiting = later.store.read(TONIGHT).spoils
        trades.preview(later, file)
        trades.accept(later)
        assert later.store.read(TONIGHT).spoils == waiting
    for character, _ in backup.read(file).characters:
        _check_same(_facts(character), _facts(later.store.find(character.id)))


def _facts(character):
    """Leaves out what the table that stands decides, and what has travelled since."""
    rested = clock.end_battle(character if character.round else character.in_round(1))
    return _content(replace(rested, copy=None, version=0, has_had_companions=False, portrait=""))
