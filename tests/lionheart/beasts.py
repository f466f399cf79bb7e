"""Creatures with several attacks."""

from dataclasses import replace

from tableside.core.damage import Critical
from tableside.lionheart.facts.possessions import Item, Weapon
from tests.lionheart.fighters import copied, holding


def natural(name, damage="1d6", **facts):
    return Item(name=name, weapon=Weapon(damage=damage, **{"swings": 1, "routine": 1} | facts))


BITE = natural("bite", "1d8", critical=Critical(19, 3), extra="1d6 cold")
CLAWS = natural("claws", swings=2, rider="grab")
SWARM = natural("swarm", "2d6", aim="automatic", grip="none")


def beast(*items):
    """+6 to hit and +2 to damage. A bite has +8."""
    made = holding(copied(("Fighter", 4), Str=14), *items)
    return replace(made, paper={f"attack {i.key}": 2 for i in made.items if i.name == BITE.name})
