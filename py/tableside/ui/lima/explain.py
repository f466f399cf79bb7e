"""Where each number on a LiMa sheet comes from."""

import htpy as h

from tableside.core.words import plural
from tableside.lima import gear, stats
from tableside.lima.character import STAT_NAMES, STATS, Character

from ..controls import dialog, on
from ..scene import Scene
from ..widgets import numbers


@dialog
def number(scene: Scene) -> h.Node:
    character, key = scene.character(Character), scene.form["key"]
    formula, moving = stats.FORMULAS[key], key in ("SPD", "RUN")
    explained = gear.movement(character, key) if moving else stats.number(character, key)
    shortfall = {"HP": character.damage, "PE": character.pe_spent}.get(key)
    squares = plural(stats.squares(explained.value), "square")
    return numbers.explanation(
        scene,
        f"{formula.name} ({key.replace('_', ' ')})",
        "stats",
        numbers.breakdown(explained, f"{explained.value} {formula.unit}"),
        moving and h.p[f"That is {squares} of {stats.FEET_IN_A_SQUARE} feet."],
        bool(shortfall) and h.p[f"That is the maximum, and {shortfall} are gone."],
    )


@dialog
def score(scene: Scene) -> h.Node:
    character, target = scene.character(Character), scene.form["target"]
    derived = [
        numbers.fact(
            formula.name, stats.number(character, key).value, formula.unit, on(number, key=key)
        )
        for key, formula in stats.FORMULAS.items()
        if formula.stat == target
    ]
    is_stat = target in STATS
    return numbers.explanation(
        scene,
        f"{STAT_NAMES[target]} ({target})" if is_stat else f"{target.capitalize()} resistance",
        "stats" if is_stat else "damage",
        numbers.breakdown(stats.score(character, target)),
        h.div(".facts")[derived],
    )


@dialog
def armour(scene: Scene) -> h.Node:
    explained = gear.armour(scene.character(Character))
    return numbers.explanation(scene, "Armour", "damage", numbers.breakdown(explained))
