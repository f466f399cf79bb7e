"""A table at which someone attacks."""

from dataclasses import replace

from tableside.core.game import game_of
from tableside.lima.character import Item as LimaItem
from tableside.lima.character import Weapon as LimaWeapon
from tableside.table import attacks
from tableside.table.party import Party, Table
from tests.lionheart.beasts import BITE, CLAWS, beast
from tests.support import adventurer, faces, hero

SWORD = LimaItem(key=1, name="Sword", weapon=LimaWeapon(damage="1d8 + 3[fire]"))


def table(*others):
    """Ada has AC 11. Bo and Elk have +2 to everything, and stop 2 of each type."""
    people = [
        hero(id="a"),
        adventurer(id="b", items=(SWORD,)),
        adventurer(id="e", name="Elk", role="enemy", items=(SWORD,)),
        replace(beast(BITE, CLAWS), id="t", name="Troll", role="enemy"),
        *others,
    ]
    characters = {character.id: character for character in people}
    return Party(Table(seated=tuple(characters)), characters)


def attacked(party, by, at, *shown):
    attacker, dice = party.characters[by], faces(*shown)
    after = attacks.roll_attack(party, by, game_of(attacker).attacks(attacker)[0].key, at, dice)
    assert not dice.unused
    return after


def hurt(party, id):
    return party.characters[id].damage
