"""Sample characters, made by the same rules as a player's."""

from dataclasses import replace

from tableside.core import effects
from tableside.core.character import Effect
from tableside.dice import Given

from . import creation, levels, training
from .character import ABILITIES, Alignment, Character, Check, Race
from .stand_ins import CLASSES, COMMON_CHECKS, RACES, versatile_race


def party() -> list[Character]:
    weapon = Check(name="Longsword", kind="attack", ability="Str", damage="1d8 + 4")
    maren = _hero(
        "Maren Ashdown", versatile_race("Human", "Str"), "Paladin", "good",
        faces=[6, 2, 4, 1, 2, 4], order=(0, 1, 2, 3, 4, 5), hit_dice=[7, 2, 6],
        ranks={"Fortitude": 4, "Reflex": 1, "Will": 4, "Diplomacy": 4, "Sense motive": 2},
        attack=weapon,
    )  # fmt: skip
    belt = Effect(name="Belt of the ox", kind="enhancement", changes={"Str": 2})
    pip = _hero(
        "Pip Thistlewick", RACES["Halfling"], "Rogue", "neutral",
        faces=[5, 1, 2, 3, 1, 2], order=(1, 0, 2, 3, 4, 5), hit_dice=[1, 5, 4],
        ranks={"Fortitude": 1, "Reflex": 4, "Will": 1, "Acrobatics": 4, "Bluff": 4, "Stealth": 4},
        attack=Check(name="Sling", kind="attack", ability="Dex", damage="1d4"),
    )  # fmt: skip
    ilvane = _hero(
        "Ilvane of the Reeds", RACES["Elf"], "Wizard", "good",
        faces=[8, 4, 5, 3, 2, 3], order=(4, 1, 2, 0, 3, 5), hit_dice=[4, 3, 2],
        ranks={"Fortitude": 1, "Reflex": 1, "Will": 4, "Knowledge": 4, "Spellcraft": 4},
        attack=Check(name="Frost ray", kind="attack", ability="Dex", damage="2d6[cold]"),
    )  # fmt: skip
    maren = replace(effects.put(maren, belt).character, gear="Longsword, shield, chain mail, rope")
    return [maren, pip, replace(ilvane, languages="Elven, Common, Draconic, Sylvan")]


def _hero(
    name: str,
    race: Race,
    class_name: str,
    alignment: Alignment,
    *,
    faces: list[int],
    order: tuple[int, ...],
    hit_dice: list[int],
    ranks: dict[str, int],
    attack: Check,
) -> Character:
    class_ = CLASSES[class_name]
    hero = Character(name=name, alignment=alignment, building=True)
    hero = creation.roll_dice(hero, Given(faces)).character
    for die, ability in zip(order, ABILITIES, strict=True):
        hero = creation.assign(hero, die, ability).character
    hero = creation.choose_race(hero, race).character
    hero = creation.finish(creation.choose_class(hero, class_).character).character
    hero = levels.level_up(hero, class_, Given(hit_dice), len(hit_dice)).character
    for check, count in ranks.items():
        hero = training.put_check(hero, COMMON_CHECKS[check], count).character
    return training.put_check(hero, attack, 3).character
