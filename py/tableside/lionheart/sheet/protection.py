"""What gets through a save for half, damage reduction and resistances. All are stand-ins."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tableside.core.explained import Explained, Part
from tableside.core.hits import Hit, half_of, reduced
from tableside.core.limits import Between, positive
from tableside.core.modifiers import Modifier, Source, Supplied, stacked
from tableside.core.words import capital

from .. import health
from ..character import Character, Outcome
from ..facts.damage_types import ENERGIES, WEAPON, damage_type
from ..facts.nature import Protection
from ..targets import TARGETS


def reduction(character: Character) -> Explained:
    return TARGETS.number(character, "damage reduction", floor=0)


def resistance(character: Character, kind: str) -> Explained:
    """One that names no type resists every energy."""
    given = [
        Supplied(source.name, found.kind, found.amount)
        for source, found in _resisting(character)
        if kind in _resisted_by(found)
    ]
    return stacked((), given, TARGETS.by_name["resistance"].stacking)


def resistances(character: Character) -> dict[str, int]:
    kinds = (kind for _, found in _resisting(character) for kind in _resisted_by(found))
    return {kind: resistance(character, kind).value for kind in dict.fromkeys(kinds)}


def _resisting(character: Character) -> list[tuple[Source, Modifier]]:
    supplied = ((s, m) for s in character.sources() if s.in_force for m in s.supplies)
    return [(s, m) for s, m in supplied if m.target == "resistance" and m.amount > 0]


def _resisted_by(modifier: Modifier) -> Sequence[str]:
    return [damage_type(modifier.only)] if modifier.only else ENERGIES


def damage_taken(
    character: Character,
    amounts: Mapping[str, int],
    *,
    halved: bool = False,
    bypassed: bool = False,
) -> Hit:
    """Reduces one hit. Parts of one type are added first, and each type stops at 0."""
    dealt: dict[str, int] = {}
    for name, amount in amounts.items():
        Between(0, 1_000_000)("Damage", amount)
        dealt[damage_type(name)] = dealt.get(damage_type(name), 0) + amount
    resisted, halves, steps = resistances(character), half_of(dealt), {}
    for kind, amount in dealt.items():
        parts = [Part(capital(kind), amount)]
        if halved:
            parts.append(Part("Saved for half", halves[kind] - amount))
        guards = {f"{capital(kind)} resistance": resisted.get(kind, 0)}
        if kind == WEAPON and (strength := reduction(character).value):
            if bypassed:
                parts.append(Part("Damage reduction", -strength, "bypassed", counted=False))
            else:
                guards["Damage reduction"] = strength
        if kind in map(damage_type, character.protection.immunities):
            guards = {"Immune": sum(part.amount for part in parts)}
        steps[kind] = reduced(parts, guards)
    return Hit(sum(step.value for step in steps.values()), steps)


def take_hit(
    character: Character,
    amounts: Mapping[str, int],
    *,
    halved: bool = False,
    bypassed: bool = False,
) -> Outcome:
    positive("Damage", sum(amounts.values()))
    hit = damage_taken(character, amounts, halved=halved, bypassed=bypassed)
    is_reduced = any(len(step.parts) > 1 for step in hit.steps.values())
    working = f"({'; '.join(map(str, hit.parts))}.)" if is_reduced else ""
    unhurt = Outcome(character, f"{character.name} takes no damage.")
    hurt = health.take_damage(character, hit.value) if hit.value else unhurt
    return hurt.also(working)


def set_protection(character: Character, protection: Protection) -> Outcome:
    TARGETS.refuse_strays(protection)
    after = replace(character, protection=protection)
    words = ", ".join(protections(after)) or "no damage reduction or resistance"
    return Outcome(after, f"{character.name} has {words}.")


def protections(character: Character) -> list[str]:
    """As a sheet prints them: "DR 5/silver", "cold resistance 5" and "immune to fire"."""
    own, strength = character.protection, reduction(character).value
    bypass = own.bypassed_by if own.reduction == strength else ""
    words = [f"DR {strength}/{bypass or '—'}"] if strength else []
    words += [f"{kind} resistance {n}" for kind, n in resistances(character).items()]
    return words + [f"immune to {kind}" for kind in own.immunities]
