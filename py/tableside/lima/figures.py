"""List the numbers that one hero uses, each with the purchases that can raise it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from tableside.core import keyed
from tableside.core.character import derived
from tableside.core.explained import total
from tableside.core.keyed import Reference
from tableside.core.results import chance_to_meet
from tableside.core.words import folded, number, signed

from . import gear, rolls, stats, tasks, wares
from .character import Character, Item, Power, Skill, Stat, Weapon
from .damage import RESISTANCES
from .formulas import FORMULAS
from .wares import UNBURDEN, Step, Ware, step_to_raise

Group = Literal["attacks", "defenses", "magic", "skills", "lesser"]
"""A lesser figure gets no upgrade of its own, and is only reported when it moves."""

_CERTAIN = 100
_SHOWN_ELSEWHERE = ("HP", "PE", "DEF", "MGD", "DODGE")


@dataclass(frozen=True, eq=False)
class Figure:
    """Describe a number on the sheet. `read` gives None to strike with a weapon too heavy."""

    key: str
    name: str
    group: Group
    read: Callable[[Character], int | None]
    steps: tuple[Step, ...]
    write: Callable[[int], str] = signed
    note: str = ""  # what the number is, where its name does not say
    limit: Callable[[Character, int | None], str] | None = None

    @property
    def label(self) -> str:
        """Return the name, followed by any note."""
        return f"{self.name} {self.note}".strip()

    def shown(self, character: Character) -> str:
        """Return this number as a character's sheet writes it."""
        value = value_of(character, self)
        return "too heavy" if value is None else self.write(value)

    def why_stuck(self, character: Character) -> str:
        """Return why no purchase can raise it, or "" if one may."""
        return self.limit(character, value_of(character, self)) if self.limit else ""

    def next_steps(self, character: Character) -> tuple[Step, ...]:
        """Return the steps worth trying. While weight holds a figure down, only Strength is."""
        if (value := value_of(character, self)) is None:
            return tuple(step for step in self.steps if step.until == "wielded")
        if value >= 0 and UNBURDEN in self.steps and gear.is_encumbered(character):
            return (UNBURDEN,)
        return self.steps


@derived
def value_of(character: Character, figure: Figure) -> int | None:
    """Return a character's value for a figure, or None if its weapon is too heavy."""
    return figure.read(character)


@derived
def of(hero: Character) -> Mapping[str, Figure]:
    """Return a hero's figures by key, each under a name of its own."""
    found: dict[str, Figure] = {}
    uses: dict[str, int] = {}
    for figure in _every(hero):
        uses[figure.name] = count = uses.get(figure.name, 0) + 1
        found[figure.key] = replace(figure, name=f"{figure.name} {count}") if count > 1 else figure
    return found


def _every(hero: Character) -> Iterator[Figure]:
    held = [item for item in hero.items if item.weapon and item.in_force]
    usable = [item for item in held if not gear.is_too_heavy(hero, item)]
    for item in held:
        yield from _weapon(hero, item)
    if hero.unarmed.skill or not usable:
        yield from _fists(hero)
    yield _derived("HP", "HP", "defenses")
    dodging = (step_to_raise("DODGE"), *_load(hero))
    yield Figure("dodge", "Dodge", "defenses", lambda c: tasks.dodge(c).bonus.value, dodging)
    yield from (_derived(key, FORMULAS[key].name, "defenses") for key in ("DEF", "MGD"))
    yield from _parries(hero, usable)
    yield from (_resistance(kind) for kind in RESISTANCES if stats.score(hero, kind).value)
    yield _derived("PE", "PE", "magic")
    yield from (_power(hero, power) for power in hero.powers)
    # A skill that serves a weapon or a spell is already on offer there.
    serving = {item.weapon.skill for item in usable if item.weapon} | {hero.unarmed.skill}
    serving |= {power.skill for power in hero.powers}
    yield from (_skill(s, "lesser" if s.key in serving else "skills") for s in hero.skills)
    for key, formula in FORMULAS.items():
        if key not in _SHOWN_ELSEWHERE:
            yield _derived(key, formula.name, "lesser")


def _derived(key: str, name: str, group: Group) -> Figure:
    steps = (step_to_raise(key), UNBURDEN) if key in ("SPD", "RUN") else (step_to_raise(key),)
    return Figure(key, name, group, lambda c: gear.under_load(c, key).value, steps, number)


def _resistance(kind: str) -> Figure:
    name, steps = f"{kind.capitalize()} resistance", (Step(Ware("point", kind)),)
    return Figure(kind, name, "defenses", lambda c: stats.score(c, kind).value, steps, number)


