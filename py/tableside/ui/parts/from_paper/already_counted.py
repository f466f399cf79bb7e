"""Ask whether a paper sheet's totals already count something, and end the copying."""

import htpy as h

from tableside.core import paper
from tableside.core.character import Character, Outcome
from tableside.core.game import game_of
from tableside.core.paper import Totals

from ...runtime import Scene, Tap, action, character_dialog, move, on
from ...widgets import button, dialogs, notice, table


def copying_notice(character: Character) -> h.Node:
    """Draw the notice that stays on a sheet while it is being copied."""
    return character.is_being_copied and notice(
        "Copying from paper.",
        "The numbers that you typed stand, whatever you add.",
        button("Done copying", on(finish), "primary", "check"),
    )


@move
def finish(character: Character, tap: Tap) -> Outcome[Character]:
    """End the copying, so that additions move the totals from now on."""
    return game_of(character).finish_copying(character)


@character_dialog
def question(
    character: Character,
    scene: Scene,
    name: str,
    about: tuple[str, ...],
    if_counted: Totals,
    if_new: Totals,
) -> h.Node:
    """Ask whether an addition is already counted, and show the numbers either way."""
    asked = paper.Question(name, about, if_counted, if_new)
    new = paper.count_as_new(character, asked).character
    return dialogs.frame(
        scene,
        f"Is {name} already counted?",
        h.p["The numbers that you typed stand, unless it is new."],
        table(("Number", "Already counted", "New"), paper.moves(character, new)),
        also=button("It is new", on(count_as_new, name, about, if_new)),
        submit=("Already counted", on(leave)),
    )


@move
def count_as_new(
    character: Character, tap: Tap, name: str, about: tuple[str, ...], totals: Totals
) -> Outcome[Character]:
    """Let an addition move the totals that were typed."""
    return paper.count_as_new(character, paper.Question(name, about, (), totals))


@action
def leave(tap: Tap) -> None:
    """Close the question. The typed totals stand already."""
