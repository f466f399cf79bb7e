"""The party at a glance."""

from functools import partial

import htpy as h
from markupsafe import Markup

from tableside.core import effects
from tableside.core.character import Character, derived
from tableside.core.game import GAMES, game
from tableside.table import seating
from tableside.table.party import Party

from ...games import views
from ...parts import preferences, rounds
from ...runtime import Scene, on
from ...widgets import badge, button, empty
from .. import faults
from . import company, group, order


def screen(scene: Scene) -> h.Node:
    party = scene.library.party()
    who = button("Who is here", on(company.seating_form), "", "users")
    npcs = button("Add NPCs", on(company.npc_form), "", "plus")
    if not party.seated and not party.table.battle:
        return empty(
            "The table is empty",
            "Seat the characters on this device, or make some NPCs.",
            who,
            npcs,
        )
    table, playing = party.table, {character.game for character in party.seated}
    places = {place.id: place.initiative for place in table.battle.order} if table.battle else {}
    turn = table.battle.turn if table.battle else ""

    drawn = {
        id: faults.attempt(
            scene, c, partial(_card, c, places.get(id), id == turn, table.awarded.get(id, 0))
        )
        for id, c in party.characters.items()
    }
    sound = {id: character for id, character in party.characters.items() if drawn[id]}

    def cards(characters: list[Character]) -> h.Element:
        each = [drawn[c.id] or Markup(faults.card(scene, c)) for c in characters]
        return h.ol(class_="cards")[Markup("".join(each))]

    others = [character for character in party.seated if character.id not in places]
    beaten = len(seating.beaten(party._replace(characters=sound)))
    return h.div(class_="gm")[
        h.header(class_="title")[_clock(party)],
        h.div(class_="row toolbar")[
            who,
            npcs,
            button("Group hit", on(group.hit_form), "", "shield"),
            button("Group check", on(group.check_form), "", "dices"),
            button("Rest", on(group.rest_form), "", "moon"),
            [views(name).table_tools() for name in GAMES if name in playing],
            bool(beaten)
            and button(f"Clear {beaten} beaten", on(company.clear_beaten), "", "trash"),
            preferences.keep_awake_button(scene),
        ],
        bool(places) and cards(party.among(places)),
        bool(places and others)
        and h.header(class_="title")[
            h.h2["Not in the battle"], button("Join the battle", on(order.join_form))
        ],
        bool(others) and cards(others),
    ]


def _clock(party: Party) -> h.Node:
    if (battle := party.table.battle) is None:
        return [h.h1["The table"], button("Start battle", on(order.join_form), "primary", "swords")]
    acting = party.characters.get(battle.turn)
    return [
        h.h1[f"Round {battle.round}", acting is not None and h.small[f" {acting.name}’s turn"]],
        h.div(class_="row")[
            button("End battle", on(order.end), "plain"),
            button("Next round", on(rounds.next_round)),
            button("Next turn", on(rounds.next_turn), "primary", "chevron-right"),
        ],
    ]


@derived
def _card(character: Character, initiative: int | None, acting: bool, awarded: int) -> Markup:
    shown = views(character.game)
    lasting = [
        badge(
            effect.name
            if effect.lasts == "until removed"
            else f"{effect.name}: {effects.time_left(effect)}"
        )
        for effect in character.effects
        if effect.active
    ]
    styles: list[str | dict[str, bool]] = [
        character.game,
        {"acting": acting, "beaten": game(character.game).is_beaten(character)},
    ]
    return Markup(
        h.li(
            id=f"card-{character.id}",
            class_=styles,
            aria_current="step" if acting else None,
            data_follow="nearest" if acting else None,
        )[
            h.a(href=f"#/character/{character.id}")[
                h.header[
                    initiative is not None and h.b(".initiative")[initiative],
                    h.h2[character.name],
                    character.is_npc
                    and badge(character.role, "bad" if character.role == "enemy" else "good"),
                ],
                h.div(".gauges")[shown.gauges(character)],
                h.p(".hint.defenses")[[[h.span[text], " "] for text in shown.defenses(character)]],
                bool(awarded) and h.p(".hint")[shown.card_note(awarded)],
                bool(lasting) and h.p[lasting],
            ],
            h.div(".row")[
                shown.card_buttons(character),
                button(
                    f"More for {character.name}",
                    on(order.card_menu).about(character.id),
                    "plain icon",
                    "ellipsis",
                ),
            ],
        ]
    )
