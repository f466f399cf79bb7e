from dataclasses import replace

import pytest

from tableside.core.character import Outcome
from tableside.core.refusal import Refusal
from tableside.core.thrown import Thrown
from tableside.lima import ledger
from tableside.lionheart import creation, health, points, rolls
from tableside.saves import documents, history, log
from tableside.saves.storage import StorageError
from tests.support import FIGHTER, adventurer, hero, library_on, sample_party, seeded

KEY = "tableside:character:a"


def do(library, rule, *arguments, id="a"):
    outcome = rule(library.character(id), *arguments)
    library.commit(outcome.told, [outcome])


def roll(character, seed):
    return rolls.roll(character, rolls.ability_test(character, "Str", 15), seeded(seed))


@pytest.fixture(autouse=True)
def ada(library):
    library.commit("Ada arrives.", [Outcome(replace(sample_party()[0], id="a"), "")])


def test_undo_and_redo_walk_the_same_states_after_a_reload(library, device):
    states = [device.get(KEY)]
    for seed in range(60):
        do(library, roll, seed)
        states.append(device.get(KEY))
    reloaded = library_on(device)
    for state in states[-2::-1]:
        reloaded.travel("done")
        assert device.get(KEY) == state
    assert [entry.undone for entry in reloaded.entries("a")] == [True] * 60
    for state in states[1:]:
        reloaded.travel("undone")
        assert device.get(KEY) == state
    assert not any(entry.undone for entry in reloaded.entries("a"))


def test_a_deleted_character_comes_back_with_the_log(library):
    do(library, health.take_damage, 3)
    library.commit("Deleted.", remove=["character:a"])
    assert library.characters() == []
    library.travel("done")
    assert (library.character("a").damage, len(list(library.entries("a")))) == (3, 1)


def test_a_log_goes_once_its_character_cannot_come_back(library, device):
    do(library, health.take_damage, 3)
    library.commit("Deleted.", remove=["character:a"])
    for number in range(history.DEPTH):
        assert "tableside:log:a" in device.items
        library.commit("Noted.", [Outcome(hero(id="b", notes=str(number)), "")])
    assert "tableside:log:a" not in device.items
    assert sum(":step:" in key for key in device.items) == history.DEPTH


def test_a_log_stays_while_a_later_deletion_can_be_undone(library):
    ada = library.character("a")
    do(library, health.take_damage, 3)
    for _ in range(history.DEPTH):
        library.commit("Deleted.", remove=["character:a"])
        library.commit("Imported.", [Outcome(ada, "")])
        library.commit("Deleted.", remove=["character:a"])
    library.travel("done")
    assert len(list(library.entries("a"))) == 1


def test_typing_is_one_step(library):
    for notes in ("a", "ab", "abc"):
        library.commit(
            "Notes", [Outcome(replace(library.character("a"), notes=notes), "")], run="n"
        )
    library.travel("done")
    assert library.character("a").notes == ""
    assert library.history.top("done").label == "Ada arrives."


def test_two_tabs_build_on_each_other(library, device):
    other = library_on(device)
    lp = other.character("a").lp
    do(library, points.extra_action, "swift")
    do(other, health.take_damage, 4)
    assert (library.character("a").lp, library.character("a").damage) == (lp - 2, 4)


@pytest.mark.parametrize("room", range(0, 150, 30))
def test_full_storage_keeps_the_earlier_save_whole_and_catches_up(library, device, room):
    library.storage.write(library.history.clear())
    before, device.quota = dict(device.items), device.size + room
    do(library, roll, 1)
    assert (device.items, library.storage.trouble) == (before, "full")
    assert not library.storage.torn
    assert library.character("a").last_roll
    device.quota *= 9
    library.storage.write({})
    assert library_on(device).character("a") == library.character("a")
    assert not library.storage.trouble


def test_the_oldest_undo_gives_way_before_a_save_fails(library, device):
    states = []
    for seed in range(60):
        if seed == 30:
            device.quota = device.size
        states.append(device.get(KEY))
        do(library, roll, seed)
        assert not library.storage.trouble
    steps = library.history.ids("done")
    assert 10 < len(steps) < 30
    assert sum(":step:" in key for key in device.items) == len(steps)
    for state in states[::-1][:10]:
        library.travel("done")
        assert device.get(KEY) == state


def test_no_undo_is_given_up_for_a_save_that_would_fail_anyway(library, device):
    do(library, roll, 1)
    before, device.quota = dict(device.items), device.size
    library.commit("Notes.", [Outcome(replace(library.character("a"), notes="x" * 9000), "")])
    assert (device.items, library.storage.trouble) == (before, "full")
    assert len(library.history.ids("done")) == 3


def test_a_character_just_deleted_is_not_given_up_for_room(library, device):
    library.storage.write(library.history.clear())
    device.quota = device.size
    library.commit("Deleted.", remove=["character:a"])
    assert library.storage.trouble
    library.travel("done")
    assert library_on(device).character("a") == library.character("a")


