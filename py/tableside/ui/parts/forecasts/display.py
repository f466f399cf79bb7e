"""Put a forecast on screen. Nothing heavy is loaded or worked out during the tap."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import htpy as h

from tableside.core.character import Character
from tableside.table.party import OF_THE_PLAYERS, Party
from tableside.table.turns import is_out

from ...runtime import Scene, dialog, on
from ...widgets import dialogs
from . import cards, live_runs, paper
from .slots import Refused, slot

if TYPE_CHECKING:
    from tableside.forecast.figures import Forecast

NEEDS_HEROES = "A forecast needs heroes. Make a character, or scan a player’s code."


class Foes(NamedTuple):
    """Hold a forecast's foes, who are made only when it gets to them."""

    key: object
    """Equal for as long as they are the same."""
    made: Callable[[], Sequence[Character]]


def heroes(scene: Scene) -> list[Character]:
    """Return those at the table with their allies, or else the campaign's own."""
    ours = sides(c for c in scene.store.party().seated if not is_out(c))[0]
    if any(not c.is_npc for c in ours):
        return ours
    own = (c for c in scene.store.characters() if c.finished and c.role in OF_THE_PLAYERS)
    ours = [c for c in own if not is_out(c)]
    return ours if any(not c.is_npc for c in ours) else []


def sides(characters: Iterable[Character]) -> tuple[list[Character], list[Character]]:
    """Split characters into the heroes' side and their foes."""
    present = [c for c in characters if c.finished]
    return [c for c in present if c.role != "enemy"], [c for c in present if c.role == "enemy"]


def _fighting(party: Party) -> tuple[list[Character], list[Character]]:
    """Return those in the battle, or who would be if one began."""
    ids = set(party.table.fighters)
    return sides(c for c in party.seated if (c.id in ids if ids else not is_out(c)))


def _slot(
    scene: Scene,
    id: str,
    ours: Sequence[Character],
    foes: Foes,
    draw: Callable[["Forecast"], h.Node],
    waiting: h.Node,
    refused: Refused,
    *,
    with_luck: bool = False,
) -> h.Node:
    """Show the first figures as soon as there are any, and then those of all the fights."""
    guests = guests_of(scene.store.party())

    def work() -> Iterator[h.Node]:
        theirs = foes.made()
        yield None
        run = live_runs.run_of(ours, theirs)
        for count in live_runs.FIRST, live_runs.ALL:
            if count == live_runs.ALL or run.played(with_luck=with_luck) < live_runs.ALL:
                yield from run.until(count, with_luck=with_luck)
                yield draw(run.seen(with_luck=with_luck).without(guests))

    return slot(scene, id, (ours, foes.key, guests), work, waiting, refused)


def guests_of(party: Party) -> tuple[str, ...]:
    """Return the names of those at the table who have no sheet here."""
    return tuple(guest.name for guest in party.table.guests)


def _plain(words: str) -> h.Element:
    return h.section(".forecast.blank", aria_label="Forecast")[h.p(".hint")[words]]


def card(scene: Scene, id: str, ours: Sequence[Character], foes: Foes | None) -> h.Node:
    """Draw the whole forecast, or say what it needs."""
    if not ours:
        return _plain(NEEDS_HEROES)
    if foes is None:
        return _plain("Add a creature, and the forecast says how the fight will go.")
    waiting = _plain("Playing the fight…")
    shown = _slot(
        scene, id, ours, foes, lambda seen: cards.full(seen), waiting, _plain, with_luck=True
    )
    return [shown, paper.offer(ours)]


def word(scene: Scene, id: str, ours: Sequence[Character], foes: Foes) -> h.Node:
    """Draw a forecast's first line and outcome."""
    waiting = _in_a_list("Playing the fight…")
    return bool(ours) and _slot(scene, id, ours, foes, lambda s: cards.word(s), waiting, _in_a_list)


def _in_a_list(words: str) -> h.Node:
    return h.span(".forecast.word")[words]


def at_the_table(scene: Scene, party: Party) -> h.Node:
    """Draw one line, which opens the rest, so that its arrival moves nothing."""
    ours, theirs = _fighting(party)
    if all(map(is_out, theirs)):
        return None
    if not ours:
        needs = _plain("A forecast needs heroes. Seat some with “Who is here”.")
        return not party.table.battle and needs
    foes = Foes(theirs, lambda: theirs)
    waiting = h.p(".forecast.brief")["Playing the fight…"]
    return _slot(
        scene,
        "forecast-line",
        ours,
        foes,
        lambda seen: cards.line(seen, on(details)),
        waiting,
        lambda reason: cards.line_without_one(reason, on(details)),
    )


@dialog
def details(scene: Scene) -> h.Node:
    """Draw the whole forecast of the fight at the table."""
    ours, theirs = _fighting(scene.store.party())
    foes = Foes(theirs, lambda: theirs) if theirs else None
    return dialogs.frame(scene, "The fight from here", card(scene, "forecast-now", ours, foes))
