"""What a character of any game has, and what a rule returns."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from decimal import Decimal
from functools import wraps
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar, cast

from . import keyed
from .coins import Denomination
from .copies import Shared
from .events import Event
from .formulas import Formula
from .keyed import Keyed, Reference
from .limits import (
    MAX_ENTRIES,
    Between,
    Checked,
    Count,
    Id,
    Most,
    Name,
    OptionalName,
    Picture,
    Prose,
    numbered,
)
from .modifiers import Source
from .nested import rewritten
from .refusal import Refusal
from .results import MOST_RECALLED, Recalled, Result

Role = Literal["player", "companion", "ally", "enemy"]
Lasts = Literal["rounds", "battle", "days", "until removed", "through their next turn"]

_LONGEST = 9999


@dataclass(frozen=True, kw_only=True)
class Effect(Keyed, Source):
    """A spell, condition or ability that supplies modifiers for a while."""

    lasts: Lasts = "until removed"
    left: Annotated[int, Between(0, _LONGEST, "The duration")] = 0
    active: bool = True
    days_in_force: Count = 0
    began_on: Id = ""  # whose turn: its rounds end as that turn comes again
    due: bool = False  # waiting for that turn in this round
    elapsed: Count = field(default=0, compare=False)  # of its full duration
    uses: OptionalName = ""
    """The name of a tracker, of which it spends one each round."""
    is_cast: bool = field(default=False, compare=False)  # even if its spell or potion is now gone
    is_seen: bool = False
    """Whether the players see it on one of the GM's creatures: a condition, or a hero's doing."""
    is_tactic: bool = False  # a way of fighting, which no one who is down can take up
    stops_regeneration: bool = False

    def check(self) -> None:
        if self.is_timed and self.left < 1:
            raise Refusal(f"Say how many {self.lasts} {self.name} lasts.")

    @property
    def in_force(self) -> bool:
        return self.active

    @property
    def is_timed(self) -> bool:
        return self.lasts in ("rounds", "days")

    @property
    def ends_with_the_battle(self) -> bool:
        return self.lasts in ("battle", "through their next turn")

    @property
    def is_passing(self) -> bool:
        """A spell, tactic or condition, unlike a belt or a boon that is part of someone."""
        is_a_condition = any(m.amount < 0 and not m.is_racial for m in self.modifiers)
        return self.lasts != "until removed" or bool(self.uses) or is_a_condition

    @property
    def counts_rounds(self) -> bool:
        return self.lasts == "rounds" or bool(self.uses)

    def rewound(self) -> Self:
        """Switched off, with its full duration before it."""
        full = min(self.left + self.elapsed, _LONGEST)
        return replace(
            self,
            left=full,
            elapsed=0,
            active=False,
            days_in_force=0,
            began_on="",
            due=False,
            is_cast=False,
        )


@dataclass(frozen=True, kw_only=True)
class Tracker(Keyed):
    """So many of so many."""

    maximum: Annotated[int, Between(1, 9999, "The most that a tracker holds")]
    left: Annotated[int, Between(0, 9999, "The number left")]
    daily: bool = False  # a new day restores it
    formula: Formula = ""  # which the maximum follows
    level_of: OptionalName = ""  # the class whose level that means, if not the character's
    follows_level: bool = False  # by the game's own rule, in place of a formula

    def check(self) -> None:
        if self.left > self.maximum:
            raise Refusal(
                f"{self.name} holds {self.maximum} at most, so {self.left} cannot be left."
            )

    @property
    def count(self) -> str:
        return f"{self.left} of {self.maximum}"


@dataclass(frozen=True, kw_only=True)
class Item(Keyed, Source):
    """Something owned. Its modifiers hold while it is carried and worn."""

    quantity: Count = 1
    weight: Annotated[Decimal, Between(0, 1_000_000)] = Decimal(0)
    carried: bool = True
    worn: bool = True  # or for a weapon, wielded

    def check(self) -> None:
        if self.weight != round(self.weight, 6):
            raise Refusal("A weight can have 6 decimal places at most.")

    @property
    def in_force(self) -> bool:
        return self.carried and self.worn and self.quantity > 0

    @property
    def can_be_worn(self) -> bool:
        """Whether it does anything by being worn or wielded."""
        return bool(self.supplies)

    def as_treasure(self) -> Self:
        """Return this as it is handed over: carried, until its owner puts it on."""
        return replace(self, carried=True, worn=not self.can_be_worn)

    def unused(self) -> Self:
        """As another of its kind would come."""
        return self


@dataclass(frozen=True, kw_only=True)
class HouseRules(Checked):
    """Each game adds the rulings that a table can switch."""


@dataclass(frozen=True, kw_only=True)
class Character(Shared):
    """Facts only: every other number is derived. Each game adds its own.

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
        """Whether creation is over and the character can be played."""
        return True

    @property
    def is_being_copied(self) -> bool:
        """From paper, during which every typed total stands."""
        return False

    @property
    def is_brief(self) -> bool:
        """Whether the sheet holds only what the game itself gives, and the rest is on paper."""
        return False

    @property
    def is_npc(self) -> bool:
        return self.role != "player"

    @property
    def is_dead(self) -> bool:
        return False

    def sources(self) -> Iterator[Source]:
        """Everything with modifiers to supply. In a tie, the earlier counts."""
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
        """Each list of keyed entries that has any, by the name of its field."""
        found = ((f.name, getattr(self, f.name)) for f in fields(self))
        return {
            name: value
            for name, value in found
            if value and isinstance(value, tuple) and isinstance(value[0], Keyed)
        }

    def with_entry(self, list_name: str, entry: Keyed) -> Self:
        """Edits an entry of a list, or adds one under a key that has never been used."""
        used = self.retired.get(list_name, 0)
        if list_name == "effects":
            used = max(used, keyed.highest(self.ended))
        return self.with_entries(list_name, keyed.put(getattr(self, list_name), entry, used))

    def without_entry(self, list_name: str, key: int) -> Self:
        return self.with_entries(list_name, keyed.without(getattr(self, list_name), key))

    def with_entries(self, list_name: str, entries: tuple[Keyed, ...]) -> Self:
        change: dict[str, Any] = {list_name: entries}
        return replace(self, **change).retiring(
            {list_name: keyed.highest(getattr(self, list_name))}
        )

    def with_ended(self, over: Iterable[Effect]) -> Self:
        """Keeps effects as switches. A full list forgets its oldest, so time is never refused."""
        ended = keyed.merged(self.ended, (e.rewound() for e in over if not self.must_cast(e)))
        return replace(self, ended=ended[-MAX_ENTRIES:])

    def cast_effects(self) -> Iterable[Effect]:
        """Those that this character's own spells start."""
        return ()

    def must_cast(self, effect: Effect) -> bool:
        """Whether only casting can start it, so that it is no switch."""
        if effect.uses:
            return False
        return effect.is_cast or keyed.named(self.cast_effects(), effect.name) is not None

    def retiring(self, keys: Mapping[str, int]) -> Self:
        """This character, never to use a key up to those given for each list."""
        higher = {
            name: key
            for name, key in keys.items()
            if key > max(self.retired.get(name, 0), keyed.highest(getattr(self, name, ())))
        }
        return replace(self, retired={**self.retired, **higher}) if higher else self

    def retarget_modifiers(self, old: str, new: str) -> Self:
        """Keeps the modifiers for one weapon, save or skill on it when its name changes."""
        if old == new:
            return self
        return rewritten(
            self, lambda s: s.retarget_modifiers(old, new) if isinstance(s, Source) else s
        )

    def stow_spare_armour(self, before: Self) -> Self:
        """Return this character carrying, not wearing, new armour for a place that is in use."""
        return self

    def fresh(self) -> Self:
        """This character unhurt and free of passing effects, as the model for a copy."""
        effects = tuple(e.rewound() if e.is_passing else e for e in self.effects)
        return replace(self, damage=0, last_roll=None, effects=effects, unlogged="")

    def in_round(self, round: int) -> Self:
        """This character as a round begins, or out of battle for 0. Initiative is then settled."""
        stale = self.round and self.last_roll and self.last_roll.is_initiative
        return replace(self, round=round, last_roll=None if stale else self.last_roll)

    def used_this_round(self) -> tuple[str, ...]:
        """The once-a-round things already done, which leaving a battle must not give back."""
        return ()

    def having_used(self, used: Collection[str]) -> Self:
        return self


