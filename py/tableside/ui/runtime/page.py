"""Define what the app asks of the browser. Tests supply a page of their own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from tableside.storage.device import Device
from tableside.storage.documents import Settings

from .controls import Control

Offline = Literal["preparing", "ready", "update", "failed", "unsupported"]


class Features(NamedTuple):
    """Say what this browser can do, and how full it is."""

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
    """Define everything that the app can ask of the page that it runs in."""

    @property
    def local(self) -> Device:
        """Return the storage that lasts."""

    @property
    def session(self) -> Device:
        """Return the storage for this tab alone, which survives a reload."""

    def features(self) -> Features:
        """Return what this browser can do, and how full it is."""

    def address(self) -> str:
        """Return the app's address, without its route."""

    def route(self) -> str:
        """Return the part of the address from # on."""

    def go(self, route: str, *, replace: bool = False) -> None:
        """Go to a route. With `replace`, Back does not return to this one."""

    def draw(self, regions: Mapping[str, str], title: str) -> None:
        """Show each region's HTML, by its id, and set the tab's title."""

    def draw_part(self, id: str, html: str) -> None:
        """Replace one element of a region, if it is still there."""

    def work_soon(self, *, after_drawing: bool) -> None:
        """Call `App.work` once, when no tap or paint is waiting."""

    def keep_last_sheet(self, keys: Sequence[str]) -> None:
        """Keep the screen to show at the next start, for as long as `keys` stay unchanged."""

    def apply(self, settings: Settings) -> None:
        """Apply the theme, and keep the screen awake if that is set."""

    def download(self, name: str, text: str) -> None:
        """Download a text as a file. Nothing tells whether it arrived."""

    def share(self, name: str, text: str, then: Callable[[bool], Control]) -> None:
        """Offer a file to the share sheet, and later tap `then(it was shared)`."""

    def share_link(self, link: str, then: Callable[[bool], Control]) -> None:
        """Offer a link to the share sheet, and later tap `then(it was shared)`."""

    def copy(self, text: str, then: Callable[[bool], Control]) -> None:
        """Copy to the clipboard, and later tap `then(it worked)`."""

    def licences(self) -> str | None:
        """Return the licences: None until they load and the page redraws, or "" if that fails."""

    def print(self) -> None:
        """Open the browser's print dialog."""

    def ask_to_persist(self) -> None:
        """Ask the browser not to clear this site's storage."""

    def update(self) -> None:
        """Switch to the newest version of the app, and reload."""
