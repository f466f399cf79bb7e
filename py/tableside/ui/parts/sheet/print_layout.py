"""Lay out a sheet for paper, with boxes for pencil."""

from collections.abc import Iterable, Sequence

import htpy as h

from tableside.core import effects
from tableside.core.character import Character
from tableside.core.game import game_of

from ...games import views
from ...runtime import Tap, action, on
from ...widgets import button, link, row, table

_MOST_TICKS = 60


def screen(character: Character) -> h.Node:
    """Draw the sheet as it will be printed."""
    game = views(character.game)
    return h.div(class_=["printing", character.game])[
        row(
            link("Back to the sheet", f"#/character/{character.id}"),
            button("Print", on(send), "primary", "printer"),
        ),
        h.article(".paper")[
            h.header[h.div[h.h1[character.name], h.p[f"{game.title} · {game.summary(character)}"]]],
            h.div(".pages")[h.div[game.printout(character), _closing(character)]],
        ],
    ]


def _closing(character: Character) -> h.Node:
    """Draw what ends every game's printout: any effects, trackers and notes.

    It leaves no room to write, since that alone could run on to a page with nothing to read.
    """
    lasting = [
        (
            effect.name,
            game_of(character).targets.described(character, effect),
            effects.time_left(effect) if effect.active else "off",
        )
        for effect in effects.switches(character)
    ]
    counted = [
        (t.name, t.count + (", daily" if t.daily else ""), ticks(t.maximum))
        for t in character.trackers
    ]
    tracked = bool(counted) and listing("Trackers", ("Name", "When printed", "Used"), counted, 0)
    affected = bool(lasting) and listing("Effects", ("Source", "Changes", "Lasts"), lasting, 0)
    notes = character.notes.strip().splitlines()
    return [
        bool(lasting or counted) and h.div(".halves")[affected, tracked],
        bool(notes) and _ruled("Notes", notes),
    ]


@action
def send(tap: Tap) -> None:
    """Open the browser's print dialog."""
    tap.page.print()


def boxes(*entries: tuple[str, object, str]) -> h.Element:
    """Draw boxes of a title, a big value and a small note. An empty value leaves room to write."""
    return h.div(".boxes")[
        [h.div[h.span[title], h.b[str(value)], h.small[note]] for title, value, note in entries]
    ]


def ticks(count: int) -> h.Node:
    """Draw a box to tick for each of a few. More than that are tallied in the space."""
    return count <= _MOST_TICKS and h.span(".ticks")[[h.i] * count]


def listing(
    title: str, head: Sequence[str], rows: Iterable[Sequence[h.Node]], spare: int = 2
) -> h.Element:
    """Draw a table under a title, with `spare` empty rows."""
    return h.section[h.h2[title], table(head, [*rows, *[[""] * len(head)] * spare])]


def lines(title: str, text: str, least: int = 6) -> h.Element:
    """Draw a text on ruled lines, with room to write more."""
    written = text.splitlines()
    spare = [""] * max(2, least - len(written))
    return _ruled(title, [*written, *spare])


def _ruled(title: str, written: Sequence[str]) -> h.Element:
    return h.section[h.h2[title], [h.p(".ruled")[line] for line in written]]
