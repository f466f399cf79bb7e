"""Seat a wizard against six foes, all of whom a fireball catches."""

from dataclasses import replace

from tableside import lionheart
from tableside.commit.step import commit
from tableside.core.character import Outcome
from tableside.table import battle, seats

from .campaign import Device
from .forecasts import sides
from .measures import Tap

WIZARD = """Ash warden CR 5
AC 16, touch 12, flat-footed 14
hp 35 (6d6+12)
Fort +4, Ref +4, Will +6
Wizard Spells Prepared (CL 6th)
3rd—fireball (2, DC 17)
2nd—scorching ray
1st—magic missile, sleep (DC 15)
"""
PLAY: list[Tap] = [
    ("A fireball on six, opening its card", ".gm button", "Fireball"),
    ("A fireball on six, Cast", "dialog .primary", "Cast"),
    ("", "dialog button", "Done"),
    ("", "#top button", "Undo"),
]


def stored() -> Device:
    """Return a device with the forecast's battle, and a wizard who acts first for the heroes."""
    device, (heroes, foes) = Device(), sides()
    store = device.store
    wizard = replace(lionheart.read_stat_block(WIZARD).character, id="wizard", role="ally")
    numbered = [replace(c, id=store.new_id(), name=f"{c.name} {n}") for n, c in enumerate(foes, 1)]
    party = seats.arrive(store.party(), [Outcome(c, "") for c in [wizard, *heroes, *numbered]])
    party = battle.join(party, dict.fromkeys(party.table.seated) | {wizard.id: 40}, device.roll)
    commit(store, party, "Battle")
    return device
