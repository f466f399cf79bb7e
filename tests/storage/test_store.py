from dataclasses import replace

import pytest

from tableside.core.character import Outcome
from tableside.core.refusal import Refusal
from tableside.core.results import Thrown
from tableside.lima import ledger
from tableside.lionheart import creation, points, rolls
from tableside.lionheart.sheet import health
from tableside.storage import documents, history, log
from tableside.storage.device import StorageError
from tests.support import FIGHTER, adventurer, hero, sample_party, seeded, store_on

KEY = "tableside:character:a"


def do(store, rule, *arguments, id="a"):
    outcome = rule(store.character(id), *arguments)
    store.save(outcome.told, [outcome])


def roll(character, seed):
    return rolls.roll(character, rolls.ability_test(character, "Str", 15), seeded(seed))


@pytest.fixture(autouse=True)
def ada(store):
    store.save("Ada arrives.", [Outcome(replace(sample_party()[0], id="a"), "")])


def test_undo_and_redo_walk_the_same_states_after_a_reload(store, device):
    states = [device.get(KEY)]
    for seed in range(60):
        do(store, roll, seed)
        states.append(device.get(KEY))
    reloaded = store_on(device)
    for state in states[-2::-1]:
        reloaded.travel("done")
        assert device.get(KEY) == state
    assert [entry.undone for entry in reloaded.entries("a")] == [True] * 60
    for state in states[1:]:
        reloaded.travel("undone")
        assert device.get(KEY) == state
    assert not any(entry.undone for entry in reloaded.entries("a"))


def test_a_deleted_character_comes_back_with_the_log(store):
    do(store, health.take_damage, 3)
    store.save("Deleted.", remove=["character:a"])
    assert store.characters() == []
    store.travel("done")
    assert (store.character("a").damage, len(list(store.entries("a")))) == (3, 1)


def test_a_log_goes_once_its_character_cannot_come_back(store, device):
    do(store, health.take_damage, 3)
    store.save("Deleted.", remove=["character:a"])
    for number in range(history.DEPTH):
        assert "tableside:log:a" in device.items
        store.save("Noted.", [Outcome(hero(id="b", notes=str(number)), "")])
    assert "tableside:log:a" not in device.items
    assert sum(":step:" in key for key in device.items) == history.DEPTH


def test_a_log_stays_while_a_later_deletion_can_be_undone(store):
    ada = store.character("a")
    do(store, health.take_damage, 3)
    for _ in range(history.DEPTH):
        store.save("Deleted.", remove=["character:a"])
        store.save("Imported.", [Outcome(ada, "")])
        store.save("Deleted.", remove=["character:a"])
    store.travel("done")
    assert len(list(store.entries("a"))) == 1


def test_typing_is_one_step(store):
    for notes in ("a", "ab", "abc"):
        store.save("Notes", [Outcome(replace(store.character("a"), notes=notes), "")], run="n")
    store.travel("done")
    assert store.character("a").notes == ""
    assert store.history.top("done").label == "Ada arrives."


def test_two_tabs_build_on_each_other(store, device):
    other = store_on(device)
    lp = other.character("a").lp
    do(store, points.extra_action, "swift")
    do(other, health.take_damage, 4)
    assert (store.character("a").lp, store.character("a").damage) == (lp - 2, 4)


@pytest.mark.parametrize("room", range(0, 150, 30))
def test_full_storage_keeps_the_earlier_save_whole_and_catches_up(store, device, room):
    store.storage.write(store.history.clear())
    before, device.quota = dict(device.items), device.size + room
    do(store, roll, 1)
    assert (device.items, store.storage.trouble) == (before, "full")
    assert not store.storage.torn
    assert store.character("a").last_roll
    device.quota *= 9
    store.storage.write({})
    assert store_on(device).character("a") == store.character("a")
    assert not store.storage.trouble


def test_the_oldest_undo_gives_way_before_a_save_fails(store, device):
    states = []
    for seed in range(60):
        if seed == 30:
            device.quota = device.size
        states.append(device.get(KEY))
        do(store, roll, seed)
        assert not store.storage.trouble
    steps = store.history.ids("done")
    assert 10 < len(steps) < 30
    assert sum(":step:" in key for key in device.items) == len(steps)
    for state in states[::-1][:10]:
        store.travel("done")
        assert device.get(KEY) == state


def test_no_undo_is_given_up_for_a_save_that_would_fail_anyway(store, device):
    do(store, roll, 1)
    before, device.quota = dict(device.items), device.size
    store.save("Notes.", [Outcome(replace(store.character("a"), notes="x" * 9000), "")])
    assert (device.items, store.storage.trouble) == (before, "full")
    assert len(store.history.ids("done")) == 3


