"""Drives the site as a player would: by the words on the screen."""

import json
import os
import re
import time
from pathlib import Path

from playwright.sync_api import expect

from tests.support import sample_party
from tests.ui.visitor import Visitor

TABLET = {"width": 1180, "height": 820}
UPRIGHT = {"width": 820, "height": 1180}
PHONE = {"width": 390, "height": 844}
HAND = Path(__file__).with_name("hand.js")
BACKSTAGE = Path(__file__).with_name("backstage.py")
SEED = int(os.environ.get("TABLESIDE_SEED", "1"))


class Player:
    def __init__(self, page, url):
        self.page, self.url, self.errors = page, url, []
        self.devtools = page.context.new_cdp_session(page)
        self._clock = 0
        page.add_init_script(path=HAND)
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))

    def open(self, route="#/"):
        self.page.goto(self.url + route)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=60_000)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def go_backstage(self):
        """Gives the page `backstage`, by a script that PyScript runs in the app's interpreter."""
        self.page.evaluate(
            """async (text) => {
                if (self.backstage !== undefined) return;
                const script = document.createElement("script");
                document.body.append(Object.assign(script, { type: "py", text }));
                while (self.backstage === undefined) await hand.settle();
            }""",
            BACKSTAGE.read_text(encoding="utf-8"),
        )
        return self

    def seed(self):
        self.go_backstage().page.evaluate("(seed) => backstage.seed(seed)", SEED)
        return self

    def with_party(self):
        """Seats `sample_party`, whose figures stay the same, on a device with nothing saved."""
        self.go_backstage().page.evaluate(
            "(saves) => { Object.assign(localStorage, saves); backstage.restart(); }",
            Visitor(*sample_party()).local.items,
        )
        self.settle()
        return self

    def start_afresh(self):
        """Leaves this tab as if it had just been opened, on a tablet with nothing saved."""
        self.page.set_viewport_size(TABLET)
        self.page.emulate_media(media="null", color_scheme="light", reduced_motion="no-preference")
        self.set_text_size(100).page.context.clear_permissions()
        return self.forget_everything()

    def set_text_size(self, percent):
        sizes = {"standard": 16 * percent // 100, "fixed": 13 * percent // 100}
        self.devtools.send("Page.setFontSizes", {"fontSizes": sizes})
        return self

    def forget_everything(self):
        self.go_backstage().page.evaluate(
            """async () => {
                location.hash = "#/";
                await hand.settle();
                localStorage.clear();
                sessionStorage.clear();
                backstage.restart();
                document.activeElement.blur();
                scrollTo(0, 0);
            }"""
        )
        self.settle()
        return self

    @property
    def front(self):
        """The dialog in front, or else the page."""
        return self.page.locator("body, dialog[open]").last

    def control(self, name, within=None):
        """The button or link called `name`, or else the first whose name starts with it."""
        scope = within or self.front
        for pattern in (re.compile(rf"^{re.escape(name)}$"), re.compile(rf"^{re.escape(name)}")):
            found = scope.get_by_role("button", name=pattern).or_(
                scope.get_by_role("link", name=pattern)
            )
            if found.count():
                break
        return found.first

    def spot(self, name, within=None, kind="button, a[href], summary"):
        """Brings the control that `control` would find into view, and says where it is."""
        if within:
            return within.evaluate("(scope, what) => hand.find(...what, scope)", [kind, str(name)])
        return self.page.evaluate("(what) => hand.find(...what)", [kind, str(name)])

    def tap(self, *names, within=None):
        for name in names:
            self._click(self.spot(name, within))
        return self

    def _click(self, spot):
        press = spot | {"button": "left", "clickCount": 1, "timestamp": self._after(1)}
        for kind in ("mousePressed", "mouseReleased"):
            self.devtools.send("Input.dispatchMouseEvent", press | {"type": kind})
        self.settle()

    def touch(self, spot, after=1):
        """Taps with a finger, so many seconds `after` the last tap."""
        self.send_touch(spot, after)
        self.settle()
        return self

    def send_touch(self, spot, after=1):
        at = self._after(after)
        for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": at}
            self.devtools.send("Input.dispatchTouchEvent", touch)

    def _after(self, seconds):
        """Taps carry their own time, so no test waits, and a busy machine changes no gap."""
        self._clock = (self._clock if seconds < 1 else max(self._clock, time.time())) + seconds
        return self._clock

    def settle(self):
        crash = self.page.evaluate("hand.settle()")
        assert not crash, crash

    def field(self, label):
        return self.front.get_by_role("textbox", name=label, exact=True)

    def type(self, values):
        for label, value in values.items():
            self.field(label).fill(str(value))
        return self

    def tick(self, *labels):
        for label in labels:
            self._click(self.spot(label, kind="label.chip"))
        return self

    def select(self, label, value):
        self.front.get_by_role("combobox", name=label).select_option(value)
        return self

    def throw(self, faces):
        """Answers the question that a roll asks when real dice are on."""
        return self.type({"Faces": faces}).tap("Use these faces")

    def go(self, route):
        self.page.evaluate("(route) => { location.hash = route }", route)
        self.settle()
        return self

    def sheet(self, name, *tabs):
        return self.go("#/").tap(name, *tabs)

    def sees(self, *texts, within=None):
        scope = within or self.front
        for text in texts:
            expect(scope).to_contain_text(text)
        return self

    def shows(self, *texts):
        """Like `sees`, but on the screen itself and not in the toast or the undo button."""
        return self.sees(*texts, within=self.page.locator("#screen"))

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def saved(self, name):
        saves = [json.loads(text) for key, text in self.stored().items() if ":character:" in key]
        return next(
            save["character"] for save in saves if save["character"]["name"].startswith(name)
        )

    def download(self, *names):
        with self.page.expect_download() as download:
            self.tap(*names)
        if self.control("I have the file").count():
            self.tap("I have the file")
        return download.value.path().read_bytes()

    def choose_file(self, data, name="backup.json"):
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        self.go("#/import").page.locator("input[type=file]").set_input_files(file)
        self.page.locator(".version, .notice.urgent").first.wait_for()
        return self
