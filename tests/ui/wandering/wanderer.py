"""A seeded visitor who taps and types at random, preferring what they have seldom tried."""

import itertools
import re
from collections import Counter
from functools import cache

from tableside.storage.device import Storage
from tableside.transfer.store import SharingStore
from tableside.ui.runtime import on
from tableside.ui.screens import bar
from tests.support import MemoryDevice
from tests.ui.fake_page import FakePage, elements

MARKUP = '<marquee a="b">\'&'
NUMBERS = ["", "0", "1", "1", "2", "2", "3", "5", " 12 ", "−2", "20", "999", "999999999", "x"]
WORDS = ["", "Ada", "Zoë", MARKUP, MARKUP, "1d6", "2d4 + 1[fire]", "3", "x" * 80, "y" * 900]
ROUTES = ["", "", "", "table", "table", "table", "dice", "settings", "library", "journal"]

# htpy escapes < and > everywhere but at the ends of a tag.
TAGS = re.compile(r'<(?:a|select|option) [^>]*>|<[^>]* (?:data-do|name)="[^>]*>')


class Clock:
    """Shared by the devices of one run, with the ids that they give out."""

    def __init__(self):
        self.now, self._ids = 1_800_000_000, itertools.count()

    def new_id(self):
        return f"w{next(self._ids):05x}z"


class Device(FakePage):
    """A page whose time and ids repeat from run to run."""

    def __init__(self, clock, saves=(), seed=0):
        self.clock, local = clock, MemoryDevice()
        local.items |= saves
        super().__init__(local, seed)
        self.app.store = SharingStore(Storage(local), lambda: clock.now, clock.new_id)

    @property
    def store(self):
        return self.app.store


@cache
def _parsed(tag):
    return elements(tag)[0]


def choices(page):
    found, select = [], None
    for tag, attributes in map(_parsed, TAGS.findall(page.front)):
        if tag == "select":
            select = attributes["name"]
        elif tag == "option":
            found.append(("input", {"name": select, "type": "radio", "value": attributes["value"]}))
        elif attributes.keys() & {"data-do", "name"} or (tag == "a" and "#" in attributes["href"]):
            found.append((tag, attributes))
    return found


def act(page, tag, attributes, source):
    if "data-do" in attributes:
        for field_tag, field in choices(page) if tag == "form" else ():
            if field.get("type") == "text" and not field["value"] and source.random() < 0.7:
                act(page, field_tag, field, source)
        page.tap(attributes)
    elif tag == "a":
        page.visit(attributes["href"])
    else:
        is_number = attributes.get("inputmode") in ("numeric", "decimal")
        typed = source.choice(NUMBERS if is_number else WORDS)
        ticked = "" if "checked" in attributes else "on"
        values = {"radio": attributes.get("value"), "checkbox": ticked}
        page.fill(attributes, values.get(attributes.get("type"), typed))


def _kind(choice):
    _, attributes = choice
    return attributes.get("data-do") or attributes.get("name") or attributes["href"][-5:]


class Wanderer:
    def __init__(self, source):
        self.source, self.tried = source, Counter()

    def step(self, page):
        source, options = self.source, choices(page)
        luck = source.random()
        if luck < 0.04 or not options:
            page.app.dismiss()
            page.visit(f"#/{source.choice(ROUTES)}")
        elif luck < 0.08:
            page.app.dismiss()
        elif luck < 0.11:
            page.app.tap(on(source.choice([bar.undo, bar.redo])))
        else:
            shown = Counter(map(_kind, options))
            weights = [1 / shown[kind] / (1 + self.tried[kind]) for kind in map(_kind, options)]
            [choice] = source.choices(options, weights)
            self.tried[_kind(choice)] += 1
            act(page, *choice, source)
