"""Reduce a hit by a save and by the target's protection. All of it is a stand-in."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from tableside.core import events
from tableside.core.character import derived
from tableside.core.combat import Call
from tableside.core.consequences import with_falls
from tableside.core.damage import Taking
from tableside.core.explained import Explained, Part, total
from tableside.core.hits import ReducedDamage, half_of, reduced
from tableside.core.limits import Between, positive
from tableside.core.modifiers import Modifier, Source, Supplied, stacked
from tableside.core.words import capital, listed

from .. import scores
from ..character import Character, Outcome
from ..facts.damage_types import ENERGIES, WEAPON, damage_type
from ..facts.nature import Protection
from ..facts.weapon_qualities import qualities_of, ways_past
from ..targets import TARGETS
from . import health, regrowth

STOPS_REGENERATION, TAKES_NONE, TAKES_ALL = "stops regeneration", "takes none", "takes all"
_TOO_SMALL_TO_HIT = ("Fine", "Diminutive")


@derived
def reduction(character: Character) -> Explained:
    """Return a character's damage reduction."""
    return TARGETS.number(character, "damage reduction", floor=0)


def passes_reduction(character: Character, amounts: Mapping[str, int]) -> bool:
    """Tell whether the weapon that dealt a hit is what the character's damage reduction names."""
    qualities = qualities_of(label for label, amount in amounts.items() if amount)
    return any(way <= qualities for way in ways_past(_bypassed_by(character)))


def _bypassed_by(character: Character) -> str:
    """Return what passes their best reduction. Nothing passes one from an effect or an item."""
    own = character.protection
    return own.bypassed_by if 0 < own.reduction == reduction(character).value else ""


@derived
def _reduction_once_passed(character: Character) -> int:
    """Return what an effect or an item still takes off a hit that passes their own reduction."""
    if not _bypassed_by(character):
        return 0
    without = replace(character, protection=replace(character.protection, reduction=0))
    return reduction(without).value


def resistance(character: Character, kind: str) -> Explained:
    """Return the resistance to a type of damage. One that names no type resists every energy."""
    given = [
        Supplied(source.name, found.kind, found.amount)
        for source, found in _resisting(character)
        if kind in _resisted_by(found)
    ]
    return stacked((), given, TARGETS.by_name["resistance"].stacking)


@derived
def resistances(character: Character) -> dict[str, int]:
    """Return the resistance to each type of damage that is resisted."""
    kinds = (kind for _, found in _resisting(character) for kind in _resisted_by(found))
    return {kind: resistance(character, kind).value for kind in dict.fromkeys(kinds)}


def _resisting(character: Character) -> list[tuple[Source, Modifier]]:
    supplied = ((s, m) for s in character.sources() if s.in_force for m in s.supplies)
    return [(s, m) for s, m in supplied if m.target == "resistance" and m.amount > 0]


def _resisted_by(modifier: Modifier) -> Sequence[str]:
    return [damage_type(modifier.only)] if modifier.only else ENERGIES


@derived
def immunities(character: Character) -> tuple[str, ...]:
    """Return the types of damage that do nothing, with weapons for a swarm of the tiniest."""
    own, race = character.protection, character.race
    is_elusive = own.swarm and race and race.size in _TOO_SMALL_TO_HIT
    kinds = [damage_type(kind) for kind in own.immunities]
    if is_elusive:
        kinds.append(WEAPON)
    return tuple(dict.fromkeys(kinds))


def evades(character: Character, save: str) -> bool:
    """Tell whether making this save for half leaves them with no damage at all."""
    can_evade = scores.has_switch(character, "evasion") and not character.helpless_from
    return save == "Reflex" and can_evade


def questions_for_gm(character: Character) -> list[Call]:
    """Return what only the GM can say of a hit on them."""
    found = []
    if character.protection.incorporeal:
        found.append(Call("Incorporeal: takes", {TAKES_NONE: "None", "": "Half", TAKES_ALL: "All"}))
    if stoppers := regrowth.left_to_the_gm(character):
        label = f"{capital(' or '.join(stoppers))}: stops regeneration"
        found.append(Call(label, {STOPS_REGENERATION: label}))
    return found


