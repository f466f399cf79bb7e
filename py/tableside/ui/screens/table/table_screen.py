"""Draw the battle screen: the turn order, and beside it one combatant and the table's rolls."""

import htpy as h

from tableside.storage.documents import CAMPAIGNS, TONIGHT
from tableside.table.party import Party

from ...parts.forecasts import display
from ...runtime import Scene, on
from ...widgets import button, empty, link
from . import after_battle, attacks, combatant, last_time, log, order, rows, scenes, tools
from .focus import Focus


def screen(scene: Scene) -> h.Node:
    """Draw the table, or the ways to fill an empty one."""
    party = scene.store.party()
    if not (party.seated or party.table.guests or party.table.battle):
        card = last_time.card(scene)
        return [
            card and h.div(".before-play")[card],
            bool(party.table.scenes) and h.div(".before-play")[scenes.strips(scene, party)],
            empty(
                "The table is empty",
                "Seat the characters on this device, scan your players’ codes, or make some NPCs."
                + (f" This is the table of {name}." if (name := _campaign(scene)) else ""),
                *tools.for_seating(),
                tools.for_arrivals(scene),
                link("Journal", "#/journal", "", "book-open"),
            ),
        ]
    focus = Focus.of(scene.typed, party)
    listing, beaten = rows.order(scene, party, focus)
    return h.div(class_="gm")[
        h.header[_clock(party, _campaign(scene)), tools.bar(scene, party, beaten)],
        bool(beaten) and _victory(party, beaten),
        after_battle.offers(party, scene.store.read(TONIGHT)),
        bool(party.table.scenes) and scenes.strips(scene, party),
        h.div(class_="battlefield")[
            listing,
            h.div(class_="beside")[
                last_time.card(scene),
                any(c.role == "enemy" for c in party.seated) and display.at_the_table(scene, party),
                combatant.panel(scene, party, focus),
                attacks.waiting(party),
                attacks.card(scene, party, focus),
                tools.extras(scene, party),
                log.section(party.table.log),
            ],
        ],
    ]


def _campaign(scene: Scene) -> str:
    """Return the campaign's name, or "" if it is the only one."""
    campaigns = scene.store.read(CAMPAIGNS)
    return campaigns.find(campaigns.current).name if len(campaigns.each) > 1 else ""


def _clock(party: Party, campaign: str) -> h.Element:
    """Draw the heading: in a battle, the round and whose turn it is."""
    if (battle := party.table.battle) is None:
        return h.h1["The table", campaign and h.small[f" {campaign}"]]
    return h.h1[f"Round {battle.round}", h.small[f" {party.name(battle.turn)}’s turn"]]


def _victory(party: Party, beaten: int) -> h.Node:
    """Offer to end the battle, once every enemy is beaten."""
    if not party.table.battle or beaten < sum(c.role == "enemy" for c in party.seated):
        return None
    return h.section(".spoils.won", aria_label="Victory")[
        h.p["No enemy is left standing."], button("End battle", on(order.end), "primary", "flag")
    ]
