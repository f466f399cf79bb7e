"""Define what a character of any game has, and the `Outcome` that a rule returns."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import wraps
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar, cast

from . import keyed
from .coins import Denomination
from .copies import Shared
from .entries import Effect, Item, OpenSave, Tracker
from .events import Event
from .keyed import Keyed, Reference
from .limits import MAX_ENTRIES, Between, Checked, Count, Id, Most, Name, Picture, Prose, numbered
from .modifiers import Source
from .nested import rewritten
from .refusal import Refusal
from .results import MOST_RECALLED, Recalled, Result
from .words import listed

Role = Literal["player", "companion", "ally", "enemy"]


@dataclass(frozen=True, kw_only=True)
class HouseRules(Checked):
    """Hold the rulings that a table can switch. Each game adds its own."""


@dataclass(frozen=True, kw_only=True)
class Character(Shared):
    """Hold a character's facts, from which every other number is derived. Each game adds its own.

    Only shape and limits are checked here. A broken rule is one of `Game.warnings`.
    """

    game: ClassVar[str]
    adjustable: ClassVar[tuple[str, ...]]
    """The scores, which a race or an effect most often changes."""
    slow_to_change: ClassVar[tuple[str, ...]] = ()
    """Those of them for which an effect's days in force matter."""

    id: Id = ""
    name: Name
    role: Role = "player"
    owner: Id = ""  # of a companion
    has_had_companions: bool = field(default=False, compare=False)
    """Set as they are saved, so that no one else's sheet has to look for any."""
    round: Count = 0  # 0 out of battle
    damage: Count = 0  # a shortfall, so that a changed maximum moves current HP with it
    effects: Annotated[tuple[Effect, ...], Most(MAX_ENTRIES), numbered] = ()
    ended: Annotated[tuple[Effect, ...], Most(MAX_ENTRIES), numbered] = ()
    """Effects that ran out, kept to be started again. They share their keys with `effects`."""
    trackers: Annotated[tuple[Tracker, ...], Most(MAX_ENTRIES), numbered] = ()
    items: Annotated[tuple[Item, ...], Most(MAX_ENTRIES), numbered] = ()
    coins: Annotated[Mapping[Denomination, int], Between(0, 1_000_000_000, "Coins")] = field(
        default_factory=dict
    )
    last_roll: Result | None = None
    open_save: OpenSave | None = None
    """Set while the last roll is a save against one of their effects."""
    earlier_rolls: Annotated[tuple[Recalled, ...], Most(MOST_RECALLED)] = field(
        default=(), compare=False
    )
    """Those before the last, the latest first."""
    house_rules: HouseRules = HouseRules()
    kept_pools: Annotated[Mapping[str, int], Most(2), Between(0, 10**9)] = field(
        default_factory=dict, compare=False
    )
    """Current HP or PE, as typed, that only looks full because its maximum is no higher yet."""
    set_aside: Annotated[tuple[str, ...], Most(3 * MAX_ENTRIES)] = ()
    """References to what was copied from paper but left off, which typed totals may yet count."""
    unlogged: Prose = field(default="", compare=False)
    """What opening an earlier save has corrected. The next save moves it to the log."""
    notes: Prose = ""
    portrait: Picture = ""
    retired: Annotated[Mapping[str, int], Most(20), Between(0, 1_000_000)] = field(
        default_factory=dict, compare=False
    )
    """For each list, the highest key that it has lost. No later entry takes that key."""

    @property
    def finished(self) -> bool:
        """Tell whether creation is over and the character can be played."""
        return True

    @property
    def is_being_copied(self) -> bool:
        """Tell whether the sheet is still being copied from paper, so that typed totals stand."""
        return False

    @property
    def is_brief(self) -> bool:
        """Tell whether the sheet holds only the game's own numbers, with the rest on paper."""
        return False

    @property
    def has_figures(self) -> bool:
        """Tell whether their AC and their attack are both known, so that a fight can be played."""
        return True

    def keeps_on_paper(self, figure: str) -> bool:
        """Tell whether only their player knows "ac", "touch", "manoeuvre" or a save."""
        return False

    def with_figures_of(self, other: "Character") -> Self:
        """Return this character with any figures from paper that another version of them has."""
        return self

    @property
    def is_npc(self) -> bool:
        """Tell whether this is a companion, ally or enemy."""
        return self.role != "player"

    @property
    def is_dead(self) -> bool:
        """Tell whether they are dead."""
        return False

    @property
    def helpless_from(self) -> str:
        """Name the effect that leaves them helpless, if one does."""
        return next((e.name for e in self.effects if e.active and e.makes_helpless), "")

    @property
    def why_stopped(self) -> str:
        """Name in a sentence the effects that keep them from acting, or return ""."""
        stops = listed(e.name for e in self.effects if e.active and e.stops_actions)
        return stops and f"{self.name} cannot act: {stops}."

    def sources(self) -> Iterator[Source]:
        """Yield everything that supplies modifiers. In a tie, the earlier one counts."""
        yield from self.effects
        yield from self.items

    def countable(self) -> dict[str, Source]:
        """Return each source that a paper sheet's totals could count, on or off, by reference."""
        return {
            Reference.to(type(source).__name__.lower(), getattr(source, "key", 0)): source
            for source in (*self.sources(), *self.ended)
            if not (isinstance(source, Effect) and (source.is_passing or source.is_cast))
        }

    def added_since(self, before: Self) -> dict[str, str]:
        """Name what is countable and newly added or edited, by reference. Play adds nothing."""
        if [*self.sources()] == [*before.sources()]:  # as after most taps
            return {}
        had = before.countable()

        def is_added(reference: str, source: Source) -> bool:
            if (old := had.get(reference)) is None or old.supplies != source.supplies:
                return True
            return not old.in_force and reference in self.set_aside

        return {r: s.name for r, s in self.countable().items() if s.in_force and is_added(r, s)}

    def with_counted(self, references: Collection[str], *, is_counted: bool) -> Self:
        """Return this character with those entries marked as on the paper already, or as new."""
        return self

    def lists(self) -> dict[str, tuple[Keyed, ...]]:
        """Return each non-empty list of keyed entries, by the name of its field."""
        found = ((f.name, getattr(self, f.name)) for f in fields(self))
        return {
            name: value
            for name, value in found
            if value and isinstance(value, tuple) and isinstance(value[0], Keyed)
        }

    def with_entry(self, list_name: str, entry: Keyed) -> Self:
        """Edit an entry of a list, or add one under a key that has never been used."""
        used = self.retired.get(list_name, 0)
        if list_name == "effects":
            used = max(used, keyed.highest(self.ended))
        return self.with_entries(list_name, keyed.put(getattr(self, list_name), entry, used))

    def without_entry(self, list_name: str, key: int) -> Self:
        """Remove the entry with `key` from a list, and never use that key again."""
        return self.with_entries(list_name, keyed.without(getattr(self, list_name), key))

    def with_entries(self, list_name: str, entries: tuple[Keyed, ...]) -> Self:
        """Replace a whole list, and retire the keys of the entries that it loses."""
        change: dict[str, Any] = {list_name: entries}
        return replace(self, **change).with_retired_keys(
            {list_name: keyed.highest(getattr(self, list_name))}
        )

    def with_ended(self, over: Iterable[Effect]) -> Self:
        """Keep the effects that are `over`, to be started again. A full list forgets its oldest."""
        ended = keyed.merged(self.ended, (e.rewound() for e in over if not self.must_cast(e)))
        return replace(self, ended=ended[-MAX_ENTRIES:])

    def cast_effects(self) -> Iterable[Effect]:
        """Return the effects that this character's own spells start."""
        return ()

    def must_cast(self, effect: Effect) -> bool:
        """Tell whether an effect can be started only by casting it, and not by a switch."""
        if effect.uses:
            return False
        return effect.is_cast or keyed.named(self.cast_effects(), effect.name) is not None

    def with_retired_keys(self, keys: Mapping[str, int]) -> Self:
        """Return this character, who will never again use a key up to `keys[name]` in each list."""
        higher = {
            name: key
            for name, key in keys.items()
            if key > max(self.retired.get(name, 0), keyed.highest(getattr(self, name, ())))
        }
        return replace(self, retired={**self.retired, **higher}) if higher else self

    def retarget_modifiers(self, old: str, new: str) -> Self:
        """Keep the modifiers for one weapon, save or skill on it when its name changes."""
        if old == new:
            return self
        return rewritten(
            self, lambda s: s.retarget_modifiers(old, new) if isinstance(s, Source) else s
        )

    def stow_spare_armour(self, before: Self) -> Self:
        """Return this character carrying, not wearing, new armour for a place that is in use."""
        after, was_on = self, {item.key for item in before.items if item.in_force}
        for item in reversed(self.items):
            is_new = item.place and item.key not in was_on
            if is_new and any(map(item.is_in_the_way_of, after.items)):
                after = after.with_entry("items", replace(item, worn=False))
        return after

    def fresh(self) -> Self:
        """Return this character unhurt and free of passing effects, as a model for duplicates."""
        effects = tuple(e.rewound() if e.is_passing else e for e in self.effects)
        return replace(self, damage=0, last_roll=None, open_save=None, effects=effects, unlogged="")

    def in_round(self, round: int) -> Self:
        """Return this character in `round`, or out of battle for 0, with no stale initiative."""
        stale = self.round and self.last_roll and self.last_roll.is_initiative
        return replace(self, round=round, last_roll=None if stale else self.last_roll)

    def used_this_round(self) -> tuple[str, ...]:
        """Return the once-a-round things already done, which leaving a battle does not restore."""
        return ()

    def with_used_this_round(self, used: Collection[str]) -> Self:
        """Return this character with the once-a-round things in `used` marked as done."""
        return self


