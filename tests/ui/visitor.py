"""Uses the app on CPython as a player would: by the words on the screen."""

from html.parser import HTMLParser
from xml.etree.ElementTree import TreeBuilder

from tableside.core.character import Outcome
from tableside.dice import Given
from tableside.storage.documents import TABLE
from tableside.table import seats
from tableside.ui.runtime.scene import File
from tests.ui.fake_page import FakePage, control_of


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tree = TreeBuilder()
        self.handle_endtag, self.handle_data = self.tree.end, self.tree.data

    def handle_starttag(self, tag, attributes):
        self.tree.start(tag, {name: value or "" for name, value in attributes})
        if tag == "input":
            self.tree.end(tag)


def _parsed(html):
    parser = _Parser()
    parser.feed(f"<div>{html}</div>")
    return parser.tree.close()


def _words(element):
    return " ".join(" ".join(element.itertext()).split())


def _called(name, named, nth=0):
    """The element called `name`, or else the first whose name starts with it."""
    found = [e for n, e in named if n == name] or [e for n, e in named if n.startswith(name)]
    assert found, f"No “{name}” among {[n for n, _ in named]}"
    return found[nth]


class Visitor(FakePage):
    """Starts with `characters` at the table, on the first one's sheet."""

    expects_faults = False

    def __init__(self, *characters, local=None):
        super().__init__(local)
        if characters:
            party = seats.arrive(self.app.store.party(), [Outcome(c, "") for c in characters])
            self.app.store.save("Arrivals", party.outcomes, values=[(TABLE, party.table)])
            self.sheet(characters[0].id)

    def __getitem__(self, id):
        return self.app.store.character(id)

    def sheet(self, id, tab=""):
        return self.at(f"#/character/{id}/{tab}".rstrip("/"))

    def at(self, route):
        self.visit(route)
        return self._checked()

    def throwing(self, *faces):
        self.app.roller = Given(faces).__call__  # not taken for real dice, so some may be left
        return self

    def control(self, name):
        around = self.regions["bar"] + self.regions["notices"]
        tree = _parsed(self.front + around * (self.front == self.regions["screen"]))
        for form in tree.iter("form"):
            for submit in form.iterfind(".//button[@type='submit']"):
                submit.attrib |= form.attrib
        controls = [e for e in tree.iter() if e.tag in ("button", "a")]
        return _called(name, [(e.get("aria-label") or _words(e), e) for e in controls])

    def press(self, *names):
        for name in names:
            control = self.control(str(name))
            if control.tag == "a":
                self.visit(control.get("href"))
            elif "data-dismiss" in control.attrib:
                self.app.dismiss()
            else:
                route = self.hash
                self.tap(control.attrib)
                if self.hash != route:
                    self.app.draw()
            self._checked()
        return self

    def field(self, label, nth=0):
        tree = _parsed(self.front)
        named = [(e.get("aria-label"), e) for e in tree.iter("input") if e.get("aria-label")]
        for holder in tree.iter("label"):
            title = holder.find("span") if holder.find("span") is not None else holder
            named += [
                (_words(title), e) for e in holder if e.tag in ("input", "select", "textarea")
            ]
        return _called(label, named, nth)

    def type(self, values, nth=0):
        """A list is chosen from by an option's words, or else by its value."""
        for label, value in values.items():
            field = self.field(label, nth)
            options = {_words(option): option.get("value") for option in field.iter("option")}
            self.fill(field.attrib, options.get(str(value), str(value)))
        return self._checked()

    def tick(self, *labels, nth=0):
        for label in labels:
            box = self.field(label, nth)
            self.fill(box.attrib, box.get("value", "" if "checked" in box.attrib else "on"))
        return self._checked()

    def choose_file(self, data):
        picker = control_of(self.field("Backup file").attrib, "data-saves")
        self.app.tap(picker, File(len(data), data))
        return self._checked()

    @property
    def words(self):
        return _words(_parsed(self.front))

    @property
    def said(self):
        return self.app.session.toast.text

    def logged(self, id):
        return next(self.app.store.entries(id)).text

    def sees(self, *texts):
        for text in texts:
            assert text in self.words, self.words
        return self

    def _checked(self):
        assert self.expects_faults or not self.app.session.crash, self.app.session.crash
        return self
