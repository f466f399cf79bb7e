"""Ask what a commit leaves open: "already counted?", a rescue, a spend, or things to say."""

import htpy as h

from tableside.commit.step import Committed
from tableside.core.game import game_of

from ..games import views
from ..parts import offers
from ..parts.from_paper import already_counted
from ..runtime import Scene, Tap, dialog, on
from ..widgets import dialogs


def ask(tap: Tap, done: Committed) -> None:
    """Open the dialog that a commit calls for, unless its handler has shown the same in its own."""
    if tap.has_opened and not (done.dead or done.question):
        return
    if done.failed or len(done.to_tell) + len(done.dead) > 1:
        dead = tuple(character.id for character in done.dead)
        tap.open(on(report, tuple(done.to_tell), dead, done.failed))
    elif done.dead:
        (character,) = done.dead
        if rescue := views(character.game).rescue(character):
            tap.open(rescue)
    elif done.question:
        who, asked = done.question
        tap.open(on(already_counted.question, *asked).about(who))


@dialog
def report(
    scene: Scene, said: tuple[str, ...], dead: tuple[str, ...], failed: tuple[str, ...]
) -> h.Node:
    """Draw what to tell the players, the rolls that points can change, and who can be saved."""
    party = scene.store.party(*dead, *failed)
    fallen = [
        h.section(".fallen")[
            h.h3[f"{character.name} is at {game_of(character).vitals(character)}"],
            views(character.game).rescue_offers(character, scene),
        ]
        for character in party.among(dead)
    ]
    return dialogs.frame(
        scene,
        "Cheat death?" if dead else "Change a roll?" if failed else "Tell the players",
        bool(said) and h.ul(".to-say")[[h.li[sentence] for sentence in said]],
        offers.rows(party, failed),
        fallen,
        also=h.button(".primary", type="button", data_dismiss=True)["Done"],
    )
