"""Four heroes with hand-typed gear and spells, whose figures no change to a starter pack moves."""

from dataclasses import replace

from tableside.core import effects, trackers
from tableside.core.entries import Effect, Tracker
from tableside.core.modifiers import Modifier
from tableside.dice import Given
from tableside.lionheart import creation, levels
from tableside.lionheart.character import ABILITIES, Alignment, Character, Race
from tableside.lionheart.edits import equipment, features, skill_list
from tableside.lionheart.facts.possessions import Feature, Item, Weapon
from tableside.lionheart.facts.spellbook import Spell
from tableside.lionheart.magic import spellcraft
from tableside.lionheart.sheet import common_effects
from tableside.lionheart.stand_ins import common_arms
from tableside.lionheart.stand_ins.basics import CLASSES, RACES, SKILLS, versatile_race

_BELT = Effect(name="Belt of the ox", modifiers=(Modifier("Str", 2, "enhancement"),))
_LANGUAGES = "Elven, Common, Draconic, Sylvan"


def heroes() -> list[Character]:
    """Return a paladin, a rogue, a wizard and a barbarian, with their gear and spells."""
    maren = _trained(_maren(), {"Diplomacy": 4, "Sense motive": 4})
    maren = _holding(effects.put(maren, _BELT).character, "Longsword", "Chain mail", "Heavy shield")
    skills = ("Acrobatics", "Bluff", "Climb", "Diplomacy", "Heal", "Knowledge", "Perception")
    pip = _trained(_pip(), dict.fromkeys((*skills, "Sense motive", "Stealth"), 4))
    pip = replace(_holding(pip, "Short sword", "Sling", "Leather"), coins={"gp": 87, "sp": 14})
    return [replace(maren, gear="Rope, a lantern"), pip, _wizard(), _barbarian()]


def _maren() -> Character:
    return _hero(
        "Maren Ashdown", versatile_race("Human", "Str"), "Paladin", "good",
        faces=[6, 2, 4, 1, 2, 4], order=(0, 1, 2, 3, 4, 5), hit_dice=[7, 2, 6],
    )  # fmt: skip


def _pip() -> Character:
    return _hero(
        "Pip Thistlewick", RACES["Halfling"], "Rogue", "neutral",
        faces=[5, 1, 2, 3, 1, 2], order=(1, 0, 2, 3, 4, 5), hit_dice=[1, 5, 4],
    )  # fmt: skip


def _ilvane() -> Character:
    return _hero(
        "Ilvane of the Reeds", RACES["Elf"], "Wizard", "good",
        faces=[8, 4, 5, 3, 2, 3], order=(4, 1, 2, 0, 3, 5), hit_dice=[4, 3, 2],
    )  # fmt: skip


def _wizard() -> Character:
    skills = ("Heal", "Knowledge", "Perception", "Sense motive", "Spellcraft", "Survival")
    ilvane = _trained(_ilvane(), dict.fromkeys(skills, 4))
    ray = Item(name="Frost ray", weapon=Weapon(damage="2d6 cold", reach="ranged", grip="none"))
    ilvane = equipment.put(_holding(ilvane, "Quarterstaff"), ray).character
    ilvane = trackers.put(ilvane, Tracker(name="Wand charges", maximum=50, left=23)).character
    ilvane = spellcraft.set_up(ilvane, "prepared", "Int", (4, 3)).character
    for spell in (
        Spell(name="Reed light", level=0, text="A held thing glows like a torch for an hour."),
        Spell(name="Mage armour", effect=common_effects.EFFECTS["Mage armour"], prepared=1),
        Spell(
            name="Fan of embers", dice="4d4 fire", has_save=True, prepared=3,
            text="Everything within three paces in front. Reflex for half.",
        ),
        Spell(name="Wand of darts", dice="2d4 + 2", uses="Wand charges", text="They never miss."),
        Spell(
            name="Marsh lightning", level=2, dice="4d6 electricity", has_save=True, prepared=2,
            text="One creature in sight. Reflex for half.",
        ),
        Spell(
            name="Heron’s grace", level=2, prepared=1,
            effect=common_effects.EFFECTS["Enhanced Dexterity"],
        ),
    ):  # fmt: skip
        ilvane = spellcraft.put(ilvane, spell).character
    return replace(ilvane, languages=_LANGUAGES)


def _barbarian() -> Character:
    hero = _hero(
        "Korrag Stonejaw", versatile_race("Half-orc", "Str"), "Barbarian", "neutral",
        faces=[7, 5, 6, 1, 3, 1], order=(0, 1, 2, 3, 4, 5), hit_dice=[7, 9, 3, 6, 8, 5],
    )  # fmt: skip
    hero = levels.advance(hero, "Str").character
    hero = _trained(hero, {"Climb": 7, "Intimidate": 7, "Perception": 7, "Survival": 7})
    hero = equipment.put(hero, common_arms.enhanced(common_arms.WEAPONS["Greataxe"], 1)).character
    ring = Item(name="Iron ring", modifiers=(Modifier("armour class", 1, "deflection"),))
    hero = equipment.put(_holding(hero, "Javelin", "Breastplate"), ring).character
    fast = Feature(
        name="Fast movement",
        kind="class feature",
        heaviest_armour="medium",
        modifiers=(Modifier("speed", 10),),
    )
    hero = features.put(hero, fast).character
    for name in ("Rage", "Power attack"):
        hero = common_effects.keep_ready(hero, name).character
    return replace(hero, coins={"gp": 212})


def _hero(
    name: str,
    race: Race,
    class_name: str,
    alignment: Alignment,
    *,
    faces: list[int],
    order: tuple[int, ...],
    hit_dice: list[int],
) -> Character:
    class_ = CLASSES[class_name]
    hero = Character(name=name, alignment=alignment, building=True)
    hero = creation.roll_dice(hero, Given(faces)).character
    for die, ability in zip(order, ABILITIES, strict=True):
        hero = creation.assign(hero, die, ability).character
    hero = creation.choose_race(hero, race).character
    hero = creation.finish(creation.choose_class(hero, class_).character).character
    return levels.level_up(hero, class_, Given(hit_dice), len(hit_dice)).character


def _trained(hero: Character, ranks: dict[str, int]) -> Character:
    for skill, count in ranks.items():
        hero = skill_list.put_check(hero, SKILLS[skill], count).character
    return hero


def _holding(hero: Character, *names: str) -> Character:
    for name in names:
        hero = equipment.put(hero, common_arms.ALL[name]).character
    return hero
