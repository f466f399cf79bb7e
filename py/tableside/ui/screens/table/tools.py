"""Draw the table's toolbar. It has what fits, and one menu has everything."""

import htpy as h
from markupsafe import Markup

from tableside.core.game import GAMES
from tableside.table import seats
from tableside.table.party import Party

from ...games import views
from ...parts import preferences
from ...parts.sheet import rounds
from ...parts.transfer import copies
from ...runtime import Scene, dialog, on
from ...widgets import button, dialogs, link
from ...widgets import group as section
from ...widgets.icons import icon
from ..imports.scanner import scan_button
from ..journal import end_evening
from ..library import encounters
from . import company, group, guests, order, treasure, typed_powers

_PLAYERS = "#/table/players"


def for_seating() -> list[Markup]:
    """Draw the buttons that seat characters and add NPCs."""
    return [
        button("Who is here", on(company.seating_form), "", "users"),
        button("Add NPCs", on(company.npc_form), "", "plus"),
    ]


def for_arrivals(scene: Scene) -> h.Node:
    """Draw the buttons that bring in an encounter or a player's code.

    A trial fight has no encounters, since any that were written there would go with it.
    """
    listing = button("Encounters", on(encounters.listing), "", "map")
    return [not scene.store.is_in_trial and listing, scan_button()]


def extras(scene: Scene, party: Party) -> h.Node:
    """Draw the buttons that only some tables need, and those for between battles."""
    rewards = copies.rewards_button(party.characters.values(), "plain")
    notes = [
        button(f"Notes on {name}", on(encounters.notes, name), "plain", "map")
        for name in party.encounters
    ]
    between = not party.table.battle and _for_the_evening(scene, "plain")
    return bool(notes or rewards or between) and h.div(".row.extras")[notes, rewards, between]


def _for_the_evening(scene: Scene, style: str = "") -> list[Markup]:
    """Draw the buttons for treasure and the journal. A trial fight keeps no journal."""
    give = button("Give", on(treasure.form), style, "backpack")
    if scene.store.is_in_trial:
        return [give]
    return [
        give,
        button("End the evening", on(end_evening.form), style, "moon"),
        link("Journal", "#/journal", style, "book-open"),
    ]


def _for_fighting() -> list[Markup]:
    return [
        button("Area spell", on(typed_powers.area_form), "", "flame"),
        button("Group effect", on(typed_powers.effect_form), "", "sparkles"),
    ]


def _for_the_clock() -> list[Markup]:
    return [button("End battle", on(order.end)), button("Next round", on(rounds.next_round))]


def _for_resting(playing: tuple[str, ...]) -> h.Node:
    """Draw the button for a rest, and each game's own tools."""
    rest = button("Rest", on(group.rest_form), "", "moon")
    return [rest, [views(name).table_tools() for name in playing]]


def _clear(beaten: int) -> h.Node:
    """Draw the button that clears the beaten, if there are any."""
    return bool(beaten) and button(f"Clear {beaten} beaten", on(company.clear_beaten), "", "trash")


def _playing(party: Party) -> tuple[str, ...]:
    """Return the games that are at the table."""
    playing = {character.game for character in party.characters.values()}
    return tuple(name for name in GAMES if name in playing)


def bar(scene: Scene, party: Party, beaten: int) -> Markup:
    """Draw the toolbar. A narrow screen hides its shortcuts."""
    fighting, playing = party.table.battle is not None, _playing(party)
    if fighting:
        shortcuts: h.Node = [_for_fighting(), _for_the_clock()]
        main = button("Next turn", on(rounds.next_turn), "primary", "chevron-right")
    else:
        shortcuts = [not beaten and for_seating(), _for_resting(playing)]  # Clear takes their room
        main = button("Start battle", on(order.join_form), "primary", "swords")
    return Markup(
        h.fragment[
            not fighting and h.div(".arrivals")[for_arrivals(scene)],
            h.div(".shortcuts")[_clear(beaten), shortcuts],
            button("Table menu", on(menu), "icon", "list"),
            main,
        ]
    )


@dialog
def menu(scene: Scene) -> h.Node:
    """Draw everything that can be done at the table."""
    party = scene.store.party()
    fighting = party.table.battle is not None
    return dialogs.frame(
        scene,
        "The table",
        h.div(".table-menu")[
            fighting and section("The battle", _for_the_clock()),
            section(
                "Several at once",
                _for_fighting(),
                button("Group hit", on(typed_powers.hit_form), "", "shield"),
                button("Group check", on(group.check_form), "", "dices"),
                _for_resting(_playing(party)),
            ),
            section(
                "The company",
                for_seating(),
                for_arrivals(scene),
                button("Player on paper", on(guests.guest_form), "", "notebook-pen"),
                _clear(len(seats.beaten(party))),
            ),
            section("The evening", _for_the_evening(scene)),
            section(
                "This device",
                link("Players’ screen", _PLAYERS, "", "users"),
                h.a(".button", href=_PLAYERS, target="_blank")[
                    icon("share-2"), "In a second window"
                ],
                preferences.real_dice_button(scene),
                preferences.keep_awake_button(scene),
            ),
        ],
    )
