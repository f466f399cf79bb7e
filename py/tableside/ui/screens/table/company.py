"""Seating characters, and making, copying and clearing NPCs."""

from typing import get_args

import htpy as h

from tableside.core import character as core
from tableside.core.character import Character, Outcome, Role
from tableside.core.game import GAMES
from tableside.core.limits import Between
from tableside.core.words import folded, listed, plural
from tableside.table import seating

from ..controls import action, dialog, on, step
from ..games import views
from ..scene import Scene, Tap
from ..widgets import dialogs, fields

SIDES: tuple[Role, ...] = get_args(Role)[:0:-1]


@dialog
def seating_form(scene: Scene) -> h.Node:
    seated = scene.library.party().table.seated
    ready = sorted(
        (c for c in scene.library.characters() if c.finished), key=lambda c: folded(c.name)
    )
    groups = [
        fields.group(title, ticks)
        for title, npcs in (("Player characters", False), ("NPCs", True))
        if (
            ticks := [
                fields.tick(
                    scene.form, c.name, f"seat:{c.id}", c.id in seated or not (seated or npcs)
                )
                for c in ready
                if c.is_npc == npcs
            ]
        )
    ]
    return dialogs.frame(
        scene,
        "Who is at the table",
        groups
        or h.p[
            "No finished character is on this device yet. Build or import one under Characters."
        ],
        submit=("Seat them", on(seat)),
        style="wide",
    )


@action
def seat(tap: Tap) -> None:
    ids = tap.form.ticked("seat")
    tap.save_party(f"{len(ids)} at the table.", seating.seat(tap.library.party(*ids), ids))


@dialog
def npc_form(scene: Scene) -> h.Node:
    form, seated = scene.form, scene.library.party().seated
    games = fields.radios(
        form,
        "Game",
        "game",
        {name: views(name).title for name in GAMES},
        seated[0].game if seated else "",
    )
    return dialogs.frame(
        scene,
        "Add NPCs",
        fields.grid(
            fields.text(form, "Name", "name", placeholder="Kobold"),
            fields.stepper(form, "How many", "count", 1),
        ),
        h.div(".columns")[games, fields.radios(form, "Side", "side", SIDES)],
        views(form["game"]).npc_fields(form),
        submit=("Add", on(add_npcs)),
        style="wide",
    )


@action
def add_npcs(tap: Tap) -> None:
    form, party = tap.form, tap.library.party()
    name = form.required("name", "The name")
    names = seating.names(name, form.whole("count", "How many"), _names_in_use(tap))
    make, side = views(form["game"]).make_npc, form.choice("side", SIDES)
    npcs = [tap.identified(make(tap, name, side)) for name in names]
    tap.save_party(_arrivals(names), seating.arrive(party, npcs))


def _names_in_use(tap: Tap) -> list[str]:
    return [character.name for character in tap.library.characters()]


def _arrivals(names: list[str]) -> str:
    return f"{names[0]} appears." if len(names) == 1 else f"{names[0]} to {names[-1]} appear."


@dialog
def copy_form(scene: Scene) -> h.Node:
    return dialogs.frame(
        scene,
        f"Copy {scene.character(Character).name}",
        fields.stepper(scene.form, "Copies to add", "count", 5),
        submit=("Copy", on(copy)),
    )


@action
def copy(tap: Tap) -> None:
    count = tap.form.whole("count", "Copies to add")
    Between(1, seating.MAX_AT_ONCE - 1)("Copies to add", count)
    ids = [tap.library.new_id() for _ in range(count)]
    party = seating.copy(tap.library.party(), tap.character(Character), ids, _names_in_use(tap))
    tap.save_party(_arrivals([twin.name for twin in party.among(ids)]), party)


@step
def mark(character: Character, tap: Tap) -> Outcome[Character]:
    return core.mark(character, tap.form.choice("side", SIDES))


@action
def clear_beaten(tap: Tap) -> None:
    party = tap.library.party()
    beaten = seating.beaten(party)
    ids = [npc.id for npc in beaten]
    who = listed(npc.name for npc in beaten) if len(ids) < 4 else plural(len(ids), "beaten NPC")
    tap.save_party(f"Cleared {who}.", seating.unseat(party, ids), delete=ids)
