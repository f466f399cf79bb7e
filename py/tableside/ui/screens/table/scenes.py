"""Draw the scenes that are on the table, with a button for each thing that they hold."""

import htpy as h

from tableside.core.keyed import named
from tableside.core.refusal import Refusal
from tableside.storage.documents import ENCOUNTERS
from tableside.table import aim, encounters, powers
from tableside.table.encounters import Encounter
from tableside.table.group import chosen
from tableside.table.party import Party

from ...parts.powers import card, result, targets
from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import button, dialogs
from ..library import encounters as prepared
from . import group, treasure
from .focus import Focus


def strips(scene: Scene, party: Party) -> h.Node:
    """Draw a strip for each scene on the table."""
    saved = scene.store.read(ENCOUNTERS).each
    found = ((named(saved, name), is_won) for name, is_won in party.table.scenes.items())
    return [_strip(encounter, is_won) for encounter, is_won in found if encounter]


def _strip(encounter: Encounter, is_won: bool) -> h.Element:
    """Draw one scene. The treasure of one with creatures waits for its battle."""
    name, key, trap = encounter.name, encounter.key, encounter.trap
    has_treasure = bool(encounter.treasure) and not (is_won or encounter.bands)
    return h.section(".spoils.scene", aria_label=name)[
        h.p[h.b[name]],
        encounter.notes
        and button("Notes", on(prepared.notes, name), "", "map", after=f" on {name}"),
        [
            button(check.told, on(group.check_form, check.name, check.dc), "", "dices")
            for check in encounter.checks
        ],
        trap is not None and button(trap.name, on(trap_card, key), "", "flame", before="Trap: "),
        has_treasure
        and button("Treasure", on(treasure.form, key), "", "backpack", after=f" of {name}"),
        button(f"Put {name} away", on(put_away, key), "plain icon", "x"),
    ]


def _caught(scene: Scene, key: int) -> targets.Targets:
    """Ask whom an encounter's trap catches. One that takes one starts at the hero on show."""
    encounter, party = scene.store.read(ENCOUNTERS).find(key), scene.store.party()
    if encounter.trap is None:
        raise Refusal(f"{encounter.name} no longer has a trap.")
    if not party.seated:
        raise Refusal("Seat a hero first.")
    power, shown = encounter.trap.power, party.among([Focus.of(scene.session.fields, party).chosen])
    hero = next((c.id for c in shown if c.role != "enemy"), "")
    likely = [c.id for c in aim.likely_targets(power, None, party.seated, hero)]
    only_one = power.aim.reach == "one"
    return targets.Targets(scene.typed, power, None, party.seated, likely, only_one=only_one)


@dialog
def trap_card(scene: Scene, key: int) -> h.Node:
    """Draw the card of an encounter's trap."""
    caught = _caught(scene, key)
    top, submit = card.heading(caught.power, None), ("Spring it", on(spring, key))
    return dialogs.frame(scene, caught.power.name, top, caught, submit=submit, style="wide")


@action
def spring(tap: Tap, key: int) -> None:
    """Spring an encounter's trap on those who are ticked on its card."""
    caught, party = _caught(tap, key), tap.store.party()
    chosen(party, [character.id for character in caught.chosen])  # refuses if there is no one
    result.commit(tap, powers.use(party, caught.power, caught.value, tap.dice))


@action
def put_away(tap: Tap, key: int) -> None:
    """Take a scene off the table. One with no creatures has then been played."""
    saved = tap.store.read(ENCOUNTERS)
    encounter = saved.find(key)
    played = saved if encounter.bands else saved.with_played([encounter.name])
    party = encounters.put_away(tap.store.party(), encounter.name)
    tap.commit(party, f"Put {encounter.name} away.", values=[(ENCOUNTERS, played)])
