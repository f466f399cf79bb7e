"""Whatever the app can hold it can restore, and anything more is refused before it is built."""

import json
from dataclasses import replace

import pytest

from tableside.core.refusal import Refusal
from tableside.lima.character import LedgerLine
from tableside.lionheart.character import Character
from tableside.storage import format, json_input
from tableside.transfer import backup
from tests.importing import take_in
from tests.support import MemoryDevice, adventurer, hero, store_on

STORAGE = 5_300_000


def test_the_limit_on_characters_is_more_than_storage_holds(store, device):
    smallest = Character(id="a", name="A", building=True)
    take_in(store, backup.Backup([backup.Saved(smallest)]))
    key = "tableside:character:a"
    assert len(key + device.items[key]) * backup.MAX_CHARACTERS > STORAGE
    crowd = json.dumps({"format": 1, "characters": [0] * (backup.MAX_CHARACTERS + 1)})
    with pytest.raises(Refusal, match="60,000 characters at most"):
        backup.read(crowd.encode())


def test_1050_npcs_come_back(store):
    orc = hero(role="enemy")
    crowd = backup.Backup([backup.Saved(replace(orc, id=f"n{n:04}")) for n in range(1050)])
    take_in(store, backup.read(backup.write(crowd).encode()))
    assert store.characters() == [saved.character for saved in crowd.characters]
    assert len(store.party().seated) == 300


def test_a_backup_too_big_to_indent_is_written_compactly(monkeypatch):
    saved = backup.Backup([backup.Saved(adventurer(id="a", notes="勇" * 500))])
    indented = backup.write(saved)
    for module in (backup, json_input):
        monkeypatch.setattr(module, "MAX_BYTES", len(indented.encode()) - 1)
    assert backup.read(backup.write(saved).encode()) == saved


def test_a_full_device_fits_on_an_empty_one_once_undo_is_forgotten(store, device):
    crowd = backup.Backup([backup.Saved(hero(id=f"n{n}")) for n in range(20)])
    take_in(store, crowd)
    store.storage.write(store.history.clear())
    other = store_on(small := MemoryDevice(quota=device.size))
    take_in(other, backup.of_everything(store))
    other.storage.write(other.history.clear())
    assert small.items == device.items


def lima(**fields):
    character = {"name": "x"} | fields
    return json.dumps({"format": 1, "characters": [{"game": "lima", "character": character}]})


LINE = {"amount": 1, "reason": ""}


@pytest.mark.parametrize(
    ("text", "message", "lines_built"),
    [
        (lima(ledger=[0] * 200_000), "Ledger can hold 50,000 entries", 0),
        (lima(ledger=[LINE] * 50_001), "Ledger can hold 50,000 entries", 0),
        (lima(ledger=[LINE], items=[{}] * 501), "Items can hold 500 entries", 0),
        (lima(stats=dict.fromkeys(map(str, range(100_001)))), "Stats can hold 100,000", 0),
        (lima(stats={}, ledger=[LINE, 0, LINE]), r"ledger\[1\]: This should be an object", 1),
        (lima(stats=[]), "stats: This should be an object", 0),
        ("[" + "[]," * 1_300_000 + "0]", "more entries than any save", 0),
    ],
    ids=lambda value: str(value)[:30],
)
def test_sizes_are_checked_before_anything_is_built(monkeypatch, text, message, lines_built):
    built = []
    monkeypatch.setattr(LedgerLine, "check", lambda line: built.append(line))
    with pytest.raises(Refusal, match=message):
        backup.read(text.encode())
    assert len(built) == lines_built


@pytest.mark.parametrize("field", ["resistances", "ledger"])
def test_only_the_first_of_many_faults_is_found(monkeypatch, field):
    wrong = [f"wrong {number}" for number in range(50)]
    value = wrong if field == "ledger" else dict(zip(wrong, wrong, strict=True))
    faults = []
    monkeypatch.setattr(format, "_describe", lambda error, _: faults.append(error) or "Wrong.")
    with pytest.raises(Refusal, match=field):
        backup.read(lima(stats={}, **{field: value}).encode())
    assert len(faults) == 1
