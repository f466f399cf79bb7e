"""Lionheart on the GM screen."""

import htpy as h

from tableside.core.keyed import Reference
from tableside.core.refusal import why_not
from tableside.core.words import signed
from tableside.lionheart import points, rolls, scores
from tableside.lionheart.character import ABILITIES, Character, Check

from ..runtime import (
    on,
)
from ..widgets import (
    button,
    group,
    row,
)
from . import rolling, spending, wounds


def defenses(character: Character) -> list[str]:
    saves = [
        f"{check.name} {signed(scores.check_bonus(character, check).value)}"
        for check in character.checks
        if check.kind == "save"
    ]
    return saves or [f"{a} {scores.score(character, a).value}" for a in ABILITIES]


def card_buttons(character: Character) -> h.Node:
    damage, heal = wounds.buttons(character)
    if character.dead and wounds.can_be_spared(character):
        return [button("Cheat death", on(wounds.cheat_form).about(character.id), "primary")]
    must_roll = bool(character.round) and not why_not(rolls.stabilise_test, character)
    return [damage, heal, must_roll and wounds.stabilise_button(character)]


def calls(character: Character) -> h.Node:
    attacks = [_attack(character, check) for check in character.checks if check.kind == "attack"]
    return [
        row(wounds.stabilise_button(character)),
        bool(attacks) and group("Attack", attacks),
        character.has_lp
        and group(
            "The GM’s calls",
            button(
                "Grant a hint",
                on(spending.hint, given=True),
                note=f"{points.HINT_COST} LP",
                why_not=why_not(points.hint, character, given=True),
            ),
            button("Decline a hint", on(spending.hint, given=False), note="free"),
            button(
                "Secret d4",
                on(rolling.refund_form),
                note="for a peaceful roll",
                why_not=why_not(rolls.refundable, character),
            ),
            button(
                "Allow another use",
                on(rolling.override),
                note="this round",
                why_not=why_not(points.override, character),
            ),
        ),
    ]


def _attack(character: Character, check: Check) -> h.Node:
    bonus = signed(scores.check_bonus(character, check).value)
    return [
        button(
            f"{check.name} {bonus}",
            on(rolling.attempt, Reference.to("check", check.key)),
            "",
            "swords",
        ),
        check.damage and button(f"Damage {check.damage}", on(rolling.roll_damage, check=check.key)),
    ]
