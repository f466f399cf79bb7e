"""Show a Lionheart character on the GM screen."""

import htpy as h

from tableside.core.refusal import why_not
from tableside.lionheart import points, rolls, scores
from tableside.lionheart.character import Character
from tableside.lionheart.facts.terms import Statistic
from tableside.lionheart.sheet import health, protection, totals

from ..games import Glance
from ..runtime import on
from ..widgets import button, group, row
from . import paper_heroes
from .play import luck, roll_card, wounds

_ON_A_CARD: dict[str, Statistic] = {
    "AC": "ac",
    "Touch": "touch",
    "Flat-footed": "flat-footed",
    "CMD": "cmd",
}


def glance(character: Character) -> Glance:
    """Return what a character's row in the turn order shows."""
    condition = health.condition(character)
    states = {
        condition: condition != "fine",
        f"+{character.temporary_hp} temporary": character.temporary_hp,
        "LP used": character.round_use == "used",
    }
    ac = [] if character.keeps_on_paper("ac") else [("AC", totals.shown(character, "ac"))]
    lp = [("LP", str(character.lp))] if character.has_lp else []
    return Glance(
        (*lp, *ac),
        scores.hp(character),
        scores.hp_maximum(character).value,
        tuple(state for state, holds in states.items() if holds),
        on(wounds.damage_form),
    )


def defenses(character: Character) -> list[str]:
    """Return a character's defences and LP, for their card."""
    known = [pair for pair in _ON_A_CARD.items() if not character.keeps_on_paper(pair[1])]
    numbers = [f"{label} {totals.shown(character, name)}" for label, name in known]
    lp = [f"LP {character.lp} / {scores.lp_maximum(character).value}"] if character.has_lp else []
    return [*numbers, *([] if character.chapter_only else protection.protections(character)), *lp]


def card_buttons(character: Character) -> h.Node:
    """Draw the buttons that hurt, heal, stabilise or save a character."""
    if character.dead and points.can_be_spared(character):
        return [button("Cheat death", on(wounds.cheat_form).about(character.id), "primary")]
    matters = bool(character.round) or character.role != "enemy"
    must_roll = matters and not why_not(rolls.stabilise_test, character)
    return [
        wounds.buttons(character),
        must_roll and wounds.stabilise_button(character),
        character.chapter_only
        and button("AC and attack", on(paper_heroes.figures_form), "plain", "pencil"),
    ]


def calls(character: Character) -> h.Node:
    """Draw the GM's calls on a character. A copy's LP are spent on its player's device."""
    return [
        row(wounds.stabilise_button(character)),
        character.has_lp
        and group(
            "The GM’s calls",
            not character.copy
            and button(
                "Grant a hint",
                on(luck.hint, given=True).costing(),
                note=f"{points.HINT_COST} LP",
                why_not=why_not(points.hint, character, given=True),
            ),
            not character.copy
            and button("Decline a hint", on(luck.hint, given=False), note="free"),
            button(
                "Secret d4",
                on(roll_card.refund_form),
                note="for a peaceful roll",
                why_not=why_not(rolls.refundable, character),
            ),
            not character.copy
            and button(
                "Allow another use",
                on(roll_card.override),
                note="this round",
                why_not=why_not(points.override, character),
            ),
        ),
    ]
