"""Taps each kind of control twice, by touch, and takes back whatever that did."""

from pathlib import Path

QUICK = 0.2


class DoubleTapper:
    def __init__(self, player):
        self.player, self.tried = player, 0
        script = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
        player.go_backstage().page.evaluate(script)

    def faults(self):
        """Of the kinds on this screen that no earlier screen had."""
        player, page = self.player, self.player.page
        control = page.evaluate("doubleTaps.first()")
        while control:
            self.tried += 1
            player.send_touch(control["spot"])
            page.evaluate("doubleTaps.afterOne()")
            player.send_touch(control["spot"], QUICK)
            fault, control = page.evaluate("doubleTaps.afterTwo()")
            if fault:
                yield fault
