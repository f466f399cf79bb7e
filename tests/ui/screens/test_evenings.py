"""An evening from its first fight to next week, as a GM would play it."""

import time
from dataclasses import replace

import pytest

from tableside.commit.imports import save_delivery
from tableside.commit.step import commit
from tableside.core.copies import Copy
from tableside.core.damage import Taking
from tableside.core.game import game_of
from tableside.lima.character import Power
from tableside.lionheart import rolls
from tableside.storage import packs
from tableside.storage.documents import ENCOUNTERS, JOURNAL, KEPT, TABLE, TONIGHT
from tableside.transfer import backup
from tableside.transfer.rewards import deliveries
from tests.support import adventurer, faces, hero
from tests.ui.visitor import Visitor

DAY = 24 * 3600
COPY = Copy(at=1, received=1)


def table(*heroes):
    gm = Visitor(*(heroes or (hero(id="a"), adventurer(id="b"))))
    store, goblin = (
        gm.app.store,
        packs.entry_of("lionheart", "creature", hero(name="Goblin", role="enemy")),
    )
    store.keep(KEPT, packs.kept_with(store, goblin))
    for each in heroes:  # a newcomer is no one's copy
        store.put(f"character:{each.id}", each)
    return later(gm, 0)


def later(gm, seconds):
    now = getattr(gm, "now", 1_800_000_000) + seconds
    gm.now, gm.app.store.now = now, lambda: now
    return gm.at("#/table")


def prepare(gm, name="The mill"):
    gm.press("Encounters", "New encounter").tick("Lionheart").type({"Name": name})
    gm.press("Add Goblin", "Add treasure")
    return gm.type({"Gold (gp)": 31, "Item": "Brass key"}).press("Save", "Close")


def fighting(gm):
    prepare(gm).press("Encounters", "Put on the table", "Start battle", "Start battle")
    return gm.press("Hurt Goblin", "1")


def change(gm, id, **facts):
    gm.app.store.put(f"character:{id}", replace(gm[id], **facts))
    return gm.at("#/table")


def hurt(gm, id, amount):
    commit(gm.app.store, game_of(gm[id]).take_hit(gm[id], {"physical": amount}, Taking()))
    return gm.at("#/table")


def ended(gm):
    gm.press("End the evening", "End the evening", "Close")
    return gm.app.store.read(JOURNAL).evenings[-1]


def given(gm, gold=10):
    return gm.press("Give").type({"Gold (gp)": gold}).press("Give")


def test_a_fight_is_graded_paid_for_and_its_treasure_shared_in_one_step():
    gm = hurt(fighting(table()), "a", 7).press("End battle")
    [fight] = gm.app.store.read(TONIGHT).fights
    assert (fight.name, fight.grade) == ("The mill", "equal")
    assert "primary" in gm.sees(f"It cost {fight.cost.hp}% of HP").control("Equal").get("class")
    gm.throwing(1, 1, 1, 1, 1).press("Major 5d6", "Share it out", "Give")
    assert gm.said == "15 gp and 5 sp each to Ada and Bo. Brass key to Ada."
    assert gm["a"].coins == gm["b"].coins == {"gp": 15, "sp": 5}
    assert gm["a"].items[-1].name == "Brass key"
    assert "Share it out" not in gm.words
    assert gm.app.store.read(ENCOUNTERS).each[0].played
    gm.press("Undo").sees("Share it out")
    assert (gm["a"].coins, gm["b"].coins, gm["a"].items) == ({}, {}, ())
    evening = ended(gm.press("Redo"))
    assert evening.fights == "The mill: a major fight of 1 round."
    assert (evening.rewards, gm.app.store.read(TABLE).awarded) == ("Bo earned 5 SP.", {})


def test_lionheart_has_no_grade_buttons_and_a_second_battle_brings_no_second_treasure():
    gm = fighting(table(hero(id="a"))).press("End battle").sees("It cost 0% of HP")
    assert "Major" not in gm.words
    gm.press("Share it out", "Leave it behind")
    gm.press("Start battle", "Start battle", "End battle")
    fights = gm.app.store.read(TONIGHT).fights
    assert [(f.name, f.grade) for f in fights] == [("The mill", "minor"), ("Goblin", "minor")]
    assert "Share it out" not in gm.words


def test_an_encounter_renamed_in_its_battle_keeps_its_treasure():
    gm = fighting(table()).press("Table menu", "Encounters", "Edit The mill")
    gm.type({"Name": "The weir"}).press("Save", "Close", "End battle").sees("31 gp and Brass key")


