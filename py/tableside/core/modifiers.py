"""Define modifiers, and stack them into a number."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from .explained import Explained, Part, total
from .formulas import Formula, GrowingDice
from .limits import Between, Checked, Most, Name, OptionalName
from .words import folded, signed


@dataclass(frozen=True)
class Modifier(Checked):
    """Add so much to one of a game's targets, such as +1 morale on attacks."""

    target: Name
    amount: Annotated[int, Between(-999, 999, "A modifier")] = 0
    kind: OptionalName = ""
    only: OptionalName = ""
    """The name of the one weapon, save or skill that it is for."""
    case: OptionalName = ""
    """When it holds, such as "against fear". It is then offered on a roll, not counted."""
    source: OptionalName = ""
    """What it stacks as, if that is not the name of whatever supplies it."""
    formula: Formula = ""
    """Added to the amount."""
    dice: GrowingDice = ""
    """Extra damage dice, which a critical does not multiply."""
    level_of: OptionalName = ""
    """The class whose level the two follow, if not the character's."""
    levels_behind: Annotated[int, Between(0, 99, "The levels behind")] = 0
    """How far below that level they go, as a paladin's spells do."""

    @property
    def is_racial(self) -> bool:
        """Tell whether its kind is racial."""
        return folded(self.kind) == "racial"

    @property
    def does_something(self) -> bool:
        """Tell whether it has an amount, a formula or dice."""
        return bool(self.amount or self.formula or self.dice)


class Supplied(NamedTuple):
    """Represent a modifier as it is stacked: under its source's name."""

    source: str
    kind: str | None
    amount: int
    case: str = ""
    dice: str = ""


@dataclass(frozen=True, kw_only=True)
class Source(Checked):
    """Supply modifiers, as a race, an effect or an item does."""

    name: Name
    modifiers: Annotated[tuple[Modifier, ...], Most(100)] = ()
    origin: OptionalName = field(default="", compare=False)  # the pack that it was copied from

    @property
    def in_force(self) -> bool:
        """Tell whether its modifiers apply now."""
        return True

    @property
    def behaviour(self) -> list[str]:
        """List in words what it does besides its modifiers."""
        return []

    @cached_property
    def supplies(self) -> tuple[Modifier, ...]:
        """Return all its modifiers that do something, the built-in ones first."""
        return tuple(m for m in (*self.own_modifiers(), *self.modifiers) if m.does_something)

    def own_modifiers(self) -> Iterable[Modifier]:
        """Return the modifiers that it holds in fields of its own, such as armour's bonus."""
        return ()

    def retarget_modifiers(self, old: str, new: str) -> Self:
        """Point its modifiers for the weapon, save or skill named `old` at the `new` name."""
        aimed = [
            replace(m, only=new) if folded(m.only) == folded(old) else m for m in self.modifiers
        ]
        return self if tuple(aimed) == self.modifiers else replace(self, modifiers=tuple(aimed))


class Rivalry(NamedTuple):
    """Group modifiers so that only the strongest of each group counts. None is no group."""

    reason: str
    group: Callable[[Supplied], Hashable]


class Stacking(NamedTuple):
    """Describe how modifiers stack: bonuses are capped, then each rivalry is settled in turn."""

    rivalries: tuple[Rivalry, ...] = ()
    cap: int | None = None


ALL_ADD = Stacking()


def from_changes(changes: Mapping[str, int], kind: str = "") -> tuple[Modifier, ...]:
    """Make modifiers of one `kind` from an amount for each target."""
    return tuple(Modifier(target, amount, kind) for target, amount in changes.items() if amount)


def stacked(
    base: Iterable[Part],
    modifiers: Sequence[Supplied],
    stacking: Stacking,
    *,
    floor: int | None = None,
    cases: Collection[str] = (),
) -> Explained:
    """Add modifiers to `base` by a stacking rule, keeping a part even for those that lose.

    `cases` are those that hold, such as "against fear". The total is never below `floor`.
    """
    cap = stacking.cap
    amounts = [m.amount if cap is None else min(m.amount, cap) for m in modifiers]
    waiting = {
        i: f"only {m.case}" for i, m in enumerate(modifiers) if m.case and m.case not in cases
    }
    lost = dict(waiting)
    strongest_first = sorted(range(len(modifiers)), key=lambda index: -abs(amounts[index]))
    for reason, group_of in stacking.rivalries:
        winners: dict[Hashable, int] = {}
        for index in strongest_first:
            if index in lost or (group := group_of(modifiers[index])) is None:
                continue
            sort = amounts[index] < 0, bool(modifiers[index].dice)
            winner = winners.setdefault((sort, group), index)
            if winner != index:
                lost[index] = f"not counted: same {reason} as {modifiers[winner].source}"
    parts = [
        _part(m, amounts[index], lost.get(index), index in waiting)
        for index, m in enumerate(modifiers)
    ]
    return total([*base, *parts], floor)


def restacked(
    parts: Sequence[Part], stacking: Stacking, cases: Collection[str]
) -> tuple[Part, ...]:
    """Stack a kept roll's parts again with `cases` holding, without reading the character."""
    base = [part for part in parts if part.kind is None]
    modifiers = [
        Supplied(p.label, p.kind, p.amount, p.case, p.dice) for p in parts if p.kind is not None
    ]
    return stacked(base, modifiers, stacking, cases=cases).parts


def _part(modifier: Supplied, capped: int, lost: str | None, awaits_case: bool) -> Part:
    source, kind, amount, case, dice = modifier
    if lost:
        return Part(source, amount, lost, False, kind or "", case, awaits_case, dice)
    note = f"{signed(amount)} capped at {signed(capped)}" if capped < amount else case
    return Part(source, capped, note, True, kind or "", case, dice=dice)


def changes_in(modifiers: Iterable[Modifier], targets: Collection[str]) -> dict[str, int]:
    """Return the sum that the modifiers add to each of `targets`."""
    changes: dict[str, int] = {}
    for modifier in (m for m in modifiers if m.target in targets):
        changes[modifier.target] = changes.get(modifier.target, 0) + modifier.amount
    return changes
