"""Runs in the page, beside the app, so that a test can try a button and then take it back."""

from copy import deepcopy

import js
from pyodide.ffi import create_proxy

from tableside.ui.app import App


def catch(app):
    App.draw = draw
    kept = []

    def rewind():
        app.session = deepcopy(kept[-1])
        app.draw()

    js.self.keepSession = create_proxy(lambda: kept.append(deepcopy(app.session)))
    js.self.rewindSession = create_proxy(rewind)


draw, App.draw = App.draw, catch
js.dispatchEvent(js.Event.new("tableside:changed"))