C = TypeVar("C", bound=Character)
C_co = TypeVar("C_co", bound=Character, covariant=True)
E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Outcome(Generic[C_co]):
    """What a rule returns: the character afterwards, a sentence for the log, and what happened.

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
        return Outcome(character, self.told, self.events)

    def with_events(self, *happened: Event) -> "Outcome[C_co]":
        return Outcome(self.character, self.told, (*self.events, *happened))

    def has(self, *kinds: type[Event]) -> bool:
        """Tell whether any event is of one of these kinds."""
        return any(isinstance(event, kinds) for event in self.events)

    def of(self, kind: type[E]) -> list[E]:
        """Return the events of one kind."""
        return [event for event in self.events if isinstance(event, kind)]


F = TypeVar("F", bound=Callable[..., Any])


def derived(function: F) -> F:
    """Remembers a pure function of a character on that character, who never changes."""

    @wraps(function)
    def remembered(character: Character, *arguments: Hashable) -> Any:
        memory = character.__dict__.setdefault("_derived", {})
        key = (function, arguments)
        if key not in memory:
            memory[key] = function(character, *arguments)
        return memory[key]

    return cast(F, remembered)


def rename(character: C, name: str) -> Outcome[C]:
    return Outcome(replace(character, name=name), f"{character.name} is now called {name}.")


def mark(character: C, role: Role) -> Outcome[C]:
    """Changes which side an NPC is on."""
    if not character.is_npc or role == "player":
        raise Refusal("Only an NPC can be marked as a companion, ally or enemy.")
    marked = replace(character, role=role, owner=character.owner if role == "companion" else "")
    return Outcome(marked, f"{character.name} is marked as {role}.")
