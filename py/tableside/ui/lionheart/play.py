"""The tab that a Lionheart character is played from."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core.keyed import Reference
from tableside.core.refusal import Refusal
from tableside.core.words import signed
from tableside.lionheart import levels, points, scores
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Character

from ..parts import effects
from ..runtime import (
    Scene,
    on,
)
from ..widgets import (
    button,
    link,
    notice,
    numbers,
    panel,
)
from . import checks, explain, rolling, spending, wounds
from .gauges import hp_gauge, lp_gauge


def tab(character: Character, scene: Scene) -> h.Node:
    return h.div(class_="play")[
        h.div[
            wounds.crisis(character),
            _pools(character),
            rolling.next_roll(character, scene.typed),
            h.div(class_="scores")[_abilities(character)],
            _checks(character),
            effects.section(character),
            bool(levels.pending_advances(character))
            and notice(
                "An advance is waiting.",
                None,
                link("Choose it", f"#/character/{character.id}/levels"),
            ),
        ],
        rolling.dock(character),
    ]


def _pools(character: Character) -> h.Element:
    new_day = _new_day(character)
    return h.div(class_="pools")[
        numbers.pool(
            hp_gauge(character, "Hit points (HP)"), on(explain.hp), *wounds.buttons(character)
        ),
        numbers.pool(
            lp_gauge(character, "Lionheart points (LP)"),
            on(explain.lp),
            button("Spend", on(spending.menu)),
            new_day,
        )
        if character.has_lp
        else new_day,
    ]


def _new_day(character: Character) -> Markup:
    try:
        regain = points.new_day(character).character.lp - character.lp
    except Refusal:
        return button("New day", on(spending.new_day), why_not="End the battle first.")
    return button("New day", on(spending.new_day), note=f"{signed(regain)} LP")


def _abilities(character: Character) -> list[Markup]:
    changed = {m.target for effect in character.effects if effect.active for m in effect.supplies}
    return [
        numbers.score(
            ABILITY_NAMES[ability],
            scores.score(character, ability).value,
            scores.ability_bonus(character, ability).value,
            on(rolling.attempt, Reference(ability)),
            on(explain.ability, ability),
            ability in changed,
        )
        for ability in ABILITIES
    ]


def _checks(character: Character) -> Markup:
    order = ("attack", "save", "skill")
    tiles = [
        numbers.tile(
            check.name,
            signed(scores.check_bonus(character, check).value),
            on(rolling.attempt, Reference.to("check", check.key)),
            on(checks.explain, key=check.key),
            check.written_damage or (check.kind if check.kind != "skill" else ""),
        )
        for check in sorted(character.checks, key=lambda check: order.index(check.kind))
    ]
    return _checks_panel(*tiles)


@lru_cache(maxsize=8)
def _checks_panel(*tiles: Markup) -> Markup:
    hint = h.p(".hint")["Add the ones you use, and each is one tap to roll."]
    body = h.div(".tiles")[tiles] if tiles else hint
    return Markup(panel("Attacks, saves and skills", body, tools=checks.add_button(), style="bare"))
