"""A whole device that was played in format 2 opens with its numbers, undoes and plays on."""

import json
import zlib
from pathlib import Path

import pytest

from tableside.saves import documents, packs
from tests.saves.numbers import numbers
from tests.support import MemoryDevice
from tests.ui.visitor import Visitor

RELEASED = json.loads((Path(__file__).parent / "fixtures/device-2.json").read_text("utf-8"))


@pytest.fixture
def device():
    device = MemoryDevice()
    device.items = dict(RELEASED["storage"])
    return device


def state(library):
    """As the released code summed up each step."""
    characters = {c.id: numbers(c) for c in library.characters()}
    kept = [[entry.game, entry.about] for entry in library.read(documents.KEPT).entries]
    table = library.read(documents.TABLE)
    facts = [characters, kept, table.seated, table.fighters]
    return zlib.crc32(json.dumps(facts, sort_keys=True).encode())


def named(library, name):
    return next(c for c in library.characters() if c.name == name)


def test_everyone_keeps_every_number(library):
    assert library.damaged() == []
    assert {c.id: numbers(c) for c in library.characters()} == RELEASED["numbers"]


def test_dice_that_are_now_refused_still_open(library):
    assert [t.text for t in library.read(documents.TRAY).rolls] == ["1d8+5/19-20", "1d6dl1"]
    assert [roll.name for roll in library.read(documents.FAVOURITES).rolls] == ["Axe"]


def test_typed_attacks_and_saves_are_weapons_and_totals(device, library):
    dagna = named(library, "Dagna")
    assert [check.name for check in dagna.checks] == ["Sanity"]
    assert {"hp", "will"} <= dagna.paper.keys()
    sheet = Visitor(local=device).sheet(dagna.id).sees("1d8+7 · 19–20/×2")
    sheet.press("Add effect", "Enhanced Strength").sees("1d8+9 · 19–20/×2")


def test_every_entry_of_every_pack_can_be_taken(library):
    kept, (marsh,) = library.read(documents.KEPT), packs.imported(library)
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
    assert numbers(things["Dagna"])["attacks"] == numbers(named(library, "Dagna"))["attacks"]


@pytest.mark.parametrize("played_on", [False, True])
def test_steps_from_before_the_update_undo_and_redo(device, library, played_on):
    states, here = RELEASED["states"], len(library.history.ids("done"))
    if played_on:
        Visitor(local=device).sheet(named(library, "Dagna").id).press("Heal", "3")
        assert state(library) != states[here - 1]
        library.travel("done")
        states = states[:here]
    for expected in states[here - 2 :: -1]:
        library.travel("done")
        assert state(library) == expected
    for expected in states[1:]:
        library.travel("undone")
        assert state(library) == expected
