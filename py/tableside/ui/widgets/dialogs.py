"""Draw the frame of a dialog, and previews of what its button will do."""

from collections.abc import Callable

import htpy as h

from tableside.core.refusal import Refusal
from tableside.dice import DiceError, FacesNeeded

from ..runtime.controls import Control
from ..runtime.scene import Scene
from .icons import icon


def frame(
    scene: Scene,
    title: str,
    *body: h.Node,
    submit: tuple[str, Control] | None = None,
    also: h.Node = None,
    style: str = "",
    game: str = "",
) -> h.Element:
    """Draw a dialog: its title, its body, any refusal, and its buttons.

    `submit` is the main button's words and control, and `also` goes beside it. `game` gives the
    accent, where the dialog is about no character.
    """
    refusal = scene.session.refusal if scene.typed is scene.session.front else ""
    footer = [
        refusal and h.p(".refusal", role="alert")[refusal],
        also,
        submit and h.button(".primary", type="submit")[submit[0]],
    ]
    found = scene.store.find(scene.who) if scene.who else None
    game = game or getattr(found, "game", "")
    return h.form(submit[1].attributes if submit else {}, class_=[style, game], novalidate=True)[
        h.header[
            # Focus starts here, so that no keyboard springs up unasked.
            h.h2(tabindex=-1, autofocus=True)[title],
            h.button(".plain.icon", type="button", aria_label="Close", data_dismiss=True)[
                icon("x")
            ],
        ],
        h.div(".body")[body],
        h.footer[footer] if refusal or also or submit else None,
    ]


def preview(attempt: Callable[[], h.Node]) -> h.Element:
    """Run the rule that the button will run, and show its outcome or its refusal."""
    try:
        return h.div(".preview")[attempt()]
    except FacesNeeded:
        return h.div(".preview")["The dice are rolled when you apply it."]
    except (Refusal, DiceError) as refusal:
        return h.div(".preview.blocked")[str(refusal)]
