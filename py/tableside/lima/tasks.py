"""Work out what a character adds to a d20 for each thing they can try."""

from collections.abc import Iterable
from typing import NamedTuple

from tableside.core import keyed
from tableside.core.explained import Explained, Part, total
from tableside.core.keyed import Reference
from tableside.core.results import INITIATIVE, Attempt
from tableside.core.words import number

from . import gear, stats
from .character import STAT_NAMES, Character, Power, Skill, Stat, Weapon
from .targets import TARGETS

PARRY_STAT: Stat = "AGI"


class _Task(NamedTuple):
    name: str
    bonus: Explained
    skill: Skill | None = None  # what SP can boost
    dc: int | None = None
    pe: int = 0
    hampered: bool = False  # encumbered, so that no bonus counts
    source: str = ""  # a Reference to the weapon or spell
    uses: str = ""  # a tracker
    is_initiative: bool = False
    is_action: bool = False  # a strike, a cast or a parry, which a condition can stop
    is_strike: bool = False


class Task(_Task, Attempt):
    """Describe a check, a dodge, a strike, a parry or a cast."""


def stat_check(character: Character, stat: Stat) -> Task:
    """Return the task of rolling a stat's skill bonus alone."""
    return Task(
        STAT_NAMES[stat], TARGETS.number(character, "rolls", [_stat_bonus(character, stat)])
    )


def initiative(character: Character) -> Task:
    """Return the task of rolling initiative. Its Agility skill bonus is a stand-in."""
    bonus = TARGETS.number(character, "initiative", [_stat_bonus(character, "AGI")])
    return Task(INITIATIVE, bonus, is_initiative=True)


def skill_check(character: Character, key: int, stat: Stat | None = None) -> Task:
    """Return the task of rolling a skill.

    As a stand-in, it adds the skill's level and its stat's skill bonus. `stat` swaps the stat for
    one roll.
    """
    skill = keyed.find(character.skills, key)
    own = _skilled(character, skill, stat or skill.stat)
    return Task(skill.name, TARGETS.number(character, "skills", own, of=skill.name), skill)


def dodge(character: Character) -> Task:
    """Return the task of dodging, with the load counted."""
    own = [Part("Dodge", stats.number(character, "DODGE").value)]
    return _under_load(character, Task("Dodge", TARGETS.number(character, "rolls", own)))


def strike(character: Character, key: int, stat: Stat | None = None) -> Task:
    """Return the task of striking with the item that has this key."""
    weapon, name = gear.wield(character, key), keyed.find(character.items, key).name
    task = _strike(character, weapon, name, stat)
    return task._replace(name=f"Strike with {name}", source=Reference.to("item", key))


def unarmed(character: Character, stat: Stat | None = None) -> Task:
    """Return the task of striking with no weapon."""
    task = _strike(character, character.unarmed, gear.UNARMED, stat)
    return task._replace(name="Unarmed strike", source=gear.UNARMED)


def usual_stat(character: Character, weapon: Weapon) -> Stat:
    """Return the stat that a weapon strikes with, unless one roll swaps it."""
    skill = keyed.get(character.skills, weapon.skill)
    return skill.stat if skill else "AGI" if weapon.shoots else "STR"


def _strike(character: Character, weapon: Weapon, name: str, stat: Stat | None) -> Task:
    skill = keyed.get(character.skills, weapon.skill)
    own = _skilled(character, skill, stat or usual_stat(character, weapon))
    bonus = TARGETS.number(character, "strikes", own, of=name)
    task = Task(name, bonus, skill, uses=weapon.uses, is_action=True, is_strike=True)
    return _under_load(character, task)


def parry(character: Character, key: int) -> Task:
    """Return the task of parrying with the item that has this key."""
    skill = keyed.get(character.skills, gear.wield(character, key).skill)
    bonus = TARGETS.number(character, "parries", _skilled(character, skill, PARRY_STAT))
    name = f"Parry with {keyed.find(character.items, key).name}"
    return _under_load(character, Task(name, bonus, skill, is_action=True))


def cast(character: Character, key: int, stat: Stat | None = None) -> Task:
    """Return the task of using a power: a check of its skill, or else of its own level."""
    power, source = keyed.find(character.powers, key), Reference.to("power", key)
    if skill := keyed.get(character.skills, power.skill):
        own = _skilled(character, skill, stat or skill.stat)
    else:
        swapped = [_stat_bonus(character, stat)] if stat else []
        own = [Part(f"{power.name} level", power.level), *swapped]
    bonus = TARGETS.number(character, "casting", own, of=power.name)
    if power.dc is not None and (defense := dc_reduction(character, source)):
        bonus = bonus._replace(working=f"Cast DC {number(power.dc)} − magic defense {defense}")
    dc = reduced_dc(character, source, power.dc)
    return Task(
        power.name, bonus, skill, dc, power.cost, source=source, uses=power.uses, is_action=True
    )


def power_of(character: Character, source: str) -> Power | None:
    """Return the spell or ability that `source` refers to, if it refers to one."""
    rolled = Reference(source)
    return keyed.get(character.powers, rolled.key) if rolled.kind == "power" else None


def dc_reduction(character: Character, source: str) -> int:
    """Return what comes off the DC of a roll: magic defense, if its source is a spell."""
    power = power_of(character, source)
    return stats.number(character, "MGD").value if power and power.kind == "spell" else 0


def reduced_dc(character: Character, source: str, dc: int | None) -> int | None:
    """Return a DC less the magic defense that comes off it, if `source` is a spell."""
    return None if dc is None else dc - dc_reduction(character, source)


def _stat_bonus(character: Character, stat: Stat) -> Part:
    return Part(f"{STAT_NAMES[stat]} bonus", stats.number(character, stats.SKILL_BONUS[stat]).value)


def _skilled(character: Character, skill: Skill | None, stat: Stat) -> Iterable[Part]:
    levels = [Part(f"{skill.name} level", skill.level)] if skill else []
    return [*levels, _stat_bonus(character, stat)]


def _under_load(character: Character, task: Task) -> Task:
    if not gear.is_encumbered(character):
        return task
    parts = [part for part in task.bonus.parts if not (part.case and part.amount > 0)]
    lost = Part("Encumbered", -max(0, task.bonus.value))
    return task._replace(bonus=total([*parts, lost]), hampered=True)
