"""An import does what its preview says, and Undo takes all of it back."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.core.character import Outcome
from tableside.core.entries import Effect
from tableside.lionheart.character import Character
from tableside.storage import log
from tableside.storage.documents import FAVOURITES, TABLE, Favourite, Favourites
from tableside.table import battle, seats
from tableside.table.party import Table
from tableside.transfer import backup
from tableside.ui.runtime import on
from tableside.ui.screens.imports import import_screen
from tests.importing import code_of, take_in
from tests.support import FIXTURES, hero, seeded
from tests.ui.visitor import Visitor

FILE = (FIXTURES / "format-1.json").read_bytes()
WHOLE = backup.read(FILE)
EVERY = {"replace": "Replace", "both": "Keep both", "skip": "Keep only mine"}
TABLES = {"mine": "Keep my table", "theirs": "Take the backup’s table"}


class Importer(Visitor):
    @property
    def store(self):
        return self.app.store

    @property
    def saves(self):
        history = ("tableside:step:", "tableside:done", "tableside:undone")
        return {k: text for k, text in self.local.items.items() if not k.startswith(history)}

    @property
    def table(self):
        return self.store.read(TABLE)

    def preview(self, sent=FILE, every="", table=""):
        """Makes the same choice for each clash on show, and chooses a table if it is asked."""
        data = sent if isinstance(sent, bytes) else backup.write(sent).encode()
        self.at("#/").at("#/import").choose_file(data)
        for nth in range(self.words.count("The two differ") if every else 0):
            self.tick(EVERY[every], nth=nth)
        if table and "The two tables differ" in self.words:
            self.tick(TABLES[table])
        return self

    def accept(self):
        """Even where the button is not offered, as when another tab has just imported the same."""
        self.app.tap(on(import_screen.restore))
        assert (self.hash, self.app.session.crash) == ("#/", "")
        return self

    def change(self, id, **facts):
        self.store.save("Edited.", [Outcome(replace(self.store.character(id), **facts), "")])

    def play(self, rule, *arguments):
        party = rule(self.store.party(), *arguments)
        self.store.save("Played.", party.outcomes, values=[(TABLE, party.table)])

    def named(self, name):
        [found] = [c for c in self.store.characters() if c.name == name]
        return found

    def rounds(self):
        return {c.id: c.round for c in self.store.characters() if c.round}


@pytest.fixture
def page():
    return Importer().preview().accept()


def only(*characters):
    return backup.Backup([backup.Saved(character) for character in characters])


def test_import_undo_and_import_again_strikes_nothing_through(page):
    once = backup.of_everything(page.store)
    page.press("Undo")
    assert page.saves == {}
    assert backup.of_everything(page.preview().accept().store) == once


def test_undoing_a_replace_returns_the_log_lines_that_it_pushed_off():
    def logged(character, times):
        entries = tuple(log.LogEntry(at, f"Line {at}", undone=at % 7 == 0) for at in times)
        return backup.Backup([backup.Saved(character, entries)])

    page = Importer().preview(logged(hero(id="a"), range(1, 901))).accept()
    before, newer = page.saves, logged(hero(id="a", damage=3), range(801, 1501))
    after = page.preview(newer, every="replace").accept().saves
    texts = [entry.text for entry in page.store.entries("a")]
    assert texts == ["Ada is replaced by an imported copy."] + [
        f"Line {at}" for at in range(1500, 501, -1)
    ]
    assert "nothing new" in page.preview(newer).words
    for _ in range(2):
        Importer(local=page.local).press("Undo")
        assert page.saves == before
        Importer(local=page.local).press("Redo")
        assert page.saves == after


def test_a_kept_copy_takes_its_place_at_the_backups_table():
    sender = Importer().preview().accept()
    spell = Effect(key=1, name="Haste", lasts="rounds", left=3, began_on="tamsin")
    sender.play(battle.join, {"tamsin": 30}, seeded(0))
    sender.play(battle.next_round)
    sender.change("maren", effects=(spell,))
    sent = backup.of_everything(sender.store)
    page = Importer().preview(only(replace(sender.store.character("tamsin"), damage=2, round=0)))
    page.accept().preview(sent)
    assert "The backup’s table comes too: 5 seated, in round 2 of a battle" in page.words
    copy = page.accept().named("Tamsin Reed (copy)").id
    assert page.table.seated == ("maren", "sable", copy, "pip", "kobold")
    assert (page.table.battle.turn, page.table.awarded) == (copy, {copy: 4})
    assert page.store.character("maren").effects[0].began_on == copy
    assert page.rounds() == dict.fromkeys([copy, "maren", "sable", "kobold"], 2)


def test_copies_remember_who_has_acted_and_who_has_left(page):
    page.play(battle.leave, "maren")
    page.play(battle.next_turn)
    page.play(battle.move, "sable", 1)
    sent = backup.of_everything(page.store)
    assert page.table.battle.absent == {"maren": ("LP",)}
    for id in ("maren", "sable"):
        page.change(id, notes="Changed")
    page.preview(sent, table="theirs").accept()
    maren, sable = (page.named(f"{name} (copy)").id for name in ("Maren Ashdown", "Sable Quill"))
    assert (page.table.battle.done, page.table.battle.absent) == ({maren, sable}, {maren: ("LP",)})


def test_a_copy_who_has_been_played_is_not_overwritten_by_the_next(page):
    sent = backup.of_character(page.store, "pip")
    page.change("pip", notes="Changed")
    take_in(page.store, sent)
    played = page.named("Pip Thistlewick (copy)").id
    page.change(played, damage=5)
    take_in(page.store, sent)
    assert (page.store.character(played).damage, len(page.store.characters())) == (5, 9)


def test_a_character_restored_over_a_damaged_save_keeps_the_seat_and_the_turn(page):
    sent = backup.of_character(page.store, "maren")
    page.play(battle.next_round)
    page.local.items["tableside:character:maren"] = "{"
    assert "Their save here is damaged" in page.preview(sent).words
    maren = page.accept().named("Maren Ashdown")
    assert (page.table.seated[0], page.table.battle.turn, maren.round) == (maren.id, maren.id, 2)
    assert page.local.items["tableside:character:maren"] == "{"
    assert "nothing new" in page.preview(sent).words


@pytest.mark.parametrize(
    ("table", "fighters"), [("mine", []), ("theirs", ["maren", "sable", "kobold"])]
)
def test_with_two_tables_the_player_chooses_and_the_rounds_follow(page, table, fighters):
    that_evening = next(page.store.entries("sable")).at  # or her last roll would be over
    page.store.now = lambda: that_evening
    page.play(battle.end)
    page.change("maren", damage=9)
    page.preview(every="replace", table=table)
    assert ("the backup’s battle is left out" in page.words) == (table == "mine")
    assert "Import 1 character " in page.words
    assert page.accept().table.fighters == fighters
    assert page.rounds() == dict.fromkeys(fighters, 1)


def test_a_seated_hero_replaced_by_an_unfinished_one_leaves_the_table(page):
    page.preview(only(Character(id="maren", name="Maren", building=True)), every="replace")
    assert "Leaving the table, as unfinished: Maren." in page.words
    assert (page.accept().table.battle.turn, "maren" in page.table.seated) == ("sable", False)


def test_an_unfinished_hero_who_is_already_seated_does_not_blank_the_table(page):
    page.store.save("", [Outcome(Character(id="maren", name="Maren", building=True), "")])
    page.visit("#/table")
    assert ("Sable Quill" in page.words, page.app.session.crash) == (True, "")


@pytest.mark.parametrize("seats", [0, 300])
def test_an_imported_npc_is_seated_or_else_listed(seats):
    page = Importer()
    page.store.keep(TABLE, Table(seated=tuple(map(str, range(seats)))))
    page.preview(only(hero(id="orc", name="Orc", role="enemy", round=3)))
    assert ("off the table: Orc" if seats else "Joining the table: Orc") in page.words
    page.accept().visit("#/" if seats else "#/table")
    assert 'href="#/character/orc"' in page.front
    assert seats or page.rounds() == {}


def test_favourites_that_do_not_fit_are_named_and_refuse_nothing_else():
    def rolls(*names):
        return Favourites(
            tuple(Favourite(key=k, name=n, text="d6") for k, n in enumerate(names, 1))
        )

    page = Importer()
    page.store.keep(FAVOURITES, rolls(*map(str, range(199))))
    page.preview(only(hero())._replace(device={"favourites": rolls("7", "Axe", "Bow", "Club")}))
    assert "left out: Bow and Club." in page.words
    assert page.accept().store.read(FAVOURITES).rolls[-1].name == "Axe"
    assert page.named("Ada")


@pytest.mark.parametrize("key", ["table", "favourites", "house-rules:lima"])
def test_a_damaged_save_of_another_kind_is_named_and_refuses_nothing_else(key):
    page = Importer()
    page.local.items[f"tableside:{key}"] = "{"
    assert "left out, because that save is damaged" in page.preview().words
    assert len(page.accept().store.characters()) == 7
    assert page.local.items[f"tableside:{key}"] == "{"
    assert key != "table" or page.rounds() == {}


def test_the_button_counts_only_those_who_will_be_imported(page):
    page.change("pip", damage=1)
    assert "Import 1 character " in page.preview().words
    assert import_screen.restore.name not in page.preview(every="skip").front
    del page.local.items["tableside:log:sable"]
    assert "Import log entries" in page.preview(every="skip").words


def test_choices_for_one_file_are_not_applied_to_the_next_after_a_reload(page):
    page.change("pip", damage=1)
    page.preview(every="replace")
    page.reload()
    page.choose_file(FILE)
    assert page.accept().named("Pip Thistlewick").damage == 1


def test_a_file_with_no_ids_can_be_imported_twice():
    page, twins = Importer(), only(hero(), hero())
    assert len(page.preview(twins).accept().preview(twins).accept().store.characters()) == 2


def test_a_crowd_is_previewed_a_page_at_a_time_and_chosen_for_at_once():
    ada = hero()
    crowd = [replace(ada, id=f"n{number}") for number in range(200)]
    page = Importer().preview(only(*crowd)).accept()
    page.preview(only(*(replace(c, damage=1) for c in crowd))).tick("Keep only mine", nth=1)
    page.press("Replace all").tick("Keep only mine")
    assert page.front.count("The two differ") == 24
    assert "And 176 more." in page.words
    assert "Import 199 characters" in page.words
    assert sum(c.damage for c in page.accept().store.characters()) == 199


def test_a_file_may_hold_a_link_and_an_empty_one_gets_an_answer():
    page = Importer()
    assert "This file is empty" in page.preview(b"").words
    assert page.preview(f"Here: {code_of(hero())} Bye".encode()).accept().named("Ada")


IDS = st.sampled_from(["maren", "sable", "tamsin", "kobold"])
DEEDS = st.tuples(st.sampled_from(["hurt", "delete", "damage", "unseat", "turn", "end"]), IDS)


@settings(max_examples=40)
@given(
    st.lists(DEEDS, max_size=5),
    st.sampled_from(["both", "replace", "skip"]),
    st.sampled_from(["mine", "theirs"]),
)
def test_whatever_has_happened_since_the_backup(deeds, every, table):
    page = Importer()
    take_in(page.store, WHOLE)
    for deed, id in deeds:
        if id in page.store.party(id).characters and deed == "hurt":
            page.change(id, damage=2)
        elif deed == "damage":
            page.local.items[f"tableside:character:{id}"] = "{"
        elif deed in ("unseat", "delete"):
            page.play(seats.unseat, [id])
            page.store.save("Deleted.", remove=[f"character:{id}"] * (deed == "delete"))
        elif page.table.battle and deed != "hurt":
            page.play(battle.next_turn if deed == "turn" else battle.end)
    before, known = page.saves, {c.id: c for c in page.store.characters()}
    promised = re.search(r"Import (\d+) character", page.preview(every=every, table=table).words)
    offered = import_screen.restore.name in page.front
    after = page.accept().saves

    assert offered == (after != before)
    arrived = [
        c
        for c in page.store.characters()
        if c.id not in known or "is replaced" in str(next(page.store.entries(c.id), ""))
    ]
    assert len(arrived) == (int(promised[1]) if promised else 0)
    fighters = page.store.party().among(page.table.fighters)
    assert page.rounds() == {c.id: page.table.battle.round for c in fighters}
    assert import_screen.restore.name not in page.preview(every=every, table=table).front
    assert page.accept().saves == after
    if offered:
        page.press("Undo")
        assert page.saves == before
