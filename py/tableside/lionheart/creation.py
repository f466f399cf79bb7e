"""Make a character: rolled, copied from paper, or an NPC."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tableside import dice
from tableside.core.character import Role
from tableside.core.damage import Damaging
from tableside.core.limits import Between, positive
from tableside.core.refusal import Refusal
from tableside.core.results import thrown_for
from tableside.core.words import listed

from . import points, scores
from .character import (
    ABILITIES,
    ABILITY_NAMES,
    MAX_LEVEL,
    Character,
    Class,
    Level,
    Outcome,
    Race,
    check_dice,
)
from .edits import class_features, equipment, paper
from .facts.possessions import Item, Weapon
from .facts.terms import Ability
from .sheet import health
from .stand_ins import basics, progress
from .targets import TARGETS

if TYPE_CHECKING:
    from fractions import Fraction

HERO_BASE = 9
NPC_TIERS = {"unexceptional": 7, "exceptional": 8, "potential hero": HERO_BASE}
_MIDDLING = 50  # a score that no racial penalty takes to the floor
_SIX_DICE = "d8 + 3d6 + 2d4"


def point_maximum(faces: Iterable[int]) -> int:
    """Return the LP maximum for the faces of the six ability dice, in any order."""
    ordered = tuple(sorted(faces, reverse=True))
    check_dice(ordered)
    return scores.LP_BUDGET - sum(ordered)


def rarity(faces: Sequence[int]) -> tuple["Fraction", "Fraction"]:
    """Return the chances of a sum at most, and at least, this one."""
    odds = dice.odds(_SIX_DICE)
    return 1 - odds.at_least(sum(faces) + 1), odds.at_least(sum(faces))


def roll_dice(draft: Character, roller: dice.Roller) -> Outcome:
    """Roll a draft's six ability dice, and clear any that were assigned."""
    _refuse_if_finished(draft)
    faces = dice.roll(_SIX_DICE, thrown_for("Ability scores", roller)).faces
    return Outcome(
        replace(draft, dice=faces, base={}, lp=0),
        f"{draft.name} rolls {listed(map(str, faces))} for ability scores.",
    )


def abilities_by_die(draft: Character) -> list[Ability | None]:
    """Return the ability that each of the six dice has gone to."""
    unclaimed = dict(draft.base)
    found: list[Ability | None] = []
    for face in draft.dice:
        ability = next((a for a in ABILITIES if unclaimed.get(a) == face + HERO_BASE), None)
        if ability:
            del unclaimed[ability]
        found.append(ability)
    return found


def assign(draft: Character, die: int, ability: Ability) -> Outcome:
    """Give a die to an ability. If another ability had it, the two swap."""
    _refuse_if_finished(draft)
    if not 0 <= die < len(draft.dice):
        raise Refusal("Roll the six dice first.")
    base = dict(draft.base)
    if holder := abilities_by_die(draft)[die]:
        del base[holder]
        if ability in base:
            base[holder] = base[ability]
    base[ability] = draft.dice[die] + HERO_BASE
    told = f"{draft.name} puts {base[ability]} in {ABILITY_NAMES[ability]}."
    return Outcome(replace(draft, base=base), told)


def suggested_order(draft: Character) -> list[Ability]:
    """Return the abilities as the class wants them, the best first, or none if it is silent."""
    wanted = [a for rules in draft.class_rules.values() for a in rules.suggests.abilities]
    return list(dict.fromkeys([*wanted, *ABILITIES])) if wanted else []


def most_wanted(draft: Character) -> Ability:
    """Return the ability that the class wants most, or else the first."""
    return (suggested_order(draft) or ABILITIES)[0]


def place_as_suggested(draft: Character) -> Outcome:
    """Assign the dice, the highest to the ability that the class wants most."""
    _refuse_if_finished(draft)
    if not (draft.dice and (order := suggested_order(draft))):
        raise Refusal("Choose a class and roll the dice first.")
    best_first = sorted((face + HERO_BASE for face in draft.dice), reverse=True)
    base = dict(zip(order, best_first, strict=True))
    return Outcome(replace(draft, base=base), f"{draft.name} places the dice as suggested.")


def choose_race(draft: Character, race: Race) -> Outcome:
    """Give a draft a race."""
    _refuse_if_finished(draft)
    TARGETS.refuse_strays(race)
    return Outcome(replace(draft, race=race), f"{draft.name}’s race is {race.name}.")


def choose_class(draft: Character, class_: Class) -> Outcome:
    """Give a draft their first level, in this class."""
    _refuse_if_finished(draft)
    class_features.refuse_strays(class_)
    first = Level(class_=class_, face=class_.hit_die)
    after = replace(draft, levels=(first,))
    for name in basics.VERSATILE_RACES:  # a bonus that was left as suggested follows the class
        if draft.race == basics.versatile_race(name, most_wanted(draft)):
            after = replace(after, race=basics.versatile_race(name, most_wanted(after)))
    return Outcome(after, f"{draft.name}’s class is {class_.name}.")


def choose_hit_die(draft: Character, sides: int) -> Outcome:
    """Give a draft a first level that has a hit die and no class."""
    after = choose_class(draft, basics.classless(sides)).character
    return Outcome(after, f"{draft.name}’s hit die is a d{sides}.")


