"""Run the app: find a tap's handler, run it, and redraw."""

import json
import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from htpy import Node, fragment, p, strong

from tableside import dice
from tableside.commit.step import Committed
from tableside.core.refusal import Refusal
from tableside.storage import room
from tableside.storage.device import PREFIX, Storage, StorageError
from tableside.storage.documents import SETTINGS
from tableside.transfer.store import SharingStore

from . import handlers
from .controls import Control
from .page import Page
from .scene import LASTING, File, Scene, Session, Tap, Toast, Typed

View = Callable[[Scene], Node]

SLICE = 0.004
"""Seconds of work between two chances for a tap."""

_PLACE = f"{PREFIX}place"
# Word's line break and page break become ours. Other control characters are never meant.
_CLEAN = (
    dict.fromkeys([*range(0x09), *range(0x0E, 0x20)], "")
    | dict.fromkeys([0x0B, 0x0C], "\n")
    | dict.fromkeys(range(0xD800, 0xE000), "\N{REPLACEMENT CHARACTER}")
)


class Shell(NamedTuple):
    """Hold the views that fill the page, handed in so that the runtime imports no screen."""

    screen: View
    undrawn: View
    """Stands in for a screen that raised."""
    question: View
    around: Mapping[str, View]
    """The other regions, by their ids in the page."""
    toast: Callable[[Toast, int], Node]
    title: Callable[[Scene], str]
    follow_up: Callable[[Tap, Committed], None]
    """Opens whatever a commit has left to ask or to offer."""
    is_worth_keeping: Callable[[Scene], bool]
    """Whether to show this screen at the next start, before Python is up."""


def _alarm(trouble: str) -> Node:
    """Draw the warning that changes are not being saved."""
    words = f" {trouble} Newer changes last only while this tab is open."
    return p(".unsaved", role="alert")[strong["Not saved."], words]


