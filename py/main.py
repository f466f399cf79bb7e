"""Wires the app to the page."""

import gc
from pathlib import Path

import sitecustomize  # type: ignore[import-not-found]  # bundles.py

_app = Path("/app.bundle")  # see pyscript.toml
sitecustomize.install(_app.read_bytes())
_app.unlink()

from tableside.ui.runtime.browser import BrowserPage
from tableside.ui.screens.frame import FRAME

BrowserPage(FRAME).start()
gc.freeze()
gc.enable()
