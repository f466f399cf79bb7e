"""Sharing again and sending rewards, by the words on two devices' screens."""

import itertools
from dataclasses import replace

import pytest

from tableside.commit import evenings
from tableside.commit.step import commit
from tableside.core import items
from tableside.core.character import Outcome
from tableside.lionheart.edits import equipment
from tableside.lionheart.facts.possessions import Item
from tableside.lionheart.magic import consumables
from tableside.storage.documents import CAMPAIGNS, TABLE
from tableside.table import battle, seats
from tests.support import adventurer, faces, hero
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
    commit(page.app.store, Outcome(replace(page[id], **facts), "Edited."))


@pytest.fixture
def devices():
    clock = itertools.count(1_790_000_000)
    player, gm = (
        Visitor(hero(id="ada", portrait=PORTRAIT)),
        Visitor(hero(id="orc", name="Orc", role="enemy")),
    )
    for page in (player, gm):
        page.app.store.now = clock.__next__
    scan(gm.at("#/table"), share(player)).press("Import 1 character").sees("Imported Ada.")
    return player, gm.press("Close")


def test_sharing_again_updates_in_place_and_keeps_the_seat_and_turn(devices):
    player, gm = devices
    gm.throwing(20, 1).press("Start battle", "Start battle", "Next turn")
    table = gm.app.store.read(TABLE)
    edit(gm, "ada", portrait="/9j/BBBB")
    player.press("Damage", "7", "Add effect", "Bless")
    scan(gm.press("Table menu"), share(player)).sees("HP 11 → 4; gained Bless.").press(
        "Update Ada", "Close"
    )
    assert [c.name for c in gm.app.store.characters()] == ["Ada", "Orc"]
    assert (gm["ada"].damage, gm["ada"].round, gm["ada"].portrait) == (7, 1, "/9j/BBBB")
    assert gm.app.store.read(TABLE).battle == table.battle
    assert gm.press("Undo")["ada"].damage == 0


def test_no_code_holds_a_portrait_and_a_copy_tells_its_age_once_it_is_old(devices):
    _, gm = devices
    assert gm["ada"].portrait == ""
    gm.app.store.now = lambda: gm["ada"].copy.at + 3 * 3600
    assert "Scanned" not in gm.at("#/").words + gm.at("#/table").words
    gm.sheet("ada").press("Played on another device").sees("scanned 3 hours ago")
    gm.app.store.now = lambda: gm["ada"].copy.at + 7 * 86400
    gm.at("#/").sees("Scanned 7 days ago").at("#/table").sees("Scanned 7 days ago")


def test_an_older_code_asks_and_changes_nothing_unless_told_to(devices):
    player, gm = devices
    older = share(player)
    newer = share(player.press("Damage", "7"))
    scan(gm, newer).press("Update Ada")
    scan(gm, newer).sees("nothing new").press("Scan the next")
    scan(gm, older).sees("older than the copy here", "nothing new")
    assert gm.tick("Replace").press("Import 1")["ada"].damage == 0


def give(gm, id="ada", coins=5):
    commit(gm.app.store, items.add_coins(gm[id], "gp", coins))
    return gm.sheet(id)


def test_an_update_names_the_rewards_that_it_leaves_out(devices):
    player, gm = devices
    scan(give(gm), share(player)).sees("yet to take: Coins: +5 gp")


def test_a_new_scan_replaces_the_tally_and_says_so(devices):
    player, gm = devices
    edit(gm, "ada", damage=14, stable=True, lp=3, temporary_hp=2)
    scan(gm, share(player.press("Damage", "7"))).sees("replace your tally")
    assert "both devices" not in gm.words
    gm.press("Update Ada").sees("That replaces your tally.")
    assert (gm["ada"].damage, gm["ada"].stable) == (7, False)


def test_the_count_of_shares_says_which_is_newer_whatever_the_clock_or_undo_did(devices):
    player, gm = devices
    scan(gm, share(player.press("Damage", "7"))).press("Update Ada")
    player.app.store.now = lambda: 5
    scan(gm, share(player.press("Undo"))).press("Update Ada")
    assert gm["ada"].damage == 0


def test_your_own_older_link_never_replaces_you_or_makes_you_a_copy(devices):
    player, _ = devices
    player.app.store.now = lambda: 2**33
    older = "#" + share(player).partition("#")[2]
    player.app.store.save("Typed.", [Outcome(replace(player["ada"], notes="Newer."), "")])
    player.at(older).sees("this code is older", "nothing new")
    player.tick("Replace").press("Import 1")
    assert (player["ada"].notes, player["ada"].copy) == ("", None)


