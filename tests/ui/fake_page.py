"""The app on plain CPython, with a page that only keeps the HTML."""

import json
import re
from collections import Counter
from html.parser import HTMLParser

from tableside.ui.runtime import Control
from tableside.ui.runtime.app import App
from tableside.ui.runtime.page import Features
from tableside.ui.screens.frame import FRAME
from tests.support import MemoryDevice, seeded


class FakePage:
    def __init__(self, local=None, seed=0):
        self.local, self.session = local or MemoryDevice(), MemoryDevice()
        self.hash, self.regions, self.files, self.state = "#/", {}, [], Features(can_share=True)
        self.roller, self.offered = seeded(seed), None
        self.reload()

    def reload(self):
        self.app = App(self, FRAME, self.roller)
        self.app.start()

    def route(self):
        return self.hash

    def go(self, route, replace=False):
        self.hash = route

    def visit(self, route):
        self.go(route)
        self.app.draw()

    def draw(self, regions, title):
        self.regions = regions

    def idle(self):
        """Lets the work between taps finish."""
        while self.app.session.chores:
            self.app.work()
        self.app.draw()
        return self

    def features(self):
        stored = Counter()
        for key in self.local.stored_keys():
            word = re.match("tableside:([a-z]+)|", key)[1] or ""
            stored[word] += len(key) + len(self.local.get(key))
        return self.state._replace(stored=stored)

    def address(self):
        return "https://example.org/"

    def download(self, name, text):
        self.files.append(text)

    def share(self, name, text, then):
        self.offered = name, then

    def share_link(self, link, then):
        self.offered = link, then

    def finish_sharing(self, done):
        self.app.tap(self.offered[1](done))

    def licences(self):
        return "===== A font =====\n\nFree to use.\n\n"

    def ignore(self, *arguments, **named):
        pass

    apply = keep_last_sheet = ask_to_persist = print = update = copy = draw_part = work_soon = (
        ignore
    )

    @property
    def front(self):
        return self.regions["question"] or self.regions["dialog"] or self.regions["screen"]

    def tap(self, attributes):
        self.app.tap(control_of(attributes))

    def shown_links(self):
        """What each frame of the code on show says."""
        return json.loads(dict(elements(self.front))["qr-frames"]["data-links"])

    def scan(self, *texts, in_picture=False):
        """Reads QR codes that say `texts`, as the open Scan dialog would."""
        for text in texts:
            name = dict(elements(self.regions["dialog"]))["qr-camera"]["data-saves"]
            self.app.type("scan seen", text, Control(name, (("in_picture", in_picture),)))
        return self

    def fill(self, attributes, value):
        self.app.type(attributes["name"], value, control_of(attributes, "data-saves"))


def control_of(attributes, naming="data-do"):
    name = attributes.get(naming)
    return name and Control.read(name, attributes.get("data-with"))


def elements(html):
    """Every tag in `html`, with its attributes."""
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found
