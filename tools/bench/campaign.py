"""What a device holds after some evenings of play, written by the real rules and saves."""

import itertools
import random
import time
from dataclasses import replace

from tableside.content.pack import Pack
from tableside.core.character import Outcome
from tableside.core.game import GAMES, game
from tableside.saves import packs
from tableside.saves.documents import ENCOUNTERS, KEPT, TABLE
from tableside.saves.library import Library
from tableside.saves.storage import Storage
from tableside.table import battle, seating
from tableside.table.encounters import Band, Encounter, Encounters
from tableside.ui.games import views

USUAL_ENTRIES = 100


class Device(dict[str, str]):
    """Storage to fill, with ids and dice that are the same at every run."""

    def __init__(self) -> None:
        serial, self.source = itertools.count(), random.Random(1)
        self.library = Library(
            Storage(self), lambda: int(time.time()), lambda: f"{next(serial):010x}"
        )

    def roll(self, count: int, sides: int) -> list[int]:
        return [self.source.randint(1, sides) for _ in range(count)]

    def put(self, key: str, text: str | None) -> None:
        if text is None:
            self.pop(key, None)
        else:
            self[key] = text

    def stored_keys(self) -> list[str]:
        return list(self)


def stored(scale: int, crowd: int = 0) -> Device:
    """The sample party with long logs, times `scale`, and a battle of six and `crowd` more.

    Pip, Korrag and Sable, whose ids are their names, stay out of the battle so as to spend freely.
    """
    device = Device()
    library, source, roller = device.library, device.source, device.roll
    samples = [character for name in GAMES for character in views(name).samples()]
    party = [replace(c, id=c.name.split()[0].lower()) for c in samples]
    extras = [replace(c, id=library.new_id()) for c in samples * (scale - 1)]
    library.commit("Arrivals", [Outcome(character, "") for character in [*party, *extras]])
    for character in party * USUAL_ENTRIES * scale:
        rules = game(character.game)
        check = source.choice([*rules.check_bonuses(character)])
        outcome, _ = rules.check(character, check, 15, roller)
        library.commit(outcome.told, [outcome])

    fighters = [c for c in party if c.id not in ("pip", "korrag", "sable")]
    npcs = [
        replace(c, id=library.new_id(), role="enemy") for c in (samples * crowd)[:crowd] + party[:2]
    ]
    table = seating.arrive(library.party(), [Outcome(c, "") for c in [*fighters, *npcs]])
    table = battle.join(table, dict.fromkeys(table.table.seated), roller)
    library.commit("Battle", table.outcomes, values=[(TABLE, table.table)])
    return device


def with_library(creatures: int, encounters: int) -> Device:
    """The usual data, and a library of creatures as big as the sample characters."""
    device = stored(1)
    models = [
        packs.entry_of(name, "creature", replace(character, role="enemy"))
        for name in GAMES
        for character in views(name).samples()
    ]
    entries = tuple(
        replace(model, id=device.library.new_id(), name=f"Creature {n}")
        for n, model in zip(range(creatures), itertools.cycle(models))
    )
    bands = [Band(game=e.game, creature=e.id, name=e.name, count=2) for e in entries]
    planned = tuple(
        Encounter(key=n, name=f"Encounter {n}", bands=tuple(device.source.sample(bands, 4)))
        for n in range(1, encounters + 1)
    )
    device.library.keep(KEPT, Pack(id="kept", entries=entries))
    device.library.keep(ENCOUNTERS, Encounters(planned))
    return device
