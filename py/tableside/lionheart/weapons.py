"""Work out what each weapon adds to hit and to damage. All of it is a stand-in."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from tableside.core.character import derived
from tableside.core.damage import Critical
from tableside.core.explained import Explained, Part, total
from tableside.core.keyed import Reference
from tableside.core.modifiers import restacked
from tableside.core.refusal import Refusal
from tableside.core.words import listed

from . import scores
from .character import Character
from .facts import damage_types
from .facts.possessions import Item, Weapon
from .facts.terms import MOST_SWINGS, Aim, Grip, Reach, figure
from .sheet import defence, melee
from .stacking_rules import FOR_THE_REST
from .stand_ins import basics, common_arms, progress
from .targets import TARGETS

TWO_WEAPONS, TWO_WEAPONS_IF_LIGHT = -4, -2
_LONGEST_NAME = 80


class Attack(NamedTuple):
    """Describe a weapon as it is wielded now."""

    name: str
    reference: Reference
    reach: Reach
    bonus: Explained
    steps: tuple[int, ...]
    """What each swing of a full attack adds to `bonus`."""
    dice: str
    extra: str
    damage_bonus: Explained
    critical: Critical
    uses: str = ""
    grip: Grip = "one hand"
    aim: Aim = "ac"
    rider: str = ""
    routine: int = 0
    qualities: frozenset[str] = frozenset()

    @property
    def bonuses(self) -> tuple[int, ...]:
        """Return the bonus of each swing in a full attack, or none if it has no attack roll."""
        rolled = () if self.aim == "automatic" else self.steps
        return tuple(self.bonus.value + step for step in rolled)

    @property
    def all_extra(self) -> str:
        """Return the weapon's extra dice, and those of the modifiers that count."""
        added = (part.dice for part in self.damage_bonus.parts if part.counted)
        return "+".join(filter(None, [self.extra, *added]))

    @property
    def damage(self) -> str:
        """Return the damage of a hit, as a sheet writes it."""
        return damage_types.written(self.dice, self.damage_bonus.value, self.all_extra)

    @property
    def critical_damage(self) -> str:
        """Return the damage of a critical hit, as a sheet writes it."""
        times = self.critical.multiplier
        return damage_types.written(self.dice, self.damage_bonus.value, self.all_extra, times)

    @property
    def cases(self) -> list[str]:
        """Return the cases, such as "against giants", in which a modifier would count too."""
        parts = (*self.bonus.parts, *self.damage_bonus.parts)
        return list(dict.fromkeys(part.case for part in parts if part.case))

    def in_cases(self, cases: Collection[str]) -> "Attack":
        """Return this attack with the modifiers for these cases counted."""
        return self._replace(
            bonus=total(restacked(self.bonus.parts, FOR_THE_REST, cases)),
            damage_bonus=total(restacked(self.damage_bonus.parts, FOR_THE_REST, cases)),
        )


class Routine(NamedTuple):
    """Hold the attacks that make one full attack: a weapon alone, or a bite and two claws."""

    name: str
    reference: Reference
    attacks: tuple[Attack, ...]

    @classmethod
    def of(cls, attack: Attack) -> "Routine":
        """Return the routine of one weapon alone."""
        return cls(attack.name, attack.reference, (attack,))

    @property
    def cases(self) -> list[str]:
        """Return the cases that any of its attacks names."""
        return list(dict.fromkeys(case for attack in self.attacks for case in attack.cases))

    def in_cases(self, cases: Collection[str]) -> "Routine":
        """Return this routine with the modifiers for these cases counted."""
        return self._replace(attacks=tuple(attack.in_cases(cases) for attack in self.attacks))


@derived
def attacks(character: Character) -> tuple[Attack, ...]:
    """Return each weapon that is wielded, melee first."""
    if not character.finished:
        return ()
    if character.figures_in_use.attack:
        return (_from_paper(character),)
    found = [
        wielded(character, item.name, item.weapon, item.key)
        for item in character.items
        if item.weapon and item.in_force
    ]
    return tuple(sorted(found, key=lambda attack: attack.reach))


def _from_paper(character: Character) -> Attack:
    """Return the one attack that the GM has typed for a hero with no full sheet."""
    figures = character.figures_in_use
    first, *rest = figures.attack
    dice, flat, extra = damage_types.as_printed(figures.damage)
    weapon = Weapon(
        damage=dice,
        extra=extra,
        critical=figures.critical,
        swings=0 if rest else 1,
        further=tuple(bonus - first for bonus in rest),
    )
    now, usual = (wielded(c, "Attack", weapon) for c in (character, character.at_rest))
    return now._replace(
        bonus=total([*now.bonus.parts, *defence.to_match(first, usual.bonus)]),
        damage_bonus=total(
            [*now.damage_bonus.parts, *defence.to_match(flat or 0, usual.damage_bonus)]
        ),
    )


def find(character: Character, reference: str) -> Attack:
    """Return the attack with this reference, or refuse if its weapon is not wielded."""
    for attack in attacks(character):
        if attack.reference == reference:
            return attack
    raise Refusal("That weapon is no longer at hand.")


@derived
def routines(character: Character) -> tuple[Routine, ...]:
    """Return each full attack that can be made, melee first. Every attack is in one of them."""
    groups: dict[object, list[Attack]] = {}
    for attack in attacks(character):
        group = (attack.reach, attack.routine) if attack.routine else attack.reference
        groups.setdefault(group, []).append(attack)
    found = [*_paired(character), *(_together(character, group) for group in groups.values())]
    return tuple(found)


