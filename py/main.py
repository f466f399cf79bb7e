"""Wire the app to the page."""

import gc
from pathlib import Path

import js
import sitecustomize  # type: ignore[import-not-found]  # bundles.py

js.performance.mark("main")  # for the benchmark
_app = Path("/app.bundle")  # see pyscript.toml
sitecustomize.install(_app.read_bytes())
_app.unlink()

from tableside.ui import late

late.install()

from tableside.ui.runtime.browser import BrowserPage
from tableside.ui.screens.frame import FRAME

js.performance.mark("imported")
BrowserPage(FRAME).start()
gc.freeze()
gc.enable()
