"""What the app asks of the browser. Tests supply a page of their own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from tableside.storage.device import Device
from tableside.storage.documents import Settings

from .controls import Control

Offline = Literal["preparing", "ready", "update", "failed", "unsupported"]


class Features(NamedTuple):
    """What this browser can do, and how full it is."""

    offline: Offline = "preparing"
    can_share: bool = False
    can_stay_awake: bool = False
    persistent: bool = False
    in_safari_tab: bool = False
    must_share: bool = False
    """In a Home Screen app a download may do nothing, so files leave by the share sheet."""
    awake: Literal["on", "off", "refused"] = "off"
    stored: Mapping[str, int] = {}
    """The letters in its storage, by the first word of each key. Other sites' are under ""."""


class Page(Protocol):
    @property
    def local(self) -> Device:
        """Storage that lasts."""

    @property
    def session(self) -> Device:
        """Storage for this tab alone, which survives a reload."""

    def features(self) -> Features: ...
    def address(self) -> str: ...
    def route(self) -> str: ...
    def go(self, route: str, *, replace: bool = False) -> None: ...
    def draw(self, regions: Mapping[str, str], title: str) -> None: ...
    def draw_part(self, id: str, html: str) -> None:
        """Replaces one element of a region, if it is still there."""

    def work_soon(self, *, after_drawing: bool) -> None:
        """Calls `App.work` once, when no tap or paint is waiting."""

    def keep_last_sheet(self, keys: Sequence[str]) -> None:
        """Keeps the screen to show at the next start, for as long as `keys` stay unchanged."""

    def apply(self, settings: Settings) -> None: ...
    def download(self, name: str, text: str) -> None:
        """Nothing tells whether the file arrived."""

    def share(self, name: str, text: str, then: Callable[[bool], Control]) -> None:
        """Offers a file to the share sheet, and later taps `then(it was shared)`."""

    def share_link(self, link: str, then: Callable[[bool], Control]) -> None:
        """The same for a link."""

    def copy(self, text: str, then: Callable[[bool], Control]) -> None:
        """Copies to the clipboard, and later taps `then(it worked)`."""

    def licences(self) -> str | None:
        """None until they have loaded, when the page redraws. Empty if that failed."""

    def print(self) -> None: ...
    def ask_to_persist(self) -> None: ...
    def update(self) -> None: ...
