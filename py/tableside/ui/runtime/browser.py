"""Connect the app to the browser. No other module touches it."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from tableside.storage.device import PREFIX, StorageError
from tableside.storage.documents import Settings
from tableside.storage.json_input import MAX_BYTES

from . import qr
from .app import App, Shell
from .controls import Control
from .page import Features
from .scene import File

_FULL = "This browser’s storage is full."
_BLOCKED = "This browser is blocking storage."


class WebStorage:
    """Read and write `localStorage` or `sessionStorage`, as a `Device`."""

    def __init__(self, name: str) -> None:
        self._name = name

    def get(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> None:
        if text is None:
            self._call("removeItem", key)
        else:
            self._call("setItem", key, text)

    def stored_keys(self) -> list[str]:
        keys: list[str] = json.loads(self._call("keys"))
        return keys

    def _call(self, method: str, *arguments: str) -> Any:
        try:
            return _shell.storage(self._name, method, *arguments)
        except JsException as error:
            raise StorageError(_FULL if "Quota" in error.name else _BLOCKED) from error


_shell = js.tableside  # static/js/shell.js


def _control(element: Any, attribute: str = "data-do") -> Control:
    """Read the control that an element holds."""
    return Control.read(element.getAttribute(attribute), element.getAttribute("data-with") or None)


def _draw_code(event: Any) -> None:
    """Answer static/js/codes.js with the modules of a QR code."""
    event.detail.modules = qr.modules(event.detail.link)


class BrowserPage:
    """Connect the app to the real page. `Page` describes its methods."""

    def __init__(self, frame: Shell) -> None:
        self.local = WebStorage("localStorage")
        self.session = WebStorage("sessionStorage")
        self.app = App(self, frame)
        self._drawn: dict[str, str] = {}
        self._then: Callable[[bool], Control] | None = None

    def start(self) -> None:
        """Listen at the root, once: a listener on each element would leak."""
        listeners: dict[str, Callable[[Any], object]] = {
            "click": self._click,
            "submit": self._submit,
            "input": self._input,
            "cancel": self._cancel,
            "storage": self._storage,
            "hashchange": lambda _: self.app.draw(),
            "pageshow": lambda _: self.app.draw(),
            "tableside:changed": lambda _: self.app.draw(),
            "tableside:revisit": lambda _: self.app.revisit(),
            "tableside:back": lambda _: self.app.dismiss(),
            "tableside:idle": lambda _: self.app.work(),
            "tableside:finished": self._finished,
            "tableside:camera": self._camera,
            "tableside:qr": _draw_code,
        }
        for kind, listener in listeners.items():
            js.addEventListener(kind, create_proxy(listener), True)
        self.app.start()
        _shell.ready()

    def _click(self, event: Any) -> None:
        target = event.target.closest("button[data-do], [data-dismiss]")
        if not target:
            return
        event.preventDefault()  # the redraw may turn this very node into a submit button
        if target.hasAttribute("data-dismiss"):
            self.app.dismiss()
        else:
            self._tap(target)

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        if event.target.hasAttribute("data-do"):
            self._tap(event.target)

    def _tap(self, element: Any) -> None:
        self.app.tap(_control(element))

    def _input(self, event: Any) -> None:
        """Pass on a change to a field, or start reading a chosen file."""
        field = event.target
        if field.hasAttribute("data-pictures"):
            _shell.readPictures(field)
        elif field.type == "file":
            from asyncio import ensure_future

            self._reading = ensure_future(self._read(field))
        elif field.type == "textarea" and not field.hasAttribute("data-saves"):
            # Some keyboards paste line by line, and nothing on screen depends on this text.
            self.app.note(field.name, field.value)
        else:
            value = "" if field.type == "checkbox" and not field.checked else field.value
            self.app.type(
                field.name,
                value,
                _control(field, "data-saves") if field.hasAttribute("data-saves") else None,
            )

    async def _read(self, field: Any) -> None:
        """Read a chosen file, and tap its field's handler with it."""
        if field.files.length:
            file = field.files.item(0)
            data = (await file.arrayBuffer()).to_bytes() if file.size <= MAX_BYTES else b""
            field.value = ""
            self.app.tap(_control(field, "data-saves"), File(file.size, data))

    def _camera(self, event: Any) -> None:
        """Pass on what static/js/camera.js sees, as if it were typed into the dialog."""
        report = event.detail
        saves = Control.read(report.saves, report.data) if report.saves else None
        self.app.type(report.field, report.value, saves)

    def _cancel(self, event: Any) -> None:
        if event.target.tagName == "DIALOG":
            event.preventDefault()
            self.app.dismiss()

    def _storage(self, event: Any) -> None:
        """Redraw when another tab has saved something."""
        if not event.key or (event.key.startswith(PREFIX) and event.key != _shell.lastSheetKey):
            _shell.redrawSoon()

    def _finished(self, event: Any) -> None:
        """Tap the control that was waiting for a share or a copy to end."""
        if self._then:
            self.app.tap(self._then(bool(event.detail)))

    def features(self) -> Features:
        return Features(**json.loads(_shell.features()))

    def address(self) -> str:
        return str(js.location.origin + js.location.pathname)

    def route(self) -> str:
        return str(js.location.hash)

    def go(self, route: str, *, replace: bool = False) -> None:
        if route != self.route():  # or the browser would wipe the entry that back.js marked
            (js.location.replace if replace else js.location.assign)(route)

    def draw(self, regions: Mapping[str, str], title: str) -> None:
        for region, html in regions.items():
            if self._drawn.get(region) != html:
                self._drawn[region] = html
                _shell.patch(region, html)
        _shell.settle(title)

    def draw_part(self, id: str, html: str) -> None:
        _shell.patchPart(id, html)

    def work_soon(self, *, after_drawing: bool) -> None:
        _shell.workSoon(after_drawing)

    def keep_last_sheet(self, keys: Sequence[str]) -> None:
        _shell.keepLastSheet(
            json.dumps([PREFIX + key for key in keys]), self._drawn["bar"], self._drawn["screen"]
        )

    def apply(self, settings: Settings) -> None:
        _shell.apply(settings.theme, settings.keep_awake)

    def download(self, name: str, text: str) -> None:
        _shell.download(name, text)

    def share(self, name: str, text: str, then: Callable[[bool], Control]) -> None:
        self._then = then
        _shell.share(name, text)

    def share_link(self, link: str, then: Callable[[bool], Control]) -> None:
        self._then = then
        _shell.shareLink(link)

    def copy(self, text: str, then: Callable[[bool], Control]) -> None:
        self._then = then
        _shell.copy(text)

    def licences(self) -> str | None:
        text: str | None = _shell.licences()
        return text

    def print(self) -> None:
        js.print()

    def ask_to_persist(self) -> None:
        _shell.askToPersist()

    def update(self) -> None:
        _shell.update()
