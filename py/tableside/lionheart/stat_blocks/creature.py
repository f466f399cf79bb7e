"""Make a character whose totals are those that were printed."""

from collections import Counter
from dataclasses import replace
from typing import cast

from tableside.core.game import Figures

from .. import creation, scores
from ..character import ABILITIES, Character, Check, Class, Race
from ..edits import paper
from ..facts.possessions import Feature, Item
from ..facts.terms import Grip, figure
from ..sheet import melee
from ..stand_ins import basics, weapon_names
from .printed import Printed, PrintedAttack

_NO_SCORE = 10  # its modifier is 0
_GRIPS: tuple[Grip, ...] = ("one hand", "two hands", "off hand", "none")


def build(printed: Printed, notes: str) -> Character:
    """Return an enemy with the printed figures, and these notes."""
    base = {ability: printed.scores.get(ability) or _NO_SCORE for ability in ABILITIES}
    hit_dice = Class("HD", printed.hit_die, 0, basics.usual_pace(printed.hit_die))
    bare = creation.typed_npc(printed.name, "enemy", base, hit_dice, printed.hit_dice, None)
    armour = Feature(key=1, name="Armour class", kind="trait", modifiers=tuple(printed.armour))
    creature = replace(
        bare.character,
        race=Race(printed.kind, size=printed.size, speed=printed.totals.get("speed", 30)),
        alignment=printed.alignment,
        features=(armour,) if printed.armour else (),
        protection=printed.protection,
        languages=printed.languages,
        notes=notes,
    )
    creature = paper.standing(creature, cast(Figures, printed.totals))
    return _with_weapons(_with_skills(creature, printed), printed)


def _with_skills(creature: Character, printed: Printed) -> Character:
    skills = dict(printed.skills)
    if printed.perception is not None:
        skills.setdefault("Perception", ("Wis", printed.perception))
    checks, totals = [], {}
    for key, (name, (ability, total)) in enumerate(skills.items(), 1):
        checks.append(Check(key=key, name=name, ability=ability))
        totals[figure("check", key)] = total
    return paper.standing(replace(creature, checks=tuple(checks)), totals)


def _with_weapons(creature: Character, printed: Printed) -> Character:
    shared = Counter((a.weapon.reach, a.weapon.routine) for a in printed.attacks)
    has_no_strength = printed.scores.get("Str", _NO_SCORE) is None
    is_nimbler = scores.modifier(creature, "Dex") > scores.modifier(creature, "Str")
    by_dex = has_no_strength or (printed.has_finesse and is_nimbler)
    items, totals = [], {}
    for key, attack in enumerate(printed.attacks, 1):
        weapon = weapon_names.as_named(attack.weapon, attack.name, of_a_creature=True)
        weapon = replace(
            weapon,
            grip="none" if has_no_strength else _grip(attack, scores.modifier(creature, "Str")),
            shoots_once=_is_a_crossbow(attack) and weapon.swings <= 1 and not weapon.further,
            ability="Dex" if by_dex and weapon.reach == "melee" else None,
            routine=weapon.routine if shared[weapon.reach, weapon.routine] > 1 else 0,
        )
        items.append(Item(key=key, name=attack.name, weapon=weapon))
        totals[figure("damage", key)] = attack.damage_bonus
        if weapon.aim != "automatic":
            totals[figure("attack", key)] = attack.bonus
    return paper.standing(replace(creature, items=tuple(items)), totals)


def _is_a_crossbow(attack: PrintedAttack) -> bool:
    return "crossbow" in attack.name.lower()


def _grip(attack: PrintedAttack, strength: int) -> Grip:
    """Return the share of Strength that best explains the printed damage, and so moves it later."""
    weapon = weapon_names.as_named(attack.weapon, attack.name, of_a_creature=True)
    if weapon.grip == "none" or not weapon.damage or _is_a_crossbow(attack):
        return "none"
    own = attack.damage_bonus - weapon.enhancement
    if not own and weapon.aim != "ac":
        return "none"
    return min(_GRIPS, key=lambda grip: abs(own - melee.by_grip(strength, grip)))
