"""The app on plain CPython, with a page that only keeps the HTML."""

import json
from html.parser import HTMLParser

from tableside.ui.app import App
from tableside.ui.page import Abilities
from tests.support import MemoryDevice, seeded


class FakePage:
    def __init__(self, local=None, seed=0):
        self.local, self.session = local or MemoryDevice(), MemoryDevice()
        self.hash, self.regions, self.files, self.state = "#/", {}, [], Abilities(can_share=True)
        self.app = App(self, seeded(seed))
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

    def abilities(self):
        return self.state

    def address(self):
        return "https://example.org/"

    def download(self, name, text):
        self.files.append(text)

    def licences(self):
        return "===== A font =====\n\nFree to use.\n\n"

    def ignore(self, *arguments):
        pass

    apply = keep_picture = ask_to_persist = print = update = copy = share = ignore

    @property
    def front(self):
        return self.regions["question"] or self.regions["dialog"] or self.regions["screen"]

    def tap(self, attributes):
        self.app.tap(attributes["data-do"], json.loads(attributes.get("data-with", "{}")))


def elements(html):
    """Every tag in `html`, with its attributes."""
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found
