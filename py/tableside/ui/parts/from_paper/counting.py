"""Whether a paper sheet's totals already count something, and the end of copying one."""

from collections.abc import Collection

import htpy as h

from tableside.core import paper
from tableside.core.character import C, Character, Outcome

from ...runtime import Scene, Tap, action, dialog, move, on
from ...widgets import button, dialogs, notice, table

_Figures = tuple[tuple[str, int], ...]


def copying_notice(character: Character) -> h.Node:
    return character.is_being_copied and notice(
        "Copying from paper.",
        "The numbers that you typed stand, whatever you add.",
        button("Done copying", on(finish), "primary", "check"),
    )


@move
def finish(character: Character, tap: Tap) -> Outcome[Character]:
    return paper.paper_of(character).finish(character)


def asking(
    tap: Tap, before: C, outcome: Outcome[C], name: str, retyped: Collection[str] = ()
) -> Outcome[C]:
    """Hands on the outcome of adding `name`, with a question if that has moved a typed total."""
    if not before.copy and (figures := paper.unsettled(before, outcome.character, retyped)):
        tap.open(on(question, name, tuple(figures.items())))
    return outcome


@dialog
def question(scene: Scene, name: str, figures: _Figures) -> h.Node:
    new = scene.character(Character)
    counted = paper.already_counted(new, name, dict(figures)).character
    return dialogs.frame(
        scene,
        f"Is {name} already counted?",
        h.p["It moves numbers that were typed in."],
        table(("Number", "Already counted", "New"), paper.moves(counted, new)),
        also=button("Already counted", on(keep, name, figures)),
        submit=("It is new", on(leave)),
    )


@move
def keep(character: Character, tap: Tap, name: str, figures: _Figures) -> Outcome[Character]:
    return paper.already_counted(character, name, dict(figures))


@action
def leave(tap: Tap) -> None:
    """The sheet has moved already."""