def test_treasure_can_be_won_without_a_fight():
    gm = prepare(table()).press("Encounters", "Put on the table", "Give", "Treasure of", "Give")
    assert gm["a"].coins == {"gp": 15, "sp": 5}
    assert "Share it out" not in gm.press("Start battle", "Start battle", "End battle").words


def test_a_library_item_brings_its_numbers_and_several_go_round():
    gm = table(hero(id="a"), hero(id="c", name="Cy")).press("Give").type({"Item": "longsw"})
    gm.press("Longsword", "Raise Longsword", "Raise Longsword")
    gm.type({"Longsword goes to": "Everyone in turn"}).press("Give")
    assert [(i.quantity, bool(i.weapon)) for id in "ac" for i in gm[id].items] == [(2, 1), (1, 1)]


def test_coins_appear_in_lima_only_when_used():
    gm = table(adventurer(id="b"))
    assert "Coins" not in gm.sheet("b", "gear").words
    assert "Gold" not in gm.at("#/table").press("Give").words
    gm.press("Add coins").sees("LiMa has no coins").type({"Gold (gp)": 9}).press("Give")
    gm.sheet("b", "gear").sees("Coins: 9 gp", "Stand-in").press("Pay or gain")
    assert "Coins" not in gm.type({"How many": 9}).press("Pay").words


def test_one_code_carries_treasure_and_a_level_to_their_players():
    gm = table(hero(id="a", copy=COPY), adventurer(id="b", copy=COPY))
    given(gm).press("End the evening").tick("Ada").press("End the evening")
    gm.sees("Rewards for Ada and Bo", "Back up")
    players = Visitor(hero(id="a"), adventurer(id="b"))
    for _ in range(2):
        letters = deliveries.waiting([gm["a"], gm["b"]])
        save_delivery(deliveries.deliver(players.app.store, letters), players.app.store)
    assert (players["a"].levels_granted, players["a"].level) == (1, 1)
    assert players["a"].coins == players["b"].coins == {"gp": 5}


def test_a_copy_s_pe_is_said_to_be_as_of_the_last_scan():
    caster = adventurer(id="b", copy=COPY, powers=(Power(key=1, name="Spark", cost=2),))
    fighting(table(caster)).press("End battle").sees("only a scan tells of PE")


def test_a_shortfall_is_made_up_and_a_correction_moves_the_total():
    gm = table().press("End the evening").sees("60 short").press("Award more SP")
    gm.type({"SP, or dice to roll": 50}).press("End the evening").sees("not yet given")
    gm.press("Award").sees("10 short")
    gm.press("Close").sheet("b", "ledger").press("Correct by hand")
    gm.type({"Balance": gm["b"].sp - 45, "Reason, for the ledger": "It was 5"}).press("Correct")
    assert gm.app.store.read(TABLE).awarded == {"b": 5}


def test_next_time_opens_with_the_last_evening_and_what_is_open():
    gm = given(prepare(table(hero(id="a", copy=COPY))))
    gm.press("End the evening").type({"In your own words": "The miller lied."}).press("Close")
    assert ended(gm).words == "The miller lied."
    later(gm, 7 * DAY).sees("Last time…", "The miller lied.", "The mill Lionheart", "Send 1 reward")
    assert "miller" not in gm.at("#/table/players").words
    assert "Last time" not in gm.at("#/table").press("Put on the table").words


def test_an_evening_that_was_never_ended_is_offered_under_its_own_date():
    gm = given(table())
    assert "Close that evening" not in later(gm, 7 * 3600).words
    day = gm.press("End the evening").words.split("The evening ")[1][:20]
    later(gm.press("Close"), 7 * DAY).press("Close that evening", "Award more SP")
    gm.type({"SP, or dice to roll": 60}).press("Award", "End the evening", "Close")
    [evening] = gm.app.store.read(JOURNAL).evenings
    assert (evening.date[:20], evening.rewards) == (day, "Bo earned 60 SP.")


def test_last_weeks_sp_are_not_tonights():
    gm = table().press("Award SP").type({"SP, or dice to roll": 5}).press("Award")
    later(gm, 3600).sees("5 SP tonight")
    assert "tonight" not in later(gm, 7 * DAY).words
    gm.press("Award SP").sees("Bo (0 tonight)").press("Close")
    gm.press("Close that evening", "Award more SP").sees("55 short", "Bo (5 so far)")
    assert "tonight" not in gm.words


def test_a_gm_who_plays_on_loses_nothing():
    gm = given(table()).press("Award SP").type({"SP, or dice to roll": 9}).press("Award")
    later(gm, 7 * DAY).press("Award SP").type({"SP, or dice to roll": 2}).press("Award")
    [evening] = gm.app.store.read(JOURNAL).evenings
    assert (evening.treasure, evening.rewards) == ("5 gp each to Ada and Bo.", "Bo earned 9 SP.")
    assert gm.app.store.read(TABLE).awarded == {"b": 2}


