"""How a tap travels: find the handler, run it, and redraw."""

import json
import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

from htpy import Node, fragment

from tableside import dice
from tableside.core.refusal import Refusal
from tableside.saves.documents import SETTINGS
from tableside.saves.library import Library
from tableside.saves.storage import PREFIX, Storage, StorageError

from . import frame, real_dice
from .controls import Control, handler
from .form import Form, cleaned
from .page import Page
from .scene import Question, Scene, Session, Tap, Toast

_PLACE = f"{PREFIX}place"


class App:
    def __init__(self, page: Page, roller: dice.Roller = dice.secure) -> None:
        self.page = page
        self.roller = roller
        self.library = Library(
            Storage(page.local), lambda: int(time.time()), lambda: os.urandom(5).hex()
        )
        self.session = Session()
        self._events = 0

    def start(self) -> None:
        """Draws the first screen, with whatever this tab had open and half typed."""
        session = self.session
        with suppress(StorageError, ValueError, TypeError):
            route, fields, dialog, typed = json.loads(self.page.session.get(_PLACE) or "")
            session.route, session.fields = route, Form(fields)
            session.dialog, session.dialog_fields = dialog, Form(typed)
        self.draw()

    def tap(self, name: str, arguments: Mapping[str, str]) -> None:
        with self._event():
            self._dispatch(name, arguments)

    def type(self, field: str, value: str, action: str = "") -> None:
        """Takes a change to a field. `action` saves it as it is typed."""
        with self._event():
            self.session.front[field] = cleaned(value)
            if action:
                self._dispatch(action, {"_typed": field})

    def receive(self, size: int, data: bytes) -> None:
        """Takes a chosen file, whose `data` is empty if it was too big to read."""
        from .importing import receive

        with self._event():
            receive(self.session, size, data)

    def dismiss(self) -> None:
        """Closes whatever is in front."""
        with self._event():
            if self.session.question:
                self.session.question = None
            else:
                self._tap(Form()).close()

    def draw(self) -> None:
        """Redraws for a reason other than a tap. News does not follow the player elsewhere."""
        if self.session.route != self.page.route():
            self.session.toast = Toast("")
        self._draw()

    def revisit(self) -> None:
        """Follows a link to the screen already shown, which starts afresh like any other."""
        self._arrive()
        self.draw()

    def _arrive(self) -> None:
        session = self.session
        session.route, session.fields, session.incoming = self.page.route(), Form(), None
        session.dialog, session.question = "", None

    def _draw(self) -> None:
        session, storage = self.session, self.library.storage
        if session.route != self.page.route():
            self._arrive()
        storage.touched.clear()
        screen = self._render(frame.screen, session.fields) or str(frame.undrawn())
        drawn_from = sorted(storage.touched)
        dialog = session.dialog and self._render(frame.open_dialog, session.dialog_fields)
        if not dialog:
            session.dialog = ""
        regions = {
            "screen": screen,
            "dialog": dialog,
            "question": self._render(real_dice.question, session.answer),
            "bar": self._render(frame.bar, session.fields),
            "notices": self._render(frame.notices, session.fields),
            "toast": str(frame.toast(session.toast, self._events)),
        }
        scene = Scene(self.library, self.page, session, session.fields)
        self.page.draw(regions, frame.title(scene))
        self.page.apply(self.library.read(SETTINGS))
        self.page.keep_picture([] if storage.trouble or not frame.is_sheet(scene) else drawn_from)
        with suppress(StorageError):
            place = [session.route, session.fields, session.dialog, session.dialog_fields]
            self.page.session.put(_PLACE, json.dumps(place))

    def _dispatch(self, name: str, arguments: Mapping[str, str]) -> None:
        session, kind = self.session, handler(name).kind
        form = Form(session.front | dict(arguments))
        if kind == "dialog":
            self._tap(form).open(Control(name, tuple(arguments.items())))
        elif session.question and (answer := real_dice.answer(name, form)):
            waiting = session.question
            given = dice.Given(waiting.faces + answer.faces, self.roller if answer.rest else None)
            self._run(waiting.action, waiting.form, given)
        else:
            real = self.library.read(SETTINGS).real_dice
            self._run(name, form, dice.Given([]) if real else self.roller)

    def _run(self, name: str, form: Form, roller: dice.Roller) -> None:
        session, tap = self.session, self._tap(form)
        faces = list(roller.unused) if isinstance(roller, dice.Given) else []
        tap.dice, opened = roller, session.dialog_fields
        kind, function = handler(name)
        try:
            function(tap)
        except dice.FacesNeeded as need:
            session.question, session.answer = (
                Question(name, form, faces, need.count, need.sides),
                Form(),
            )
            return
        session.question = None
        if kind == "action" and session.dialog_fields is opened:
            tap.close()

    def _tap(self, form: Form) -> Tap:
        return Tap(self.library, self.page, self.session, form)

    @contextmanager
    def _event(self) -> Iterator[None]:
        session = self.session
        session.refusal, session.toast = "", Toast("")
        self._events += 1
        try:
            yield
        except (Refusal, dice.DiceError) as refusal:
            if session.dialog or session.question:
                session.refusal = str(refusal)
            else:
                session.toast = Toast(str(refusal), "refusal")
        except Exception:
            self._crash()
        self._draw()

    def _render(self, view: Callable[[Scene], Node], form: Form) -> str:
        try:
            return str(fragment[view(Scene(self.library, self.page, self.session, form))])
        except Refusal as refusal:  # such as a dialog whose character another tab deleted
            self.session.toast = Toast(str(refusal), "refusal")
        except Exception:
            self._crash()
        return ""

    def _crash(self) -> None:
        import traceback

        self.session.crash = f"{self.session.route[:80]}\n{traceback.format_exc()}"
        self.session.dialog, self.session.question = "", None
