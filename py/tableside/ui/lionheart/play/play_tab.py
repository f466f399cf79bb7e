"""Draw the tab that a Lionheart character is played from, with what is done most first."""

import htpy as h
from markupsafe import Markup

from tableside.core.keyed import Reference
from tableside.core.words import signed
from tableside.lionheart import points, scores
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Character
from tableside.lionheart.sheet import check_bonuses

from ...parts.sheet import effects, play_layout, results, trackers, view_cache
from ...runtime import Scene, on
from ...widgets import button, numbers, panel
from ..gear import picks
from ..magic import spells
from . import attack_card, attacks, checks, defences, explain, luck, owed, roll_card, wounds
from .gauges import hp_gauge, lp_gauge
from .next_roll import NextRoll

_PASSING = ("last_roll", "earlier_rolls", "temporary_hp", "lp", "round", "round_use")
"""What changes from tap to tap, with damage. Only the pools and the rolls show it."""
_MAGIC = ("spellbook", "trackers")
"""What a cast changes besides, which no save, score or skill follows."""


def tab(character: Character, scene: Scene) -> h.Node:
    """Draw the Play tab."""
    next_roll = NextRoll(scene.typed, character)
    lasting = view_cache.reusable(character, hide=(*_PASSING, "damage"))
    mundane = view_cache.reusable(character, hide=(*_PASSING, "damage", *_MAGIC))
    arms = attacks.section(lasting, next_roll.ac.so_far)
    main = [
        _pools(character, mundane),
        wounds.dying_notice(character),
        owed.section(lasting),
        next_roll.draw(is_armed=bool(arms)),
        arms,
        defences.saves(mundane),
        defences.protections_line(mundane),
        _spells(character),
        spells.potions(character),
        effects.section(lasting),
        trackers.section(lasting),
        _skills(mundane),
    ]
    foot: h.Node = [
        h.div(class_="row adding")[
            picks.add_button("weapon"),
            picks.add_button("armour"),
            checks.add_button(),
            effects.add_button(),
            trackers.add_button(),
            not character.has_lp and luck.new_day_button(character),
        ],
    ]
    return play_layout.layout(
        scene, main, scores=_abilities(mundane), dock=_dock(character, scene), foot=foot
    )


def _spells(character: Character) -> h.Node:
    """Draw the spells. Wounds matter to them only once they stop the casting."""
    damage = character.damage if scores.hp(character) < 0 else 0
    return spells.section(view_cache.reusable(character, hide=_PASSING, damage=damage))


def _dock(character: Character, scene: Scene) -> h.Element:
    """Draw the last attack, or else the last roll."""
    if attack := character.last_attack:
        return results.dock(attack_card.card(character, attack, scene), results.earlier(character))
    return roll_card.dock(character, scene)


def _pools(character: Character, mundane: Character) -> Markup:
    """Draw HP, LP and the AC."""
    hp = hp_gauge(character, "Hit points (HP)")
    pools = [numbers.pool(hp, on(explain.hp), "life", *wounds.buttons(character))]
    if character.has_lp:
        lp = lp_gauge(character, "Lionheart points (LP)")
        spend = [button("Spend LP", on(luck.menu))] if points.are_spent_here(character) else []
        pools.append(
            numbers.pool(lp, on(explain.lp), "luck", *spend, luck.new_day_button(character))
        )
    return numbers.pools(*pools, beside=defences.shield(mundane))


@view_cache.section
def _abilities(character: Character) -> h.Node:
    """Draw the six scores."""
    changed = effects.changed_targets(character)
    return [
        numbers.score(
            ABILITY_NAMES[ability],
            scores.score(character, ability).value,
            scores.ability_bonus(character, ability).value,
            on(roll_card.attempt, Reference(ability)).early(),
            on(explain.ability, ability),
            ability in changed,
        )
        for ability in ABILITIES
    ]


@view_cache.section
def _skills(character: Character) -> h.Node:
    """Draw the skills, and any save that is not one of the three."""
    tiles = [
        numbers.tile(
            check.name,
            signed(check_bonuses.check_bonus(character, check).value),
            on(roll_card.attempt, Reference.to("check", check.key)).early(),
            on(checks.explain, key=check.key),
            "save" if check.kind == "save" else "",
        )
        for check in character.checks
    ]
    return bool(tiles) and panel("Skills", h.div(".skills")[tiles], style="bare")