def test_preparing_on_an_earlier_day_does_not_date_the_evening():
    gm = prepare(table()).press("Encounters", "Put on the table")
    later(gm, 3 * DAY).press("End the evening").type({"In your own words": "Talk."}).press("Close")
    assert ended(gm).day == time.strftime("%Y-%m-%d", time.localtime(gm.now))


def test_the_summary_tells_of_luck_and_of_what_it_cost():
    gm = fighting(table(hero(id="a")))
    commit(gm.app.store, rolls.roll(gm["a"], rolls.save_test(gm["a"], "Will"), faces(20), 2))
    evening = ended(gm.at("#/table").press("End battle"))
    assert evening.fights.endswith("of 1 round, which cost 2 LP.")
    assert evening.moments == "Ada rolled a natural 20 on Will."


def test_no_tap_in_play_reads_the_journal(monkeypatch):
    gm = table()
    ended(given(gm))
    fighting(gm)
    read, storage = [], gm.app.store.storage
    get = storage.get
    monkeypatch.setattr(storage, "get", lambda key: read.append(key) or get(key))
    gm.press("Next turn", "End battle")
    assert ("table" in read, "journal" in read) == (True, False)


def test_the_journal_is_edited_searched_and_saved():
    gm = table()
    ended(given(gm, 10))
    ended(given(later(gm, DAY), 20))
    gm.press("Journal").type({"Search the journal": "5 gp"})
    assert "10 gp each" not in gm.words
    gm.at(f"#/journal/{gm.app.store.read(JOURNAL).evenings[0].id}").press("Edit")
    gm.type({"Title": "<b>Mill</b>", "Date": "2031-02-30"}).press("Save").sees("Write the date")
    gm.type({"Date": "2031-02-03"}).press("Save").sees("<b>Mill</b>", "Monday 3 February 2031")
    assert gm.app.store.read(JOURNAL).evenings[-1].day == "2031-02-03"
    assert gm.press("Save as Markdown").files[-1].startswith(r"# \<b\>Mill\</b\>")
    gm.press("Journal", "Standing notes").type({"Names, places and plans": "Orla owes us"})
    assert gm.app.store.read(JOURNAL).notes == "Orla owes us"


@pytest.mark.parametrize("has_its_own", [False, True])
def test_a_backup_brings_the_journal_once(has_its_own):
    gm, other = table(), later(Visitor(), 0)
    ended(given(gm))
    gm.at("#/journal/notes").type({"Names, places and plans": "Orla"})
    data = backup.write(backup.of_everything(given(later(gm, DAY)).app.store)).encode()
    if has_its_own:
        mine = gm.app.store.read(JOURNAL)
        mine = mine.with_evenings(replace(mine.evenings[0], title="Mine"))
        other.app.store.keep(JOURNAL, replace(mine, notes="Bran"))
    other.at("#/import").choose_file(data).press("Import")
    journal = other.app.store.read(JOURNAL)
    assert (len(journal.evenings), journal.notes) == (
        1 + has_its_own,
        "Bran\n\nFrom an imported backup:\nOrla" if has_its_own else "Orla",
    )
    assert other.app.store.read(TONIGHT).given == ("5 gp each to Ada and Bo.",)
    other.at("#/import").choose_file(data).sees("othing new")


def test_encounters_are_put_in_order():
    gm = prepare(prepare(table(), "A"), "B").press("Encounters", "Move B up")
    assert [e.name for e in gm.app.store.read(ENCOUNTERS).each] == ["B", "A"]


def test_the_journal_goes_with_its_campaign():
    gm = table().at("#/settings").press("New campaign")
    gm.type({"Name": "Fens"}).press("Create").at("#/journal/notes")
    gm.type({"Names, places and plans": "Orla"}).at("#/table").sees("Fens")
    assert [key for key in gm.local.items if ":journal@" in key]
    gm.at("#/").press("Campaign", "Edit Fens", "Delete")
    assert not [key for key in gm.local.items if ":journal" in key]


def test_awards_that_were_passed_over_are_offered_as_the_evening_ends():
    gm = fighting(table()).press("End battle", "Start battle", "Start battle", "End battle")
    before = gm["b"].sp
    gm.throwing(2, 3).press("End the evening", "Award 1d6 for The mill", "Award 1d6 for Goblin")
    assert (gm["b"].sp, "not yet paid" in gm.words) == (before + 5, False)


def test_an_evenings_title_survives_closing_its_dialog():
    gm = given(table()).press("End the evening").type({"Title": "Flour and blood"}).press("Close")
    assert ended(gm).title == "Flour and blood"