def test_a_hero_who_comes_back_from_another_device_is_newer_and_still_asks(devices):
    player, gm = devices
    new = scan(Visitor().at("#/"), share(player)).tick("This device").press("Import 1", "Close")
    code = share(new.sheet("ada").press("Damage", "7"))
    scan(gm, code).press("Update Ada")
    scan(player.at("#/"), code).sees("This code is newer", "nothing new")
    assert player.tick("Replace with a copy").press("Import 1")["ada"].copy


def test_rewards_beside_a_link_are_taken_too(devices):
    player, gm = devices
    rewards = link(give(gm).press("Send 1 reward", "Show the code"))
    text = f"Your rewards: {rewards}\nand the orc: {share(gm, 'orc')}"
    scan(player.at("#/"), text).sees("Ada gains 5 gp", "Orc").press("Import 1 character and take 1")
    assert (player["ada"].coins, player["orc"].name) == ({"gp": 5}, "Orc")


def test_undoing_a_reward_that_was_shown_says_so_and_offers_its_reversal(devices):
    player, gm = devices
    scan(player.at("#/"), link(give(gm).press("Send 1 reward", "Show the code"))).press("Take 1")
    assert "Send Ada the code that reverses it" in gm.press("Undo").said
    code = link(gm.at("#/table").press("Send 1 reward").sees("Taken back").press("Show the code"))
    scan(player, code).sees("Ada pays 5 gp").press("Take 1")
    assert player["ada"].coins == {}


def test_a_hero_scanned_from_characters_is_offered_a_seat(devices):
    gm, code = Visitor().at("#/"), share(devices[0])
    scan(gm, code).tick("Seat them").press("Import 1")
    assert gm.app.store.read(TABLE).seated == ()
    scan(gm, code).press("Seat Ada").sees("Seated Ada.")
    assert gm.app.store.read(TABLE).seated == ("ada",)


@pytest.mark.parametrize("has_changed", [False, True])
def test_a_hero_scanned_at_another_campaigns_table_moves_there(devices, has_changed):
    player, gm = devices
    store = gm.app.store
    cat = hero(id="cat", name="Cat", role="companion", owner="ada")
    commit(player.app.store, Outcome(cat, ""))
    scan(gm, code := share(player)).press("Import 2", "Close")
    commit(gm.app.store, battle.join(store.party(), {"ada": 9, "orc": 3}, faces()))
    store.keep(CAMPAIGNS, store.read(CAMPAIGNS).named("b", "Tuesdays").opened("b"))
    code = share(player.press("Damage", "7")) if has_changed else code
    scan(gm.at("#/table"), code).sees("Move them from First campaign")
    gm.press("Update" if has_changed else "Seat Ada")
    assert (store.ids(), store.read(TABLE).seated) == (["ada", "cat"], ("ada",))
    first = store.within("").read(TABLE)
    assert (first.seated, first.fighters, gm["ada"].round) == (("orc",), ["orc"], 0)


def test_a_companion_that_the_player_deleted_goes_and_no_older_code_brings_it_back(devices):
    player, gm = devices
    cat = hero(id="cat", name="Cat", role="companion", owner="ada")
    commit(player.app.store, Outcome(cat, ""))
    scan(gm, older := share(player)).press("Import 2")
    commit(gm.app.store, seats.seat(gm.app.store.party("cat"), ["ada", "cat"]))
    commit(gm.app.store, Outcome(replace(cat, id="mule", name="Mule"), "The GM’s own."))
    player.sheet("cat").press("More for", "Delete")
    scan(gm, share(player)).sees("no longer have Cat").press("Update Ada").sees("Cat is gone")
    scan(gm, older).sees("nothing new")
    assert gm.app.store.ids() == ["ada", "mule", "orc"]
    assert gm.app.store.read(TABLE).seated == ("ada",)


def test_removing_the_sample_party_leaves_players_copies():
    player, gm = (Visitor().at("#/").press("Add a sample party") for _ in range(2))
    id = player.app.store.ids()[0]
    scan(gm, share(player, id)).press("Import", "Close", "Remove the sample party")
    assert id in gm.app.store.ids()
    assert all(c.copy for c in gm.app.store.characters())


def test_changes_on_both_sides_ask(devices):
    player, gm = devices
    edit(gm, "ada", notes="Owes the miller.")
    scan(gm, share(player.press("Damage", "7"))).sees("changed on both devices")
    gm.tick("Keep both").press("Import 1")
    found = {c.name: (c.damage, bool(c.copy)) for c in gm.app.store.characters() if not c.is_npc}
    assert found == {"Ada": (0, True), "Ada (copy)": (7, False)}


