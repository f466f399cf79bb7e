import pytest

from tableside.lionheart.magic import starter_spells
from tableside.storage import packs


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("fireball", "Fireball"),
        ("Furnace burst", "Fireball"),
        ("MAGE  ARMOR", "Mage armour"),
        ("bull's strength", "Bull’s strength"),
        ("divine favor", "Divine favour"),
        ("eagle's splendor", "Eagle’s splendour"),
        ("stabilize", "Stabilise"),
        ("neutralize poison", "Neutralise poison"),
        ("summon nature's ally i", "Summon monster I"),
    ],
)
def test_a_spell_is_found_by_any_of_its_names(typed, known):
    assert starter_spells.find(typed).name == known


@pytest.mark.parametrize("typed", ["stinking cloud", "fire", "summon monster II", ""])
def test_no_other_name_finds_one(typed):
    assert starter_spells.find(typed) is None


def test_each_name_finds_the_spell_that_the_library_offers():
    for entry in packs.starter("lionheart", "spell").entries:
        for name in (entry.name, *entry.other_names):
            assert starter_spells.find(name) == packs.built(entry)
