"""Draw what must be said above any screen: a failed save, little room, a fault, an update."""

import htpy as h

from tableside.core.game import game_of
from tableside.core.refusal import Refusal
from tableside.storage import room

from ..parts.transfer import backups
from ..runtime import Scene, Tap, action, on
from ..widgets import button, empty, notice
from . import trial
from .table import focus

_INTACT = "Your earlier saves are intact."
_TORN = "One change was saved only in part, so back up before you close this tab."
_WORTH_SAYING_AGAIN = 0.05
_NEWER = "Saved by a newer Tableside"
_UPDATE_TO_OPEN = "This tab runs an older version. Update it to see everything: nothing is lost."


def notices(scene: Scene) -> h.Node:
    """Draw whichever notices apply."""
    trouble, crash = scene.store.storage.trouble, scene.session.crash
    features = scene.page.features()
    return [
        (_not_saved if trouble else _filling_up)(scene, room.of(features.stored)),
        crash
        and notice(
            "Something went wrong",
            [
                "Your characters are as they were last saved.",
                h.details[h.summary["Details"], h.pre[crash]],
            ],
            button("Copy details", on(copy_crash)),
            button("Dismiss", on(dismiss_crash)),
            urgent=True,
        ),
        not trouble and _update_notice(scene, is_ready=features.offline == "update"),
        scene.store.is_in_trial and _trial_notice(scene),
    ]


def _trial_notice(scene: Scene) -> h.Element:
    """Draw the line above every screen of a trial fight."""
    has_own = bool(scene.store.outside_trial().ids())
    words = "Your own table is safe." if has_own else _next_in_trial(scene)
    return h.div(".notice.trial")[
        h.div[h.strong["A trial fight."], " ", h.span[words]], clear_trial_button("plain")
    ]


def _next_in_trial(scene: Scene) -> str:
    """Say what a newcomer can do next in a trial fight."""
    party = scene.store.party()
    standing = {c.role == "enemy" for c in party.seated if not game_of(c).is_down(c)}
    if party.table.battle is None or len(standing) < 2:
        return "It is over."
    is_at_table = scene.segment(0) == "table"
    if is_at_table and not focus.Focus.of(scene.session.fields, party).target:
        return "Tap a crosshair to aim."
    return "Tap a weapon to attack."


def clear_trial_button(style: str) -> h.Node:
    """Draw the button that clears the trial fight."""
    return button("Clear the trial", on(clear_trial), style, "trash")


@action
def clear_trial(tap: Tap) -> None:
    """Clear the trial fight. Its module is asked for at the tap, so that no start loads it."""
    trial.clear(tap)


def needs_update(scene: Scene) -> bool:
    """Return whether the screen just drawn would leave out a save that a later build wrote.

    The list of characters can stay, under a notice, while it has anyone to show.
    """
    return scene.store.has_met_newer() and bool(scene.segment(0) or not scene.store.characters())


def update_screen() -> h.Element:
    """Draw the screen that asks for an update, in place of one that needs it."""
    return empty(_NEWER, _UPDATE_TO_OPEN, _update_button())


def _update_notice(scene: Scene, *, is_ready: bool) -> h.Node:
    """Draw the notice that an update is needed, or is ready."""
    if scene.store.has_met_newer():
        return not needs_update(scene) and notice(f"{_NEWER}.", _UPDATE_TO_OPEN, _update_button())
    return is_ready and notice(
        "An update is ready",
        "It takes a few seconds, and your characters carry over.",
        _update_button(),
    )


def _update_button() -> h.Node:
    return button("Update now", on(update), "primary")


def _not_saved(scene: Scene, space: room.Room) -> h.Element:
    """Draw the notice that a save failed, with the ways out."""
    storage, history = scene.store.storage, scene.store.history
    return notice(
        "Not saved.",
        [
            f"{storage.trouble} {_TORN if storage.torn else _INTACT} ",
            "Newer changes last only while this tab is open.",
            space.is_tight and h.p(".hint")[room_taken(space)],
        ],
        button("Download a backup", on(backups.download), "primary"),
        button("Try again", on(retry_saving)),
        bool(history.ids("done") or history.ids("undone"))
        and button("Forget undo to make room", on(retry_saving, forget=True)),
        urgent=True,
    )


def _filling_up(scene: Scene, space: room.Room) -> h.Node:
    """Draw the notice that storage is nearly full, unless it was just put away."""
    if not space.is_tight or space.used < scene.session.room_noted + _WORTH_SAYING_AGAIN:
        return None
    return notice(
        "Storage is filling up.",
        [
            f"It is at {space.used:.0%} of what an iPad or iPhone holds. Back up, then delete the "
            "characters, beaten NPCs and packs that you are done with.",
            h.p(".hint")[room_taken(space)],
        ],
        button("Back up now", on(backups.export), "primary", "download"),
        button("Later", on(note_room)),
    )


def room_taken(space: room.Room) -> str:
    """Say what share of the storage each kind of thing takes."""
    parts = [f"{part} {share:.0%}" for part, share in space.parts if share > 0.005]
    return f"What takes the room: {' · '.join(parts)}" if parts else ""


@action
def note_room(tap: Tap) -> None:
    """Put away the notice about storage, until more of it is used."""
    tap.session.room_noted = room.of(tap.page.features().stored).used


@action
def retry_saving(tap: Tap, forget: bool = False) -> None:
    """Try the failed save again. With `forget`, first drop undo to make room."""
    store = tap.store
    if forget:
        store.storage.write(store.history.clear())
    store.retry()
    if store.storage.trouble:
        raise Refusal("Still not saved.")
    tap.say("Everything is saved.")


@action
def dismiss_crash(tap: Tap) -> None:
    """Put away the notice of a fault."""
    tap.session.crash = ""


@action
def copy_crash(tap: Tap) -> None:
    """Copy a fault's details to the clipboard."""
    tap.page.copy(tap.session.crash, lambda done: on(copied, done))


@action
def copied(tap: Tap, done: bool) -> None:
    """Report whether the details were copied."""
    if not done:
        raise Refusal("The browser would not copy that. Select the text and copy it by hand.")
    tap.say("Copied.")


@action
def update(tap: Tap) -> None:
    """Switch to the newest version of the app."""
    tap.page.update()
