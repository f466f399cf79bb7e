"""Describe LiMa's things for the library."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from tableside.core import items, keyed
from tableside.core.damage import without_labels
from tableside.core.game import Kind

from . import gear, lessons, purchases, stats
from .character import STATS, Character, Item, Outcome, Power, Race, Skill

_MODEL = Character(name="Someone", role="ally", stats=dict.fromkeys(STATS, 10))


def model(kind: Kind | None, skill: str) -> Character:
    """Make someone who could take a thing of this kind."""
    if kind == "spell":
        skill = skill or "Magic"
    return replace(_MODEL, skills=(Skill(key=1, name=skill, stat="INT"),)) if skill else _MODEL


def add_thing(character: Character, thing: Any, skill: str) -> Outcome:
    """Give them any thing but an effect, by the rule that typing it would meet."""
    match thing:
        case Race():
            return purchases.choose_race(character, thing)
        case Item():
            return gear.put_item(character, gear.in_hands_of(character, thing, skill))
        case Power():
            thing = lessons.under_skill(character, thing, skill)
    return lessons.learn(character, thing, character.house_rules.level_price)


def skill_of(character: Character, thing: Any) -> str:
    """Name the skill with which they use a weapon, a spell or an ability."""
    if isinstance(thing, Item) and thing.weapon:
        return gear.skill_name(character, thing.weapon)
    skill = keyed.get(character.skills, getattr(thing, "skill", 0))
    return skill.name if skill else ""


def detach(thing: Any) -> Any:
    """Return a thing without what ties it to one sheet."""
    match thing:
        case Character():
            return replace(thing, ledger=())
        case Item():
            weapon = thing.weapon and replace(thing.weapon, skill=0)
            return replace(thing, quantity=thing.quantity or 1, carried=True, weapon=weapon)
        case Skill():
            return replace(thing, level=1)
        case Power():
            return replace(thing, level=1, skill=0)
    return thing


def describe(thing: Any) -> Iterable[str]:
    """List what the library says of a thing, beside its modifiers."""
    match thing:
        case Character():
            armour = gear.armour(thing).value
            return [
                f"{stats.number(thing, 'HP').value} HP",
                f"armour {armour}" if armour else "",
                ", ".join(
                    f"{i.name} {without_labels(i.weapon.damage)}" for i in thing.items if i.weapon
                ),
            ]
        case Item():
            return [
                f"{thing.weapon.kind}, {without_labels(thing.weapon.written_damage)}"
                if thing.weapon
                else "",
                f"armour {thing.armour}" if thing.armour else "",
                items.pounds(thing.weight),
            ]
        case Skill():
            return [thing.stat]
        case Power():
            return [
                f"{thing.cost} PE",
                "" if thing.dc is None else f"DC {thing.dc}",
                without_labels(thing.written_damage),
                thing.healing and f"heals {thing.healing}",
            ]
    return ()
