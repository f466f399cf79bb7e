"""Make a full caster of each game by the rules, as a player would."""

from dataclasses import replace
from functools import partial
from typing import Any

from tableside.core import trackers
from tableside.core.character import C
from tableside.core.entries import Tracker
from tableside.core.game import Kind
from tableside.dice import Given
from tableside.library import catalogue
from tableside.library.pack import Entry
from tableside.lima import character as lima
from tableside.lima import purchases, starting_points
from tableside.lionheart import creation, levels
from tableside.lionheart.character import ABILITIES, Character
from tableside.lionheart.classes import suggested
from tableside.lionheart.stand_ins.basics import RACES
from tableside.storage import packs


def _fetch(game: str, kind: Kind, name: str) -> tuple[Any, Entry]:
    pack = packs.starter(game, kind)
    entry = next(e for e in pack.entries if e.name == name)
    return packs.copied(pack, entry), entry


def _lionheart(kind: Kind, name: str) -> Any:
    return _fetch("lionheart", kind, name)[0]


def _taking(hero: C, *things: tuple[Kind, str]) -> C:
    for kind, name in things:
        taken = catalogue.take(hero, *_fetch(hero.game, kind, name))
        hero = taken.character
    return hero


def cleric(level: int) -> Character:
    """Make a cleric with every slot filled, an effect, a wand and a potion."""
    base = dict(zip(ABILITIES, (14, 12, 14, 12, 18, 13), strict=True))
    draft = Character(
        name="Odile Marsh",
        building=True,
        dice=(4, 2, 4, 2, 4, 3),
        base=base,
        race=RACES["Dwarf"],
        takes_start=True,
    )
    class_ = _lionheart("class", "Cleric")
    hero = suggested.finish(creation.choose_class(draft, class_).character, _lionheart).character
    if level > 1:
        hero = levels.level_up(hero, class_, Given([5] * level), level - 1).character
        while levels.pending_advances(hero):
            hero = levels.advance(hero, "Wis").character
        hero = suggested.feats(suggested.ranks(hero, _lionheart).character, _lionheart).character
        hero = suggested.spells(hero, "Cleric", _lionheart).character
    hero = _taking(
        hero, ("effect", "Bless"), ("item", "Wand of healing"), ("item", "Potion of haste")
    )
    return replace(hero, id="odile")


def fire_mage() -> lima.Character:
    """Make LiMa's starting caster, with a weapon, four spells, an effect and a tracker."""
    draft = purchases.begin("Corin Ashby", lima.HouseRules())
    hero = starting_points.begin_as(draft, "Caster", partial(_fetch, "lima")).character
    hero = _taking(purchases.finish(hero).character, ("effect", "Heartened"))
    return replace(
        trackers.put(hero, Tracker(name="Candles", maximum=12, left=9)).character, id="corin"
    )