def test_a_player_can_move_their_hero_to_a_new_device(devices):
    new = scan(Visitor().at("#/"), share(devices[0])).tick("This device").press("Import 1")
    assert new["ada"].copy is None


def test_a_character_can_be_marked_as_played_elsewhere_and_back():
    page = Visitor(hero(id="ada")).press("More for", "Played elsewhere", "Keep a copy")
    give(page).sees("Send 1 reward")
    page.press("More for", "Played elsewhere").sees("1 reward").press("Play them here")
    assert (page["ada"].copy, page["ada"].coins) == (None, {"gp": 5})


def test_one_code_carries_the_partys_rewards_and_each_device_takes_its_own(devices):
    player, gm = devices
    other = Visitor(adventurer(id="bo"))
    scan(gm, share(other, "bo")).press("Import 1", "Close")
    commit(give(gm).app.store, equipment.put(gm["ada"], Item(name="Rope")))
    gm.sheet("bo", "ledger").press("Award SP").type({"SP, or dice": 41}).press("Award")
    gm.press("Correct by hand").type({"Balance": 64, "Reason": "A typo"}).press("Correct")
    code = link(gm.at("#/table").press("Send 3 rewards", "Show one code for all"))

    scan(player, code).sees("Ada gains 5 gp", "rewards for Bo are for another device")
    player.tick("Item: Rope").sees("Done by hand").press("Take 2 rewards")
    scan(player, code).sees("2 rewards had been taken already").press("Close")
    assert (player["ada"].coins, player["ada"].items) == ({"gp": 5}, ())
    scan(player.press("Undo"), code).press("Take 2 rewards")
    assert (player["ada"].coins, len(player["ada"].items)) == ({"gp": 5}, 1)

    other.at("#/import/" + code.partition("#/import/")[2]).sees("Bo earns 14 SP").press("Take 1")
    scan(gm, share(player)).sees("2 rewards taken").press("Update Ada", "Close", "Send 1 reward")
    gm.press("They have it").sees("No reward is waiting")


def reward(player, gm, item):
    gm.at("#/table").press("Give").type({"Item": item}).press("Give")
    scan(player.at("#/"), link(gm.press("Send 1 reward", "Show the code"))).press("Take 1")
    player.sheet("ada")


@pytest.mark.parametrize("unseen", [0, 1])
def test_a_second_wand_comes_full(devices, unseen):
    player, gm = devices
    reward(player, gm, "Wand of fireball")
    scan(gm, share(player.press("Wand of fireball"))).press("Update Ada", "Close")
    player.press(*["Wand of fireball"] * unseen)
    reward(player, gm, "Wand of fireball")
    assert sum(map(consumables.uses_left, player["ada"].items)) == 99 - unseen


def test_a_potion_drunk_on_a_copy_is_said_and_does_not_travel(devices):
    player, gm = devices
    reward(player, gm, "Potion of healing")
    waiting = gm["ada"].copy.waiting
    gm.sheet("ada").press("Damage", "7").throwing(3).press("Potion of healing")
    assert gm.said.startswith("Tell Ada: cross off one use of Potion of healing, and heal 4.")
    assert (gm["ada"].damage, gm["ada"].copy.waiting) == (3, waiting)


@pytest.mark.parametrize(
    ("answer", "moments"),
    [([], "Ada fell."), (["Ada spends 10 LP"], "Ada fell.\nAda cheated death.")],
)
def test_the_evening_learns_that_a_copy_lives_and_guesses_no_reason(devices, answer, moments):
    player, gm = devices
    gm.press("Table menu", "Group hit", "Friends").type({"Another amount": 99})
    gm.press("Apply", *answer, "Done")
    player.press("Damage").type({"Another amount": 99}).press("Take damage", "Ada spends 10 LP")
    scan(gm, share(player)).press("Update Ada")
    assert evenings.so_far(gm.app.store).moments == moments


def test_an_update_of_several_counts_them():
    player, gm = Visitor(hero(id="ada"), hero(id="cy", name="Cy")), Visitor().at("#/")
    for verb in ("Import 2 characters", "Update 2 characters"):
        links = [share(player.sheet(id).press("Damage", "1"), id) for id in ("ada", "cy")]
        scan(gm, "\n".join(links)).press(verb)
    assert (gm["ada"].damage, gm["cy"].damage) == (2, 2)
