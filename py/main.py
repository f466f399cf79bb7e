"""Wires the app to the page. static/js/python.js has installed it."""

import gc

import js

js.performance.mark("main")  # for the benchmark

from tableside.ui.runtime.browser import BrowserPage
from tableside.ui.screens.frame import FRAME

js.performance.mark("imported")
BrowserPage(FRAME).start()
gc.freeze()
gc.enable()
