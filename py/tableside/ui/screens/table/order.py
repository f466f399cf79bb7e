"""The turn order, and what the GM can do to one combatant."""

import htpy as h

from tableside.core.character import Character
from tableside.core.game import GAMES
from tableside.core.refusal import why_not
from tableside.core.words import listed
from tableside.table import battle
from tableside.table.party import Party

from ...games import views
from ...parts import managing
from ...runtime import Scene, Tap, Typed, action, adjustment, dialog, on
from ...widgets import Form, Number, Stepper, Tick, button, dialogs, group, row, stand_in
from . import company


class _Entrants(Form):
    """Everyone who is not yet fighting, or only the one whom the dialog is about."""

    def __init__(self, scene: Scene, party: Party) -> None:
        typed, fighting = scene.typed, set(party.table.fighters)
        self.rows = {
            c.id: (
                Tick(typed, c.name, default=True, name=f"fights {c.id}"),
                Number(
                    typed, f"Initiative for {c.name}", name=f"initiative {c.id}", placeholder="roll"
                ),
            )
            for c in party.seated
            if c.id not in fighting and scene.who in ("", c.id)
        }

    @property
    def initiatives(self) -> dict[str, int | None]:
        return {id: number.optional for id, (tick, number) in self.rows.items() if tick.value}

    def draw(self) -> h.Node:
        return h.ul(".list.paired.entrants")[[h.li[fields] for fields in self.rows.values()]]


@dialog
def join_form(scene: Scene) -> h.Node:
    party = scene.library.party()
    title = "Join the battle" if party.table.battle else "Start battle"
    rules = ", and ".join(f"{game.initiative} in {game.title}" for game in map(views, GAMES))
    return dialogs.frame(
        scene,
        title,
        h.p["Type an initiative, or leave it empty to roll."],
        _Entrants(scene, party),
        stand_in(f"Initiative is {rules}."),
        submit=(title, on(join)),
        style="wide",
    )


@action
def join(tap: Tap) -> None:
    before = tap.library.party()
    initiatives = _Entrants(tap, before).initiatives
    party = battle.join(before, initiatives, tap.dice)
    label = (
        f"The battle is joined by {listed(c.name for c in before.among(initiatives))}."
        if before.table.battle
        else "The battle begins."
    )
    tap.save_party(label, party)


@action
def end(tap: Tap) -> None:
    tap.save_party("The battle ends.", battle.end(tap.library.party()))


@dialog
def card_menu(scene: Scene) -> h.Node:
    from ...parts import effects  # costs start-up time

    character = scene.character(Character)
    sides = [
        button(side.capitalize(), on(company.mark, side), pressed=side == character.role)
        for side in company.SIDES
    ]
    return dialogs.frame(
        scene,
        character.name,
        _place(scene, character),
        views(character.game).gm_calls(character),
        character.is_npc and group("Side", sides),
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


def _initiative(typed: Typed, party: Party, id: str) -> Stepper:
    order = party.table.battle.order if party.table.battle else ()
    return Stepper(typed, "Initiative", next((p.initiative for p in order if p.id == id), 0))


def _place(scene: Scene, character: Character) -> h.Node:
    party = scene.library.party()
    if (fight := party.table.battle) is None:
        return None
    if character.id not in fight.ids:
        return row(button("Join the battle", on(join_form), "primary", "swords"))
    index = fight.ids.index(character.id)
    return [
        group(
            f"Number {index + 1} of {len(fight.order)} in the order",
            button(
                "Earlier",
                on(shift, -1).repeating(),
                "",
                "arrow-up",
                why_not=why_not(battle.move, party, character.id, -1),
            ),
            button(
                "Later",
                on(shift, 1).repeating(),
                "",
                "arrow-down",
                why_not=why_not(battle.move, party, character.id, 1),
            ),
            button("Leave the battle", on(leave)),
        ),
        h.div(".entry")[
            _initiative(scene.typed, party, character.id),
            button("Set initiative", on(set_initiative)),
        ],
    ]


@adjustment
def shift(tap: Tap, by: int) -> None:
    name = tap.character(Character).name
    tap.save_party(
        f"{name} acts {'earlier' if by < 0 else 'later'}.",
        battle.move(tap.library.party(), tap.who, by),
    )


@action
def set_initiative(tap: Tap) -> None:
    party, name = tap.library.party(), tap.character(Character).name
    initiative = _initiative(tap.typed, party, tap.who).value
    tap.save_party(
        f"{name}’s initiative is {initiative}.", battle.set_initiative(party, tap.who, initiative)
    )


@action
def leave(tap: Tap) -> None:
    tap.save_party(
        f"{tap.character(Character).name} leaves the battle.",
        battle.leave(tap.library.party(), tap.who),
    )
