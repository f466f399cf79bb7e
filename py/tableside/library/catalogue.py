"""Define what the library needs to know of a game's things.

A thing is a race, an item, a whole creature: whatever an entry's data builds.
"""

from dataclasses import replace
from typing import Any

from tableside.core import clock, effects, trackers
from tableside.core.character import C, Character, Outcome
from tableside.core.entries import Effect, Item, Tracker
from tableside.core.game import game, game_of
from tableside.core.keyed import Keyed
from tableside.core.modifiers import Source

from .pack import Entry


def model(game_name: str, entry: Entry | None = None) -> Character:
    """Return a stand-in character who could take `entry`, to check it and edit it on."""
    rules = game(game_name)
    return equip(rules.model(entry.kind, entry.under), entry) if entry else rules.model()


def take(character: C, thing: Any, entry: Entry, turn: str = "") -> Outcome[C]:
    """Give a character an entry's `thing`, with any trackers that it spends."""
    character = equip(character, entry)
    if isinstance(thing, Effect):
        return start(character, thing, turn)
    return game_of(character).add_thing(character, thing, entry.under)


def start(character: C, effect: Effect, turn: str) -> Outcome[C]:
    """Start an effect from the library on a character, counting from `turn`."""
    rules = game_of(character)
    rules.targets.refuse_strays(effect)
    return effects.start(rules.supply_tracker(character, effect.uses), effect, turn)


def equip(character: C, entry: Entry) -> C:
    """Give a character any tracker that an entry spends and they lack."""
    for tracker in entry.trackers:
        if entry.kind == "effect":
            character = game_of(character).supply_tracker(character, tracker.name)
        if not trackers.named(character, tracker.name):
            character = character.with_entry("trackers", replace(tracker, key=0))
    return character


def detach(game_name: str, thing: Any) -> Any:
    """Return a thing without what ties it to one sheet or one evening."""
    if isinstance(thing, Character):
        return game(game_name).detach(_rested(thing))
    if isinstance(thing, Effect):
        thing = replace(thing.rewound(), active=True)
    if isinstance(thing, Item):
        thing = replace(thing, worn=True)
    if isinstance(thing, Keyed):
        thing = replace(thing, key=0)
    return game(game_name).detach(marked(thing, ""))


def about(game_name: str, thing: Any) -> str:
    """Sum a thing up in one line for a list."""
    rules = game(game_name)
    supplied = thing.supplies if isinstance(thing, Source) else ()
    if isinstance(thing, Item):  # its game's description tells of its armour
        supplied = thing.modifiers
    written = [rules.targets.written(m, with_kind=False) for m in supplied]
    modifiers = ", ".join([*written, *thing.behaviour] if isinstance(thing, Source) else written)
    is_timed = isinstance(thing, Effect) and (thing.lasts != "until removed" or thing.uses)
    lasts = effects.time_left(thing) if is_timed else ""
    line = " · ".join(filter(None, [*rules.describe(thing), modifiers, lasts]))
    return line if len(line) <= 160 else f"{line[:159]}…"


def spent_by(thing: Any) -> list[str]:
    """Return the names of the trackers that a thing spends."""
    parts = thing, getattr(thing, "weapon", None), getattr(thing, "effect", None)
    return [*dict.fromkeys(filter(None, (getattr(part, "uses", "") for part in parts)))]


def marked(thing: Any, origin: str) -> Any:
    """Return a thing with `origin` as the pack that it came from, if it records one."""
    is_new = getattr(thing, "origin", origin) != origin
    return replace(thing, origin=origin) if is_new else thing


def full(tracker: Tracker) -> Tracker:
    """Return a tracker filled to its maximum."""
    return replace(tracker, left=tracker.maximum)


def _rested(creature: Character) -> Character:
    creature = clock.end_battle(creature.fresh().unshared())
    return replace(
        creature,
        id="",
        role=creature.role if creature.role == "ally" else "enemy",
        owner="",
        has_had_companions=False,
        trackers=tuple(map(full, creature.trackers)),
        earlier_rolls=(),
        retired={},
    )
