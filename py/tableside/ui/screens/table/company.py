"""Seat characters, and make, copy and clear NPCs."""

import htpy as h

from tableside.core import character as core
from tableside.core.character import Character, Outcome, Role
from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.words import folded, listed, plural
from tableside.table import seats
from tableside.table.numbered_names import arrivals

from ...games import SIDES, titles, views
from ...runtime import Scene, Tap, Typed, action, adjusting_move, character_dialog, dialog, on
from ...widgets import Form, Radios, Stepper, Text, Tick, button, dialogs, grid, group
from ..library import creatures


class _Seating(Form):
    """Ask who is at the table."""

    def __init__(self, scene: Scene) -> None:
        seated = set(scene.store.party().table.seated)
        finished = (c for c in scene.store.characters() if c.finished)
        self.ready = sorted(finished, key=lambda c: (c.is_npc, folded(c.name)))
        self.ticks = {
            c.id: Tick(scene.typed, c.name, c.id in seated if seated else not c.is_npc, name=c.id)
            for c in self.ready
        }

    @property
    def ids(self) -> list[str]:
        """Return the ids of those who are ticked."""
        return [id for id, tick in self.ticks.items() if tick.value]

    def draw(self) -> h.Node:
        return [
            group(title, ticks)
            for title, npcs in (("Player characters", False), ("NPCs", True))
            if (ticks := [self.ticks[c.id] for c in self.ready if c.is_npc == npcs])
        ] or h.p[
            "No finished character is on this device yet. Build or import one under Characters."
        ]


@dialog
def seating_form(scene: Scene) -> h.Node:
    """Draw the form for who is at the table."""
    return dialogs.frame(
        scene, "Who is at the table", _Seating(scene), submit=("Seat them", on(seat)), style="wide"
    )


@action
def seat(tap: Tap) -> None:
    """Seat those who are ticked, and no one else."""
    ids = _Seating(tap).ids
    party = tap.store.party(*ids)
    seats.refuse_if_unapplied(party, set(party.table.seated).difference(ids))
    tap.commit(seats.seat(party, ids), f"{len(ids)} at the table.")


class _Npcs(Form):
    """Ask for the name, number, side and figures of new NPCs."""

    def __init__(self, scene: Scene) -> None:
        typed, seated = scene.typed, scene.store.party().seated
        self.name = Text(typed, "Name", called="The name", placeholder="Kobold")
        self.count = Stepper(typed, "How many", 1)
        self.game = Radios(typed, "Game", titles(), seated[0].game if seated else None)
        self.side = Radios(typed, "Side", SIDES)
        self.numbers = views(self.game.value).npc_form(scene)

    def draw(self) -> h.Node:
        return [grid(self.name, self.count), h.div(".columns")[self.game, self.side], self.numbers]


@dialog
def npc_form(scene: Scene) -> h.Node:
    """Draw the form for new NPCs."""
    form = _Npcs(scene)
    return dialogs.frame(
        scene,
        "Add NPCs",
        form,
        also=button("From the library", on(creatures.add_form), "plain", "library-big"),
        submit=("Add", on(add_npcs)),
        style="wide",
        game=form.game.value,
    )


@action
def add_npcs(tap: Tap) -> None:
    """Make the NPCs, and seat them."""
    form = _Npcs(tap)
    names = seats.names(form.name.required, form.count.value, _names_in_use(tap))
    npcs = [tap.identified(form.numbers.make(tap, name, form.side.value)) for name in names]
    tap.commit(seats.arrive(tap.store.party(), npcs), arrivals(names))


def _names_in_use(tap: Tap) -> list[str]:
    return [character.name for character in tap.store.characters()]


def _copies(typed: Typed) -> Stepper:
    return Stepper(typed, "Copies to add", 5)


@character_dialog
def copy_form(character: Character, scene: Scene) -> h.Node:
    """Ask how many copies of an NPC to add."""
    return dialogs.frame(
        scene,
        f"Copy {character.name}",
        _copies(scene.typed),
        submit=("Copy", on(copy)),
    )


@action
def copy(tap: Tap) -> None:
    """Seat copies of an NPC."""
    count = _copies(tap.typed).value
    Between(1, seats.MAX_AT_ONCE - 1)("Copies to add", count)
    ids = [tap.store.new_id() for _ in range(count)]
    party = seats.copy(tap.store.party(), tap.character(Character), ids, _names_in_use(tap))
    tap.commit(party, arrivals([twin.name for twin in party.among(ids)]))


@adjusting_move
def mark(character: Character, tap: Tap, side: Role) -> Outcome[Character]:
    """Put an NPC on another side."""
    return core.mark(character, side)


@action
def clear_beaten(tap: Tap) -> None:
    """Delete the beaten enemies, except any with damage still to be applied."""
    party = tap.store.party()
    beaten = [npc.id for npc in seats.beaten(party)]
    staying = seats.unapplied(party, beaten)
    if not (ids := [id for id in beaten if id not in staying]):
        raise Refusal(" ".join(staying.values()) or "No enemy is beaten.")
    who = listed(map(party.name, ids)) if len(ids) < 4 else plural(len(ids), "beaten NPC")
    told = " ".join([f"Cleared {who}.", *staying.values()])
    tap.commit(seats.remove(party, ids), told, delete=ids)
