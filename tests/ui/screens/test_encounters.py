"""Encounters, and the packs that their creatures come from."""

import json
from dataclasses import replace

import pytest

from tableside.library.pack import Pack
from tableside.storage import documents, packs
from tableside.storage.documents import ENCOUNTERS, KEPT
from tableside.transfer import backup
from tests.support import hero
from tests.ui.visitor import Visitor

TROLL, RAT = (
    packs.entry_of("lionheart", "creature", hero(name=name, role="enemy"))
    for name in ("Troll", "Rat")
)


def keep(page, entry):
    page.app.store.save("Kept.", values=[(KEPT, packs.kept_with(page.app.store, entry))])


def seated(page):
    return [c.name for c in page.app.store.party().seated]


def bring(page, sent):
    return page.at("#/").at("#/import").choose_file(backup.write(sent).encode())


@pytest.fixture
def page():
    page = Visitor(hero(id="ada"))
    keep(page, TROLL), keep(page, RAT)
    page.at("#/table").press("Encounters", "New encounter", "Add Troll", "Add Rat", "Add Rat")
    return page.type({"Name": "The ford", "Notes": "They want a toll."}).press("Save")


def test_an_encounter_waits_until_it_is_wanted_and_comes_numbered_each_time(page):
    assert seated(page.sees("1 × Troll and 2 × Rat")) == ["Ada"]
    page.press("Put on the table", "Encounters", "Put on the table")
    assert seated(page) == ["Ada", "Troll", "Rat 1", "Rat 2", "Troll 1", "Rat 3", "Rat 4"]
    page.press("Notes on The ford").sees("They want a toll.").press("Close", "Undo")
    assert len(seated(page)) == 4


def test_a_second_encounter_leaves_the_notes_of_the_first_at_hand(page):
    page.press("Put on the table", "Encounters", "New encounter", "Add Rat")
    page.type({"Name": "Rats"}).press("Save", "Put on the table: Rats")
    assert "Notes on Rats" not in page.sees("Notes on The ford").words


def test_it_follows_a_renamed_creature_and_names_a_deleted_one(page):
    store = page.app.store
    keep(page, replace(store.read(KEPT).entries[0], name="Ogre"))
    assert "Ogre" in seated(page.press("Put on the table"))
    store.save("", values=[(KEPT, store.read(KEPT).with_entries(store.read(KEPT).entries[:1]))])
    page.press("Encounters", "Put on the table").sees("Rat is no longer in the library")
    page.press("Edit The ford", "Lower Rat", "Lower Rat", "Save").sees("1 × Ogre")


def test_a_form_left_open_keeps_what_another_tab_changed(page):
    page.press("Edit The ford", "Raise Troll")
    other = Visitor(local=page.local).at("#/table").press("Encounters", "Edit The ford")
    other.type({"Notes": "Changed."}).press("Raise Rat", "Save")
    [saved] = page.press("Save").app.store.read(ENCOUNTERS).each
    assert ([band.count for band in saved.bands], saved.notes) == ([2, 3], "Changed.")


def test_restoring_an_older_backup_keeps_both_versions_once(page):
    older, store = backup.of_everything(page.app.store), page.app.store
    page.press("Edit The ford", "Raise Troll", "Save", "Close")
    keep(page, replace(TROLL, data={**TROLL.data, "notes": "Bigger."}))
    bring(page, older).sees("You gain 1 encounter", "You gain 1 library entry").press("Import")
    assert [e.name for e in store.read(ENCOUNTERS).each] == ["The ford", "The ford (2)"]
    assert [e.name for e in store.read(KEPT).entries] == ["Troll", "Rat", "Troll (2)"]
    bring(page, older).sees("nothing new")


def test_a_newer_pack_replaces_the_older_and_changes_no_character():
    page, first = Visitor(hero(id="ada")), Pack(id="mire", name="The Mire", entries=(TROLL,))
    second, slot = first.with_entries((RAT,)), documents.pack("mire")
    bring(page, backup.of_pack(first)).sees("with 1 creature").press("Import The Mire")
    bring(page, backup.of_pack(second)).sees("replaces version 0").press("Import The Mire")
    assert (page.hash, page.app.store.read(slot), page["ada"]) == (
        "#/library",
        second,
        hero(id="ada"),
    )
    bring(page, backup.of_pack(first)).sees("you have 1", "nothing new")
    assert (
        backup.read(backup.write(backup.of_everything(page.app.store)).encode()).device[slot.key]
        == second
    )
    assert page.press("Undo").app.store.read(slot) == first


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"id": ""}, "A pack needs an id"),
        ({"entries": [{"game": "chess", "kind": "item", "name": "Rook"}]}, "“chess” is not a game"),
        ({"entries": [{"game": "lima", "kind": "creature", "name": "Imp"}]}, "The creature Imp"),
    ],
)
def test_a_faulty_pack_is_refused_by_name(change, reason):
    data = json.dumps({"format": 2, "pack": {"id": "mire", "name": "The Mire", **change}})
    Visitor().at("#/import").choose_file(data.encode()).sees("Nothing was imported", reason)


def test_a_deleted_creature_is_not_replaced_by_a_starter_of_its_name():
    page = Visitor(hero(id="ada"))
    name, store = packs.starter("lionheart", "creature").entries[0].name, page.app.store
    keep(page, replace(RAT, name=name))
    page.at("#/table").press("Encounters", "New encounter", f"Add {name}")
    page.type({"Name": "Mine"}).press("Save")
    store.save("", values=[(KEPT, store.read(KEPT).with_entries(()))])
    page.press("Put on the table").sees(f"1 × {name} (deleted)", "no longer in the library")
    assert seated(page) == ["Ada"]


def test_a_renamed_creature_is_listed_by_its_new_name(page):
    keep(page, replace(page.app.store.read(KEPT).entries[0], name="Ogre"))
    page.press("Close", "Encounters").sees("1 × Ogre and 2 × Rat")


def test_a_second_run_has_initiatives_of_its_own(page):
    page.press("Put on the table", "Encounters", "Put on the table", "Start battle")
    page.type({"Initiative for Rat 1 to Rat 2": 30, "Initiative for Rat 3 to Rat 4": -5})
    party = page.press("Start battle").app.store.party()
    places = {party.name(place.id): place.initiative for place in party.table.battle.order}
    assert [places[f"Rat {n}"] for n in (1, 2, 3, 4)] == [30, 30, -5, -5]
