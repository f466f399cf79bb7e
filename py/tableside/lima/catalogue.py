"""LiMa's things in the library."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from tableside.core import items, keyed
from tableside.core.character import Effect
from tableside.core.damage import without_labels
from tableside.library.catalogue import Catalogue
from tableside.library.pack import Entry, Kind

from . import gear, lessons, purchases, stats
from .character import STATS, Character, Item, Outcome, Power, Race, Skill

_KINDS: Mapping[Kind, type[Any]] = {
    "creature": Character,
    "race": Race,
    "effect": Effect,
    "item": Item,
    "skill": Skill,
    "spell": Power,
    "ability": Power,
}
_MODEL = Character(name="Someone", role="ally", stats=dict.fromkeys(STATS, 10))


class _LiMa(Catalogue[Character]):
    kinds = _KINDS

    def model(self, entry: Entry | None = None) -> Character:
        if entry is None:
            return _MODEL
        skill = entry.under or "Magic" * (entry.kind == "spell")
        skills = (Skill(key=1, name=skill, stat="INT"),) if skill else ()
        return self.equipped(replace(_MODEL, skills=skills), entry)

    def add(self, character: Character, thing: Any, entry: Entry) -> Outcome:
        match thing:
            case Race():
                return purchases.choose_race(character, thing)
            case Item():
                return gear.put_item(character, gear.in_hands_of(character, thing, entry.under))
            case Power():
                thing = lessons.placed(character, thing, entry.under)
        return lessons.learn(character, thing, character.house_rules.level_price)

    def skill_of(self, character: Character, thing: Any) -> str:
        if isinstance(thing, Item) and thing.weapon:
            return gear.skill_name(character, thing.weapon)
        skill = keyed.get(character.skills, getattr(thing, "skill", 0))
        return skill.name if skill else ""

    def loose(self, thing: Any) -> Any:
        match thing := super().loose(thing):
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

    def facts(self, thing: Any) -> Iterable[str]:
        match thing:
            case Character():
                armour = gear.armour(thing).value
                return [
                    f"{stats.number(thing, 'HP').value} HP",
                    f"armour {armour}" if armour else "",
                    ", ".join(f"{i.name} {i.weapon.damage}" for i in thing.items if i.weapon),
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


CATALOGUE = _LiMa()
