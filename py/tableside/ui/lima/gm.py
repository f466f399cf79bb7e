"""Show a LiMa character on the GM screen."""

import htpy as h

from tableside.core.words import number, signed
from tableside.lima import gear, pools, stats, tasks
from tableside.lima.character import Character
from tableside.lima.damage import RESISTANCES

from ..games import Glance
from ..runtime import on
from ..widgets import button, row
from . import hits, sp_ledger


def glance(character: Character) -> Glance:
    """Return what a character's row in the turn order shows."""
    dodge = "Dodge", signed(tasks.dodge(character).bonus.value)
    has_a_use_for_pe = bool(character.powers) or not character.is_npc
    states = {"down": pools.is_down(character), "encumbered": gear.is_encumbered(character)}
    return Glance(
        (("PE", number(pools.pe(character))), dodge) if has_a_use_for_pe else (dodge,),
        pools.hp(character),
        stats.number(character, "HP").value,
        tuple(state for state, holds in states.items() if holds),
        on(hits.hit_form),
    )


def defenses(character: Character) -> list[str]:
    """Return a character's defences, PE and SP, for their card."""
    guards = {"Armour": gear.armour(character)}
    guards |= {key: stats.number(character, key) for key in ("DEF", "MGD")}
    guards |= {kind.capitalize(): stats.score(character, kind) for kind in RESISTANCES}
    return [
        *(f"{name} {guard.value}" for name, guard in guards.items() if guard.value),
        f"PE {number(pools.pe(character))} / {stats.number(character, 'PE').value}",
        *([] if character.is_npc else [f"SP {character.sp}"]),
    ]


def calls(character: Character) -> h.Node:
    """Draw the GM's calls on a character: for a hero, an award of SP."""
    return not character.is_npc and row(award_button())


def award_button() -> h.Node:
    """Draw the button that awards SP."""
    return button("Award SP", on(sp_ledger.award_form), "", "award")
