"""Start and end battles, and change one combatant's place in the turn order."""

from collections import Counter
from collections.abc import Hashable

import htpy as h

from tableside.core.character import Character
from tableside.core.game import GAMES
from tableside.core.refusal import why_not
from tableside.core.words import listed
from tableside.table import battle, seats
from tableside.table.numbered_names import unnumbered
from tableside.table.party import Party
from tableside.table.turns import is_out

from ...games import SIDES, views
from ...parts.characters import character_menu
from ...parts.forecasts import display, live_runs
from ...parts.sheet import effects
from ...runtime import Scene, Tap, Typed, action, adjustment, character_dialog, dialog, on
from ...widgets import Form, Number, Stepper, Tick, button, dialogs, group, row
from . import company, masks


class _Entrants(Form):
    """Ask who joins: everyone not yet fighting, or only the one whom the dialog is about."""

    def __init__(self, scene: Scene, party: Party) -> None:
        typed, fighting = scene.typed, set(party.table.fighters)
        kinds: dict[Hashable, list[str]] = {}
        beaten = [c.id for c in party.seated if is_out(c)]
        for c in party.seated:
            if c.id not in fighting and scene.who in ("", c.id):
                kinds.setdefault(c.id if c.id in beaten else battle.kind(party, c), []).append(c.id)
        self.share = Tick(typed, "Like creatures share an initiative", default=True)
        present = {battle.kind(party, c) for c in party.among(fighting)}
        self.can_share = any(len(ids) > 1 or kind in present for kind, ids in kinds.items())
        groups = [*kinds.values()] if self.share.value else [[i] for k in kinds.values() for i in k]
        guests = [g for g in party.table.guests if g.id not in fighting and scene.who in ("", g.id)]
        stems = Counter(unnumbered(party.name(ids[0])) for ids in groups if ids[0] not in beaten)
        self.rows = [
            _Entrant(
                typed,
                party,
                ids,
                usual=bool(scene.who) or ids[0] not in beaten,
                has_namesakes=stems[unnumbered(party.name(ids[0]))] > 1,
            )
            for ids in [*groups, *([g.id] for g in guests)]
        ]
        away = [id for id in party.characters if id not in {*party.table.seated, *fighting}]
        self.rows += [_Entrant(typed, party, [id], usual=False) for id in away if not scene.who]

    @property
    def initiatives(self) -> dict[str, int | None]:
        """Return the initiative of each who joins, or None where it is to be rolled."""
        return {id: r.initiative.optional for r in self.rows if r.fights.value for id in r.ids}

    def draw(self) -> h.Node:
        rows = [h.li[entrant.fights, entrant.initiative] for entrant in self.rows]
        return [h.ul(".list.paired.entrants")[rows], self.can_share and row(self.share)]


class _Entrant:
    """Ask whether one combatant joins, or like creatures who go together."""

    def __init__(
        self, typed: Typed, party: Party, ids: list[str], usual: bool, has_namesakes: bool = False
    ) -> None:
        self.ids, name, guest = ids, party.name(ids[0]), party.table.guest(ids[0])
        if len(ids) > 1:
            name = f"{name} to {party.name(ids[-1])}" if has_namesakes else unnumbered(name)
            name += f" ×{len(ids)}"
        self.fights = Tick(typed, name, default=usual, name=f"fights {ids[0]}")
        self.initiative = Number(
            typed,
            f"Initiative for {name}",
            guest and guest.initiative,
            name=f"initiative {ids[0]}",
            placeholder="d20" if guest else "roll",
        )


def _with_heroes(scene: Scene) -> Party:
    """Return the party, with the heroes who have no seat as well."""
    return scene.store.party(*(c.id for c in scene.store.characters() if not c.is_npc))


@dialog
def join_form(scene: Scene) -> h.Node:
    """Draw the form that starts a battle, or joins one."""
    party = _with_heroes(scene)
    title = "Join the battle" if party.table.battle else "Start battle"
    rules = ", and ".join(f"{game.initiative} in {game.title}" for game in map(views, GAMES))
    return dialogs.frame(
        scene,
        title,
        h.p["Type an initiative, or leave it empty to roll."],
        _Entrants(scene, party),
        h.p(".hint")[f"As a stand-in, initiative is {rules}."],
        submit=(title, on(join)),
        style="wide",
    )


