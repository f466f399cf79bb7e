"""Preview a whole text that was scanned, under the viewfinder."""

from functools import lru_cache

import htpy as h

from tableside.transfer import share_codes

from ...runtime import Scene, Tap, adjustment, dialog, on
from ...widgets import button
from . import offer, scan_state

_TEXT = "scanned text"
_read = lru_cache(maxsize=1)(share_codes.read_pasted)


def receive(tap: Tap, text: str) -> None:
    """Preview a link, a bare code or anything pasted. The Scan dialog shows a refusal."""
    offer.of(tap, _read(text))  # so that it refuses now, and not as it is drawn
    scan_state.wait(tap, on(waiting))
    tap.session.dialog_fields[_TEXT] = text


@dialog
def waiting(scene: Scene) -> h.Node:
    """Draw what was scanned, with buttons to take it or skip it."""
    offered = offer.of(scene, _read(scene.typed[_TEXT]))
    return [
        offered.draw(),
        h.div(".row.decide")[
            [button(offered.verb, on(accept), "primary", "check"), button("Skip", on(skip))]
            if offered.verb
            else [button("Scan the next", on(skip), "primary"), h.span[offer.NOTHING]]
        ],
    ]


@adjustment
def accept(tap: Tap) -> None:
    """Import what was scanned, and after a hero go on to the next code."""
    incoming = _read(tap.typed[_TEXT])
    told = offer.of(tap, incoming).save(tap.store)
    tap.page.ask_to_persist()
    if incoming.characters:
        scan_state.resume(tap, told)
    else:  # only heroes come in a queue
        tap.say(told)
        tap.close()


@adjustment
def skip(tap: Tap) -> None:
    """Go on to the next code, and import nothing."""
    scan_state.resume(tap, "Nothing was changed.")
