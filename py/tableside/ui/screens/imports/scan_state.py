"""Let whatever receives a code steer the Scan dialog."""

import json

from ...runtime import Control, Scene, Tap

OWN = "scan "
"""Starts the name of each of the dialog's own fields."""
NEWS, FAULT, _WAITING = f"{OWN}news", f"{OWN}fault", f"{OWN}waiting"


def wait(tap: Tap, view: Control) -> None:
    """Show a frameless `@dialog` view under the viewfinder, and read no code meanwhile.

    Its buttons are adjustments that end with `resume`.
    """
    resume(tap)
    tap.session.dialog_fields[_WAITING] = json.dumps([view.name, view.data])


def waiting(scene: Scene) -> Control | None:
    """Return the view that is under the viewfinder, if any."""
    view = scene.session.dialog_fields.get(_WAITING)
    return Control.read(*json.loads(view)) if view else None


def resume(tap: Tap, news: str = "") -> None:
    """Go on to the next code. `news` stays in view, where the next frame would end a toast."""
    fields = tap.session.dialog_fields
    for name in [name for name in fields if name == _WAITING or not name.startswith(OWN)]:
        del fields[name]
    fields.update({NEWS: news, FAULT: ""})
