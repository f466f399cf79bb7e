"""Prepare fights and scenes, and put them on the table as often as wanted."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from tableside.core import keyed
from tableside.core.character import Character
from tableside.core.keyed import Keyed
from tableside.core.limits import Between, Checked, Id, Key, Most, Name, Prose, numbered
from tableside.core.refusal import Refusal
from tableside.core.words import folded

from . import seats
from .party import MOST_SCENES, Party
from .scenes import Check, Trap
from .seats import MAX_AT_ONCE
from .treasure import Treasure


@dataclass(frozen=True, kw_only=True)
class Band(Checked):
    """Name so many of one creature in the library, by its id if it has one."""

    game: Name
    creature: Id = ""
    pack: Id = ""  # that holds one with no id
    name: Name
    count: Annotated[int, Between(1, MAX_AT_ONCE, "The number of one creature")] = 1

    def is_of(self, pack: str, id: str, name: str) -> bool:
        """Tell whether the library's entry with this pack, id and name is this band's creature.

        A creature that has gone is never replaced by another of its name.
        """
        if self.creature:
            return id == self.creature
        return folded(name) == folded(self.name) and self.pack in ("", pack)

    @property
    def mark(self) -> str:
        """Return a key that tells it from the encounter's other bands."""
        return f"{self.game} {self.pack} {self.creature or folded(self.name)}"


@dataclass(frozen=True, kw_only=True)
class Encounter(Keyed):
    """Hold a prepared fight or scene: any creatures, notes, treasure, checks and trap."""

    bands: Annotated[tuple[Band, ...], Most(50)] = ()
    notes: Prose = ""
    treasure: Treasure = field(default_factory=Treasure)
    checks: Annotated[tuple[Check, ...], Most(20)] = ()
    trap: Trap | None = None
    played: bool = False

    @property
    def is_a_scene(self) -> bool:
        """Tell whether it is more or other than a fight, and so needs no enemy to stay on show."""
        return bool(self.checks or self.trap or not self.bands)

    def holds_the_same(self, other: "Encounter") -> bool:
        """Tell whether two differ in nothing but their names, keys and having been played."""
        return replace(other, key=self.key, name=self.name, played=self.played) == self


@dataclass(frozen=True)
class Encounters(Checked):
    """Hold a campaign's encounters, in the GM's order."""

    each: Annotated[tuple[Encounter, ...], Most(500), numbered] = ()
    retired: Key = field(default=0, compare=False)

    def find(self, key: int) -> Encounter:
        """Return the encounter with `key`, or refuse."""
        if (encounter := keyed.get(self.each, key)) is None:
            raise Refusal("That encounter has been deleted.")
        return encounter

    def with_encounter(self, encounter: Encounter) -> Self:
        """Add or edit an encounter, refusing a name that another has."""
        if (twin := keyed.named(self.each, encounter.name)) and twin.key != encounter.key:
            raise Refusal(f"There is already an encounter called {twin.name}.")
        return replace(self, each=keyed.put(self.each, encounter, self.retired))

    def with_played(self, names: Collection[str]) -> Self:
        """Mark the encounters with these names as played."""
        each = (replace(e, played=True) if e.name in names else e for e in self.each)
        return replace(self, each=tuple(each))

    def earlier(self, key: int) -> Self:
        """Swap an encounter with the one before it."""
        each, index = [*self.each], self.each.index(self.find(key))
        if not index:
            raise Refusal(f"{each[0].name} is already first.")
        each.insert(index - 1, each.pop(index))
        return replace(self, each=tuple(each))

    def without(self, key: int) -> Self:
        """Delete an encounter, and never use its key again."""
        return replace(self, each=keyed.without(self.each, key), retired=max(self.retired, key))


def deploy(
    party: Party, encounter: Encounter, models: Sequence[Character], newcomers: seats.Newcomers
) -> Party:
    """Put an encounter and its creatures on the table. `models` has one for each band."""
    party = party._replace(table=replace(party.table, encounters=party.encounters))
    for band, model in zip(encounter.bands, models, strict=True):
        party = seats.bring(party, model, band.count, encounter.name, newcomers)
    ids = [outcome.character.id for outcome in party.outcomes]
    party = seats.as_one_run(party, ids)
    staged = {**party.table.staged, **dict.fromkeys(ids, encounter.name)}
    party = party._replace(table=replace(party.table, staged=staged))
    if encounter.is_a_scene:
        return _with_scene(party, encounter.name)
    return party.with_notes_of(encounter.name) if encounter.notes else party


def _with_scene(party: Party, name: str) -> Party:
    """Put a scene on show. One that is there already does not offer its treasure again."""
    table = party.table
    scenes = {**table.scenes, name: table.scenes.get(name, False)}
    if len(scenes) > MOST_SCENES:
        raise Refusal(f"The table holds {MOST_SCENES} scenes. Put one away first.")
    noted = tuple(other for other in table.encounters if other != name)
    return party._replace(table=replace(table, scenes=scenes, encounters=noted))


def put_away(party: Party, name: str) -> Party:
    """Take a scene off the table. Any creatures that came with it stay."""
    scenes = {other: is_won for other, is_won in party.table.scenes.items() if other != name}
    return party._replace(table=replace(party.table, scenes=scenes))


def renamed(party: Party, old: str, new: str) -> Party:
    """Update the table for an encounter whose name has changed from `old` to `new`."""
    table = party.table
    staged = {id: new if name == old else name for id, name in table.staged.items()}
    noted = tuple(new if name == old else name for name in table.encounters)
    scenes = {new if name == old else name: is_won for name, is_won in table.scenes.items()}
    return party._replace(table=replace(table, staged=staged, encounters=noted, scenes=scenes))


def fought(party: Party, names: Collection[str]) -> list[str]:
    """Return those of a battle's encounters that it has used up.

    One whose creatures are all still here, and unhurt, can be fought another time.
    """
    staged = party.table.staged
    hurt = {staged[creature.id] for creature in party.among(staged) if creature.damage}
    return [name for name in names if name in hurt or name not in staged.values()]


def unstage(party: Party, names: Collection[str]) -> Party:
    """Mark these encounters as finished at the table, so that none brings a second treasure."""
    staged = {id: name for id, name in party.table.staged.items() if name not in names}
    scenes = {name: is_won or name in names for name, is_won in party.table.scenes.items()}
    return party._replace(table=replace(party.table, staged=staged, scenes=scenes))
