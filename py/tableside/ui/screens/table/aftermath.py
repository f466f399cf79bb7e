"""After an action at the table: what to tell the players of copies, and what points can change."""

import htpy as h

from tableside.core.character import Character
from tableside.table import spoken, wounds
from tableside.table.offers import arising
from tableside.table.party import Party

from ...games import views
from ...runtime import Scene, Tap, dialog, on
from ...widgets import dialogs
from . import offers


def save(tap: Tap, label: str, before: Party, after: Party, *, offering: bool = False) -> None:
    """The news has room for one thing to say. More of them, or a death, open a dialog.

    So does a failed roll that points could turn, if `offering`: no card shows those.
    """
    said, dead = spoken.to_say(after.outcomes), _dead(before, after)
    for sentence in said:
        label = label.replace(sentence, "")
    deaths = [f"{character.name} is dead." for character in dead]
    tap.save_party(" ".join(" ".join([*said, label, *deaths]).split()), after)
    failed = arising(before, after) if offering else ()
    if failed or len(said) + len(dead) > 1:
        tap.open(on(report, tuple(said), tuple(character.id for character in dead), failed))
    else:
        offer_rescue(tap, before, after)


def offer_rescue(tap: Tap, before: Party, after: Party) -> None:
    for character in _dead(before, after):
        if rescue := views(character.game).rescue(character):
            tap.open(rescue)


def _dead(before: Party, after: Party) -> list[Character]:
    """Those who have just died, and whom points could save."""
    changed = after.among(dict.fromkeys(character.id for character, _ in after.outcomes))
    dead = (c for c in changed if wounds.is_fatal(before.characters[c.id], c))
    return [character for character in dead if views(character.game).rescue(character)]


@dialog
def report(
    scene: Scene, said: tuple[str, ...], dead: tuple[str, ...], failed: tuple[str, ...]
) -> h.Node:
    fallen = [
        h.section(".fallen")[
            h.h3[f"{character.name} is at {character.vitals()}"],
            views(character.game).rescue_offers(character, scene),
        ]
        for character in scene.store.party().among(dead)
    ]
    return dialogs.frame(
        scene,
        "Cheat death?" if dead else "Change a roll?" if failed else "Tell the players",
        bool(said) and h.ul(".to-say")[[h.li[sentence] for sentence in said]],
        offers.rows(scene.store.party(), failed),
        fallen,
        also=h.button(".primary", type="button", data_dismiss=True)["Done"],
    )
