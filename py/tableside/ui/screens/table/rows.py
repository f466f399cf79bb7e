"""Draw the turn order: one compact row for each seat."""

from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from tableside.commit import evenings
from tableside.core.character import Character, derived
from tableside.core.entries import Effect
from tableside.core.game import game_of
from tableside.core.words import number
from tableside.table.party import MAX_SEATS, Party
from tableside.table.records import Mask
from tableside.table.turns import stays_down

from ...games import Glance, views
from ...parts.sheet.view_cache import reusable
from ...parts.transfer import copies
from ...runtime import Scene, on
from ...widgets import button
from ...widgets.icons import Icon, icon
from .. import faults
from . import focus
from .focus import Focus
from .order import join_form

_PAPER = "on paper"
_SIDES: dict[str, Icon] = {
    "player": "user",
    "companion": "heart",
    "ally": "flag",
    "enemy": "swords",
    _PAPER: "notebook-pen",
}


class _Seat(NamedTuple):
    """Hold all that a row shows, so that a new round redraws only those who changed."""

    id: str
    name: str
    side: str
    glance: Glance | None = None
    marks: tuple[str, ...] = ()
    beaten: bool = False
    can_be_cleared: bool = False
    mask: Mask | None = None


def order(scene: Scene, party: Party, aimed: Focus) -> tuple[h.Element, int]:
    """Return the turn order's HTML, and how many beaten enemies are in it."""
    table, beaten = party.table, 0
    places = {place.id: place.initiative for place in table.battle.order} if table.battle else {}
    turn = table.battle.turn if table.battle else ""
    seats = {guest.id: _Seat(guest.id, guest.name, _PAPER) for guest in table.guests}
    awarded = evenings.awarded_tonight(scene.store)
    drawn: dict[str, Markup] = {}
    for id, character in party.characters.items():
        age = copies.age_note(scene, character)
        seen = partial(_seat, in_any_round(character), awarded.get(id), age)
        if seat := faults.guarded(scene, character, seen):
            seats[id] = seat
            beaten += seat.can_be_cleared
        else:
            drawn[id] = Markup(faults.card(scene, character))
    for id, seat in seats.items():
        seat = seat._replace(mask=table.masks[id]) if id in table.masks else seat
        drawn[id] = _row(seat, places.get(id), id == turn, id == aimed.chosen, id == aimed.target)

    def rows(ids: list[str]) -> h.Node:
        return bool(ids) and h.ol(class_="seats")[Markup("".join([drawn[id] for id in ids]))]

    everyone = [*table.seated, *(guest.id for guest in table.guests)]
    others = [id for id in everyone if id in drawn and id not in places]
    listing = h.section(class_="order", aria_label="Turn order")[
        rows([id for id in places if id in drawn]),
        bool(places and others)
        and h.header[h.h2["Not in the battle"], button("Join the battle", on(join_form), "plain")],
        rows(others),
    ]
    return listing, beaten


def in_any_round(character: Character) -> Character:
    """Return one object for a character through a battle's rounds, so that views are kept."""
    return reusable(character, round=min(character.round, 1))


@derived
def _seat(character: Character, awarded: int | None, age: str) -> _Seat:
    """Gather what a character's row shows."""
    shown = views(character.game)
    marks = [_mark(effect) for effect in character.effects if effect.active]
    marks += [shown.card_note(awarded)] if awarded and not character.round else []
    is_beaten = game_of(character).is_down(character)
    marks += ["will get up"] if is_beaten and game_of(character).gets_up(character) else []
    return _Seat(
        character.id,
        character.name,
        character.role,
        shown.glance(character),
        (*marks, age) if age else tuple(marks),
        is_beaten,
        stays_down(character),
    )


def _mark(effect: Effect) -> str:
    """Name an effect, with any rounds that it has left."""
    return f"{effect.name} ({effect.left})" if effect.lasts == "rounds" else effect.name


@lru_cache(maxsize=3 * MAX_SEATS)
def _row(seat: _Seat, initiative: int | None, acting: bool, chosen: bool, target: bool) -> Markup:
    """Draw one row of the turn order."""
    glance, id = seat.glance, seat.id
    marks = [h.em[state] for state in glance.states] if glance else [h.span[_PAPER.capitalize()]]
    if mask := seat.mask:
        marks.insert(0, h.em["hidden" if mask.hidden else f"shown as {mask.alias}"])
    marks += [h.span[mark] for mark in seat.marks]
    who = h.button(
        on(focus.choose).about(id).attributes,
        type="button",
        class_="who",
        aria_pressed=str(chosen).lower(),
    )[
        h.span(".name")[
            h.strong[seat.name], " ", marks and h.small[[[mark, " "] for mark in marks]]
        ],
        h.span(class_=["token", {"placed": initiative is not None}])[
            icon(_SIDES[seat.side]),
            glance and h.span(".unseen")[f"{seat.side} "],
            initiative is not None and h.b[number(initiative)],
        ],
        glance
        and [h.span(".guard")[h.small[name], " ", h.b[n], " "] for name, n in glance.figures],
    ]
    styles = {
        "enemy": seat.side == "enemy",
        "acting": acting,
        "chosen": chosen,
        "beaten": seat.beaten,
    }
    element = h.li(
        id=f"card-{id}",
        class_=styles,
        aria_current="step" if acting else None,
        data_follow="nearest" if acting else None,
    )
    aim = on(focus.aim).about(id)
    return Markup(
        element[
            who,
            glance and _hp(seat, glance),
            glance and button(f"Target {seat.name}", aim, "icon aim", "crosshair", pressed=target),
        ]
    )


def _hp(seat: _Seat, glance: Glance) -> h.Element:
    """Draw HP as a button that takes a hit. CSS draws the bar, as thirty <meter>s are slow."""
    tenths = min(10, max(0, ceil(10 * glance.hp / max(1, glance.maximum))))
    return h.button(
        glance.hit.about(seat.id).attributes,
        type="button",
        class_=["hp", f"left-{tenths}", {"low": glance.hp * 2 <= glance.maximum}],
        aria_label=f"Hurt {seat.name}, at {number(glance.hp)} / {glance.maximum} HP",
    )[
        h.span(class_=f"of-{seat.id}", data_pool=glance.hp)[
            h.b[number(glance.hp)], f" / {glance.maximum}"
        ]
    ]