def _weapon(hero: Character, item: Item) -> Iterator[Figure]:
    assert item.weapon

    def strike(character: Character) -> int | None:
        if gear.is_too_heavy(character, item):
            return None
        return tasks.strike(character, item.key).bonus.value

    source, steps = Reference.to("item", item.key), _to_strike(hero, item.weapon)
    if is_too_heavy := gear.is_too_heavy(hero, item):
        steps += (Step(wares.STRENGTH, "wielded", str(item.key)),)
    yield Figure(f"strike {item.key}", item.name, "attacks", strike, steps, note="to hit")
    if not is_too_heavy:
        yield _damage(source, item.name, item.weapon)


def _fists(hero: Character) -> Iterator[Figure]:
    def strike(character: Character) -> int:
        return tasks.unarmed(character).bonus.value

    steps = _to_strike(hero, hero.unarmed)
    yield Figure("unarmed", gear.UNARMED, "attacks", strike, steps, note="to hit")
    yield _damage(gear.UNARMED, gear.UNARMED, hero.unarmed)


def _damage(source: str, name: str, weapon: Weapon) -> Figure:
    def bonus(character: Character) -> int:
        return total(rolls.damage_of(character, source)[2]).value

    def limit(character: Character, value: int | None) -> str:
        is_capped = (
            weapon.shoots and gear.damage_bonus(character, weapon).amount == weapon.built_for
        )
        return f"Built for no more than +{weapon.built_for}" if is_capped else ""

    steps = (step_to_raise(gear.damage_number(weapon)),)
    return Figure(f"damage {source}", f"{name} damage", "attacks", bonus, steps, limit=limit)


def _parries(hero: Character, usable: list[Item]) -> Iterator[Figure]:
    """Yield one parry for each skill, since weapons that share a skill parry alike."""
    first_with: dict[tuple[Step, ...], Item] = {}
    for item in usable:
        assert item.weapon
        first_with.setdefault(_to_train(hero, item.weapon), item)
    for training, item in first_with.items():
        name = f"Parry with {item.name}" if len(first_with) > 1 else "Parry"
        yield _parry(item.key, name, (*training, _to_add(tasks.PARRY_STAT), *_load(hero)))


def _parry(key: int, name: str, steps: tuple[Step, ...]) -> Figure:
    return Figure(
        f"parry {key}", name, "defenses", lambda c: tasks.parry(c, key).bonus.value, steps
    )


def _power(hero: Character, power: Power) -> Figure:
    """Return the chance of a spell or an ability, or its bonus if it has no DC."""

    def read(character: Character) -> int:
        task = tasks.cast(character, power.key)
        if task.dc is None:
            return task.bonus.value
        return int(_CERTAIN * chance_to_meet(task.bonus.value, task.dc, decisive=False))

    def limit(character: Character, chance: int | None) -> str:
        return "It cannot fail" if chance == _CERTAIN else ""

    skill = keyed.get(hero.skills, power.skill)
    steps = _to_master(skill) if skill else (Step(Ware("ability", power.name)),)
    key = Reference.to("power", power.key)
    if power.dc is None:
        return Figure(key, power.name, "magic", read, steps)
    steps += (step_to_raise("MGD"),) if power.kind == "spell" else ()
    return Figure(key, power.name, "magic", read, steps, "{}%".format, limit=limit)


def _skill(skill: Skill, group: Group) -> Figure:
    def bonus(character: Character) -> int:
        return tasks.skill_check(character, skill.key).bonus.value

    return Figure(Reference.to("skill", skill.key), skill.name, group, bonus, _to_master(skill))


def _to_strike(hero: Character, weapon: Weapon) -> tuple[Step, ...]:
    used = [tasks.usual_stat(hero, weapon)]
    if weapon.awaits:  # learning its skill may change the stat
        used.append(wares.stat_of_new_skill(hero, weapon.awaits))
    return (*_to_train(hero, weapon), *map(_to_add, dict.fromkeys(used)), *_load(hero))


def _to_train(hero: Character, weapon: Weapon) -> tuple[Step, ...]:
    name = gear.skill_name(hero, weapon)
    return (Step(Ware("skill", _awaited(hero).get(folded(name), name))),) if name else ()


def _to_master(skill: Skill) -> tuple[Step, ...]:
    return Step(Ware("skill", skill.name)), _to_add(skill.stat)


def _to_add(stat: Stat) -> Step:
    return step_to_raise(stats.SKILL_BONUS[stat])


def _load(hero: Character) -> tuple[Step, ...]:
    return (UNBURDEN,) if gear.is_encumbered(hero) else ()


@derived
def _awaited(hero: Character) -> dict[str, str]:
    """Return one spelling for each skill that weapons await, so that it is one ware."""
    weapons = [hero.unarmed, *(item.weapon for item in hero.items if item.weapon)]
    return {folded(weapon.awaits): weapon.awaits for weapon in weapons}
