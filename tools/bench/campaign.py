"""Fill a device with some evenings of play, written by the real rules and saves."""

import random
import time
from dataclasses import replace

from tableside.core.character import Character, Outcome
from tableside.core.game import GAMES, game_of
from tableside.storage.device import Storage, StorageError
from tableside.storage.documents import TABLE
from tableside.table import battle, seats
from tableside.transfer.store import SharingStore
from tableside.ui.games import views

from . import casters

USUAL_ENTRIES = 100


class Device(dict[str, str]):
    """Stand in for localStorage, with ids and dice that are the same at every run."""

    def __init__(self, quota: int = 5_000_000) -> None:
        self.free = quota
        ids, self.source = random.Random(0), random.Random(1)
        self.store = SharingStore(
            Storage(self), lambda: int(time.time()), lambda: ids.randbytes(5).hex()
        )

    def roll(self, count: int, sides: int) -> list[int]:
        """Throw seeded dice."""
        return [self.source.randint(1, sides) for _ in range(count)]

    def put(self, key: str, text: str | None) -> None:
        """Store or remove text, raising StorageError past the quota."""
        was, now = (0 if t is None else len(key) + len(t) for t in (self.get(key), text))
        if now - was > self.free:
            raise StorageError("full")
        self.free -= now - was
        if text is None:
            self.pop(key, None)
        else:
            self[key] = text

    def stored_keys(self) -> list[str]:
        """Return every key."""
        return list(self)


def party() -> list[Character]:
    """Return the sample party, whose ids are their names."""
    samples = (character for name in GAMES for character in views(name).samples())
    return [replace(c, id=c.name.split()[0].lower()) for c in samples]


def stored(scale: int, crowd: int = 0) -> Device:
    """Return a device with the sample party times `scale`, and a battle with `crowd` more."""
    device, heroes = Device(), party()
    store, source, roller = device.store, device.source, device.roll
    extras = [replace(c, id=store.new_id()) for c in heroes * (scale - 1)]
    store.save("Arrivals", [Outcome(character, "") for character in [*heroes, *extras]])
    for character in heroes * USUAL_ENTRIES * scale:
        rules = game_of(character)
        check = source.choice([*rules.checks(character)])
        outcome = rules.roll_check(character, check, 15, roller)
        store.save(outcome.told, [outcome])
    begin_battle(device, heroes, crowd)
    return device


def begin_battle(device: Device, heroes: list[Character], crowd: int = 0) -> None:
    """Start a battle with `crowd` extra enemies.

    Pip, Korrag, Sable and two full casters stay away from the table, so as to spend freely.
    """
    store = device.store
    store.save("Casters", [Outcome(casters.cleric(20), ""), Outcome(casters.fire_mage(), "")])
    fighters = [c for c in heroes if c.id not in ("pip", "korrag", "sable")]
    models = (party() * crowd)[:crowd] + party()[:2]
    npcs = [replace(c, id=store.new_id(), role="enemy") for c in models]
    table = seats.unseat(store.party(), store.party().table.seated)
    table = seats.arrive(table, [Outcome(c, "") for c in [*fighters, *npcs]])
    table = battle.join(table, dict.fromkeys(table.table.seated), device.roll)
    store.save("Battle", table.outcomes, values=[(TABLE, table.table)])
