"""Runs in the page, beside the app, so that tests can reset it without starting Python again."""

from copy import copy, deepcopy
from random import Random

import js
from pyodide.ffi import create_proxy

from tableside.ui.runtime.app import App


class Backstage:
    def __init__(self, app):
        self.app = app

    def restart(self):
        self.app.__init__(self.app.page, self.app.frame)
        self.app.start()

    def seed(self, seed):
        """Fixes the dice, and the ids that choose emblems, until the next restart."""
        dice, ids = Random(seed), Random(seed)
        self.app.roller = lambda count, sides: [dice.randint(1, sides) for _ in range(count)]
        self.app.store.new_id = lambda: ids.randbytes(5).hex()

    def keep(self):
        session = self.app.session
        # Each draw starts the chores afresh, and what they made is never changed, only replaced.
        self.kept = copy(session)
        self.kept.chores, self.kept.worked = {}, {}
        self.kept, self.worked = deepcopy(self.kept), dict(session.worked)

    def rewind(self):
        self.app.session = deepcopy(self.kept)
        self.app.session.worked = dict(self.worked)
        self.app.draw()

    def start_replaying(self):
        """Views only read, so each is run once for a state that taps reach at every size."""
        app, drawn, state = self.app, {}, None
        # What is inspected must not depend on the machine's speed.
        while app.session.chores:
            app.work()

        def draw():
            nonlocal state
            state = repr(
                (vars(app.session), app.page.route(), app.page.features(), js.hand.saves())
            )
            App._draw(app)

        def render(view, *arguments):
            key = state, getattr(view, "func", view)  # a dialog's view is made anew at each draw
            drawn[key] = drawn.get(key) or App._render(app, view, *arguments)
            return drawn[key]

        app._draw, app._render = draw, render

    def stop_replaying(self):
        del self.app._draw, self.app._render


def catch(app):
    App.draw = draw
    js.self.backstage = create_proxy(Backstage(app))


draw, App.draw = App.draw, catch
js.dispatchEvent(js.Event.new("tableside:changed"))
