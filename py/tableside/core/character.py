"""Define what a character of any game has, and the `Outcome` that a rule returns."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from decimal import Decimal
from functools import wraps
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar, cast, get_args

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
from .repeat_saves import RepeatSave
from .results import MOST_RECALLED, Recalled, Result
from .words import listed

Role = Literal["player", "companion", "ally", "enemy"]
Lasts = Literal["rounds", "battle", "days", "until removed", "through their next turn"]
Ailment = Literal["poison", "disease", "paralysis", "sleep", "stun", "fear", "mind-affecting"]
"""A kind of effect to which a creature can be immune."""
Ailments = Annotated[tuple[Ailment, ...], Most(7)]
AILMENTS: tuple[Ailment, ...] = get_args(Ailment)

_LONGEST = 9999


@dataclass(frozen=True, kw_only=True)
class Effect(Keyed, Source):
    """Represent a spell, condition or ability that supplies modifiers for a while."""

    lasts: Lasts = "until removed"
    left: Annotated[int, Between(0, _LONGEST, "The duration")] = 0
    active: bool = True
    days_in_force: Count = 0
    began_on: Id = ""  # whose turn: its rounds end as that turn comes again
    due: bool = False  # waiting for that turn in this round
    elapsed: Count = field(default=0, compare=False)  # of its full duration
    uses: OptionalName = ""
    """The name of a tracker, of which it spends one each round."""
    kept_up_by: Id = field(default="", compare=False)
    """Who pays for it each round, as a bard does. It ends when they stop. See `table/upkeep.py`."""
    is_cast: bool = field(default=False, compare=False)  # even if its spell or potion is now gone
    is_seen: bool = False
    """Whether the players see it on one of the GM's creatures: a condition, or a hero's doing."""
    is_tactic: bool = False  # a way of fighting, which no one who is down can take up
    stops_regeneration: bool = False
    stops_actions: bool = False
    makes_helpless: bool = False
    ends_on_damage: bool = False  # as sleep does
    ends_on_attack: bool = False  # its bearer's own, as invisibility does
    only_the_living: bool = False  # a creature with no Con is immune
    counts_as: Ailments = ()  # whoever is immune to any of these is immune to it
    heals_nightly: bool = False
    """Whether its penalties are damage to an ability, and so shrink by 1 each night."""
    repeat_save: RepeatSave | None = None
    recharges: OptionalName = ""  # the power of this name cannot be used until the effect ends

    def check(self) -> None:
        """Refuse a timed effect that has no duration."""
        if self.is_timed and self.left < 1:
            raise Refusal(f"Say how many {self.lasts} {self.name} lasts.")

    @property
    def in_force(self) -> bool:
        """Tell whether the effect is switched on."""
        return self.active

    @property
    def is_timed(self) -> bool:
        """Tell whether it lasts for a number of rounds or days."""
        return self.lasts in ("rounds", "days")

    @property
    def ends_with_the_battle(self) -> bool:
        """Tell whether it cannot outlast the battle."""
        return self.lasts in ("battle", "through their next turn")

    @property
    def is_passing(self) -> bool:
        """Tell whether it is temporary, like a spell or a condition, and not part of someone."""
        is_a_condition = any(m.amount < 0 and not m.is_racial for m in self.modifiers)
        return self.lasts != "until removed" or bool(self.uses) or is_a_condition or self.acts

    @property
    def acts(self) -> bool:
        """Tell whether it does something to its bearer's turns, or ends by what they do."""
        ends_early = self.ends_on_damage or self.ends_on_attack or self.repeat_save is not None
        return self.stops_actions or self.makes_helpless or ends_early

    @property
    def counts_rounds(self) -> bool:
        """Tell whether each round shortens it or spends from its tracker."""
        return (self.lasts == "rounds" and not self.counts_saves) or bool(self.uses)

    @property
    def counts_saves(self) -> bool:
        """Tell whether its rounds pass only as its saves are made, so that a poison skips none."""
        return self.lasts == "rounds" and bool(self.repeat_save and self.repeat_save.dice)

    @property
    def behaviour(self) -> list[str]:
        """List in words what it does besides its modifiers."""
        facts = {
            "cannot act": self.stops_actions,
            "helpless": self.makes_helpless,
            "ends on damage": self.ends_on_damage,
            "ends with the first attack": self.ends_on_attack,
            "heals 1 a night": self.heals_nightly,
        }
        told = [words for words, holds in facts.items() if holds]
        return [*told, self.repeat_save.written] if self.repeat_save else told

    def shortened(self, by: int) -> Self | None:
        """Return this effect so many rounds or days on, or None if that ends it."""
        if self.left <= by:
            return None
        return replace(self, left=self.left - by, elapsed=self.elapsed + by)

    def rewound(self) -> Self:
        """Return this effect switched off, with its full duration restored."""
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
            repeat_save=self.repeat_save and replace(self.repeat_save, made=0, is_due=False),
        )


@dataclass(frozen=True, kw_only=True)
class OpenSave(Checked):
    """Hold what a repeated save did, for as long as points can still change its roll."""

    effect: Effect  # as it was before the roll
    is_made: bool = False
    lost: Count = 0  # from an ability
    is_fatal: bool = False


@dataclass(frozen=True, kw_only=True)
class Tracker(Keyed):
    """Count something that is used up, such as rounds of rage or arrows."""

    maximum: Annotated[int, Between(1, 9999, "The most that a tracker holds")]
    left: Annotated[int, Between(0, 9999, "The number left")]
    daily: bool = False  # a new day restores it
    formula: Formula = ""  # which the maximum follows
    level_of: OptionalName = ""  # the class whose level that means, if not the character's
    follows_level: bool = False  # by the game's own rule, in place of a formula

    def check(self) -> None:
        """Refuse to have more left than the maximum."""
        if self.left > self.maximum:
            raise Refusal(
                f"{self.name} holds {self.maximum} at most, so {self.left} cannot be left."
            )

    @property
    def count(self) -> str:
        """Return what is left in words, such as "3 of 5"."""
        return f"{self.left} of {self.maximum}"


@dataclass(frozen=True, kw_only=True)
class Item(Keyed, Source):
    """Represent something owned. Its modifiers hold while it is carried and worn."""

    quantity: Count = 1
    weight: Annotated[Decimal, Between(0, 1_000_000)] = Decimal(0)
    carried: bool = True
    worn: bool = True  # or for a weapon, wielded

    def check(self) -> None:
        """Refuse a weight with more than 6 decimal places."""
        if self.weight != round(self.weight, 6):
            raise Refusal("A weight can have 6 decimal places at most.")

    @property
    def in_force(self) -> bool:
        """Tell whether it is carried and worn, with at least one left."""
        return self.carried and self.worn and self.quantity > 0

    @property
    def can_be_worn(self) -> bool:
        """Tell whether it does anything by being worn or wielded."""
        return bool(self.supplies)

    def as_treasure(self) -> Self:
        """Return this as it is handed over: carried, until its owner puts it on."""
        return replace(self, carried=True, worn=not self.can_be_worn)

    def unused(self) -> Self:
        """Return this item as a new one of its kind would come."""
        return self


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
        return self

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
