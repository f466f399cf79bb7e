"""Looks at a stop of the tour in every way. Python draws alike at any size, so one walk serves."""

from pathlib import Path
from typing import NamedTuple

from tests.browser import double_taps
from tests.browser.player import PHONE, TABLET, UPRIGHT
from tools.dev import ROOT

SCRIPTS = (
    ROOT / "node_modules/axe-core/axe.min.js",
    Path(__file__).with_name("answers.js"),
    Path(__file__).with_name("double_taps.js"),
    Path(__file__).with_name("inspector.js"),
)


class Look(NamedTuple):
    name: str
    viewport: dict
    theme: str = "light"
    text: int = 100
    """Per cent. Large text is checked only for fit, reach and the words on Play's buttons."""


# Neighbours differ as little as they can, since each change lays the page out again.
LOOKS = (
    Look("tablet", TABLET),
    Look("tablet, large text", TABLET, text=200),
    Look("phone, large text", PHONE, text=200),
    Look("phone", PHONE),
    Look("upright, dark", UPRIGHT, "dark"),
)


class Inspector:
    def __init__(self, player):
        """Takes a player on a tablet. What has passed in this tab is not checked again."""
        self.player, self.page, self.look = player, player.page, LOOKS[0]
        self.page.emulate_media(reduced_motion="reduce")
        if not player.go_backstage().page.evaluate("Boolean(self.inspector)"):
            for script in SCRIPTS:
                self.page.evaluate(script.read_text(encoding="utf-8"))

    def problems(self):
        """Yields the name of a look and what is wrong in it, and leaves the page as it was."""
        self.page.evaluate("backstage.start_replaying(), inspector.arrive()")
        due = []
        for look in LOOKS:
            self._take(look)
            found = self.page.evaluate("(look) => inspector.inspect(look)", look._asdict())
            yield from ((look.name, problem) for problem in found["problems"])
            due += [look] * found["tapsAreDue"]
        if not due:
            self._take(LOOKS[0])
        self.page.evaluate("inspector.leave()")
        # Last, because taking a tap back restores only what Python knows of.
        for look in reversed(due):
            self._take(look)
            yield from ((look.name, fault) for fault in double_taps.faults(self.player, look.name))
        self._take(LOOKS[0])
        self.page.evaluate("backstage.stop_replaying()")

    def fewest_kinds_tapped(self):
        sizes = [look.name for look in LOOKS if look.text == 100]
        return min(self.page.evaluate("(sizes) => sizes.map(doubleTaps.count)", sizes))

    def _take(self, look):
        was, self.look = self.look, look
        if look.text != was.text:
            self.player.set_text_size(look.text)
        if look.theme != was.theme:
            self.page.emulate_media(color_scheme=look.theme)
        if look.viewport != was.viewport:
            self.page.set_viewport_size(look.viewport)
        if look != was:
            self.page.evaluate("(look) => inspector.waitFor(look)", look._asdict())