def damage_taken(
    character: Character,
    amounts: Mapping[str, int],
    *,
    halved: bool = False,
    bypassed: bool = False,
    area: bool = False,
    called: Collection[str] = (),
) -> ReducedDamage:
    """Reduce one hit.

    Parts of one type are added first, and each type stops at 0. A weapon's damage may say what the
    weapon is, as "magic slashing" does. `bypassed` passes damage reduction whatever it is, and
    `called` has the GM's answers to `questions_for_gm`.
    """
    dealt: dict[str, int] = {}
    for name, amount in amounts.items():
        Between(0, 1_000_000)("Damage", amount)
        dealt[damage_type(name)] = dealt.get(damage_type(name), 0) + amount
    resisted, steps = resistances(character), {}
    for kind, parts in _arriving(character.protection, dealt, halved, area, called).items():
        guards = {f"{capital(kind)} resistance": resisted.get(kind, 0)}
        if kind == WEAPON and (strength := reduction(character).value):
            if bypassed or passes_reduction(character, amounts):
                parts.append(Part("Damage reduction", -strength, "bypassed", counted=False))
                guards["Other damage reduction"] = _reduction_once_passed(character)
            else:
                guards["Damage reduction"] = strength
        if kind in immunities(character):
            guards = {"Immune": total(parts).value}
        steps[kind] = reduced(parts, guards)
    hardness = character.protection.hardness
    for kind, step in steps.items():
        if stopped := min(hardness, step.value):
            steps[kind], hardness = reduced(step.parts, {"Hardness": hardness}), hardness - stopped
    return ReducedDamage(sum(step.value for step in steps.values()), steps)


def _arriving(
    own: Protection, dealt: dict[str, int], halved: bool, area: bool, called: Collection[str]
) -> dict[str, list[Part]]:
    """Return what scales each type, before anything comes off it."""
    parts = {kind: [Part(capital(kind), amount)] for kind, amount in dealt.items()}

    def halve(label: str) -> None:
        for kind, half in half_of(dealt).items():
            parts[kind].append(Part(label, half - dealt[kind]))
            dealt[kind] = half

    if halved:
        halve("Saved for half")
    weak = [*map(damage_type, own.vulnerabilities)]
    for kind, amount in dealt.items():
        for label, holds in ("Vulnerable", kind in weak), ("Swarm in an area", own.swarm and area):
            if holds:
                parts[kind].append(Part(label, amount // 2))
                dealt[kind] += amount // 2
    if own.incorporeal and TAKES_NONE in called:
        for kind, amount in dealt.items():
            parts[kind].append(Part("Incorporeal", -amount))
    elif own.incorporeal and TAKES_ALL not in called:
        halve("Incorporeal")
    return parts


def stops_regeneration(
    character: Character, amounts: Mapping[str, int], called: Collection[str] = ()
) -> bool:
    """Tell whether a hit stops regeneration, by its type or by the GM's call."""
    if not character.protection.regeneration or TAKES_NONE in called:
        return False
    return STOPS_REGENERATION in called or regrowth.is_stopped_by(character, amounts)


def take_hit(
    character: Character,
    amounts: Mapping[str, int],
    *,
    halved: bool = False,
    bypassed: bool = False,
    area: bool = False,
    called: Collection[str] = (),
) -> Outcome:
    """Take what `damage_taken` leaves of a hit, which may also stop regeneration."""
    positive("Damage", sum(amounts.values()))
    hit = damage_taken(
        character, amounts, halved=halved, bypassed=bypassed, area=area, called=called
    )
    is_reduced = any(len(step.parts) > 1 for step in hit.steps.values())
    working = f"({'; '.join(map(str, hit.parts))}.)" if is_reduced else ""
    stops = stops_regeneration(character, amounts, called)
    stopped = regrowth.stop(character) if stops else Outcome(character)
    unhurt = Outcome(stopped.character, f"{character.name} takes no damage.")
    hurt = health.take_damage(stopped.character, hit.value) if hit.value else unhurt
    how = Taking(halved=halved, bypasses=bypassed, area=area, called=tuple(called))
    return hurt.also(working).after(stopped).with_events(events.WasHit((amounts, how)))


def set_protection(character: Character, protection: Protection) -> Outcome:
    """Replace a character's own damage reduction, resistances and the like."""
    TARGETS.refuse_strays(protection)
    after = health.settle(replace(character, protection=protection))
    words = ", ".join(protections(after)) or "no damage reduction or resistance"
    return with_falls(character, Outcome(after, f"{character.name} has {words}."))


def protections(character: Character) -> list[str]:
    """List protections as a sheet prints them, such as "DR 5/silver" and "immune to fire"."""
    own, strength = character.protection, reduction(character).value
    words = [f"DR {strength}/{_bypassed_by(character) or '—'}"] if strength else []
    words += [f"{kind} resistance {n}" for kind, n in resistances(character).items()]
    words += [
        f"immune to {'weapons' if kind == WEAPON else kind}" for kind in immunities(character)
    ]
    stoppers = f" ({' or '.join(own.stopped_by)})" if own.stopped_by else ""
    others = {
        f"immune to {listed(own.immune_to_ailments)} effects": own.immune_to_ailments,
        f"vulnerable to {listed(own.vulnerabilities)}": own.vulnerabilities,
        f"hardness {own.hardness}": own.hardness,
        f"SR {own.spell_resistance}": own.spell_resistance,
        f"fast healing {own.fast_healing}": own.fast_healing,
        f"regeneration {own.regeneration}{stoppers}": own.regeneration,
        "swarm": own.swarm,
        "incorporeal": own.incorporeal,
        "destroyed at 0 HP": own.lifeless,
    }
    return words + [text for text, holds in others.items() if holds]
