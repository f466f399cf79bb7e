"""Derive armour class, saves, combat manoeuvres and speed. All are stand-ins."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, cast

from tableside.core.character import derived
from tableside.core.explained import Explained, Part, total
from tableside.core.modifiers import Supplied, restacked, stacked

from .. import scores
from ..character import Character
from ..facts.terms import Ability, Save, Statistic
from ..stacking_rules import FOR_THE_REST, kind_named
from ..stand_ins import basics, progress
from ..targets import HASTED_SPEED, TARGETS
from . import melee

BASE = Part("Base", 10)
SAVE_ABILITIES: dict[Save, Ability] = {"Fortitude": "Con", "Reflex": "Dex", "Will": "Wis"}
NOT_AGAINST_TOUCH = ("armour", "shield", "natural", "natural enhancement")
HELPLESS_DEX, HELPLESS_AGAINST_MELEE = -5, -4
AGAINST_MELEE, AGAINST_RANGED = "against melee", "against ranged"

Defence = Literal["ac", "touch", "flat-footed"]


def size_parts(character: Character, sign: int = 1) -> list[Part]:
    """Return the part that size adds to AC and attacks, or with `sign` −1 to manoeuvres."""
    size = (character.race or basics.NO_RACE).size
    return [Part(size, sign * basics.SIZE_MODIFIERS[size])] if size != "Medium" else []


def base_attack_part(character: Character) -> Part:
    """Return base attack as a part of a total."""
    return Part("Base attack", progress.base_attack(character).value)


@derived
def armour_class(character: Character, which: Defence = "ac") -> Explained:
    """Return the ordinary, touch or flat-footed armour class."""
    dex = _dex_in_armour(character)
    if _is_flat_footed(character, which) and dex.amount > 0:
        dex = _left_out(dex, "flat-footed")
    own = [BASE, dex, *size_parts(character)]
    typed = progress.from_paper(character, typed_as(character, which))
    usual: Defence = "touch" if which == "touch" else "ac"
    if (given := character.figures_in_use.total(usual)) is not None:
        typed += to_match(given, armour_class(character.at_rest, usual))
    return total([*own, *_armour_modifiers(character, which), *typed])


def to_match(given: int, at_rest: Explained) -> list[Part]:
    """Return the part that makes a total what the GM copied from paper. Effects still move it."""
    gap = given - at_rest.value
    return [Part("To match their paper", gap)] if gap else []


@derived
def armour_class_against(character: Character, which: Defence, case: str) -> int:
    """Return an armour class when `case` holds, which is `AGAINST_MELEE` or `AGAINST_RANGED`."""
    usual = armour_class(character, which)
    if all(part.case != case for part in usual.parts):
        return usual.value
    rivals = [part for part in usual.parts if part.counted or part.case == case]
    return total(restacked(rivals, FOR_THE_REST, {case})).value


def typed_as(character: Character, which: Defence) -> Defence:
    """Return which typed total an armour class follows.

    Flat-footed follows AC until it has its own.
    """
    if which == "touch":
        return which
    own = _is_flat_footed(character, which) and "flat-footed" in character.paper
    return "flat-footed" if own else "ac"


def save(character: Character, name: Save) -> Explained:
    """Return the bonus on a Fortitude, Reflex or Will save."""
    own = [
        *progress.base_save(character, name).parts,
        _dex(character)
        if name == "Reflex"
        else scores.modifier_part(character, SAVE_ABILITIES[name]),
        *progress.from_paper(character, cast(Statistic, name.lower())),
    ]
    if (given := character.figures_in_use.total(name)) is not None:
        own += to_match(given, save(character.at_rest, name))
    return TARGETS.number(character, "saves", own, of=name)


def cmb(character: Character) -> Explained:
    """Return the bonus on combat manoeuvres."""
    own = [
        *_for_manoeuvres(character),
        *melee.power_attack_penalty(character, "melee"),
        *progress.from_paper(character, "cmb"),
    ]
    return TARGETS.number(character, "CMB", own)


def cmd(character: Character) -> Explained:
    """Return the defence against combat manoeuvres."""
    own = [
        BASE,
        *_for_manoeuvres(character),
        _dex(character),
        *(part for part in _armour_modifiers(character, "touch") if part.counted or part.case),
        *progress.from_paper(character, "cmd"),
    ]
    return TARGETS.number(character, "CMD", own)


def speed(character: Character) -> Explained:
    """Return the speed in feet, after armour, haste and anything that halves it."""
    race = character.race or basics.NO_RACE
    own = [Part(race.name, race.speed)]
    slowing = [name for name, armour in character.worn_armour() if armour.slows]
    if slowing and (lost := basics.speed_in_armour(race) - race.speed):
        own.append(Part(slowing[0], lost))
    own += progress.from_paper(character, "speed")
    feet = TARGETS.number(character, HASTED_SPEED, own, floor=0)
    if (over := feet.value - 2 * TARGETS.number(character, "speed", own, floor=0).value) > 0:
        feet = total([*feet.parts, Part("At most doubled", -over)])
    for cause in TARGETS.number(character, "half speed").parts:
        if cause.counted and cause.amount > 0:
            feet = total([*feet.parts, Part(cause.label, feet.value // 2 - feet.value, "halved")])
    return feet


def _for_manoeuvres(character: Character) -> list[Part]:
    strength = scores.modifier_part(character, "Str")
    return [base_attack_part(character), strength, *size_parts(character, -1)]


def _dex(character: Character) -> Part:
    if cause := character.helpless_from:
        return Part("Dexterity", HELPLESS_DEX, f"helpless: {cause}")
    return scores.modifier_part(character, "Dex")


def _dex_in_armour(character: Character) -> Part:
    dex = _dex(character)
    for name, armour in character.worn_armour():
        if armour.most_dex is not None and armour.most_dex < dex.amount:
            dex = Part(dex.label, armour.most_dex, f"the most that {name} allows")
    return dex


def _is_flat_footed(character: Character, which: Defence) -> bool:
    is_caught = scores.has_switch(character, "flat-footed") or bool(character.helpless_from)
    return which == "flat-footed" or is_caught


def _armour_modifiers(character: Character, which: Defence) -> Iterable[Part]:
    for part in TARGETS.number(character, "armour class").parts:
        kind = kind_named(part.kind)
        if which == "touch" and kind in NOT_AGAINST_TOUCH:
            yield _left_out(part, "a touch")
        elif kind == "dodge" and part.amount > 0 and _is_flat_footed(character, which):
            yield _left_out(part, "flat-footed")
        else:
            yield part
    if cause := character.helpless_from:
        exposed = Supplied(cause, "", HELPLESS_AGAINST_MELEE, AGAINST_MELEE)
        yield from stacked((), [exposed], FOR_THE_REST).parts


def _left_out(part: Part, why: str) -> Part:
    return replace(part, counted=False, note=f"not counted: {why}", case="")
