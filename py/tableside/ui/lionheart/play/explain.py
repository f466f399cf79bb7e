"""Explain where each number on a Lionheart sheet comes from."""

import htpy as h

from tableside.core.words import number, signed
from tableside.lionheart import points, scores
from tableside.lionheart.character import ABILITY_NAMES, Character
from tableside.lionheart.facts.terms import Ability
from tableside.lionheart.sheet import health

from ...parts.from_paper import correction_form
from ...runtime import Scene, character_dialog, on
from ...widgets import numbers, stand_in
from ..build import corrections


@character_dialog
def ability(character: Character, scene: Scene, name: Ability) -> h.Node:
    """Explain a score and its modifier."""
    bonus = scores.ability_bonus(character, name)
    return numbers.explanation(
        scene,
        f"{ABILITY_NAMES[name]} ({name})",
        "changes",
        numbers.breakdown(scores.score(character, name)),
        stand_in(
            "The modifier is (score − 10) ÷ 2, rounded down: "
            f"{signed(scores.modifier(character, name))}."
        ),
        len(bonus.parts) > 1
        and numbers.breakdown(bonus._replace(working="A check adds"), signed(bonus.value)),
        also=correction_form.opener(on(corrections.scores_form)),
    )


@character_dialog
def hp(character: Character, scene: Scene) -> h.Node:
    """Explain maximum and current HP."""
    return numbers.explanation(
        scene,
        "Hit points (HP)",
        "dying",
        numbers.breakdown(scores.hp_maximum(character)._replace(working="Maximum")),
        h.p[f"Less {character.damage} damage: {health.state_of(character)}."],
        stand_in(
            f"Disabled at 0, dying below 0, dead at {number(health.death_threshold(character))}."
        ),
        also=correction_form.opener(on(corrections.pool_form, pool="HP")),
    )


@character_dialog
def lp(character: Character, scene: Scene) -> h.Node:
    """Explain the LP maximum, and what a morning brings back."""
    maximum = scores.lp_maximum(character)
    regain = points.daily_regain(maximum.value, character.alignment)
    return numbers.explanation(
        scene,
        "Lionheart points (LP)",
        "lionheart-points",
        numbers.breakdown(maximum._replace(working="Maximum")),
        h.p[
            f"{character.lp} are left. Being {character.alignment}, {character.name} regains up "
            f"to {regain} each morning."
        ],
        also=correction_form.opener(on(corrections.pool_form, pool="LP")),
    )


@character_dialog
def ranks(character: Character, scene: Scene) -> h.Node:
    """Explain how many skill ranks the levels give."""
    return numbers.explanation(
        scene,
        "Skill ranks",
        "levels",
        numbers.breakdown(scores.skill_ranks(character)),
        stand_in("Each level gives its class’s ranks plus the Intelligence modifier, at least 1."),
    )


@character_dialog
def languages(character: Character, scene: Scene) -> h.Node:
    """Explain how many extra languages Intelligence gives."""
    return numbers.explanation(
        scene,
        "Extra languages",
        "lionheart-creation",
        numbers.breakdown(scores.extra_languages(character)),
        stand_in("One for each point of the modifier. Later changes to Intelligence never count."),
    )
