"""Derive ability scores, the LP and HP maximums, skill ranks and languages."""

from tableside.core.character import derived
from tableside.core.entries import Effect
from tableside.core.explained import Explained, Part, total
from tableside.core.modifiers import stacked
from tableside.core.words import folded, signed

from .character import ABILITY_NAMES, DAYS_TO_LAST, Character
from .facts.possessions import Item
from .facts.terms import Ability
from .stacking_rules import FOR_SCORES
from .stand_ins import basics, progress
from .targets import TARGETS, lasting_score, racial_changes

LP_BUDGET = 34
LP_FOR_A_LOWER_ADVANCE = 2


@derived
@derived
def _at_first(character: Character, ability: Ability) -> Explained:
    """Return a score with the race, but no advance and no other source."""
    modifiers = TARGETS.supplied_by(racial_changes(character), ability)
    return stacked(character.own_score(ability, 0), modifiers, FOR_SCORES, floor=1)


@derived
def score(character: Character, ability: Ability) -> Explained:
    """Return an ability score, with its advances and modifiers."""
    own = character.own_score(ability, character.level)
    return TARGETS.number(character, ability, own, floor=1)


def modifier(character: Character, ability: Ability) -> int:
    """Return the modifier of an ability score as it is now."""
    return basics.modifier(score(character, ability).value)


@derived
def modifier_part(character: Character, ability: Ability) -> Part:
    """Return an ability's modifier as a part of a total, labelled with its score."""
    label = f"{ABILITY_NAMES[ability]} {score(character, ability).value}"
    return Part(label, modifier(character, ability))


@derived
def has_switch(character: Character, switch: str) -> bool:
    """Tell whether a modifier has turned on a switch, such as "power attack"."""
    return TARGETS.number(character, switch).value > 0


def ability_bonus(character: Character, ability: Ability) -> Explained:
    """Return what an ability check adds."""
    return TARGETS.number(character, "ability checks", [modifier_part(character, ability)])


def is_highest(character: Character, ability: Ability, before_level: int) -> bool:
    """Tell whether an advance goes to the highest score. Spells are left out, and ties count."""
    advances = [level.advance for level in character.levels[: before_level - 1]]
    own = {a: _at_first(character, a).value + advances.count(a) for a in character.base}
    return own.get(ability, 0) == max(own.values(), default=0)


@derived
def lp_maximum(character: Character) -> Explained:
    """Return the LP maximum, from the ability dice, the hit dice and the advances."""
    if not character.has_lp:
        return Explained(0, (), "NPCs have no lionheart points.")
    if character.dice:
        faces = " + ".join(map(str, character.dice))
        parts = [
            Part("Everyone starts from", LP_BUDGET),
            Part(f"Dice: {faces}", -sum(character.dice)),
        ]
    else:
        parts = [Part("From the paper sheet", character.paper.get("lp", 0))]
    for number, level in enumerate(character.levels, 1):
        if level.luck:
            die = "from paper" if level.copied else f"{level.face} on a d{level.hit_die}"
            parts.append(Part(f"Level {number}: {die}", level.luck))
        if level.advance and not is_highest(character, level.advance, number):
            label = f"Level {number}: advanced a lower score, {level.advance}"
            parts.append(Part(label, LP_FOR_A_LOWER_ADVANCE))
    if character.dice and (corrected := character.paper.get("lp")):
        parts.append(Part("Corrected by hand", corrected))
    return total(parts, floor=0)


@derived
def hp_maximum(character: Character) -> Explained:
    """Return maximum HP, with a part for each level."""
    con = modifier(character, "Con")
    parts = []
    for number, level in enumerate(character.levels, 1):
        die = f"{'average' if level.copied else 'die' if number > 1 else 'full die'} {level.face}"
        note = "at least 1" if level.face + con < 1 else ""
        parts.append(
            Part(f"Level {number}: {die}, Con {signed(con)}", max(1, level.face + con), note)
        )
    parts += progress.from_paper(character, "hp")
    return TARGETS.number(character, "maximum HP", parts, floor=1)


def hp(character: Character) -> int:
    """Return current HP."""
    return hp_maximum(character).value - character.damage


@derived
def skill_ranks(character: Character) -> Explained:
    """Return the ranks there are to spend.

    Effects and items count towards Intelligence after a week.
    """
    timed: list[Effect | Item] = [*character.effects, *character.items]
    active = [source for source in timed if source.in_force]
    bonus = basics.modifier(lasting_score(character, "Int"))
    parts = [
        Part(
            f"Level {number}: {level.class_.name} {level.class_.ranks}, Int {signed(bonus)}",
            max(1, level.class_.ranks + bonus),
        )
        for number, level in enumerate(character.levels, 1)
    ]
    parts += [
        Part(
            f"{effect.name} on Int",
            modifier.amount,
            f"not counted: in force {effect.days_in_force} of {DAYS_TO_LAST} days",
            counted=False,
        )
        for effect in active
        if effect.days_in_force < DAYS_TO_LAST
        for modifier in TARGETS.supplied_by([effect], "Int")
        if folded(modifier.kind or "") != "racial"
    ]
    return total(parts)


def unspent_ranks(character: Character) -> int:
    """Return the skill ranks left to spend, below 0 if too many are spent."""
    spent = sum(len(check.ranks) for check in character.checks if check.kind == "skill")
    return skill_ranks(character).value - spent


def initial_intelligence(character: Character) -> Explained:
    """Return Intelligence as it was at creation, with the race."""
    if character.paper_int is not None:
        return total([Part("From the paper sheet", character.paper_int)])
    return _at_first(character, "Int")


def extra_languages(character: Character) -> Explained:
    """Return how many more languages initial Intelligence gives."""
    initial = initial_intelligence(character)
    bonus = basics.modifier(initial.value)
    working = f"Initial Intelligence {initial.value} has a modifier of {signed(bonus)}."
    return Explained(max(0, bonus), initial.parts, working)
