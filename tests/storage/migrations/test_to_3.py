"""A whole device that was played in format 2 opens with its numbers, undoes and plays on."""

import json
import zlib

import pytest

from tableside.storage import documents, packs
from tests.storage.numbers import numbers
from tests.support import FIXTURES, MemoryDevice
from tests.ui.visitor import Visitor

RELEASED = json.loads((FIXTURES / "device-2.json").read_text("utf-8"))


@pytest.fixture
def device():
    device = MemoryDevice()
    device.items = dict(RELEASED["storage"])
    return device


def state(store):
    """As the released code summed up each step."""
    characters = {c.id: numbers(c) for c in store.characters()}
    kept = [[entry.game, entry.about] for entry in store.read(documents.KEPT).entries]
    table = store.read(documents.TABLE)
    facts = [characters, kept, table.seated, table.fighters]
    return zlib.crc32(json.dumps(facts, sort_keys=True).encode())


def named(store, name):
    return next(c for c in store.characters() if c.name == name)


@pytest.mark.usefixtures("as_released")
def test_everyone_keeps_every_number(store):
    assert store.damaged() == []
    assert {c.id: numbers(c) for c in store.characters()} == RELEASED["numbers"]


def test_whoever_has_a_corrected_number_is_told(store):
    moved = [c for c in store.characters() if numbers(c) != RELEASED["numbers"][c.id]]
    assert moved
    assert all("stand-in figures are corrected" in c.unlogged for c in moved)


def test_dice_that_are_now_refused_still_open(store):
    assert [t.text for t in store.read(documents.TRAY).rolls] == ["1d8+5/19-20", "1d6dl1"]
    assert [roll.name for roll in store.read(documents.FAVOURITES).rolls] == ["Axe"]


def test_typed_attacks_and_saves_are_weapons_and_totals(device, store):
    dagna = named(store, "Dagna")
    assert [check.name for check in dagna.checks] == ["Sanity"]
    assert {"hp", "will"} <= dagna.paper.keys()
    sheet = Visitor(local=device).sheet(dagna.id).sees("1d8+7 · 19–20/×2")
    sheet.press("Add effect", "Enhanced Strength").sees("1d8+9 · 19–20/×2")


def test_every_entry_of_every_pack_can_be_taken(store):
    kept, (marsh,) = store.read(documents.KEPT), packs.imported(store)
    packs.check(kept)
    packs.check(marsh)
    things = {entry.name: packs.built(entry) for entry in (*kept.entries, *marsh.entries)}
    assert things["Kick (attack)"].weapon.damage == "1d4"
    assert [(m.only, m.amount) for m in things["Reflex (save)"].modifiers] == [("Reflex", 2)]
    supplied = {
        name: {(m.target, m.amount, m.kind) for m in things[name].modifiers}
        for name in ("Girdle", "Gloamkin", "Reedfolk")
    }
    assert supplied == {
        "Girdle": {("Con", 2, "enhancement")},
        "Gloamkin": {("WIL", 2, ""), ("dark", 1, "")},
        "Reedfolk": {("Dex", 2, "racial")},
    }
    halfling = things["Halfling"]
    assert (halfling.size, halfling.speed, halfling.modifiers[-1].amount) == ("Small", 20, 3)
    assert numbers(things["Dagna"])["attacks"] == numbers(named(store, "Dagna"))["attacks"]


@pytest.mark.parametrize("played_on", [False, True])
@pytest.mark.usefixtures("as_released")
def test_steps_from_before_the_update_undo_and_redo(device, store, played_on):
    states, here = RELEASED["states"], len(store.history.ids("done"))
    if played_on:
        Visitor(local=device).sheet(named(store, "Dagna").id).press("Heal", "3")
        assert state(store) != states[here - 1]
        store.travel("done")
        states = states[:here]
    for expected in states[here - 2 :: -1]:
        store.travel("done")
        assert state(store) == expected
    for expected in states[1:]:
        store.travel("undone")
        assert state(store) == expected
