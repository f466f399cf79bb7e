"""Share a character by code, and show a copy's age and the rewards that wait for it."""

from collections.abc import Iterable

import htpy as h

from tableside.core.character import Character, Outcome
from tableside.core.copies import Copy
from tableside.core.words import plural
from tableside.transfer import copies, share_codes

from ...runtime import Scene, Tap, action, character_dialog, on
from ...widgets import button, dialogs
from . import backups, codes, rewards

WHAT_TRAVELS = (
    "Awards, items, coins and levels go back by code. "
    "Hits, healing and effects are said aloud, and the copy keeps your tally of them."
)

_SPANS = ((86400, "day"), (3600, "hour"), (60, "minute"))
_FRESH = 12 * 3600
"""Seconds. A copy this new was scanned on the same evening."""


def _age(scene: Scene, copy: Copy) -> int:
    """Return how many seconds old a copy is."""
    return scene.store.now() - min(filter(None, [copy.at, copy.received]), default=0)


def _ago(seconds: int) -> str:
    """Write a span of time as "3 days ago"."""
    spans = (f"{plural(seconds // span, name)} ago" for span, name in _SPANS if seconds >= span)
    return next(spans, "a moment ago")


def age_note(scene: Scene, character: Character) -> str:
    """Return words such as "Scanned 3 days ago", or "" unless this is a copy grown old."""
    age = _age(scene, character.copy) if character.copy else 0
    return f"Scanned {_ago(age)}" if age >= _FRESH else ""


def rewards_button(characters: Iterable[Character], style: str = "") -> h.Node:
    """Draw the button that sends the rewards waiting for these characters, if any."""
    count = sum(len(c.copy.waiting) for c in characters if c.copy)
    return bool(count) and button(
        f"Send {plural(count, 'reward')}", on(rewards.waiting), style, "send"
    )


def note(scene: Scene, character: Character) -> h.Node:
    """Draw the line at the top of a copy's sheet, which says that it is one."""
    return (
        bool(character.copy)
        and h.div(".row.copied")[
            button(
                age_note(scene, character) or "Played on another device",
                on(keeper_form),
                "plain",
                "info",
            ),
            rewards_button([character], "plain"),
        ]
    )


@character_dialog
def keeper_form(character: Character, scene: Scene) -> h.Node:
    """Ask whether a character is played on this device or on another."""
    if character.copy is None:
        text = (
            f"If {character.name}’s player has them on another device, keep only a copy here. "
            f"Their next code updates it. {WHAT_TRAVELS}"
        )
    else:
        count = len(character.copy.waiting)
        text = (
            f"This is a copy of {character.name}, scanned {_ago(_age(scene, character.copy))}. "
            "If they are now played on this device, make it their home"
        ) + (f", which drops the {plural(count, 'reward')} waiting." if count else ".")
    verb = "Play them here" if character.copy else "Keep a copy"
    return dialogs.frame(
        scene, "Where are they played?", h.p[text], submit=(verb, on(keep, not character.copy))
    )


@action
def keep(tap: Tap, as_copy: bool) -> None:
    """Mark a character and their companions as copies, or as played here."""
    character, now = tap.character(Character), tap.store.now()
    told = f"{character.name} is played on {'another' if as_copy else 'this'} device."
    marked = [
        copies.played_elsewhere(c, now) if as_copy else copies.played_here(c)
        for c in (character, *tap.store.companions(character))
    ]
    tap.commit(tap.store.party().after(*(Outcome(c, told) for c in marked)), told)


@action
def share(tap: Tap) -> None:
    """Open a character's code. It is counted and dated once, so that no redraw changes it."""
    share_codes.count_share(tap.store, tap.who)
    tap.open(on(code, tap.store.now()))


@character_dialog
def code(character: Character, scene: Scene, at: int) -> h.Node:
    """Draw a character's code, dated `at`."""
    return codes.show(
        scene,
        f"Share {character.name}",
        share_codes.encode_character(scene.store, character.id, at),
        h.p(".hint")["It holds the character but not the log or portrait, and no server sees it."],
        also=button("Export a file", on(backups.export, only=character.id), "", "download"),
    )
