"""Wires the app to the page."""

import gc
import sys

sys.path.insert(0, "/app.zip")  # see pyscript.toml
gc.disable()  # what start-up makes lasts as long as the page, so no collection need look at it

from tableside.ui.runtime.browser import BrowserPage
from tableside.ui.screens.frame import FRAME

BrowserPage(FRAME).start()
gc.freeze()
gc.enable()