def choose_sheet(character: Character, *, chapter_only: bool) -> Outcome:
    """Switch between the full sheet and one of scores, HP and luck.

    A finished hero loses nothing either way. A draft drops what only the other builder asks.
    """
    after = replace(character, chapter_only=chapter_only)
    if not character.finished and after != character:
        after = replace(after, race=None, levels=(), items=(), takes_start=False)
    sheet = "a sheet of scores, HP and luck" if chapter_only else "a full sheet"
    return Outcome(after, f"{character.name} plays with {sheet}.")


def finish(draft: Character) -> Outcome:
    """End creation with full LP, or refuse and name the steps that are left."""
    _refuse_if_finished(draft)
    missing = {
        "roll the dice": not draft.dice,
        "assign all six": len(draft.base) < len(ABILITIES),
        "choose a hit die": draft.chapter_only and not draft.levels,
        "choose a race": not draft.chapter_only and draft.race is None,
        "choose a class": not draft.chapter_only and not draft.levels,
    }
    if steps := [step for step, undone in missing.items() if undone]:
        raise Refusal(f"First {listed(steps)}.")
    lp = scores.lp_maximum(draft).value
    hero = class_features.update(draft, replace(draft, building=False, takes_start=False, lp=lp))
    return Outcome(hero, f"{draft.name} sets out with {lp} LP.")


def from_paper(
    blank: Character,
    *,
    base: Mapping[Ability, int],
    classes: Sequence[tuple[Class, int]],
    hp: int | None,
    lp: int,
    includes_race: bool = False,
    current_hp: int | None = None,
    current_lp: int | None = None,
) -> Outcome:
    """Start copying a character whose dice are forgotten. `base` includes any advances."""
    if includes_race:
        raced = replace(blank, effects=(), items=(), features=())
        raced = replace(raced, base=dict.fromkeys(ABILITIES, _MIDDLING))
        base = {a: n - scores.score(raced, a).value + _MIDDLING for a, n in base.items()}
    Between(0, 999)("The LP maximum", lp)
    levels = _copied_levels(classes)
    made = replace(blank, base=base, levels=levels, paper={"lp": lp}, building=False, copying=True)
    made = _with_hp(replace(made, lp=scores.lp_maximum(made).value), hp)
    if current_hp is not None:
        if hp is not None and current_hp > hp:  # a blank maximum may yet rise with a feat
            raise Refusal(f"HP cannot pass the maximum of {hp}.")
        made = health.settle(paper.with_hp(made, current_hp))
    if current_lp is not None:
        made = points.correct_lp(made, current_lp, "").character
    return Outcome(made, f"{made.name} is copied from paper at level {made.level}.")


def typed_npc(
    name: str, role: Role, base: Mapping[Ability, int], class_: Class, level: int, hp: int | None
) -> Outcome:
    """Make an NPC with these scores and no LP. With no `hp`, it is worked out."""
    levels = _copied_levels([(class_, level)])
    npc = _with_hp(Character(name=name, role=role, base=base, levels=levels, has_lp=False), hp)
    return Outcome(npc, f"{name} appears.")


def roll_npc(
    name: str,
    role: Role,
    class_: Class,
    level: int,
    hp: int | None,
    *,
    tier: str,
    grant_lp: bool = False,
    roller: dice.Roller,
) -> Outcome:
    """Roll an NPC. The dice go to the abilities in the order thrown."""
    if grant_lp and NPC_TIERS[tier] != HERO_BASE:
        raise Refusal("Only a potential hero can be granted lionheart points.")
    faces = dice.roll(_SIX_DICE, thrown_for("Ability scores", roller)).faces
    base = {a: face + NPC_TIERS[tier] for a, face in zip(ABILITIES, faces, strict=True)}
    made = typed_npc(name, role, base, class_, level, hp)
    lp = point_maximum(faces) if grant_lp else 0
    return made.with_character(replace(made.character, dice=faces, has_lp=grant_lp, lp=lp))


def with_printed_attack(
    npc: Character, bonus: int | None, damage: Damaging, further: tuple[int, ...] = ()
) -> Character:
    """Give an NPC an attack as a stat block prints it. With no `bonus`, that is worked out."""
    weapon = progress.with_further_attacks(npc, Weapon(swings=1), further)
    return equipment.put_as_printed(npc, Item(name="Attack", weapon=weapon), bonus, damage)


def _copied_levels(classes: Sequence[tuple[Class, int]]) -> tuple[Level, ...]:
    for _, count in classes:
        Between(1, MAX_LEVEL)("The level", count)
    # What a class would bring is offered later, as the paper may count it already.
    taken = [replace(class_, rules=None) for class_, count in classes for _ in range(count)]
    return tuple(
        Level(class_=class_, face=class_.hit_die // 2 + 1, copied=True)
        if index
        else Level(class_=class_, face=class_.hit_die)
        for index, class_ in enumerate(taken)
    )


def _with_hp(character: Character, hp: int | None) -> Character:
    if hp is None:
        return character
    positive("Maximum HP", hp)
    return paper.standing(character, {"hp": hp})


def _refuse_if_finished(draft: Character) -> None:
    if draft.finished:
        raise Refusal(f"{draft.name} is already finished.")
