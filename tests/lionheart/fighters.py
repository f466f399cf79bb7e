"""The characters that the worked examples of the d20 sheet speak of."""

from dataclasses import replace

from tableside.core.modifiers import Modifier
from tableside.lionheart import creation
from tableside.lionheart.character import ABILITIES, Character
from tableside.lionheart.edits import equipment, paper
from tableside.lionheart.facts.possessions import Item
from tableside.lionheart.sheet import common_effects
from tableside.lionheart.stand_ins import common_arms
from tableside.lionheart.stand_ins.basics import CLASSES


def copied(*career, race=None, **scores):
    """A hero from paper with 20 LP, and 10 in each score that is not given."""
    classes = [
        (CLASSES.get(name, name) if isinstance(name, str) else name, n) for name, n in career
    ]
    blank = Character(name="Ada", race=race, building=True)
    base = dict.fromkeys(ABILITIES, 10) | scores
    typed = creation.from_paper(blank, base=base, classes=classes, hp=None, lp=20).character
    return paper.finish(typed).character


def weapon(name, **changes):
    item = common_arms.WEAPONS[name]
    return replace(item, weapon=replace(item.weapon, **changes))


def holding(character, *items):
    for item in items:
        character = equipment.put(character, item).character
    return character


def under(character, *names):
    for name in names:
        character = common_effects.start(character, name).character
    return character


def barbarian(**axe):
    return holding(
        copied(("Barbarian", 7), Str=19, Dex=14, Con=16, Wis=12),
        weapon("Greataxe", enhancement=1, **axe),
        common_arms.ARMOUR["Breastplate"],
        Item(name="Ring", modifiers=(Modifier("armour class", 1, "deflection"),)),
    )
