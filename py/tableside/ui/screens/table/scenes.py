"""Draw the scenes that are on the table, with a button for each thing that they hold."""

import htpy as h

from tableside.core.keyed import named
from tableside.storage.documents import ENCOUNTERS
from tableside.table import encounters
from tableside.table.encounters import Encounter
from tableside.table.party import Party

from ...runtime import Scene, Tap, action, on
from ...widgets import button
from ..library import encounters as prepared
from . import group, treasure


def strips(scene: Scene, party: Party) -> h.Node:
    """Draw a strip for each scene on the table."""
    saved = scene.store.read(ENCOUNTERS).each
    found = ((named(saved, name), is_won) for name, is_won in party.table.scenes.items())
    return [_strip(encounter, is_won) for encounter, is_won in found if encounter]


def _strip(encounter: Encounter, is_won: bool) -> h.Element:
    """Draw one scene. The treasure of one with creatures waits for its battle."""
    name, key = encounter.name, encounter.key
    has_treasure = bool(encounter.treasure) and not (is_won or encounter.bands)
    return h.section(".spoils.scene", aria_label=name)[
        h.p[h.b[name]],
        encounter.notes
        and button("Notes", on(prepared.notes, name), "", "map", after=f" on {name}"),
        [
            button(check.told, on(group.check_form, check.name, check.dc), "", "dices")
            for check in encounter.checks
        ],
        has_treasure
        and button("Treasure", on(treasure.form, key), "", "backpack", after=f" of {name}"),
        button(f"Put {name} away", on(put_away, key), "plain icon", "x"),
    ]


@action
def put_away(tap: Tap, key: int) -> None:
    """Take a scene off the table. One with no creatures has then been played."""
    saved = tap.store.read(ENCOUNTERS)
    encounter = saved.find(key)
    played = saved if encounter.bands else saved.with_played([encounter.name])
    party = encounters.put_away(tap.store.party(), encounter.name)
    tap.commit(party, f"Put {encounter.name} away.", values=[(ENCOUNTERS, played)])
