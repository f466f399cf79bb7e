"""What a character adds to a d20 for each thing they can try."""

from typing import NamedTuple

from tableside.core import keyed
from tableside.core.explained import Explained, Part, total
from tableside.core.words import number

from . import gear, stats
from .character import STAT_NAMES, Character, Skill, Stat


class Task(NamedTuple):
    name: str
    bonus: Explained
    skill: Skill | None = None  # what SP can boost
    dc: int | None = None
    pe: int = 0
    hampered: bool = False  # encumbered, so that no bonus counts
    source: str = ""


def stat_check(character: Character, stat: Stat) -> Task:
    return Task(STAT_NAMES[stat], total([_stat_bonus(character, stat)]))


def skill_check(character: Character, key: int, stat: Stat | None = None) -> Task:
    """A stand-in: skill level + the stat's skill bonus. `stat` swaps the stat for one roll."""
    skill = keyed.find(character.skills, key)
    return Task(skill.name, _skilled(character, skill, stat or skill.stat), skill)


def dodge(character: Character) -> Task:
    bonus = total([Part("Dodge", stats.number(character, "DODGE").value)])
    return _under_load(character, Task("Dodge", bonus))


def strike(character: Character, key: int, stat: Stat | None = None) -> Task:
    weapon, skill = gear.wield(character, key), _weapon_skill(character, key)
    usual: Stat = skill.stat if skill else "AGI" if weapon.shoots else "STR"
    name = f"Strike with {keyed.find(character.items, key).name}"
    bonus = _skilled(character, skill, stat or usual)
    return _under_load(character, Task(name, bonus, skill, source=f"item {key}"))


def parry(character: Character, key: int) -> Task:
    skill = _weapon_skill(character, key)
    name = f"Parry with {keyed.find(character.items, key).name}"
    return _under_load(character, Task(name, _skilled(character, skill, "AGI"), skill))


def cast(character: Character, key: int, stat: Stat | None = None) -> Task:
    """A spell or ability is a check of its skill, or of its own level if it has none."""
    power = keyed.find(character.powers, key)
    if power.skill:
        task = skill_check(character, power.skill, stat)
    else:
        swapped = [_stat_bonus(character, stat)] if stat else []
        task = Task("", total([Part(f"{power.name} level", power.level), *swapped]))
    bonus, source = task.bonus, f"power {key}"
    if power.dc is not None and (defense := easing(character, source)):
        bonus = bonus._replace(working=f"Cast DC {number(power.dc)} − magic defense {defense}")
    dc = eased(character, source, power.dc)
    return task._replace(name=power.name, bonus=bonus, dc=dc, pe=power.cost, source=source)


def easing(character: Character, source: str) -> int:
    """What comes off the DC of a roll: magic defense, if its source is a spell."""
    is_spell = any(source == f"power {p.key}" and p.kind == "spell" for p in character.powers)
    return stats.number(character, "MGD").value if is_spell else 0


def eased(character: Character, source: str, dc: int | None) -> int | None:
    return None if dc is None else dc - easing(character, source)


def _weapon_skill(character: Character, key: int) -> Skill | None:
    weapon = gear.wield(character, key)
    return keyed.find(character.skills, weapon.skill) if weapon.skill else None


def _stat_bonus(character: Character, stat: Stat) -> Part:
    return Part(f"{STAT_NAMES[stat]} bonus", stats.number(character, stats.SKILL_BONUS[stat]).value)


def _skilled(character: Character, skill: Skill | None, stat: Stat) -> Explained:
    levels = [Part(f"{skill.name} level", skill.level)] if skill else []
    return total([*levels, _stat_bonus(character, stat)])


def _under_load(character: Character, task: Task) -> Task:
    if not gear.is_encumbered(character):
        return task
    lost = Part("Encumbered", -max(0, task.bonus.value))
    return task._replace(bonus=total([*task.bonus.parts, lost]), hampered=True)
