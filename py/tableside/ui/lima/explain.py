"""Explain where each number on a LiMa sheet comes from."""

import htpy as h

from tableside.core.words import plural
from tableside.lima import gear, stats
from tableside.lima.character import STAT_NAMES, STATS, Character
from tableside.lima.formulas import FORMULAS

from ..parts.from_paper import correction_form
from ..runtime import Scene, character_dialog, on
from ..widgets import numbers
from . import corrections


@character_dialog
def number(character: Character, scene: Scene, key: str) -> h.Node:
    """Explain a number that follows from a stat, such as HP or speed."""
    formula, moving = FORMULAS[key], key in ("SPD", "RUN")
    explained = gear.under_load(character, key)
    shortfall = {"HP": character.damage, "PE": character.pe_spent}.get(key)
    squares = plural(stats.squares(explained.value), "square")
    return numbers.explanation(
        scene,
        f"{formula.name} ({key.replace('_', ' ')})",
        "stats",
        numbers.breakdown(explained, f"{explained.value} {formula.unit}"),
        moving and h.p[f"That is {squares} of {stats.FEET_IN_A_SQUARE} feet."],
        bool(shortfall) and h.p[f"That is the maximum, and {shortfall} are gone."],
        also=shortfall is not None
        and correction_form.opener(on(corrections.pool_form, "HP" if key == "HP" else "PE")),
    )


@character_dialog
def score(character: Character, scene: Scene, target: str) -> h.Node:
    """Explain a stat or a resistance, and show what follows from it."""
    derived = [
        numbers.fact(
            formula.name, gear.under_load(character, key).value, formula.unit, on(number, key=key)
        )
        for key, formula in FORMULAS.items()
        if formula.stat == target
    ]
    is_stat = target in STATS
    return numbers.explanation(
        scene,
        f"{STAT_NAMES[target]} ({target})" if is_stat else f"{target.capitalize()} resistance",
        "stats" if is_stat else "damage",
        numbers.breakdown(stats.score(character, target)),
        h.div(".facts")[derived],
        also=correction_form.opener(
            on(corrections.points_form, of="stats" if is_stat else "resistances")
        ),
    )


@character_dialog
def armour(character: Character, scene: Scene) -> h.Node:
    """Explain a character's armour."""
    explained = gear.armour(character)
    return numbers.explanation(scene, "Armour", "damage", numbers.breakdown(explained))
