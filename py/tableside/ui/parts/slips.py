"""The slips that wait for their players, and the code that carries them."""

import htpy as h

from tableside.core.character import Character, Outcome
from tableside.core.refusal import Refusal
from tableside.core.words import folded, listed, plural
from tableside.saves import backup, sharing
from tableside.table import slips
from tableside.table.slips import Letter

from ..runtime import Control, Scene, Tap, adjusting_move, dialog, on
from ..widgets import button, dialogs, panel
from . import codes


def _letters(scene: Scene, only: str = "") -> list[Letter]:
    """A player's code carries their companions' slips too."""
    characters = [c for c in scene.library.characters() if not only or only in (c.id, c.owner)]
    return sorted(slips.waiting(characters), key=lambda letter: folded(letter.name))


@dialog
def waiting(scene: Scene) -> h.Node:
    letters = _letters(scene)
    return dialogs.frame(
        scene,
        "Slips",
        h.p[
            "What you have done to these copies waits here until their players scan it. "
            "A slip stops waiting when their next share shows it as taken."
            if letters
            else "No slip is waiting."
        ],
        [_letter(letter, alone=len(letters) == 1) for letter in letters],
        bool(letters)
        and h.p(".hint")["A dropped slip stays on the copy until you scan them again."],
        submit=("Show one code for all" if len(letters) > 1 else "Show the code", on(code))
        if letters
        else None,
    )


def _letter(letter: Letter, *, alone: bool) -> h.Element:
    def dropping(*ids: str) -> Control:
        return on(withdraw, ids).about(letter.to)

    lines = [
        h.li[
            h.span(".grow")[words := slips.described(slip)],
            button(f"Do not send: {words}", dropping(slip.id), "plain icon", "x"),
        ]
        for slip in letter.slips
    ]
    whose = f" for {letter.name}"
    return panel(
        letter.name,
        h.ul(".list")[lines],
        len(lines) > 1
        and button(
            "Clear all", dropping(*(slip.id for slip in letter.slips)), "plain", after=whose
        ),
        tools=not alone and button("Code", on(code, letter.to), "plain", "qr-code", after=whose),
    )


@adjusting_move
def withdraw(character: Character, tap: Tap, ids: tuple[str, ...]) -> Outcome[Character]:
    return slips.withdraw(character, ids)


@dialog
def code(scene: Scene, only: str = "") -> h.Node:
    if not (letters := _letters(scene, only)):
        raise Refusal("No slip is waiting.")
    names = listed(letter.name for letter in letters) if len(letters) < 3 else "everyone"
    count = plural(sum(len(letter.slips) for letter in letters), "slip")
    return codes.show(
        scene,
        f"Slips for {names}",
        sharing.encode_backup(backup.of_slips(letters)),
        h.p(".hint")[f"It holds {count}. Each device takes its own, and takes none twice."],
    )