def test_a_character_just_deleted_is_not_given_up_for_room(store, device):
    store.storage.write(store.history.clear())
    device.quota = device.size
    store.save("Deleted.", remove=["character:a"])
    assert store.storage.trouble
    store.travel("done")
    assert store_on(device).character("a") == store.character("a")


def test_undo_strikes_lines_that_were_squeezed_since(store):
    for number in range(7):
        store.save("Told.", [Outcome(store.character("a"), f"Step {number}")] * 45)
    for _ in range(5):
        store.travel("done")
    store.travel("undone")
    told = [(entry.text, entry.undone) for entry in store.entries("a")]
    assert told == [(f"Step {n}", n > 2) for n in reversed(range(7)) for _ in range(45)]


def test_a_garbled_hundred_takes_no_other_line_with_it(store, device):
    store.save("Told.", [Outcome(store.character("a"), f"Line {n}") for n in range(250)])
    text = device.items["tableside:log:a"]
    device.items["tableside:log:a"] = text[:20] + text[40:]
    do(store, roll, 1)
    *told, unreadable = [entry.text for entry in store.entries("a")][1:]
    assert told == [f"Line {n}" for n in reversed(range(100, 250))]
    assert unreadable.startswith("Unreadable")


def test_unsaved_changes_never_overwrite_another_tab(store, device):
    device.quota = 0
    do(store, health.take_damage, 3)
    device.quota = 2_500_000
    do(store_on(device), health.take_damage, 5)
    store.storage.write({})
    assert "Another tab" in store.storage.trouble
    assert store_on(device).character("a").damage == 5


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: text[:200], "cut short"),
        (lambda text: text.replace('"lp":16', '"lp":"many"'), "character.lp"),
    ],
)
def test_a_damaged_save_is_never_overwritten(store, device, spoil, reason):
    damaged = device.items[KEY] = spoil(device.get(KEY))
    assert reason in store.damaged()[0].reason
    for overwrite in (
        lambda: store.save("", [Outcome(hero(id="a"), "")]),
        lambda: store.travel("done"),
    ):
        with pytest.raises(Refusal):
            overwrite()
    store.save("Discarded.", remove=["character:a"])
    store.travel("done")
    assert device.get(KEY) == damaged


def test_the_log_is_capped_and_the_ledger_is_not(store):
    bo = adventurer(id="b")
    outcomes = []
    for _ in range(log.CAP + 5):
        outcomes.append(ledger.award(bo, 1, "Wit"))
        bo = outcomes[-1].character
    store.save("Awards", outcomes)
    assert len(list(store.entries("b"))) == 1000
    assert len(store.character("b").ledger) == 1006


def test_twelve_full_logs_and_200_npcs_fit(store, device):
    told = [roll(sample_party()[2], seed).told for seed in range(50)] * 20
    entries = [log.LogEntry(1_790_000_000 + at, text) for at, text in enumerate(told)]
    for number, character in enumerate(sample_party() * 2):
        if character.game == "lima":
            for _ in range(500):
                character = ledger.award(character, 3, "Playing in character").character
        outcome = Outcome(replace(character, id=f"p{number}"), "")
        store.write(
            "Imported.", store.changes([outcome], (), ()), [outcome], logs={f"p{number}": entries}
        )
    for number in range(200):
        npc = creation.roll_npc(
            f"Kobold {number}", "enemy", FIGHTER, 5, None, tier="exceptional", roller=seeded(number)
        ).character
        store.save("Kobold appears.", [Outcome(replace(npc, id=f"n{number}"), "Kobold appears.")])
    assert len(list(store.entries("p11"))) == 1000
    assert not store.storage.trouble
    assert device.size < 2_500_000


@pytest.mark.parametrize("writes", range(1, 4))
def test_a_change_that_cannot_be_taken_back_is_owned_up_to_and_then_finished(
    store, device, monkeypatch, writes
):
    put, allowed = device.put, iter(range(writes))

    def failing(key, text):
        if next(allowed, None) is None:
            raise StorageError("blocked")
        put(key, text)

    monkeypatch.setattr(device, "put", failing)
    do(store, health.take_damage, 3)
    do(store, health.take_damage, 2)
    assert (store.storage.torn, store.storage.trouble) == (True, "blocked")
    monkeypatch.undo()
    store.storage.write({})
    assert (store.storage.torn, store.storage.trouble) == (False, "")
    reloaded = store_on(device)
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
def test_using_a_discarded_save_again_does_not_block_undo(store, device, slot, value):
    key = f"tableside:{slot.key}"
    device.items[key] = '{"format'
    store.save("Discarded.", remove=[slot.key])
    for kept in (slot.kind(), value):
        store.keep(slot, kept)
        store.travel("done")
        assert device.items[key] == '{"format'
        store.travel("undone")
        assert store.read(slot) == kept
    store.travel("done")
    assert store.travel("done") == "Ada arrives."
