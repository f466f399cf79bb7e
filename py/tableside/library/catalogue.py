"""What the library needs to know of a game's things."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Generic

from tableside.core import clock, effects, trackers
from tableside.core.character import C, Character, Effect, Item, Outcome, Tracker
from tableside.core.game import game, game_of
from tableside.core.keyed import Keyed
from tableside.core.modifiers import Source

from .pack import Entry, Kind


class Catalogue(ABC, Generic[C]):
    """A thing is a race, an item, a whole creature: whatever an entry's data builds."""

    kinds: Mapping[Kind, type[Any]]

    @abstractmethod
    def model(self, entry: Entry | None = None) -> C:
        """Someone who could take `entry`: to check it on, and to edit it on."""

    @abstractmethod
    def add(self, character: C, thing: Any, entry: Entry) -> Outcome[C]:
        """Gives a character a thing, by the rule that typing it would meet."""

    @abstractmethod
    def facts(self, thing: Any) -> Iterable[str]:
        """What a list says of a thing, beside its modifiers."""

    def built_in(self) -> Iterable[tuple[Kind, Any]]:
        """What the starter pack takes from the rules' own tables."""
        return ()

    def skill_of(self, character: C, thing: Any) -> str:
        return ""

    def start(self, character: C, effect: Effect, turn: str) -> Outcome[C]:
        game_of(character).targets.refuse_strays(effect)
        return effects.start(character, effect, turn)

    def take(self, character: C, thing: Any, entry: Entry, turn: str = "") -> Outcome[C]:
        character = self.equipped(character, entry)
        if isinstance(thing, Effect):
            return self.start(character, thing, turn)
        return self.add(character, thing, entry)

    def equipped(self, character: C, entry: Entry) -> C:
        """A character with the trackers that an entry spends."""
        for tracker in entry.trackers:
            if not trackers.named(character, tracker.name):
                character = character.with_entry("trackers", replace(tracker, key=0))
        return character

    def loose(self, thing: Any) -> Any:
        """A thing without what ties it to one sheet or one evening."""
        if isinstance(thing, Character):
            return _rested(thing)
        if isinstance(thing, Effect):
            thing = replace(thing.rewound(), active=True)
        if isinstance(thing, Item):
            thing = replace(thing, worn=True)
        return marked(replace(thing, key=0) if isinstance(thing, Keyed) else thing, "")

    def about(self, thing: Any) -> str:
        written = game_of(self.model()).targets.written
        supplied = thing.supplies if isinstance(thing, Source) else ()
        if isinstance(thing, Item):  # its facts tell of its armour
            supplied = thing.modifiers
        modifiers = ", ".join(written(modifier, with_kind=False) for modifier in supplied)
        is_timed = isinstance(thing, Effect) and (thing.lasts != "until removed" or thing.uses)
        lasts = effects.time_left(thing) if is_timed else ""
        line = " · ".join(filter(None, [*self.facts(thing), modifiers, lasts]))
        return line if len(line) <= 160 else f"{line[:159]}…"


def catalogue_of(name: str) -> Catalogue[Character]:
    found = game(name).catalogue()
    assert isinstance(found, Catalogue)
    return found


def spent_by(thing: Any) -> list[str]:
    """The names of the trackers that a thing spends."""
    parts = thing, getattr(thing, "weapon", None), getattr(thing, "effect", None)
    return [*dict.fromkeys(filter(None, (getattr(part, "uses", "") for part in parts)))]


def marked(thing: Any, origin: str) -> Any:
    is_new = getattr(thing, "origin", origin) != origin
    return replace(thing, origin=origin) if is_new else thing


def full(tracker: Tracker) -> Tracker:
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
