"""LiMa on the GM screen."""

import htpy as h

from tableside.lima import gear, stats, tasks
from tableside.lima.character import Character
from tableside.lima.damage import RESISTANCES

from ..runtime import on
from ..widgets import button, row
from . import earning, play


def defenses(character: Character) -> list[str]:
    guards = {"Dodge": tasks.dodge(character).bonus, "Armour": gear.armour(character)}
    guards |= {key: stats.number(character, key) for key in ("DEF", "MGD")}
    guards |= {kind.capitalize(): stats.score(character, kind) for kind in RESISTANCES}
    shown = [f"{name} {guard.value}" for name, guard in guards.items() if guard.value]
    return ["Encumbered", *shown] if gear.is_encumbered(character) else shown


def calls(character: Character) -> h.Node:
    return [
        h.div(".tiles")[play.fighting(character)],
        not character.is_npc and row(award_button()),
    ]


def card_buttons(character: Character) -> h.Node:
    return play.wound_buttons(character)


def award_button() -> h.Node:
    return button("Award SP", on(earning.award_form), "", "award")
