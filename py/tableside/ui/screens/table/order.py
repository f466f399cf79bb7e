"""The turn order, and what the GM can do to one combatant."""

import htpy as h

from tableside.core.character import Character
from tableside.core.refusal import why_not
from tableside.core.words import listed
from tableside.table import battle

from .. import managing
from ..controls import action, adjustment, dialog, on
from ..games import views
from ..scene import Scene, Tap
from ..sheet import effects
from ..widgets import button, dialogs, fields, row, stand_in
from . import company


@dialog
def join_form(scene: Scene) -> h.Node:
    party, form = scene.library.party(), scene.form
    waiting = [
        c for c in party.seated if c.id not in party.table.fighters and scene.who in ("", c.id)
    ]
    rows = [
        h.li[
            fields.tick(form, c.name, f"fights:{c.id}", default=True),
            fields.number(
                form, f"Initiative for {c.name}", f"initiative:{c.id}", placeholder="roll"
            ),
        ]
        for c in waiting
    ]
    title = "Join the battle" if party.table.battle else "Start battle"
    return dialogs.frame(
        scene,
        title,
        h.p["Type an initiative, or leave it empty to roll."],
        h.ul(".list.paired.entrants")[rows],
        stand_in(
            "Initiative is d20 + the Dex modifier in Lionheart, and d20 + the Agility skill "
            "bonus in LiMa."
        ),
        submit=(title, on(join)),
        style="wide",
    )


@action
def join(tap: Tap) -> None:
    form, before = tap.form, tap.library.party()
    entrants = before.among(form.ticked("fights"))
    typed = {
        c.id: form.optional(f"initiative:{c.id}", f"Initiative for {c.name}") for c in entrants
    }
    party = battle.join(before, typed, tap.dice)
    label = (
        f"The battle is joined by {listed(c.name for c in entrants)}."
        if before.table.battle
        else "The battle begins."
    )
    tap.save_party(label, party)


@action
def end(tap: Tap) -> None:
    tap.save_party("The battle ends.", battle.end(tap.library.party()))


@dialog
def card_menu(scene: Scene) -> h.Node:
    character = scene.character(Character)
    sides = [
        button(side.capitalize(), on(company.mark, side=side), pressed=side == character.role)
        for side in company.SIDES
    ]
    return dialogs.frame(
        scene,
        character.name,
        _place(scene, character),
        views(character.game).gm_calls(character),
        character.is_npc and fields.group("Side", sides),
        row(
            button("Add effect", on(effects.edit), "", "sparkles"),
            character.is_npc
            and [
                button("Copy", on(company.copy_form), "", "copy"),
                button("Rename", on(managing.rename_form), "", "pencil"),
                button("Delete", on(managing.delete), "danger", "trash"),
            ],
        ),
    )


def _place(scene: Scene, character: Character) -> h.Node:
    party = scene.library.party()
    if (fight := party.table.battle) is None:
        return None
    if character.id not in fight.ids:
        return row(button("Join the battle", on(join_form), "primary", "swords"))
    index = fight.ids.index(character.id)
    return [
        fields.group(
            f"Number {index + 1} of {len(fight.order)} in the order",
            button(
                "Earlier",
                on(shift, by=-1).repeating(),
                "",
                "arrow-up",
                why_not=why_not(battle.move, party, character.id, -1),
            ),
            button(
                "Later",
                on(shift, by=1).repeating(),
                "",
                "arrow-down",
                why_not=why_not(battle.move, party, character.id, 1),
            ),
            button("Leave the battle", on(leave)),
        ),
        h.div(".entry")[
            fields.stepper(scene.form, "Initiative", "initiative", fight.order[index].initiative),
            button("Set initiative", on(set_initiative)),
        ],
    ]


@adjustment
def shift(tap: Tap) -> None:
    by, name = tap.form.whole("by"), tap.character(Character).name
    tap.save_party(
        f"{name} acts {'earlier' if by < 0 else 'later'}.",
        battle.move(tap.library.party(), tap.who, by),
    )


@action
def set_initiative(tap: Tap) -> None:
    initiative, name = tap.form.whole("initiative"), tap.character(Character).name
    tap.save_party(
        f"{name}’s initiative is {initiative}.",
        battle.set_initiative(tap.library.party(), tap.who, initiative),
    )


@action
def leave(tap: Tap) -> None:
    tap.save_party(
        f"{tap.character(Character).name} leaves the battle.",
        battle.leave(tap.library.party(), tap.who),
    )
