"""Show a code for another device to scan. It knows nothing of what the code holds."""

import json

import htpy as h

from tableside.core.refusal import Refusal
from tableside.transfer import frames
from tableside.transfer.share_codes import ROUTE

from ...runtime import Scene, Tap, action, adjustment, on
from ...widgets import Hidden, Prose, button, dialogs, notice

EASY = 718
"""The longest link, in bytes, that is shown whole unasked: 89 modules a side."""
QR_CAPACITY = 2953  # bytes, in the largest code

_PAUSED, _STEPS, _WHOLE = "code paused", "code steps", "code whole"


def show(
    scene: Scene, title: str, code: str, *beside: h.Node, also: h.Node = None, game: str = ""
) -> h.Element:
    """Draw the dialog that shows a code.

    `code` must not change between redraws, or its frames start again. `beside` says what the code
    holds, and `also` adds buttons, such as one for a file.
    """
    link = _link(scene, code)
    size, whole = len(link.encode()), bool(scene.typed.get(_WHOLE))
    can_choose = EASY < size <= QR_CAPACITY
    try:
        is_one = size <= EASY or (can_choose and whole)
        links = [link] if is_one else frames.split(code, scene.page.address())
    except Refusal as refusal:
        links, picture = [], notice("Too big to scan.", f"{refusal} Send the link, or a file.")
    else:
        picture = _picture(scene, links)
    return dialogs.frame(
        scene,
        title,
        picture,
        h.div(".beside")[
            len(links) > 1 and _controls(scene),
            bool(links) and h.p["On the other device, open Tableside and tap ", h.b["Scan"], "."],
            beside,
            can_choose
            and button(
                "One dense code", on(switch, _WHOLE), note="for a camera app", pressed=whole
            ),
            size <= frames.MAX_TEXT and Prose({}, "Link", link, rows=1),  # more is slow to lay out
        ],
        also=[
            also,
            scene.page.features().can_share and button("Send…", on(send_link, code), "", "share-2"),
        ],
        submit=("Copy link", on(copy_link, code)),
        style="showing" if links else "",
        game=game,
    )


def _link(scene: Scene, code: str) -> str:
    return scene.page.address() + ROUTE + code


def _picture(scene: Scene, links: list[str]) -> h.Element:
    """Draw the element in which static/js/codes.js cycles through the frames."""
    return h.qr_frames(
        "#qr-frames",
        data_links=json.dumps(links),
        data_paused=bool(scene.typed.get(_PAUSED)),
        data_steps=Hidden(scene.typed, _STEPS, 0).text,
    )


def _controls(scene: Scene) -> h.Element:
    """Draw the buttons that pause the frames and step through them."""
    return h.div(".row.stepping")[
        button("Previous frame", on(step, -1).repeating(), "icon", "chevron-left"),
        button("Play" if scene.typed.get(_PAUSED) else "Pause", on(switch, _PAUSED)),
        button("Next frame", on(step, 1).repeating(), "icon", "chevron-right"),
    ]


@adjustment
def switch(tap: Tap, field: str) -> None:
    """Switch one of the dialog's options on or off."""
    tap.session.front[field] = "" if tap.typed.get(field) else "on"


@adjustment
def step(tap: Tap, by: int) -> None:
    """Pause the frames, and move `by` so many."""
    tap.session.front.update({_PAUSED: "on", _STEPS: str(int(tap.typed.get(_STEPS, 0)) + by)})


@adjustment
def copy_link(tap: Tap, code: str) -> None:
    """Copy the code's link to the clipboard."""
    tap.page.copy(_link(tap, code), lambda done: on(report_link, done, "Copied."))


@adjustment
def send_link(tap: Tap, code: str) -> None:
    """Offer the code's link to the share sheet."""
    tap.page.share_link(_link(tap, code), lambda done: on(report_link, done, "Sent."))


@action
def report_link(tap: Tap, done: bool, news: str) -> None:
    """Report whether the link was copied or sent."""
    if not done:
        raise Refusal(f"The link was not {news.lower()} Copy it by hand, or send a file.")
    tap.say(news)
