"""Describe Lionheart's things for the library."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from tableside.core import formulas
from tableside.core.damage import without_labels
from tableside.core.game import Kind
from tableside.core.items import pounds
from tableside.core.words import plural

from . import corrections, creation, scores, weapons
from .character import ABILITIES, Character, Check, Class, Level, Outcome, Race
from .edits import equipment, features, paper, skill_list
from .facts import ratings
from .facts.possessions import Feature, Item
from .facts.spellbook import Spell
from .magic import aim_words, books, spellcraft
from .sheet import common_effects, totals
from .stand_ins import basics, common_arms
from .targets import TARGETS

_MODEL = Character(
    name="Someone",
    role="ally",
    base=dict.fromkeys(ABILITIES, 10),
    levels=(Level(class_=basics.UNCLASSED, face=8),),
    has_lp=False,
)


def _dice(spell: Spell) -> str:
    lowest = max(1, 2 * spell.level - 1)  # the level at which a cleric or wizard gains it
    dice = without_labels(formulas.spoken(spell.grows, lowest) or spell.dice)
    return f"heals {dice}" if spell.heals and dice else dice


def model(kind: Kind | None) -> Character:
    """Make someone who could take a thing of this kind."""
    return replace(_MODEL, building=True) if kind == "class" else _MODEL


def add_thing(character: Character, thing: Any) -> Outcome:
    """Give them any thing but an effect, by the rule that typing it would meet."""
    match thing:
        case Race() if character.finished:
            return corrections.correct_race(character, thing, "")
        case Race():
            return creation.choose_race(character, thing)
        case Class():
            return creation.choose_class(character, thing)
        case Item():
            return equipment.put(character, thing)
        case Check():
            return skill_list.put_check(character, thing, 0)
        case Spell():
            caster = books.casters(character)[0]
            spell = books.for_caster(character, thing, caster) if caster else thing
            return spellcraft.learn(character, spell)
        case Feature(for_a_weapon=True) if not character.id:  # the model, who has no weapon
            TARGETS.refuse_strays(thing)
            return Outcome(character.with_entry("features", thing), "")
    return features.put(character, thing)


def detach(thing: Any) -> Any:
    """Return a thing without what ties it to one sheet."""
    match thing:
        case Character():
            lp = scores.lp_maximum(thing).value if thing.has_lp else 0
            return replace(paper.tidied(thing), spellbook=thing.spellbook.new_day(), lp=lp)
        case Item():
            quantity = thing.quantity or 1
            return replace(thing, quantity=quantity, carried=True, days_in_force=0)
        case Check():
            return replace(thing, ranks=(), counted_at=None)
        case Spell():
            return replace(thing, prepared=0, cast=0, caster=books.BY_HAND)
    return thing


def describe(thing: Any) -> Iterable[str]:
    """List what the library says of a thing, beside its modifiers."""
    match thing:
        case Character():
            attacks = dict.fromkeys(attack.name for attack in weapons.attacks(thing))
            ac, hp = totals.statistic(thing, "ac"), scores.hp_maximum(thing)
            rating = ratings.written(thing.cr)
            return [
                rating and f"CR {rating}",
                f"AC {ac.value}",
                f"{hp.value} HP",
                ", ".join(attacks),
            ]
        case Race() if thing.name in basics.VERSATILE_RACES:
            return ["any one score can take the bonus"]
        case Class():
            about = thing.rules.about if thing.rules else ""
            return [f"d{thing.hit_die}, {thing.ranks} ranks", about]
        case Item(spell=Spell() as spell):
            charges = "" if thing.charges is None else plural(thing.charges, "charge")
            dc = "" if thing.dc is None else f"DC {thing.dc}"
            return [_dice(spell), aim_words.written(spell.aimed), dc, charges, thing.text]
        case Item():
            return [common_arms.figures(thing) or pounds(thing.weight)]
        case Check():
            return [thing.ability, "" if thing.kind == "skill" else thing.kind]
        case Spell():
            text = thing.text if thing.lists else ""  # so that plain words find it
            return [
                f"level {thing.level}",
                _dice(thing),
                aim_words.written(thing.aimed),
                text,
            ]
        case Feature():
            return ["" if thing.kind == "feat" and thing.supplies else thing.kind]
    return ()


def built_in() -> Iterable[tuple[Kind, Any]]:
    """List the things that the starter pack takes from the rules' own tables."""
    versatile = (basics.versatile_race(name, "Str") for name in basics.VERSATILE_RACES)
    tables: Mapping[Kind, Iterable[Any]] = {
        "race": (*versatile, *basics.RACES.values()),
        "class": basics.CLASSES.values(),
        "effect": common_effects.EFFECTS.values(),
        "item": common_arms.ALL.values(),
        "skill": basics.SKILLS.values(),
    }
    return ((kind, thing) for kind, things in tables.items() for thing in things)