@action
def join(tap: Tap) -> None:
    """Start or join the battle. A new one keeps its forecast, to compare afterwards."""
    before = _with_heroes(tap)
    form = _Entrants(tap, before)
    new = [c.id for c in before.among(form.initiatives) if c.id not in before.table.seated]
    before = seats.seat(before, [*before.table.seated, *new])
    party = battle.join(before, form.initiatives, tap.dice, share=form.share.value)
    if before.table.battle:
        names = listed(map(before.name, form.initiatives))
        tap.commit(party, f"The battle is joined by {names}.")
        return
    ours, theirs = display.sides(c for c in before.seated if c.id in form.initiatives)
    foreseen = live_runs.foreseen(ours, theirs, display.guests_of(party)) if theirs else None
    tap.commit(party, "The battle begins.", tonight=lambda t: t.with_forecast(foreseen))


@action
def end(tap: Tap) -> None:
    """End the battle."""
    party = battle.finish(tap.store.party())
    told = " ".join(dict.fromkeys(o.told for o in party.outcomes))
    tap.commit(party, told or "The battle ends.")


@character_dialog
def card_menu(character: Character, scene: Scene) -> h.Node:
    """Draw what the GM can do to one combatant."""
    sides = [
        button(side.capitalize(), on(company.mark, side), pressed=side == character.role)
        for side in SIDES
    ]
    return dialogs.frame(
        scene,
        character.name,
        place(scene),
        views(character.game).gm_calls(character),
        character.is_npc and group("Side", sides),
        row(
            button("Add effect", on(effects.edit), "", "sparkles"),
            button("What the players see", on(masks.form), "", "users"),
            character.is_npc
            and [
                button("Copy", on(company.copy_form), "", "copy"),
                character_menu.keep_button(),
                button("Rename", on(character_menu.rename_form), "", "pencil"),
                button("Delete", on(character_menu.delete), "danger", "trash"),
            ],
        ),
    )


def _initiative(typed: Typed, party: Party, id: str) -> Stepper:
    """Return the field for a combatant's initiative."""
    order = party.table.battle.order if party.table.battle else ()
    return Stepper(typed, "Initiative", next((p.initiative for p in order if p.id == id), 0))


def place(scene: Scene) -> h.Node:
    """Draw a combatant's place in the order, with the buttons that change it."""
    party, id = scene.store.party(), scene.who
    if (fight := party.table.battle) is None:
        return None
    if id not in fight.ids:
        return row(button("Join the battle", on(join_form), "primary", "swords"))
    index = fight.ids.index(id)
    return [
        group(
            f"Number {index + 1} of {len(fight.order)} in the order",
            button(
                "Earlier",
                on(shift, -1).repeating(),
                "",
                "arrow-up",
                why_not=why_not(battle.move, party, id, -1),
            ),
            button(
                "Later",
                on(shift, 1).repeating(),
                "",
                "arrow-down",
                why_not=why_not(battle.move, party, id, 1),
            ),
            button("Leave the battle", on(leave)),
        ),
        h.div(".entry")[
            _initiative(scene.typed, party, id),
            button("Set initiative", on(set_initiative)),
        ],
    ]


@adjustment
def shift(tap: Tap, by: int) -> None:
    """Move a combatant earlier or later in the order."""
    party = battle.move(tap.store.party(), tap.who, by)
    tap.commit(party, f"{party.name(tap.who)} acts {'earlier' if by < 0 else 'later'}.")


@action
def set_initiative(tap: Tap) -> None:
    """Give a combatant the initiative that is typed."""
    party = tap.store.party()
    name = party.name(tap.who)
    initiative = _initiative(tap.typed, party, tap.who).value
    tap.commit(
        battle.set_initiative(party, tap.who, initiative), f"{name}’s initiative is {initiative}."
    )


@action
def leave(tap: Tap) -> None:
    """Take a combatant out of the battle."""
    party = tap.store.party()
    tap.commit(battle.leave(party, tap.who), f"{party.name(tap.who)} leaves the battle.")
