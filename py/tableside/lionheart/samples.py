"""Make the sample heroes as a player would: from dice, a race, and the start of a class."""

from dataclasses import replace

from tableside.core import effects
from tableside.core.entries import Effect
from tableside.core.modifiers import Modifier
from tableside.dice import Given

from . import creation, levels
from .character import Alignment, Character, Race
from .classes import suggested
from .classes.suggested import Library
from .edits import equipment
from .facts.possessions import Item
from .magic import spellcraft
from .stand_ins.basics import RACES, versatile_race


def heroes(library: Library) -> list[Character]:
    """Return a paladin, a rogue, a wizard and a barbarian, made from the starter `library`."""
    return [make(library) for make in (_paladin, _rogue, _wizard, _barbarian)]


def foes(library: Library) -> list[tuple[Character, int]]:
    """Return whom the heroes meet in a trial fight, and how many: enough for an equal fight."""
    hexer = spellcraft.set_up(
        library("creature", "Hedge hexer"), "prepared", "Wis", (2, 1)
    ).character
    for name in ("Burning hands", "Magic missile", "Hold person"):
        hexer = spellcraft.learn(hexer, library("spell", name)).character
    boar, robber = (library("creature", name) for name in ("Thornback boar", "Ditch robber"))
    return [(boar, 2), (robber, 1), (hexer, 1)]


def _paladin(library: Library) -> Character:
    race = versatile_race("Human", "Str")
    draft = _draft("Maren Ashdown", race, "good", faces=[6, 2, 4, 1, 2, 4])
    hero = _grown(draft, "Paladin", library, hit_dice=[7, 2, 6])
    belt = Effect(name="Belt of the ox", modifiers=(Modifier("Str", 2, "enhancement"),))
    return replace(effects.put(hero, belt).character, gear="Rope, a lantern")


def _rogue(library: Library) -> Character:
    draft = _draft("Pip Thistlewick", RACES["Halfling"], "neutral", faces=[5, 1, 2, 3, 1, 2])
    hero = _grown(draft, "Rogue", library, hit_dice=[1, 5, 4])
    return replace(hero, coins={"gp": 87, "sp": 14})


def _wizard(library: Library) -> Character:
    draft = _draft("Ilvane of the Reeds", RACES["Elf"], "good", faces=[8, 4, 5, 3, 2, 3])
    hero = _grown(draft, "Wizard", library, hit_dice=[4, 3, 2])
    return replace(hero, languages="Elven, Common, Draconic, Sylvan")


def _barbarian(library: Library) -> Character:
    race = versatile_race("Half-orc", "Str")
    draft = _draft("Korrag Stonejaw", race, "neutral", faces=[7, 5, 6, 1, 3, 1])
    hero = _grown(draft, "Barbarian", library, hit_dice=[7, 9, 3, 6, 8, 5])
    ring = Item(name="Iron ring", modifiers=(Modifier("armour class", 1, "deflection"),))
    hero = equipment.put(levels.advance(hero, "Str").character, ring).character
    return replace(hero, coins={"gp": 212})


def _draft(name: str, race: Race, alignment: Alignment, *, faces: list[int]) -> Character:
    """Return a draft whose ability dice show `faces`."""
    draft = Character(name=name, alignment=alignment, building=True, takes_start=True)
    draft = creation.roll_dice(draft, Given(faces)).character
    return creation.choose_race(draft, race).character


def _grown(draft: Character, called: str, library: Library, *, hit_dice: list[int]) -> Character:
    """Finish a draft in a class, and gain a level for each hit die, choosing as it suggests."""
    class_ = library("class", called)
    draft = creation.place_as_suggested(creation.choose_class(draft, class_).character).character
    hero = suggested.finish(draft, library).character
    hero = levels.level_up(hero, class_, Given(hit_dice), len(hit_dice)).character
    return suggested.with_owed_choices(hero, library)
