"""Buy what SP can buy, one at a time or up to the next rise in a number. It sets no price."""

import json
import pkgutil
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from tableside.core import keyed
from tableside.core.character import derived
from tableside.core.refusal import Refusal, why_not
from tableside.core.words import folded

from . import gear, lessons, purchases, stats, tasks
from .character import STATS, Character, Outcome, Skill, Stat
from .formulas import FORMULAS


class Ware(NamedTuple):
    """Name a point of a stat or a resistance, or a level of a skill or an ability."""

    kind: Literal["point", "skill", "ability"]
    name: str


STRENGTH = Ware("point", "STR")
INTELLIGENCE = Ware("point", "INT")


class Step(NamedTuple):
    """Describe buying one ware until it makes a difference.

    That is one purchase, or as many as it takes to raise the derived number `of`, to carry the
    load, or to wield the item whose key is `of`.
    """

    ware: Ware
    until: Literal["bought", "raised", "unburdened", "wielded"] = "bought"
    of: str = ""


UNBURDEN = Step(STRENGTH, "unburdened")


class Bought(NamedTuple):
    """Hold a character, and the wares that were bought to get them there."""

    character: Character
    wares: tuple[Ware, ...] = ()

    def plus(self, ware: Ware, count: int = 1) -> "Bought":
        """Return this with more of one ware bought."""
        character = self.character
        for _ in range(count):
            character = buy(character, ware).character
        return Bought(character, self.wares + (ware,) * count)


def step_to_raise(key: str) -> Step:
    """Return the step that raises a derived number, such as "DODGE"."""
    return Step(Ware("point", FORMULAS[key].stat), "raised", key)


def buy(character: Character, ware: Ware) -> Outcome:
    """Buy one point or level at the table's price. A skill that is not yet known is learnt."""
    if ware.kind == "point":
        return purchases.buy(character, ware.name)
    price = character.house_rules.level_price
    if lesson := _known(character, ware):
        return lessons.improve(character, lesson, price)
    skill = Skill(name=ware.name, stat=stat_of_new_skill(character, ware.name))
    return lessons.learn(character, skill, price)


@derived
def take(character: Character, step: Step) -> Bought | None:
    """Buy a step and any INT that it needs first. Return None if it is refused or not needed."""
    bought = Bought(character)
    try:
        if step.ware.kind != "point":
            return _next_level(bought, step.ware)
        while points := _points_wanting(character, bought.character, step):
            bought = bought.plus(step.ware, points)
    except Refusal:
        return None
    return bought if bought.wares else None


def may_count(before: Character, bought: Bought, step: Step) -> bool:
    """Tell whether purchases could have made a step, and so moved the numbers that it serves."""
    if step.ware not in bought.wares:
        return False
    if step.until != "raised":
        return True
    return stats.number(bought.character, step.of).value != stats.number(before, step.of).value


def named(after: Character, wares: Iterable[Ware]) -> list[str]:
    """Name purchases as "+2 INT" and "Archery 4", given the character who has made them."""
    names = []
    for ware, count in Counter(wares).items():
        if lesson := _known(after, ware):
            names.append(f"{lesson.name} {lesson.level}")
        else:
            names.append(f"+{count} {ware.name}" + ("" if ware.name in STATS else " resistance"))
    return names


def stat_of_new_skill(character: Character, name: str) -> Stat:
    """Return the stat that the starter pack gives a skill, or else the one its weapon now uses."""
    if stat := _starter_skills().get(folded(name)):
        return stat
    weapons = (item.weapon for item in character.items if item.weapon)
    waiting = (weapon for weapon in weapons if folded(weapon.awaits) == folded(name))
    return tasks.usual_stat(character, next(waiting, character.unarmed))


@cache
def _starter_skills() -> dict[str, Stat]:
    written = json.loads(pkgutil.get_data("tableside.library", "lima.json") or "")
    entries = written["pack"]["entries"]
    return {folded(e["name"]): e["data"]["stat"] for e in entries if e["kind"] == "skill"}


def _known(character: Character, ware: Ware) -> lessons.Lesson | None:
    if ware.kind == "skill":
        return keyed.named(character.skills, ware.name)
    return keyed.named(character.powers, ware.name) if ware.kind == "ability" else None


def _next_level(bought: Bought, ware: Ware) -> Bought:
    lesson = _known(bought.character, ware)
    while (
        why_not(lessons.afford_level, bought.character, lesson, 0)
        if lesson
        else why_not(buy, bought.character, ware)
    ):
        bought = bought.plus(INTELLIGENCE)
    return bought.plus(ware)


def _points_wanting(start: Character, now: Character, step: Step) -> int:
    """Return how many points to buy before asking again, or 0 once the step is made."""
    if step.until == "unburdened":
        return int(gear.is_encumbered(now))
    if step.until == "wielded":
        return int(gear.is_too_heavy(now, keyed.find(now.items, int(step.of))))
    if step.until == "raised":
        has_risen = stats.number(now, step.of).value > stats.number(start, step.of).value
        return 0 if has_risen else purchases.points_to_threshold(now, step.of)
    # A penalty can swallow the first points of a resistance.
    return int(stats.score(now, step.ware.name).value == stats.score(start, step.ware.name).value)
