"""Putting a forecast on screen. Nothing heavy is loaded or worked out during the tap."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import htpy as h

from tableside.core.character import Character
from tableside.table.party import OF_THE_PLAYERS, Party
from tableside.table.turns import is_out

from ...runtime import Scene, dialog, on
from ...widgets import dialogs
from . import cards, live_runs, paper
from .slots import slot

if TYPE_CHECKING:
    from tableside.forecast.figures import Forecast

NEEDS_HEROES = "A forecast needs heroes. Make a character, or scan a player’s code."


class Foes(NamedTuple):
    key: object
    """Equal for as long as they are the same."""
    made: Callable[[], Sequence[Character]]


def heroes(scene: Scene) -> list[Character]:
    """Those at the table with their allies, or else the campaign's own."""
    ours = sides(c for c in scene.store.party().seated if not is_out(c))[0]
    if any(not c.is_npc for c in ours):
        return ours
    own = (c for c in scene.store.characters() if c.finished and c.role in OF_THE_PLAYERS)
    ours = [c for c in own if not is_out(c)]
    return ours if any(not c.is_npc for c in ours) else []


def sides(characters: Iterable[Character]) -> tuple[list[Character], list[Character]]:
    present = [c for c in characters if c.finished]
    return [c for c in present if c.role != "enemy"], [c for c in present if c.role == "enemy"]


def _fighting(party: Party) -> tuple[list[Character], list[Character]]:
    """Those in the battle, or who would be if one began."""
    ids = set(party.table.fighters)
    return sides(c for c in party.seated if (c.id in ids if ids else not is_out(c)))


def _slot(
    scene: Scene,
    id: str,
    ours: Sequence[Character],
    foes: Foes,
    draw: Callable[["Forecast"], h.Node],
    waiting: h.Node,
    tag: str = "div",
) -> h.Node:
    def work() -> Iterator[h.Node]:
        theirs = foes.made()
        yield None
        run = live_runs.run_of(ours, theirs)
        if run.count < live_runs.ALL:
            yield from run.until(live_runs.FIRST)
            yield draw(run.seen())
            yield from run.until(live_runs.ALL)
        yield draw(run.seen())

    return slot(scene, id, (ours, foes.key), work, waiting, tag)


def _plain(words: str) -> h.Element:
    return h.section(".forecast.blank", aria_label="Forecast")[h.p(".hint")[words]]


def card(scene: Scene, id: str, ours: Sequence[Character], foes: Foes | None) -> h.Node:
    if not ours:
        return _plain(NEEDS_HEROES)
    if foes is None:
        return _plain("Add a creature, and the forecast says how the fight will go.")
    guests = [guest.name for guest in scene.store.party().table.guests]
    foes = foes._replace(key=(foes.key, guests))
    shown = _slot(
        scene, id, ours, foes, lambda seen: cards.full(seen, guests), _plain("Playing the fight…")
    )
    return [shown, paper.offer(ours)]


def word(scene: Scene, id: str, ours: Sequence[Character], foes: Foes) -> h.Node:
    waiting = h.span(".forecast.word")["Playing the fight…"]
    return bool(ours) and _slot(scene, id, ours, foes, lambda seen: cards.word(seen), waiting)


def at_the_table(scene: Scene, party: Party) -> h.Node:
    """One line, which opens the rest, so that its arrival moves nothing."""
    ours, theirs = _fighting(party)
    if all(map(is_out, theirs)):
        return None
    if not ours:
        needs = _plain("A forecast needs heroes. Seat some with “Who is here”.")
        return not party.table.battle and needs
    foes = Foes(theirs, lambda: theirs)
    waiting = h.p(".forecast.brief")["Playing the fight…"]
    return _slot(scene, "forecast-line", ours, foes, lambda s: cards.line(s, on(details)), waiting)


@dialog
def details(scene: Scene) -> h.Node:
    ours, theirs = _fighting(scene.store.party())
    foes = Foes(theirs, lambda: theirs) if theirs else None
    return dialogs.frame(scene, "The fight from here", card(scene, "forecast-now", ours, foes))
