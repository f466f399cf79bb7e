"""The battle screen: the turn order, and beside it one combatant and the table's rolls."""

import htpy as h

from tableside.core.game import GAMES
from tableside.table import awards
from tableside.table.party import Party

from ...games import views
from ...runtime import Scene, Tap, action, on
from ...widgets import button, empty
from . import attacks, combatant, log, order, rows, tools
from .focus import Focus


def screen(scene: Scene) -> h.Node:
    party = scene.store.party()
    if not (party.seated or party.table.guests or party.table.battle):
        return empty(
            "The table is empty",
            "Seat the characters on this device, scan your players’ codes, or make some NPCs.",
            *tools.for_seating(),
            *tools.for_arrivals(),
        )
    focus = Focus.of(scene.typed, party)
    listing, beaten = rows.order(scene, party, focus)
    return h.div(class_="gm")[
        h.header[_clock(party), tools.bar(party, beaten)],
        bool(beaten) and _victory(party, beaten),
        _award(party),
        h.div(class_="battlefield")[
            listing,
            h.div(class_="beside")[
                combatant.panel(scene, party, focus),
                attacks.waiting(party),
                attacks.card(scene, party, focus),
                tools.extras(party),
                log.section(party.table.log),
            ],
        ],
    ]


def _clock(party: Party) -> h.Element:
    if (battle := party.table.battle) is None:
        return h.h1["The table"]
    return h.h1[f"Round {battle.round}", h.small[f" {party.name(battle.turn)}’s turn"]]


def _victory(party: Party, beaten: int) -> h.Node:
    if not party.table.battle or beaten < sum(c.role == "enemy" for c in party.seated):
        return None
    return h.section(".spoils.won", aria_label="Victory")[
        h.p["No enemy is left standing."], button("End battle", on(order.end), "primary", "flag")
    ]


def _award(party: Party) -> h.Node:
    earners = [c for c in party.among(party.table.unrewarded) if c.id in party.table.seated]
    return [
        h.section(class_=["spoils", name], aria_label="Award")[
            views(name).battle_award(theirs), button("No award", on(decline), "plain icon", "x")
        ]
        for name in GAMES
        if (theirs := [c for c in earners if c.game == name])
    ]


@action
def decline(tap: Tap) -> None:
    tap.save_party("No award for the battle.", awards.settle(tap.store.party()))
    tap.hide_toast()