def test_undo_strikes_lines_that_were_squeezed_since(library):
    for number in range(7):
        library.commit("Told.", [Outcome(library.character("a"), f"Step {number}")] * 45)
    for _ in range(5):
        library.travel("done")
    library.travel("undone")
    told = [(entry.text, entry.undone) for entry in library.entries("a")]
    assert told == [(f"Step {n}", n > 2) for n in reversed(range(7)) for _ in range(45)]


def test_a_garbled_hundred_takes_no_other_line_with_it(library, device):
    library.commit("Told.", [Outcome(library.character("a"), f"Line {n}") for n in range(250)])
    text = device.items["tableside:log:a"]
    device.items["tableside:log:a"] = text[:20] + text[40:]
    do(library, roll, 1)
    *told, unreadable = [entry.text for entry in library.entries("a")][1:]
    assert told == [f"Line {n}" for n in reversed(range(100, 250))]
    assert unreadable.startswith("Unreadable")


def test_unsaved_changes_never_overwrite_another_tab(library, device):
    device.quota = 0
    do(library, health.take_damage, 3)
    device.quota = 2_500_000
    do(library_on(device), health.take_damage, 5)
    library.storage.write({})
    assert "Another tab" in library.storage.trouble
    assert library_on(device).character("a").damage == 5


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: text[:200], "cut short"),
        (lambda text: text.replace('"format":', '"format":9'), "newer Tableside"),
        (lambda text: text.replace('"lp":16', '"lp":"many"'), "character.lp"),
    ],
)
def test_a_damaged_save_is_never_overwritten(library, device, spoil, reason):
    damaged = device.items[KEY] = spoil(device.get(KEY))
    assert reason in library.damaged()[0].reason
    for overwrite in (
        lambda: library.commit("", [Outcome(hero(id="a"), "")]),
        lambda: library.travel("done"),
    ):
        with pytest.raises(Refusal):
            overwrite()
    library.commit("Discarded.", remove=["character:a"])
    library.travel("done")
    assert device.get(KEY) == damaged


def test_the_log_is_capped_and_the_ledger_is_not(library):
    bo = adventurer(id="b")
    outcomes = []
    for _ in range(log.CAP + 5):
        outcomes.append(ledger.award(bo, 1, "Wit"))
        bo = outcomes[-1].character
    library.commit("Awards", outcomes)
    assert len(list(library.entries("b"))) == 1000
    assert len(library.character("b").ledger) == 1006


def test_twelve_full_logs_and_200_npcs_fit(library, device):
    told = [roll(sample_party()[2], seed).told for seed in range(50)] * 20
    entries = [log.Entry(1_790_000_000 + at, text) for at, text in enumerate(told)]
    for number, character in enumerate(sample_party() * 2):
        if character.game == "lima":
            for _ in range(500):
                character = ledger.award(character, 3, "Playing in character").character
        outcome = Outcome(replace(character, id=f"p{number}"), "")
        library.commit("Imported.", [outcome], logs={f"p{number}": entries})
    for number in range(200):
        npc, _ = creation.roll_npc(
            f"Kobold {number}", "enemy", FIGHTER, 5, None, tier="exceptional", roller=seeded(number)
        )
        library.commit(
            "Kobold appears.", [Outcome(replace(npc, id=f"n{number}"), "Kobold appears.")]
        )
    assert len(list(library.entries("p11"))) == 1000
    assert not library.storage.trouble
    assert device.size < 2_500_000


@pytest.mark.parametrize("writes", range(1, 4))
def test_a_change_that_cannot_be_taken_back_is_owned_up_to_and_then_finished(
    library, device, monkeypatch, writes
):
    put, allowed = device.put, iter(range(writes))

    def failing(key, text):
        if next(allowed, None) is None:
            raise StorageError("blocked")
        put(key, text)

    monkeypatch.setattr(device, "put", failing)
    do(library, health.take_damage, 3)
    do(library, health.take_damage, 2)
    assert (library.storage.torn, library.storage.trouble) == (True, "blocked")
    monkeypatch.undo()
    library.storage.write({})
    assert (library.storage.torn, library.storage.trouble) == (False, "")
    reloaded = library_on(device)
    for damage in (5, 3):
        assert reloaded.character("a").damage == damage
        reloaded.travel("done")


@pytest.mark.parametrize(
    ("slot", "value"),
    [
        (documents.TRAY, documents.Tray((Thrown(text="d6", faces=(4,)),))),
        (documents.SETTINGS, documents.Settings(theme="dark")),
    ],
    ids=["tray", "settings"],
)
def test_using_a_discarded_save_again_does_not_block_undo(library, device, slot, value):
    key = f"tableside:{slot.key}"
    device.items[key] = '{"format'
    library.commit("Discarded.", remove=[slot.key])
    for kept in (slot.kind(), value):
        library.keep(slot, kept)
        library.travel("done")
        assert device.items[key] == '{"format'
        library.travel("undone")
        assert library.read(slot) == kept
    library.travel("done")
    assert library.travel("done") == "Ada arrives."
