"""Heroes whose classes know their rules."""

from dataclasses import replace

from tableside.lionheart import creation, levels
from tableside.lionheart.character import ABILITIES, Character, Race
from tableside.lionheart.classes import suggested
from tableside.storage import packs
from tests.support import faces


def library(kind, name):
    pack = packs.starter("lionheart", kind)
    return next((packs.copied(pack, e) for e in pack.entries if e.name == name), None)


def up(hero, name, count=1):
    return levels.level_up(hero, library("class", name), faces(*[4] * count), count).character


def classed(name, level=1, race=None, start=False, **scores):
    """With 10 in each score that is not given."""
    base = dict.fromkeys(ABILITIES, 10) | scores
    draft = Character(name="Ada", building=True, dice=(1,) * 6, base=base, takes_start=start)
    draft = creation.choose_class(
        replace(draft, race=race or Race("Plain")), library("class", name)
    )
    hero = replace(suggested.finish(draft.character, library).character, id="a")
    return up(hero, name, level - 1) if level > 1 else hero