class App:
    """Take the page's events, run their handlers, and redraw after each."""

    def __init__(self, page: Page, frame: Shell, roller: dice.Roller = dice.secure) -> None:
        self.page = page
        self.frame = frame
        self.roller = roller
        self.store = SharingStore(
            Storage(page.local), lambda: int(time.time()), lambda: os.urandom(5).hex()
        )
        self.session = Session()
        self._events = 0
        self._has_saved = False

    def start(self) -> None:
        """Draw the first screen, with whatever this tab had open and half typed."""
        session = self.session
        # An update may have changed the format of this, or moved or changed the dialog's view.
        with suppress(Exception):
            place = json.loads(self.page.session.get(_PLACE) or "")
            session.route, session.fields = place["route"], place["fields"]
            if place["dialog"]:
                dialog, typed = Control.read(*place["dialog"]), place["typed"]
                scene = Scene(self.store, self.page, session, typed, dialog.who)
                str(fragment[handlers.draw(dialog, scene)])
                session.dialog, session.dialog_fields = dialog, typed
        self.draw()

    def tap(self, control: Control, file: File | None = None) -> None:
        """Run a control's handler, and redraw."""
        with self._event():
            self._run(control, file)

    def type(self, field: str, value: str, saves: Control | None = None) -> None:
        """Take a change to a field. `saves` stores it as it is typed."""
        with self._event():
            self.note(field, value)
            if saves:
                self._run(saves)

    def note(self, field: str, value: str) -> None:
        """Take a change that nothing on screen depends on."""
        self.session.front[field] = value.translate(_CLEAN)

    def dismiss(self) -> None:
        """Close whatever is in front."""
        with self._event():
            if self.session.question:
                self.session.question = None
            else:
                self.session.close_dialog()

    def draw(self) -> None:
        """Redraw for a reason other than a tap. News does not follow the player elsewhere."""
        if self.session.route != self.page.route():
            self.session.toast = Toast("")
        with self.store.storage.reading_once():
            self._draw()

    def work(self) -> None:
        """Give one slice of time to the chores. One that has drawn goes to the back."""
        chores, until = self.session.chores, time.perf_counter() + SLICE
        with self.store.storage.reading_once():
            try:
                while chores and time.perf_counter() < until:
                    id = next(iter(chores))
                    if (html := next(chores[id], None)) is None:
                        del chores[id]
                    elif html:
                        chores[id] = chores.pop(id)
                        self.page.draw_part(id, html)
            except Exception:
                self.session.report_fault(id)
                self._draw()
                chores.clear()  # or the fault would come round for ever
        if chores:
            self.page.work_soon(after_drawing=False)

    def revisit(self) -> None:
        """Follow a link to the screen already shown, which starts afresh like any other."""
        self._arrive()
        self.draw()

    def _arrive(self) -> None:
        """Start afresh on the page's route, with no dialog open and only the lasting fields."""
        session = self.session
        kept = {name: text for name, text in session.fields.items() if name.startswith(LASTING)}
        session.route, session.fields, session.incoming = self.page.route(), kept, None
        session.dialog, session.question, session.reported = None, None, set()
        session.result_is_away, session.worked = False, {}

    def _run(self, control: Control, file: File | None = None) -> None:
        """Run a control's handler with the right dice, and follow up what it saves."""
        session = self.session
        who = control.who or (session.dialog.who if session.dialog else "")
        tap = Tap(self.store, self.page, session, dict(session.front), who)
        # Real dice are asked for, except by the question's own handler, which may roll the rest.
        real = self.store.read(SETTINGS).real_dice and not session.question

        def throw(count: int, sides: int) -> Sequence[int]:
            tap.has_thrown = True
            return self.roller(count, sides)

        tap.dice, tap.file = dice.Given([]) if real else throw, file
        session.committed = None
        handlers.run(control, tap)
        if session.committed:
            self.frame.follow_up(tap, session.committed)

    def _draw(self) -> None:
        """Run every view, and hand the page their HTML."""
        session, storage, frame = self.session, self.store.storage, self.frame
        if session.route != self.page.route():
            self._arrive()
        storage.touched.clear()
        session.chores.clear()
        screen = self._render(frame.screen, session.fields) or self._render(frame.undrawn, {})
        drawn_from, dialog = sorted(storage.touched), ""
        if opened := session.dialog:
            session.chores.clear()  # what is behind a dialog can wait
            dialog = self._render(partial(handlers.draw, opened), session.dialog_fields, opened.who)
        if not dialog:
            session.dialog = None
        question = self._render(frame.question, session.answer)
        # A dialog covers the notices, so it repeats the one that cannot wait.
        alarm = str(_alarm(storage.trouble)) if storage.trouble else ""
        regions = {
            "screen": screen,
            "dialog": dialog and alarm + dialog,
            "question": question and alarm + question,
            **{id: self._render(view, session.fields) for id, view in frame.around.items()},
            "toast": str(fragment[frame.toast(session.toast, self._events)]),
        }
        scene = Scene(self.store, self.page, session, session.fields)
        self.page.draw(regions, frame.title(scene))
        self.page.apply(self.store.read(SETTINGS))
        keep = frame.is_worth_keeping(scene) and not storage.trouble
        self.page.keep_last_sheet(drawn_from if keep else [])
        self._keep_place()
        if session.chores:
            self.page.work_soon(after_drawing=True)

    def _keep_place(self) -> None:
        """Store the route, the open dialog and what is typed, for a reload to find."""
        session = self.session
        place = {
            "route": session.route,
            "fields": session.fields,
            "dialog": session.dialog and (session.dialog.name, session.dialog.data),
            "typed": session.dialog_fields,
        }
        with suppress(StorageError):
            self.page.session.put(_PLACE, json.dumps(place))

    @contextmanager
    def _event(self) -> Iterator[None]:
        """Wrap one event: show any refusal or fault that it raises, and then redraw."""
        session = self.session
        session.refusal, session.toast = "", Toast("")
        self._events += 1
        with self.store.storage.reading_once():
            steps = self.store.history.ids("done")
            try:
                yield
                if self.store.history.ids("done") != steps:
                    self._after_saving()
            except (Refusal, dice.DiceError) as refusal:
                if session.dialog or session.question:
                    session.refusal = str(refusal)
                else:
                    session.toast = Toast(str(refusal), "refusal")
            except Exception:
                self._crash()
            self._draw()

    def _after_saving(self) -> None:
        """Report a save that failed, or make room after the first that worked."""
        if self.store.storage.trouble:
            if (toast := self.session.toast).text and toast.tone != "refusal":
                self.session.toast = Toast(f"Not saved: {toast.text}", "refusal")
        elif not self._has_saved:
            self._has_saved = True
            if room.of(self.page.features().stored).is_tight:  # as it may be in an earlier format
                self.store.compact()

    def _render(self, view: View, typed: Typed, who: str = "") -> str:
        """Return a view's HTML, or "" if it refuses or fails."""
        try:
            return str(fragment[view(Scene(self.store, self.page, self.session, typed, who))])
        except Refusal as refusal:  # such as a dialog whose character another tab deleted
            self.session.toast = Toast(str(refusal), "refusal")
        except Exception:
            self._crash()
        return ""

    def _crash(self) -> None:
        """Report the exception being handled, and close whatever is in front."""
        self.session.report_fault()
        self.session.dialog, self.session.question = None, None
