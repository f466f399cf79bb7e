"""A wizard at the end of a long campaign, whose share code is far past one QR code."""

import random
from dataclasses import replace

from tableside.lionheart import levels
from tableside.lionheart.edits import equipment
from tableside.lionheart.facts.possessions import Item
from tableside.lionheart.facts.spellbook import Spell
from tableside.lionheart.magic import spellcraft
from tableside.lionheart.stand_ins.basics import CLASSES
from tests.lionheart import typed_heroes
from tests.support import seeded


def archmage(words_a_spell=20):
    """Level 20, with 60 spells, 30 items and notes, in made-up words that pack as prose does."""
    chance = random.Random(20)
    language = [
        "".join(chance.choices("etaoinshrdlucmfw", k=chance.randint(2, 8))) for _ in range(600)
    ]

    def words(count):
        return " ".join(chance.choices(language, k=count))

    wizard = typed_heroes.heroes()[2]
    wizard = levels.level_up(wizard, CLASSES["Wizard"], seeded(20), 20 - wizard.level).character
    wizard = spellcraft.set_up(wizard, "prepared", "Int", (4,) * 9).character
    for n in range(len(wizard.spellbook.spells), 60):
        spell = Spell(
            name=words(2), level=n % 10, dice=f"{n % 20 + 1}d6", text=words(words_a_spell)
        )
        wizard = spellcraft.put(wizard, spell).character
    for _ in range(30):
        wizard = equipment.put(wizard, Item(name=words(2))).character
    return replace(wizard, id="archmage", notes=words(200))
