"""Campaigns keep their own characters, tables, encounters and house rules."""

import json

import pytest

from tableside.core.refusal import Refusal
from tableside.storage import documents
from tableside.storage.documents import CAMPAIGNS, ENCOUNTERS, TABLE
from tableside.transfer import backup
from tests.importing import take_in
from tests.support import adventurer, hero
from tests.ui.visitor import Visitor


def names(page):
    return sorted(c.name for c in page.app.store.characters())


def begin(page, name):
    return page.at("#/settings").press("New campaign").type({"Name": name}).press("Create")


def file_of(page):
    return backup.write(backup.of_everything(page.app.store)).encode()


def restore(page, data):
    return page.at("#/").at("#/import").choose_file(data)


@pytest.fixture
def page():
    """Ada and Bo are in battle in the first campaign, and the samples are in the second."""
    page = Visitor(hero(id="ada"), adventurer(id="bo")).at("#/table")
    return begin(page.press("Start battle", "Start battle"), "Tuesdays").press("Add a sample party")


def test_one_campaign_is_mentioned_only_in_settings_and_stores_nothing():
    page = Visitor(hero(id="ada"))
    assert "ampaign" not in page.at("#/").words + page.press("More for").words
    assert "tableside:campaigns" not in page.local.items


def test_each_has_its_own_characters_table_and_house_rules(page):
    store, rules = page.app.store, documents.house_rules("lima")
    page.at("#/settings").press("LiMa").type({"PE a sleep": 30}).press("Save")
    assert (len(names(page)), store.read(TABLE).battle) == (7, None)
    page.at("#/").press("Campaign: Tuesdays", "First campaign")
    assert (names(page), store.read(rules).pe_per_willpower) == (["Ada", "Bo"], 20)
    assert store.read(TABLE).battle.round == 1
    assert (len(names(page.press("Undo"))), store.read(rules).pe_per_willpower) == (7, 30)


def test_a_sheet_from_another_campaign_offers_to_open_it(page):
    page.sheet("ada").press("Open First campaign").sees("Round 1")


def test_moving_leaves_the_battle_and_deleting_a_campaign_loses_no_one(page):
    page.sheet("ada").press("Open First", "More for", "Move", "Tuesdays")
    assert (names(page), page.app.store.read(TABLE).fighters, page["ada"].round) == (
        ["Bo"],
        ["bo"],
        0,
    )
    page.press("Campaign:", "Edit Tuesdays", "Delete")
    assert len(names(page)) == 9
    assert not [key for key in page.local.items if "@" in key]
    assert names(page.press("Undo")) == ["Bo"]


def test_a_backup_restores_every_campaign_whole_and_only_once(page):
    page.at("#/table").press("Encounters", "New encounter", "Add ").type({"Name": "Ford"}).press(
        "Save"
    )
    new = restore(Visitor(), file_of(page)).sees("New on this device: Tuesdays").press("Import 9")
    assert backup.of_everything(new.app.store) == backup.of_everything(page.app.store)
    restore(new, file_of(page)).sees("nothing new")
    assert new.press("Undo").app.store.everyone() == []


def test_a_backup_from_before_the_second_campaign_goes_back_to_the_first():
    page = Visitor(hero(id="ada"), adventurer(id="bo"))
    data = file_of(page)
    begin(page.press("More for", "Delete"), "Tuesdays")
    restore(page, data).sees("In First campaign: Ada").press("Import 1")
    assert (names(page), page.app.store.read(TABLE).seated) == ([], ())


@pytest.mark.parametrize(
    "taps",
    [("More for Pip", "Move", "First campaign"), ("Campaign:", "Edit Tuesdays", "Delete")],
)
def test_an_older_backup_seats_no_one_in_a_campaign_that_they_have_left(page, taps):
    data, store = (
        file_of(page.at("#/table").press("Start battle", "Start battle")),
        page.app.store,
    )
    page.press("Table menu", "Who is here").tick(*names(page)).press("Seat them")
    take_in(page.at("#/").press(*taps).app.store, backup.read(data))
    for there in map(store.within, store.read(CAMPAIGNS).ids):
        assert {*there.read(TABLE).seated, *there.read(TABLE).fighters} <= {*there.ids()}


def test_a_shared_character_joins_the_open_campaign(page):
    one = backup.write(backup.Backup([backup.Saved(hero(id="cy", name="Cy"))])).encode()
    assert "Cy" in names(restore(page, one).press("Import 1"))


@pytest.mark.parametrize(
    ("extra", "reason"),
    [
        ({"table@nowhere": {}}, "Unknown field 'table@nowhere'"),
        ({"favourites@": {}}, "Unknown field"),
        ({CAMPAIGNS.key: {"current": "x"}}, "campaigns: The first campaign has no id"),
        ({ENCOUNTERS.key: {"each": [{"key": 1}]}}, r"encounters.each\[0\].name"),
    ],
)
def test_a_faulty_backup_names_the_field(extra, reason):
    with pytest.raises(Refusal, match=reason):
        backup.read(json.dumps({"format": 2, "characters": [], **extra}).encode())


def test_settings_say_how_full_storage_is():
    page = Visitor(hero(id="ada", notes="x" * 50_000))
    page.at("#/settings").sees("% of what an iPad or iPhone holds", "Characters 2%")


def test_the_sample_party_comes_and_goes_but_for_one_who_was_renamed():
    page = Visitor(hero(id="ada")).at("#/").press("Add a sample party", "More for Pip", "Rename")
    page.type({"Name": "Pippa"}).press("Rename", "Remove the sample party")
    assert names(page.sees("Add a sample party")) == ["Ada", "Pippa"]
    assert len(page.app.store.read(TABLE).seated) == 2


def test_a_new_campaign_does_not_greet_a_newcomer():
    page = begin(Visitor(hero()), "Winter").at("#/").sees("No hero is in this campaign yet")
    assert "Pull up a chair" not in page.words
