"""Typing on a sheet, and taking it back."""

import pytest

from tests.ui.visitor import Visitor

NOTES = "The miller owes us forty silver."


class Writer:
    def __init__(self, local=None):
        self.page, self.time = Visitor(local=local), 1_800_000_000
        self.store = self.page.app.store
        self.store.now = lambda: self.time
        if local is None:
            self.page.press("Add a sample party")
        self.id = next(c.id for c in self.store.characters() if c.name.startswith("Maren"))
        self.page.visit(f"#/character/{self.id}/notes")

    @property
    def notes(self):
        return self.store.character(self.id).notes

    def put(self, text):
        self.page.type({"Notes": text})
        return self

    def type(self, keys):
        for key in keys:
            self.put(self.notes[:-1] if key == "\b" else self.notes + key)
        return self

    def undone(self, button="Undo"):
        self.page.press(button)
        return self.notes


@pytest.fixture
def writer():
    return Writer()


def test_typing_with_its_slips_is_one_step(writer):
    assert writer.type("The mille\b\b\bller owse\b\bes us").notes == "The miller owes us"
    assert writer.undone() == ""


def test_a_pause_begins_a_new_step(writer):
    for word, pause in (("One", 2), (" two", 2), (" three", 5), (" four", 0)):
        writer.type(word).time += pause
    assert [writer.undone(), writer.undone()] == ["One two three", ""]


def test_a_reload_begins_a_new_step(writer):
    assert Writer(writer.type(NOTES).page.local).type(" Or not.").undone() == NOTES


@pytest.mark.parametrize("notes", [NOTES, "Rope"])
@pytest.mark.parametrize("reloaded", [False, True])
@pytest.mark.parametrize("left", ["x", "T", ""])
def test_undo_returns_what_select_all_replaced(writer, notes, reloaded, left):
    writer.type(notes)
    writer = Writer(writer.page.local) if reloaded else writer
    assert writer.put(left).type("yz").undone() == notes
    assert writer.undone("Redo") == f"{left}yz"


@pytest.mark.parametrize("pause", [0, 60])
@pytest.mark.parametrize("held", [12, len(NOTES)])
def test_undo_returns_all_that_a_held_backspace_took(writer, pause, held):
    writer.type(NOTES).time += pause
    writer.type("\b" * held + "new")
    assert [writer.undone(), writer.undone()] == [NOTES, ""]


def test_typing_after_undo_does_not_join_an_earlier_step(writer):
    writer.type(NOTES).put("x").undone()
    assert writer.type(" Yes.").undone() == NOTES


def test_a_slip_taken_straight_back_leaves_no_step(writer):
    writer.type("x\b")
    assert writer.store.history.top("done").label == "The sample characters arrive."


def test_a_hundred_steps_in_long_notes_take_little_room(writer):
    before = writer.put(NOTES * 1500).page.local.size
    for _ in range(99):
        writer.time += 60
        writer.type("x")
    assert len(writer.store.history.ids("done")) == 100
    assert writer.page.local.size - before < 30_000


def test_words_line_breaks_can_be_pasted_and_typed_after(writer):
    assert writer.put("One\x0btwo\x00").type("!").notes == "One\ntwo!"


@pytest.mark.parametrize("game", ["LiMa", "Lionheart"])
def test_a_builders_name_field_follows_a_rename(game):
    page = Visitor().press(f"New {game} character")
    for typed in ("Bo", "Bo ", "Bo " + "x" * 80):
        assert page.type({"Name": typed}).field("Name").get("value") == typed
    page.press("More for", "Rename").type({"Name": "Wren"}).press("Rename")
    page.type({"Name": page.field("Name").get("value") + "a"})
    assert [character.name for character in page.app.store.characters()] == ["Wrena"]
