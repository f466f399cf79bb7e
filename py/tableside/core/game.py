"""Define `Game`, the one class through which a game's rules plug in.

A new game gives `character`, `saves` and the abstract methods. Every other member has a default
that suits a game without that rule. Its views plug in through `ui/games.py`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from tableside.dice import Roller

from .character import C, Character, HouseRules, Outcome
from .combat import (
    ArmourClasses,
    AttackOnOffer,
    AttackRolls,
    DamageTaken,
    ExtraOnOffer,
    Guard,
    Protections,
    Reserves,
    Throw,
)
from .copies import Reward, RewardKind, Thing
from .damage import Amounts, Dealt, Taking
from .entries import Effect, Item
from .powers import Power, PowerRoll, Terms
from .refusal import Refusal
from .targets import Targets
from .words import number

if TYPE_CHECKING:
    from .fighters import Fighter
    from .spends import Spend

T = TypeVar("T")

GAMES = ("lionheart", "lima")
"""Each has its rules in tableside.<name> and its views in tableside.ui.<name>."""

Kind = Literal["race", "class", "effect", "item", "skill", "spell", "ability", "creature"]
"""The kinds of thing that a library can hold."""

Build = Callable[[Any, type[Any], str], Any]
"""Makes a record of some type from its plain data, as the save format does."""

Figures = Mapping[str, int]
"""Totals, under names that only their game need understand."""


class Codec(Protocol):
    """The save format, in which a reward carries an item or a level."""

    def to_data(self, value: object) -> Thing: ...
    def from_data(self, data: Any, kind: type[T], path: str) -> T: ...


RewardRules = Mapping[RewardKind, Callable[[C, Reward, Codec], Outcome[C]]]
"""The rule by which a character takes each kind of reward."""


class CheckOnOffer(NamedTuple):
    """A check that the GM can ask of a character."""

    bonus: int
    untrained: str = ""  # the check that someone who lacks this one rolls in its place
    is_decisive: bool = False  # a natural 20 or 1 settles it, whatever its total


class Game(ABC, Generic[C]):
    """A game's rules, as the sheet, the table, the library and the saves use them.

    It holds no state. Facts are on the character, and whatever takes a rule to work out is here.
    """

    # Characters

    character: type[C]
    house_rules: type[HouseRules] = HouseRules
    targets: Targets = Targets({})
    """The numbers that a modifier can move."""

    def warnings(self, character: C) -> list[str]:
        """List the rules that a character breaks. They open all the same."""
        return []

    def burden(self, character: C) -> str:
        """Name what their load makes of a character, such as "encumbered"."""
        return ""

    def refuse_to_start(self, character: C, effect: Effect) -> None:
        """Refuse an effect that this character is in no state to begin."""
        return

    def is_immune(self, character: C, effect: Effect) -> bool:
        """Tell whether an effect cannot take hold of them, as sleep cannot of a skeleton."""
        return False

    def why_cannot_act(self, character: C) -> str:
        """Say why they can neither attack nor use a power, or return "" if they can."""
        return character.why_stopped

    def update_figures(self, stored: Any, build: Build) -> Any:
        """Correct the stand-ins in a character, or a library's thing, of an earlier format."""
        return stored

    def read_notes(self, character: C) -> Outcome[C] | None:
        """Turn into rules whatever a creature's notes hold that can be run, if anything."""
        return None

    # Health

    @abstractmethod
    def hp(self, character: C) -> tuple[int, int]:
        """Return their current HP and their maximum."""

    def temporary_hp(self, character: C) -> int:
        """Return what they lose before any HP."""
        return 0

    def is_down(self, character: C) -> bool:
        """Tell whether their wounds have put them out of the fight."""
        return self.hp(character)[0] <= 0

    def vitals(self, character: C) -> str:
        """Say how alive they are, such as "−3 HP, dying"."""
        hp = f"{number(self.hp(character)[0])} HP"
        return f"{hp}, down" if self.is_down(character) else hp

    def settle(self, character: C) -> C:
        """Draw the consequences of a changed score, such as death."""
        return character

    @abstractmethod
    def take_hit(self, character: C, amounts: Amounts, how: Taking) -> Outcome[C]:
        """Deal one hit through their defences. Its types of damage may be another game's."""

    def amend_wound(self, character: C, wound: DamageTaken, taken: int, hits: Sequence[Dealt]) -> C:
        """Make an earlier wound one of `taken`, from `hits`, whatever has happened since."""
        return replace(character, damage=max(0, character.damage + taken - wound.taken))

    @abstractmethod
    def heal(self, character: C, amount: int) -> Outcome[C]:
        """Restore HP, or refuse if they cannot be healed."""

    @abstractmethod
    def rest(self, character: C, hours: int) -> Outcome[C]:
        """Rest for so many hours, and start any new day that follows."""

    # Checks, and the points that change them

    points: str = "points"
    """What can still change a roll, such as "LP"."""

    @abstractmethod
    def checks(self, character: C) -> Mapping[str, CheckOnOffer]:
        """Return every check that the GM could ask of them, by name."""

    @abstractmethod
    def roll_check(self, character: C, name: str, dc: int | None, roller: Roller) -> Outcome[C]:
        """Roll one of their `checks`, which becomes their last roll."""

    def throws(self, character: C) -> Sequence[Throw]:
        """Return their last roll as players may see it, with nothing of what it was against."""
        return [Throw(character.last_roll.total)] if character.last_roll else []

    def has_points(self, character: C) -> bool:
        """Tell whether they are one who can buy a change to a roll."""
        return False

    def spends(self, character: C) -> "Sequence[Spend]":
        """List every way to change their last roll with points, allowed or not."""
        return ()

    def can_be_spared(self, character: C) -> bool:
        """Tell whether points can cheat their death."""
        return False

    # Turns

    @abstractmethod
    def roll_initiative(self, character: C, roller: Roller) -> tuple[Outcome[C], int]:
        """Roll for a place in the turn order, and return the total too."""

    def begin_turn(self, character: C) -> Outcome[C]:
        """Do whatever happens as their turn begins, even if they are down."""
        return Outcome(character)

    def end_turn(self, character: C) -> Outcome[C]:
        """Do whatever happens as their turn ends."""
        return Outcome(character)

    def reminder(self, character: C) -> str:
        """Say what they must not forget as their turn comes."""
        return ""

    def gets_up(self, character: C) -> bool:
        """Tell whether they would heal by themselves if they were left down."""
        return False

    # Attacking

    @abstractmethod
    def attacks(self, character: C) -> Sequence[AttackOnOffer]:
        """List the attacks that they have to hand."""

    @abstractmethod
    def roll_attack(
        self, character: C, key: str, full: bool, armour: ArmourClasses | None, roller: Roller
    ) -> tuple[Sequence[Outcome[C]], AttackRolls]:
        """Roll one of their `attacks`, against `armour` if known: once, or in `full`."""

    def judge_attack(
        self, character: C, rolls: AttackRolls, armour: ArmourClasses, roller: Roller
    ) -> tuple[Outcome[C], AttackRolls]:
        """Decide which rolls hit, of a last attack that was rolled with no target."""
        return Outcome(character), tuple(replace(r, missed=r.total < armour.full) for r in rolls)

    def amend_attack(self, character: C, rolls: AttackRolls) -> AttackRolls:
        """Return the rolls of their last attack, now that points have changed one."""
        return rolls

    def roll_damage(self, character: C, key: str, roller: Roller) -> tuple[Outcome[C], Amounts]:
        """Roll one hit's damage, if `roll_attack` leaves that until the hit is sure."""
        return Outcome(character), {}

    def fighter(self, character: C) -> "Fighter[C]":
        """Return all that a forecast needs to play them."""
        raise Refusal(f"{character.name}’s game has no forecasts.")

    # Defending: with `armour`, or else with `guards`

    saves: Sequence[str]
    """The checks that can halve an area's damage, the usual one first."""

    def save_for(self, save: str) -> str:
        """Return the one of `saves` that answers a save which may be another game's."""
        return save if save in self.saves else self.saves[0]

    def armour(self, character: C) -> ArmourClasses | None:
        """Return the totals that an attack on them must meet."""
        return None

    def armour_against(self, character: C, *, is_ranged: bool) -> ArmourClasses | None:
        """Return their `armour` with whatever holds only against melee or ranged attacks."""
        return self.armour(character)

    def guards(self, character: C) -> Sequence[Guard]:
        """List the rolls with which they can meet an attack."""
        return ()

    def reactions(self, character: C) -> Sequence[Guard]:
        """List the rolls that someone else's turn most often asks of them."""
        return self.guards(character)

    def roll_guard(self, character: C, key: str, against: int | None, roller: Roller) -> Outcome[C]:
        """Roll one of their `guards` or `reactions`, which becomes their last roll."""
        return self.roll_check(character, key, against, roller)

    def evades(self, character: C, save: str) -> bool:
        """Tell whether making this save avoids all of what would be halved."""
        return False

    def protections(self, character: C) -> Protections:
        """Return the defences that the GM must rule on when they are hit."""
        return Protections()

    def is_bypassed_by(self, character: C, amounts: Amounts) -> bool:
        """Tell whether a hit passes their `bypassable` protection by what its weapon is."""
        return False

    def own_types(self, amounts: Amounts) -> Amounts:
        """Return a hit under this game's names for its types of damage, but for "physical"."""
        return amounts

    # Powers, which `table/powers.py` uses

    magic: str = "magic"
    """What casters use up, such as "PE"."""

    def powers(self, character: C) -> Sequence[Power]:
        """List the spells, abilities, items and special attacks that they have ready."""
        return ()

    def pay_for_power(self, character: C, power: Power, terms: Terms, roller: Roller) -> Outcome[C]:
        """Pay for one of their `powers`, and make any roll that it needs in order to work."""
        raise Refusal(f"{character.name} has no powers.")

    def roll_power(
        self,
        character: C,
        power: Power,
        defences: Sequence[int | None],
        terms: Terms,
        roller: Roller,
    ) -> tuple[Sequence[Outcome[C]], PowerRoll]:
        """Roll the dice of a power that works, with an attack against each of `defences`."""
        return [], PowerRoll()

    def amend_power(self, character: C, rolled: PowerRoll) -> PowerRoll:
        """Return what their last power's dice come to, now that points have changed one."""
        return rolled

    def save(self, character: C, name: str) -> CheckOnOffer:
        """Return one of the game's `saves`, as `checks` has it."""
        return self.checks(character)[name]

    def manoeuvre_defence(self, character: C) -> int | None:
        """Return the total that a grab or a trip must meet, if they do not roll against it."""
        return None

    def hit_dice(self, character: C) -> int:
        """Return how much of a power such as sleep they use up."""
        return 1

    def stabilise(self, character: C) -> Outcome[C]:
        """Stop them from losing HP, with no roll, or refuse if they are not dying."""
        raise Refusal(f"{character.name} is not dying.")

    def is_undead(self, character: C) -> bool:
        """Tell whether positive energy harms them, and negative energy heals them."""
        return False

    def extras(self, character: C) -> Sequence[ExtraOnOffer]:
        """List what their last attack may gain, such as a sneak attack's dice."""
        return ()

    def switch_extra(self, character: C, key: str, roller: Roller) -> Outcome[C]:
        """Add one of their `extras` to their last attack, or take it off."""
        return Outcome(character)

    # An evening's costs and rewards

    has_coins: bool = True
    """Whether the game's own text has coins. Otherwise they are a stand-in."""
    award: Callable[[C, int, str], Outcome[C]] | None = None
    """Give so many points for a reason, in a game that has awards."""
    grant_level: Callable[[C], Outcome[C]] | None = None
    """Let a hero take another level, in a game that has levels."""

    def reserves(self, character: C) -> Reserves:
        """Return what they have to spend in a fight, now and when rested."""
        return Reserves(*self.hp(character))

    def item_called(self, name: str) -> Item | None:
        """Return the item that a name such as "+1 rapier" stands for, though no pack has it."""
        return None

    def put_item(self, character: C, item: Any) -> Outcome[C]:
        """Add or replace an item that is handed over."""
        return Outcome(character.with_entry("items", item), f"{character.name} gains {item.name}.")

    # Copies on the GM's device

    def reward_rules(self) -> RewardRules[C]:
        """Return the rule for each kind of reward but items and coins, which every game has."""
        return {}

    def lasting_facts(self, character: C) -> object:
        """Return the facts that no fight changes, so that a GM who changed one meant it to last."""
        return None

    def key_figures(self, character: C) -> Mapping[str, object]:
        """Return, by label, the numbers that a GM wants to hear have changed."""
        return {"HP": number(self.hp(character)[0])}

    # Totals typed from a paper sheet

    def typed_totals(self, character: C) -> Figures:
        """Return each total that has a typed part, as the sheet shows it."""
        return {}

    def match_totals(self, character: C, totals: Figures) -> C:
        """Move the typed parts until the totals are those given."""
        return character

    def sheet_figures(self, character: C) -> Mapping[str, str]:
        """Return every number on the sheet, under its label."""
        return {}

    def finish_copying(self, character: C) -> Outcome[C]:
        """End the copying from paper, after which totals move again."""
        return Outcome(character)

    # The library, where a thing is a race, an item, a whole creature and so on

    kinds: Mapping[Kind, type[Any]] = MappingProxyType({"effect": Effect, "item": Item})
    """The class of each kind of thing that the game has. Every game has items."""

    def built_in(self) -> Iterable[tuple[Kind, Any]]:
        """List the things that the starter pack takes from the rules' own tables."""
        return ()

    def model(self, kind: Kind | None = None, skill: str = "") -> C:
        """Make someone who could take a thing of this kind, which is used with `skill`."""
        return self.character(name="Someone", role="ally")

    def add_thing(self, character: C, thing: Any, skill: str) -> Outcome[C]:
        """Give them any thing but an effect, by the rule that typing it would meet."""
        return self.put_item(character, thing)

    def supply_tracker(self, character: C, name: str) -> C:
        """Give them a tracker that an effect spends, if the rules work out its size."""
        return character

    def detach(self, thing: Any) -> Any:
        """Return a thing without whatever of this game's ties it to one sheet."""
        return thing

    def describe(self, thing: Any) -> Iterable[str]:
        """List what the library says of a thing, beside its modifiers."""
        return ()

    def skill_of(self, character: C, thing: Any) -> str:
        """Name the skill with which they use a thing."""
        return ""


@cache
def game(name: str) -> Game[Character]:
    """Return the game of this name, which is imported when it is first needed."""
    if name not in GAMES:
        raise Refusal(f"“{name[:40]}” is not a game that Tableside knows.")
    found: Game[Character] = import_module(f"tableside.{name}").GAME
    return found


def game_of(character: C) -> Game[C]:
    """Return the rules that a character is played by."""
    found: Game[Any] = game(character.game)
    return found
