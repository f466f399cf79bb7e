"""What must be said above any screen: a failed save, a fault, or an update."""

import htpy as h

from tableside.core.refusal import Refusal

from ..runtime import Scene, Tap, action, on
from ..widgets import button, notice

_INTACT = "Your earlier saves are intact."
_TORN = "One change was saved only in part, so back up before you close this tab."


def notices(scene: Scene) -> h.Node:
    trouble, crash = scene.library.storage.trouble, scene.session.crash
    return [
        trouble and _not_saved(trouble, scene.library.storage.torn),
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
        scene.page.features().offline == "update"
        and not trouble
        and notice(
            "An update is ready",
            "It takes a few seconds, and your characters carry over.",
            button("Update now", on(update), "primary"),
        ),
    ]


def _not_saved(trouble: str, torn: bool) -> h.Element:
    from ..parts import backups  # seldom needed

    return notice(
        "Not saved",
        f"{trouble} {_TORN if torn else _INTACT} Newer changes last only while this tab is open.",
        button("Download a backup", on(backups.download), "primary"),
        button("Try again", on(retry_saving)),
        button("Forget undo to make room", on(retry_saving, forget=True)),
        urgent=True,
    )


@action
def retry_saving(tap: Tap, forget: bool = False) -> None:
    tap.library.storage.write(tap.library.history.clear() if forget else {})
    tap.say("Still not saved." if tap.library.storage.trouble else "Everything is saved.")


@action
def dismiss_crash(tap: Tap) -> None:
    tap.session.crash = ""


@action
def copy_crash(tap: Tap) -> None:
    tap.page.copy(tap.session.crash, lambda done: on(copied, done))


@action
def copied(tap: Tap, done: bool) -> None:
    if not done:
        raise Refusal("The browser would not copy that. Select the text and copy it by hand.")
    tap.say("Copied.")


@action
def update(tap: Tap) -> None:
    tap.page.update()
