"""Time the first opening of every screen, and of every dialog within two taps of one."""

from collections.abc import Iterator
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page

from tableside.core.game import GAMES
from tableside.ui.games import views
from tableside.ui.runtime import handlers
from tableside.ui.screens.frame import SCREENS

from ..serve import Site
from .measures import Took, opened

_CASTERS = {"lionheart": "odile", "lima": "corin"}


class Opening(NamedTuple):
    """Describe how to reach one screen or dialog."""

    name: str
    start: str
    """The route on which its tab starts."""
    steps: tuple[str, ...]
    """Routes and selectors. The last is the one that is timed."""


def _routes() -> Iterator[tuple[str, str]]:
    """Yield each screen's route, after the one from which it is reached."""
    yield "#/dice", "#/"
    yield from (("#/", f"#/{name}") for name in SCREENS if name not in ("", "character"))
    yield from [("#/table", "#/table/players"), ("#/library", "#/library/packs")]
    yield "#/library", "#/library/lima"
    for game in GAMES:
        sheet = f"#/character/{_CASTERS[game]}"
        yield "#/", sheet
        tabs = (*views(game).tabs(views(game).samples()[0])[1:], "log", "print")
        yield from ((sheet, f"{sheet}/{tab.lower()}") for tab in tabs)


def _take(page: Page, step: str) -> Took:
    return Took(**page.evaluate("probe.go" if step.startswith("#/") else "probe.press", step))


def _dialogs(page: Page, route: str, path: tuple[str, ...], seen: set[str]) -> Iterator[Opening]:
    def arrive(steps: tuple[str, ...]) -> None:
        page.evaluate("dispatchEvent(new Event('tableside:revisit'))")
        for step in (route, *steps):
            _take(page, step)

    arrive(path)
    offered = page.evaluate("probe.offered()")
    new = [(n, s) for n, s in offered if n not in seen and handlers.find(n).kind == "dialog"]
    seen.update(name for name, _ in new)
    for name, selector in new:
        yield Opening(name, route, (*path, selector))
        if not path:
            yield from _dialogs(page, route, (selector,), seen)


def every(context: BrowserContext, site: Site) -> list[Opening]:
    """Find every screen and dialog by walking the app."""
    found, seen = [], set[str]()
    with opened(context, site.url) as page:
        for before, route in _routes():
            found += [Opening(route, before, (route,)), *_dialogs(page, route, (), seen)]
    return found


def time(context: BrowserContext, site: Site, opening: Opening) -> Took:
    """Time an opening in a new tab, so that nothing has loaded for it."""
    with opened(context, site.url + opening.start, lingers=False) as page:
        page.evaluate("probe.atRest()")
        return [_take(page, step) for step in opening.steps][-1]
