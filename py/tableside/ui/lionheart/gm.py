"""Lionheart on the GM screen."""

import htpy as h

from tableside.core.refusal import why_not
from tableside.lionheart import damage, points, rolls, weapons
from tableside.lionheart.character import Character
from tableside.lionheart.terms import Statistic

from ..runtime import (
    on,
)
from ..widgets import (
    button,
    group,
    row,
)
from . import attacks, defences, rolling, spending, wounds

_ON_A_CARD: dict[str, Statistic] = {
    "AC": "ac",
    "Touch": "touch",
    "Fort": "fortitude",
    "Ref": "reflex",
    "Will": "will",
}


def defenses(character: Character) -> list[str]:
    numbers = [f"{label} {defences.shown(character, name)}" for label, name in _ON_A_CARD.items()]
    return [*numbers, *damage.protections(character)]


def card_buttons(character: Character) -> h.Node:
    if character.dead and wounds.can_be_spared(character):
        return [button("Cheat death", on(wounds.cheat_form).about(character.id), "primary")]
    must_roll = bool(character.round) and not why_not(rolls.stabilise_test, character)
    return [wounds.buttons(character), must_roll and wounds.stabilise_button(character)]


def calls(character: Character) -> h.Node:
    armed = [_attack(attack) for attack in weapons.attacks(character)]
    return [
        row(wounds.stabilise_button(character)),
        bool(armed) and group("Attack", armed),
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


def _attack(attack: weapons.Attack) -> h.Node:
    full = on(attacks.swing, attack.reference, full=True)
    return [
        button(f"{attack.name} {attacks.bonuses(attack)}", full, "", "swords", note=attack.damage),
        len(attack.steps) > 1
        and button("Once", on(attacks.swing, attack.reference), after=f" with {attack.name}"),
    ]
