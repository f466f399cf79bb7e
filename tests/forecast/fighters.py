"""Combatants for forecasts."""

from dataclasses import replace

from tableside import lionheart
from tableside.core.entries import Tracker
from tableside.core.refusal import why_not
from tableside.lima.character import Item, Power, Weapon
from tableside.lionheart.classes import suggested
from tests.lionheart.classed import classed, library
from tests.support import adventurer, sample_party


def printed(name, figures, role="enemy"):
    return replace(
        lionheart.read_stat_block(f"{name} CR 1\nXP 400\n{figures}").character, role=role
    )


def duellist(role="enemy", hp=1, init=0, damage="1", more=""):
    """Hits half the time."""
    return printed(role, f"Init {init:+}\nAC 11\nhp {hp}{more}\nMelee jab +0 ({damage})", role)


def soldier(damage="1d8+6", hp=50):
    figures = f"AC 20\nhp {hp} (4d10)\nFort +5, Ref +2, Will +1\nMelee longsword +10 ({damage})"
    return printed("Soldier", figures, "player")


def started(name, level):
    scores = {"Str": 14, "Dex": 14, "Con": 14, "Int": 16, "Wis": 16, "Cha": 14}
    hero = replace(classed(name, level, start=True, **scores), name=name)
    is_done = not hero.spellbook.spells or why_not(suggested.spells, hero, name, library)
    return hero if is_done else suggested.spells(hero, name, library).character


def sample(name, **facts):
    return replace(next(c for c in sample_party() if c.id == name), **facts)


def swordsman(name="Bo", damage="1d8 + 3[fire]", **facts):
    sword = Item(key=1, name="Sword", weapon=Weapon(damage=damage))
    return adventurer(name=name, items=(sword,), **facts)


def archer(**facts):
    bow = Item(key=1, name="Bow", weapon=Weapon(damage="3d6", kind="bow", uses="Arrows"))
    arrows = Tracker(key=1, name="Arrows", maximum=3, left=3)
    return adventurer(name="Archer", items=(bow,), trackers=(arrows,), attacks=2, **facts)


def mage(**facts):
    bolt = Power(key=1, name="Bolt", damage="4d6[ice]", cost=200, dc=10)
    mend = Power(key=2, name="Mend", healing="3d6", cost=100, dc=6)
    return adventurer(name="Mage", powers=(bolt, mend), **facts)
