"""Take single measurements, each in a tab of its own."""

import gzip
import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page

from tableside.ui.screens.home import OFFLINE

from ..serve import Site
from . import budget


class Took(NamedTuple):
    """Hold the times of one tap, in milliseconds."""

    own: float
    """The handler, the save, the draw and the layout."""
    painted: float
    """The same, with the wait for the frame and its painting."""


Tap = tuple[str, str, str]
"""What it is reported as ("" for not at all), a selector, and how the button's words start."""

PLAYS: Mapping[str, list[Tap]] = {
    "#/character/pip": [
        ("Lionheart roll", ".tile button", "Stealth"),
        ("Lionheart spend", ".spends button", "2 LP"),
        ("", ".pool button", "Damage"),
        ("Lionheart damage", "dialog .key", "1"),
        ("", ".pool button", "Heal"),
        ("", "dialog .key", "1"),
        ("", ".pool button", "New day"),
    ],
    "#/character/odile": [
        ("Level-20 caster’s save", ".guarding button", "Will"),
        ("Level-20 caster’s spell", ".spells button", "Channel energy"),
        ("", ".pool button", "New day"),
        ("Level-20 caster’s new day", "dialog .primary", "Start the day"),
    ],
    "#/character/korrag": [("Lionheart full attack", ".weapon button", "Greataxe")],
    "#/character/sable": [
        ("LiMa roll", ".tile button", "Dodge"),
        ("", ".pool button", "Take a hit"),
        ("LiMa damage", "dialog .key", "9"),
        ("", ".pool button", "Heal"),
        ("", "dialog .key", "9"),
    ],
    "#/character/tamsin/buy": [
        ("LiMa upgrade, into the basket", ".groups button", "Raise Yew bow"),
        ("LiMa basket, bought", ".basket .primary", "Buy"),
        ("", "#top button", "Undo"),  # so that every price is worked out afresh
    ],
    "#/table": [("Next turn", ".gm button", "Next turn")],
}


@contextmanager
def opened(
    context: BrowserContext, url: str, throttle: int = 1, *, lingers: bool = True
) -> Iterator[Page]:
    """Open `url` in a new tab, with the CPU slowed `throttle` times, and wait until it is ready.

    If it `lingers`, the tab stays a moment afterwards for the browser to cache compiled code.
    """
    with context.new_page() as page:
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        page.goto(url, wait_until="commit")
        page.evaluate("probe.ready")
        yield page
        page.wait_for_timeout(400 if lingers else 0)  # for the browser to cache what it compiled


def fill(context: BrowserContext, site: Site, items: Mapping[str, str]) -> None:
    """Replace the site's localStorage with `items`.

    Chromium drops the queued writes of a closed tab, so this waits until another sees them.
    """
    with context.new_page() as writer, context.new_page() as reader:
        for page in (writer, reader):
            page.goto(f"{site.url}licences.txt")
        writer.evaluate(
            "(items) => void (localStorage.clear(), Object.assign(localStorage, items))", items
        )
        reader.wait_for_function(
            "(items) => Object.entries(items).every(([key, text]) => localStorage[key] === text)",
            arg=items,
        )


def first_visit_bytes(context: BrowserContext, site: Site, offline: bool) -> int:
    """Count the bytes of a first visit, as a host that gzips would send them."""
    with opened(context, site.url) as page:
        if offline:
            # Exact, or it would match "Getting ready for offline use".
            page.get_by_text(OFFLINE["ready"], exact=True).wait_for()
    files = [path / "index.html" if path.is_dir() else path for path in site.served]
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.exists())


def tap_times(
    page: Page, route: str, play: list[Tap], repeats: int
) -> Iterator[tuple[int, str, Took]]:
    """Play some taps on a route `repeats` times, and yield the repeat, name and times of each."""
    page.evaluate("probe.go", route)
    page.wait_for_timeout(500)  # for the work that follows a new screen
    logs = page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes(':log:'))")
    page.evaluate("(logs) => { probe.logs = Object.fromEntries(logs) }", logs)
    for repeat in range(repeats):
        for name, *button in play:
            if name:
                yield repeat, name, Took(**page.evaluate("probe.timedTap", button))
            else:
                page.evaluate("probe.tap", button)
        page.evaluate("void Object.assign(localStorage, probe.logs)")  # the logs keep their length


def trial_time(page: Page, game: str) -> float:
    """Time Try a fight on an empty device, until the table is laid out."""
    took: float = page.evaluate("probe.tryAFight", game)
    return took


def keeping_times(page: Page, repeats: int) -> Iterator[float]:
    """Time Keep on pasted creatures. The first is left out, since it pays for imports."""
    page.evaluate("probe.go", "#/library/lionheart/creature")
    source = random.Random(2)
    for repeat in range(1 + repeats):
        page.evaluate("probe.tap", [".entry button", "Paste"])
        page.get_by_label("Stat block", exact=True).fill(budget.stat_block(source, f"New {repeat}"))
        took = page.evaluate("probe.timedTap", ["dialog .primary", "Keep"])["painted"]
        page.get_by_text(f"New {repeat} is kept in the library.").first.wait_for(state="attached")
        if repeat:
            yield took


def repeated_tap(page: Page, route: str, button: tuple[str, str], repeats: int) -> list[float]:
    """Time a button `repeats` times, after a first tap that pays for imports."""
    page.evaluate("probe.go", route)
    page.wait_for_timeout(500)
    return [page.evaluate("probe.timedTap", list(button))["painted"] for _ in range(1 + repeats)][
        1:
    ]


def memory_after(page: Page, taps: int) -> int:
    """Tap at least so many more times, and return the bytes that JS, the DOM and Python hold."""
    while taps > 0:
        for route, play in PLAYS.items():
            page.evaluate("probe.go", route)
            for _, *button in play * 7:
                page.evaluate("probe.tap", button)
                taps -= 1
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    python = page.evaluate("probe.memory.buffer.byteLength")
    return int(heap["usedSize"] + heap["embedderHeapUsedSize"] + python)