def _paired(character: Character) -> list[Routine]:
    """Return the routine of a weapon in each hand, for someone with the feat.

    The off hand takes one so marked, or a light one.
    """
    if not character.finished or character.figures_in_use.attack:
        return []
    if not scores.has_switch(character, "two weapons"):
        return []
    held = [
        (item, weapon)
        for item in character.items
        if (weapon := item.weapon) and item.in_force and weapon.reach == "melee"
        if weapon.grip in ("one hand", "off hand") and not (weapon.routine or weapon.swings)
        for _ in range(min(item.quantity, 2))
    ]
    held.sort(key=lambda one: (one[1].grip == "off hand", one[1].heft == "light"))
    if len(held) < 2:
        return []
    (item, weapon), (other, second) = held[0], held[-1]
    is_light = second.heft == "light"
    penalty = Part("Two weapons", TWO_WEAPONS_IF_LIGHT if is_light else TWO_WEAPONS)
    main = wielded(character, item.name, weapon, item.key)
    off = wielded(character, other.name, replace(second, grip="off hand"), other.key)
    pair = [a._replace(bonus=total([*a.bonus.parts, penalty])) for a in (main, off)]
    return [
        Routine(
            "Two weapons", Reference.to("pair", item.key), (pair[0], pair[1]._replace(steps=(0,)))
        )
    ]


def find_routine(character: Character, reference: str) -> Routine:
    """Return the routine with this reference.

    A weapon's own reference gives that weapon alone, even if it is part of a routine.
    """
    for routine in routines(character):
        if routine.reference == reference:
            return routine
    return Routine.of(find(character, reference))


def _together(character: Character, group: list[Attack]) -> Routine:
    if len(group) == 1:
        return Routine.of(group[0])
    # Haste adds to the whole routine once, on its best attack.
    hasted, best = _hasted(character), max(group, key=lambda attack: attack.bonuses[:1])
    swung = [
        a._replace(steps=a.steps[hasted:] or a.steps) if a.bonuses and a != best else a
        for a in group
    ]
    name = listed(dict.fromkeys(attack.name for attack in group))
    name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
    return Routine(name, Reference.to("routine", group[0].reference.key), tuple(swung))


def wielded(character: Character, name: str, weapon: Weapon, key: int = 0) -> Attack:
    """Return the attack that a weapon makes in this character's hands. `key` is its item's."""
    further = weapon.further or progress.further_attacks(progress.base_attack(character).value)
    own_steps = (0,) * (weapon.swings - 1) if weapon.swings else further
    own, extra = damage_types.own_and_extra(dice_for(character, weapon), weapon.extra)
    steps = (0,) if weapon.shoots_once else _steps(character, own_steps)
    return Attack(
        name,
        Reference.to("item", key),
        weapon.reach,
        attack_bonus(character, name, weapon, key),
        (0,) * max(1, weapon.swings) if weapon.aim == "automatic" else steps,
        own,
        extra,
        _damage_bonus(character, name, weapon, key),
        weapon.critical or Critical(),
        weapon.uses,
        weapon.grip,
        weapon.aim,
        weapon.rider,
        weapon.routine,
        weapon.qualities | damage_types.own_qualities(own),
    )


def dice_for(character: Character, weapon: Weapon) -> str:
    """Return a weapon's dice in the size that this character wields."""
    if weapon.for_medium and character.is_small:
        return basics.SMALL_DICE.get(weapon.damage, weapon.damage)
    return weapon.damage


def figures(character: Character, item: Item) -> str:
    """Return a weapon's or armour's own numbers, in this character's size."""
    return common_arms.figures(item, dice_for(character, item.weapon) if item.weapon else "")


def attack_bonus(character: Character, name: str, weapon: Weapon, key: int = 0) -> Explained:
    """Return what a weapon adds to hit in this character's hands."""
    ability = weapon.ability or ("Dex" if _goes_by_dex(character, weapon) else "Str")
    own = [
        defence.base_attack_part(character),
        scores.modifier_part(character, ability),
        *defence.size_parts(character),
        *melee.power_attack_penalty(character, weapon.reach),
        *progress.from_paper(character, figure("attack", key)),
    ]
    bonus = TARGETS.number(character, f"{weapon.reach} attacks", own, of=name, sort=weapon.sort)
    return _enhanced(bonus, weapon)


def _goes_by_dex(character: Character, weapon: Weapon) -> bool:
    if weapon.reach == "ranged":
        return True
    has_finesse = scores.has_switch(character, "finesse") and weapon.heft in ("light", "nimble")
    return has_finesse and scores.modifier(character, "Dex") > scores.modifier(character, "Str")


def _damage_bonus(character: Character, name: str, weapon: Weapon, key: int) -> Explained:
    own = []
    if weapon.damage_ability and weapon.grip != "none":
        ability = scores.modifier_part(character, weapon.damage_ability)
        amount = melee.by_grip(ability.amount, weapon.grip)
        if amount or weapon.grip != "bow":
            own.append(Part(ability.label, amount, weapon.grip if amount != ability.amount else ""))
    own += melee.power_attack_bonus(character, weapon.reach, weapon.grip)
    own += progress.from_paper(character, figure("damage", key))
    bonus = TARGETS.number(character, f"{weapon.reach} damage", own, of=name, sort=weapon.sort)
    return _enhanced(bonus, weapon)


def _steps(character: Character, further: tuple[int, ...]) -> tuple[int, ...]:
    return (0, *(0,) * _hasted(character), *further)[:MOST_SWINGS]


def _hasted(character: Character) -> int:
    return min(max(0, TARGETS.number(character, "extra attack").value), MOST_SWINGS - 1)


def _enhanced(number: Explained, weapon: Weapon) -> Explained:
    """Add a weapon's enhancement, which is its alone, even beside another of the same name."""
    if not weapon.enhancement:
        return number
    own = Part("Enhancement", weapon.enhancement, kind="enhancement")
    return total(restacked([own, *number.parts], FOR_THE_REST, ()))
