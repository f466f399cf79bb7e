"""Uses powers by the table's rule."""

from dataclasses import replace

from tableside.core.powers import Aim, Power
from tableside.table import powers
from tableside.table.casts import Target
from tableside.table.party import Party, Table
from tests.support import faces


def cast(party, by, key, at, *shown):
    """`at` has ids or targets. Every face must be used."""
    targets = [Target(id=one) if isinstance(one, str) else one for one in at]
    dice, power = faces(*shown), powers.find(party.characters[by], key)
    after = powers.use(party._replace(outcomes=()), power, targets, dice, by)
    assert not dice.unused
    return after


def alone(character, key, *shown, on_self=False):
    """The party of one that a sheet with no table is. Faces may be left over."""
    character = character if character.id else replace(character, id="a")
    party, power = Party(Table(), {character.id: character}), powers.find(character, key)
    targets = [Target(id=character.id)] if on_self or power.aim.reach == "user" else []
    return powers.use(party, power, targets, faces(*shown), character.id)


def used(character, key, *shown, on_self=False):
    (after,) = alone(character, key, *shown, on_self=on_self).characters.values()
    return after


def hit(party, ids, damage):
    return powers.use(
        party, Power(name="Hit", damage=damage), [Target(id=id) for id in ids], faces()
    )


def area(party, targets, damage, dc=None, shown=()):
    power = Power(name="Spell", aim=Aim(reach="several", test="half"), dc=dc, damage=damage)
    return powers.use(party, power, targets, faces(*shown))
