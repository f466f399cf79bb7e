"""Sharing again and sending slips, by the words on two devices' screens."""

import itertools
from dataclasses import replace

import pytest

from tableside.core.character import Outcome
from tableside.saves.documents import TABLE
from tests.support import adventurer, hero
from tests.ui.visitor import Visitor

PORTRAIT = "/9j/AAAA"


def link(page):
    text = page.field("Link").text.strip()
    page.press("Close")
    return text


def share(page, id="ada"):
    return link(page.sheet(id).press("More for", "Share"))


def scan(page, text):
    if "Or paste a link" not in page.words:
        page.press("Scan")
    return page.type({"Or paste a link or code": text}).press("Read")


def edit(page, id, **facts):
    page.app.library.commit("Edited.", [Outcome(replace(page[id], **facts), "Edited.")])


@pytest.fixture
def devices():
    clock = itertools.count(1_790_000_000)
    player, gm = (
        Visitor(hero(id="ada", portrait=PORTRAIT)),
        Visitor(hero(id="orc", name="Orc", role="enemy")),
    )
    for page in (player, gm):
        page.app.library.now = clock.__next__
    scan(gm.at("#/table"), share(player)).press("Import 1 character").sees("Imported Ada.")
    return player, gm.press("Close")


def test_sharing_again_updates_in_place_and_keeps_the_seat_and_turn(devices):
    player, gm = devices
    gm.throwing(20, 1).press("Start battle", "Start battle", "Next turn")
    table = gm.app.library.read(TABLE)
    edit(gm, "ada", portrait="/9j/BBBB")
    player.press("Damage", "7", "Add effect", "Bless")
    scan(gm.press("Table menu"), share(player)).sees("HP 11 → 4; gained Bless.").press(
        "Update Ada", "Close"
    )
    assert [c.name for c in gm.app.library.characters()] == ["Ada", "Orc"]
    assert (gm["ada"].damage, gm["ada"].round, gm["ada"].portrait) == (7, 1, "/9j/BBBB")
    assert gm.app.library.read(TABLE).battle == table.battle
    assert gm.press("Undo")["ada"].damage == 0


def test_no_code_holds_a_portrait_and_a_copy_tells_its_age(devices):
    _, gm = devices
    assert gm["ada"].portrait == ""
    gm.app.library.now = lambda: gm["ada"].copy.at + 3 * 3600
    gm.at("#/").sees("3 hours old").at("#/table").sees("3 hours old")


def test_an_older_code_asks_and_changes_nothing_unless_told_to(devices):
    player, gm = devices
    older = share(player)
    newer = share(player.press("Damage", "7"))
    scan(gm, newer).press("Update Ada")
    scan(gm, newer).sees("nothing new").press("Scan the next")
    scan(gm, older).sees("older than the copy here", "nothing new")
    assert gm.tick("Replace").press("Import 1")["ada"].damage == 0


def test_an_update_names_the_slips_that_it_leaves_out(devices):
    player, gm = devices
    scan(gm.sheet("ada").press("Damage", "3"), share(player)).sees("yet to take: Hit for 3")


def test_changes_on_both_sides_ask(devices):
    player, gm = devices
    edit(gm, "ada", notes="Owes the miller.")
    scan(gm, share(player.press("Damage", "7"))).sees("changed on both devices")
    gm.tick("Keep both").press("Import 1")
    found = {c.name: (c.damage, bool(c.copy)) for c in gm.app.library.characters() if not c.is_npc}
    assert found == {"Ada": (0, True), "Ada (copy)": (7, False)}


def test_a_player_can_move_their_hero_to_a_new_device(devices):
    new = scan(Visitor().at("#/"), share(devices[0])).tick("This device").press("Import 1")
    assert new["ada"].copy is None


def test_a_character_can_be_marked_as_played_elsewhere_and_back():
    page = Visitor(hero(id="ada")).press("More for", "Played elsewhere", "Keep a copy")
    page.press("Damage", "3").sees("Send 1 slip")
    page.press("More for", "Played elsewhere").sees("1 slip").press("Play them here")
    assert (page["ada"].copy, page["ada"].damage) == (None, 3)


def test_one_code_carries_the_partys_slips_and_each_device_takes_its_own(devices):
    player, gm = devices
    other = Visitor(adventurer(id="bo"))
    scan(gm, share(other, "bo")).press("Import 1", "Close")
    gm.sheet("ada").press("Damage", "3", "Damage", "4").sheet("bo").press("Heal", "5")
    code = link(gm.at("#/table").press("Send 3 slips", "Show one code for all"))

    scan(player, code).sees("Ada takes 3 damage", "slips for Bo are for another device")
    player.tick("Hit for 3").sees("Done by hand").press("Take 2 slips")
    scan(player, code).sees("2 slips had been taken already").press("Close")
    assert player["ada"].damage == 4
    scan(player.press("Undo"), code).press("Take 2 slips")
    assert player["ada"].damage == 7

    other.at("#/import/" + code.partition("#/import/")[2]).sees("already at full HP", "nothing new")
    scan(gm, share(player)).sees("2 slips taken").press(
        "Update Ada", "Close", "Send 1 slip", "Do not send"
    )
    gm.sees("No slip is waiting")
