"""Offers what an attack may gain once it is rolled, on a sheet and at the table alike.

A case, such as a sneak attack or a smite, holds for the whole attack. A special attack's dice, such
as a rend's, join one hit at a time. No critical multiplies the dice of either.
"""

from dataclasses import replace

from tableside import dice
from tableside.core.combat import ExtraOnOffer
from tableside.core.explained import Part
from tableside.core.refusal import Refusal

from . import attacking
from .character import Character, Outcome
from .facts.damage_types import own_and_extra, written
from .facts.kept_attack import KeptAttack, KeptAttackRoll


def offered(character: Character) -> list[ExtraOnOffer]:
    """List what could change their last attack. Damage is on offer only if something hits."""
    if (attack := character.last_attack) is None:
        return []
    cases = [
        ExtraOnOffer(case, case, _dice_of(attack, case), holds)
        for case, holds in attack.cases.items()
        if attack.hits or holds or _is_to_hit(attack, case)
    ]
    specials = _specials(character) if attack.hits else {}
    return [*cases, *(_offer(attack, key, part) for key, part in specials.items())]


def switch(character: Character, key: str, roller: dice.Roller) -> Outcome:
    """Switch a case, or add a special's dice to one more hit. Once all have them, take them off."""
    attack = attacking.last_attack(character)
    if key in attack.cases:
        return attacking.switch_case(character, key, roller)
    part = _specials(character).get(key)
    if part is None or not attack.hits:
        raise Refusal("No hit is left to add that to.")
    swings = list(attack.swings)
    lacking = [i for i, swing in enumerate(swings) if swing.times and not _has(swing, part)]
    if lacking:
        first = swings[lacking[0]]
        swings[lacking[0]] = replace(first, damage_parts=(*first.damage_parts, part))
        told = f"{character.name} adds {part.label}."
    else:
        swings = [_without(swing, part) for swing in swings]
        told = f"{character.name} takes back {part.label}."
    return attacking.amend(Outcome(character, told), swings, roller, f"{character.name}’s")


def _specials(character: Character) -> dict[str, Part]:
    """Return the dice of each special attack that a hit may add, by its key."""
    added = (special for special in character.specials if not special.is_power)
    return {f"{s.name} {s.dice}": Part(s.name, 0, dice=s.dice) for s in added}


def _offer(attack: KeptAttack, key: str, part: Part) -> ExtraOnOffer:
    count = sum(_has(swing, part) for swing in attack.swings if swing.times)
    where = f" on {count} of {attack.hits}" if count and attack.hits > 1 else ""
    return ExtraOnOffer(key, part.label, _written(part.dice) + where, bool(count))


def _written(text: str) -> str:
    own, extra = own_and_extra(text)
    return written(own, 0, extra)


def _has(swing: KeptAttackRoll, part: Part) -> bool:
    return part in swing.damage_parts


def _without(swing: KeptAttackRoll, part: Part) -> KeptAttackRoll:
    return replace(swing, damage_parts=tuple(p for p in swing.damage_parts if p != part))


def _dice_of(attack: KeptAttack, case: str) -> str:
    parts = (part for swing in attack.swings for part in swing.damage_parts)
    return " + ".join(dict.fromkeys(part.dice for part in parts if part.case == case and part.dice))


def _is_to_hit(attack: KeptAttack, case: str) -> bool:
    return any(case in d20.cases for d20 in attack.d20s.values())
