"""Show the rewards that wait for their players, and the code that carries them."""

from collections.abc import Collection

import htpy as h

from tableside.core.character import Character, Outcome
from tableside.core.refusal import Refusal
from tableside.core.words import folded, listed, plural
from tableside.storage.documents import OUTBOX
from tableside.transfer import backup, share_codes
from tableside.transfer.rewards import deliveries
from tableside.transfer.rewards.deliveries import Letter

from ...runtime import Control, Scene, Tap, action, adjusting_move, dialog, on
from ...widgets import button, dialogs, panel
from . import codes


def _copies(scene: Scene, only: str = "") -> list[Character]:
    """Return everyone, or `only` one character and their companions, by name."""
    characters = [c for c in scene.store.characters() if not only or only in (c.id, c.owner)]
    return sorted(characters, key=lambda character: folded(character.name))


@dialog
def waiting(scene: Scene) -> h.Node:
    """Draw the rewards that wait to be sent."""
    letters, unshown = deliveries.waiting(_copies(scene)), scene.store.read(OUTBOX).unshown
    return dialogs.frame(
        scene,
        "Rewards to send",
        h.p[
            "What you have given waits here for its player to scan. "
            "A reward stops waiting when their next share shows it as taken."
            if letters
            else "No reward is waiting."
        ],
        [_letter(letter, unshown, alone=len(letters) == 1) for letter in letters],
        submit=("Show one code for all" if len(letters) > 1 else "Show the code", on(show))
        if letters
        else None,
    )


def _letter(letter: Letter, unshown: Collection[str], *, alone: bool) -> h.Element:
    """Draw one character's rewards, each with a way to clear it."""

    def clearing(*ids: str) -> Control:
        return on(clear, ids).about(letter.to)

    lines = [
        h.li[
            h.span(".grow")[words := deliveries.described(reward)],
            button(f"Do not send: {words}", clearing(reward.id), "plain icon", "x")
            if reward.id in unshown
            else button("They have it", clearing(reward.id), after=f": {words}"),
        ]
        for reward in letter.slips
    ]
    whose = f" for {letter.name}"
    return panel(
        letter.name,
        h.ul(".list")[lines],
        len(lines) > 1
        and button(
            "Clear all", clearing(*(reward.id for reward in letter.slips)), "plain", after=whose
        ),
        tools=not alone and button("Code", on(show, letter.to), "plain", "qr-code", after=whose),
    )


@adjusting_move
def clear(character: Character, tap: Tap, ids: tuple[str, ...]) -> Outcome[Character]:
    """Stop some rewards from waiting."""
    return deliveries.clear(character, ids, tap.store.read(OUTBOX).unshown)


@action
def show(tap: Tap, only: str = "") -> None:
    """Mark the waiting rewards as shown, and open their code."""
    tap.store.update_outbox(lambda outbox: outbox.with_shown(_copies(tap, only)))
    tap.open(on(code, only))


@dialog
def code(scene: Scene, only: str = "") -> h.Node:
    """Draw the code for everyone's rewards, or `only` one player's."""
    return code_dialog(scene, only)


def shown(scene: Scene, only: str = "") -> list[Letter]:
    """Return the rewards that are marked as shown.

    Another tab may have made more since, and could still correct them.
    """
    return deliveries.waiting(_copies(scene, only), scene.store.read(OUTBOX).unshown)


def code_dialog(scene: Scene, only: str = "", also: h.Node = None) -> h.Node:
    """Draw the code for the rewards that are marked as shown."""
    if not (letters := shown(scene, only)):
        raise Refusal("No reward is waiting.")
    names = listed(letter.name for letter in letters) if len(letters) < 3 else "everyone"
    count = plural(sum(len(letter.slips) for letter in letters), "reward")
    return codes.show(
        scene,
        f"Rewards for {names}",
        share_codes.encode_backup(backup.of_rewards(letters)),
        h.p(".hint")[f"It holds {count}. Each device takes its own, and takes none twice."],
        also=also,
    )
