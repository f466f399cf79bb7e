"""Time a forecast of four heroes against six foes, with a caster on each side."""

import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from time import process_time

from playwright.sync_api import Page

from tableside import forecast, lionheart
from tableside.commit.step import commit
from tableside.core.character import Character, Outcome
from tableside.forecast import suggestions
from tableside.forecast.kinds import Families
from tableside.forecast.runs import Run
from tableside.storage import packs
from tableside.table import battle, seats

from . import campaign
from .campaign import Device
from .slow_fights import SlowTable, finished

FIGHTS = 1000
SLOW_FIGHTS = 50
FOES = ("Toll guard", "Toll guard", "Heath hound", "Thornback boar", "Well lurker")
CASTER = """Fen witch CR 3
AC 14, touch 12, flat-footed 12
hp 27 (4d6+12)
Fort +3, Ref +3, Will +5
Melee sickle +2 (1d6)
Wizard Spells Prepared (CL 4th)
2nd—hold person (DC 15), scorching ray (2)
1st—burning hands (DC 14), magic missile (2), sleep (DC 14)
0 (at will)—ray of frost
"""
HEROES = ("maren", "pip", "ilvane", "korrag")
HARMLESS = "Moth CR 1/8 AC 12 hp 9"
BREATHER = (
    "Wyrm CR 20 AC 30 hp 300 Melee bite +30 (4d6+15) "
    "Special Attacks breath weapon (60-ft. cone, 20d10 fire, Reflex DC 28 half)"
)
LISTED, IN_VIEW = 20, 5
WARMING_UP = 7
"""Repeats that are left out, since two rounds pay for imports and draw each combatant afresh."""
NEXT_TURN = [".gm button", "Next turn"]


def sides(times: int = 1) -> tuple[list[Character], list[Character]]:
    """Return the heroes and the foes, `times` over, with notes that make each set differ."""
    entries = {e.name: e for _, e in packs.listed(Device().store, "lionheart", "creature")}
    heroes = [hero for hero in campaign.party() if hero.id in HEROES]
    foes = [packs.built(entries[name]) for name in FOES]
    foes.append(lionheart.read_stat_block(CASTER).character)
    ours, theirs = (
        [replace(c, notes=f"{c.notes} {n}") for n in range(times) for c in side]
        for side in (heroes, foes)
    )
    return ours, theirs


def quickly(what: int | str) -> float:
    """Time so many sets of combatants, or one of `HARD_CASES`, in milliseconds.

    It runs in a new interpreter, so that no cache is warm.
    """
    command = [sys.executable, "-m", __name__, str(what)]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def _suggesting() -> float:
    """Time Suggest for a foe who can do no harm, so that every number must be tried."""
    heroes, moth = sides()[0], lionheart.read_stat_block(HARMLESS).character
    began = process_time()
    finished(suggestions.counts(heroes, [], moth))
    return process_time() - began


def _listing() -> float:
    """Time a list of encounters, until all have first figures and those in view have theirs all."""
    (heroes, foes), families = sides(), Families()
    began = process_time()
    bands = ([foes[n % 6]] * (1 + n // 6) + [foes[(n + 2) % 6]] for n in range(LISTED))
    runs = [Run(heroes, band, families=families) for band in bands]
    for some, count in (runs, 50), (runs[:IN_VIEW], FIGHTS):
        for run in some:
            for _ in run.until(count):
                pass
    return process_time() - began


def _longest_step() -> float:
    """Time the longest step of a forecast against a breath of 20d10."""
    run = Run(sides()[0], [lionheart.read_stat_block(BREATHER).character])
    times = [process_time(), *(process_time() for _ in run.until(FIGHTS, with_luck=True))]
    return max(later - earlier for earlier, later in pairwise(times))


HARD_CASES = {"suggest": _suggesting, "list": _listing, "step": _longest_step}


def slowly() -> float:
    """Estimate the milliseconds for `FIGHTS` by the table's rules, without choosing attacks."""
    table = SlowTable(*sides(), seed=1)
    for _ in range(SLOW_FIGHTS):
        table.play()
    start = process_time()
    for _ in range(SLOW_FIGHTS):
        table.play()
    return (process_time() - start) * 1000 * FIGHTS / SLOW_FIGHTS


def stored(*, in_battle: bool) -> Device:
    """Return a device with both sides seated, and perhaps in battle."""
    device, (heroes, foes) = Device(), sides()
    store = device.store
    numbered = [replace(c, id=store.new_id(), name=f"{c.name} {n}") for n, c in enumerate(foes, 1)]
    party = seats.arrive(store.party(), [Outcome(c, "") for c in [*heroes, *numbered]])
    if in_battle:
        party = battle.join(party, dict.fromkeys(party.table.seated), device.roll)
    commit(store, party, "Arrivals")
    return device


def on_screen(page: Page) -> tuple[float, float]:
    """Time a first visit to the table, until the forecast's first figures and until all."""
    first, last = page.evaluate("probe.forecast()")
    return first, last


def taps(page: Page, count: int) -> Iterator[tuple[bool, float]]:
    """Yield whether a forecast is running, and the time of a tap on Next turn, alternately.

    A third, untimed turn shifts the order, so that both kinds of tap meet every combatant.
    """
    page.evaluate("probe.go", "#/table")
    for repeat in range(WARMING_UP + count):
        page.evaluate("probe.tap", NEXT_TURN)
        page.evaluate("probe.atRest()")
        usual = page.evaluate("probe.queuedTap", NEXT_TURN)
        page.evaluate("probe.tap", ["[aria-label^='Hurt Korrag']", ""])
        page.evaluate("probe.tap", ["dialog .key", "1"])
        page.evaluate("probe.atWork()")
        took = page.evaluate("probe.queuedTap", NEXT_TURN)
        if repeat >= WARMING_UP:
            yield from [(False, usual), (True, took)]


if __name__ == "__main__":
    if sys.argv[1] in HARD_CASES:
        print(HARD_CASES[sys.argv[1]]() * 1000)
    else:
        combatants, began = sides(int(sys.argv[1])), process_time()
        forecast.fights(*combatants, count=FIGHTS)
        print((process_time() - began) * 1000)