C = TypeVar("C", bound=Character)
C_co = TypeVar("C_co", bound=Character, covariant=True)
E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Outcome(Generic[C_co]):
    """Hold a rule's result: the character afterwards, a sentence for the log, and events.

    A rule that calls another passes its outcome on with these methods, so that no event is lost.
    """

    character: C_co
    told: str = ""
    events: tuple[Event, ...] = ()

    def also(self, sentence: str) -> "Outcome[C_co]":
        """Add a sentence."""
        return self.retold(f"{self.told} {sentence}".strip()) if sentence else self

    def because(self, reason: str) -> "Outcome[C_co]":
        """Add the reason for a correction, if one was given."""
        return self.also(f"Reason: {reason}" if reason else "")

    def retold(self, told: str) -> "Outcome[C_co]":
        """Put another sentence in place of this one."""
        return Outcome(self.character, told, self.events)

    def then(self, later: "Outcome[C]") -> "Outcome[C]":
        """Join this outcome to a later one, whose character stands."""
        told = f"{self.told} {later.told}".strip()
        return Outcome(later.character, told, (*self.events, *later.events))

    def after(self, earlier: "Outcome[Any]") -> "Outcome[C_co]":
        """Join an earlier outcome to this one, such as its payment, and tell of that last."""
        told = f"{self.told} {earlier.told}".strip()
        return Outcome(self.character, told, (*earlier.events, *self.events))

    def with_character(self, character: C) -> "Outcome[C]":
        """Return this outcome with another character in it."""
        return Outcome(character, self.told, self.events)

    def with_events(self, *happened: Event) -> "Outcome[C_co]":
        """Return this outcome with more events."""
        return Outcome(self.character, self.told, (*self.events, *happened))

    def has(self, *kinds: type[Event]) -> bool:
        """Tell whether any event is of one of these kinds."""
        return any(isinstance(event, kinds) for event in self.events)

    def of(self, kind: type[E]) -> list[E]:
        """Return the events of one kind."""
        return [event for event in self.events if isinstance(event, kind)]


F = TypeVar("F", bound=Callable[..., Any])


def derived(function: F) -> F:
    """Cache a pure function's result on its first argument, a character, who never changes."""

    @wraps(function)
    def remembered(character: Character, *arguments: Hashable) -> Any:
        memory = character.__dict__.setdefault("_derived", {})
        key = (function, arguments)
        if key not in memory:
            memory[key] = function(character, *arguments)
        return memory[key]

    return cast(F, remembered)


def rename(character: C, name: str) -> Outcome[C]:
    """Give a character a new name."""
    return Outcome(replace(character, name=name), f"{character.name} is now called {name}.")


def mark(character: C, role: Role) -> Outcome[C]:
    """Change which side an NPC is on."""
    if not character.is_npc or role == "player":
        raise Refusal("Only an NPC can be marked as a companion, ally or enemy.")
    marked = replace(character, role=role, owner=character.owner if role == "companion" else "")
    return Outcome(marked, f"{character.name} is marked as {role}.")
