"""Runs in the page, beside the app, so that tests can reset it without starting Python again."""

from copy import deepcopy

import js
from pyodide.ffi import create_proxy

from tableside.ui.runtime.app import App


class Backstage:
    def __init__(self, app):
        self.app = app

    def restart(self):
        self.app.__init__(self.app.page, self.app.frame)
        self.app.start()

    def keep(self):
        self.kept = deepcopy(self.app.session)

    def rewind(self):
        self.app.session = deepcopy(self.kept)
        self.app.draw()


def catch(app):
    App.draw = draw
    js.self.backstage = create_proxy(Backstage(app))


draw, App.draw = App.draw, catch
js.dispatchEvent(js.Event.new("tableside:changed"))
