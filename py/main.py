"""Wires the app to the page."""

import sys

sys.path.insert(0, "/app.zip")  # see pyscript.toml

from tableside.ui.browser import BrowserPage

BrowserPage().start()
