"""Keep track of who is shown beside the turn order, and whom they aim at. Neither is saved."""

from typing import NamedTuple

from tableside.core.game import game_of
from tableside.table.party import Party

from ...runtime import Tap, Typed, adjustment
from ...runtime.scene import LASTING

_CHOSEN = f"{LASTING}chosen"
_UP = "standing"
_TARGETS = (f"{LASTING}target of friends", f"{LASTING}target of enemies")


class Focus(NamedTuple):
    """Hold the ids of the chosen combatant and of their target."""

    chosen: str
    target: str

    @classmethod
    def of(cls, fields: Typed, party: Party) -> "Focus":
        """Read the focus from the screen's fields.

        A choice lasts until the turn moves on. Each side keeps its target until it falls.
        """
        table = party.table
        moment, _, chosen = fields.get(_CHOSEN, "").rpartition(" ")
        if moment != _moment(party) or not (chosen in party.characters or table.guest(chosen)):
            first = next(iter([*party.characters, *(guest.id for guest in table.guests)]), "")
            chosen = table.battle.turn if table.battle else first
        was, _, target = fields.get(_side(party, chosen), "").rpartition(" ")
        can_aim = chosen in party.characters and target in party.characters and target != chosen
        return cls(chosen, target if can_aim and _state(party, target) in (was, _UP) else "")


def _moment(party: Party) -> str:
    """Return a text that changes with each turn."""
    battle = party.table.battle
    return f"{battle.round} {battle.turn}" if battle else ""


def _side(party: Party, id: str) -> str:
    """Return the name of the field that holds the target of a combatant's side."""
    return _TARGETS[any(character.role == "enemy" for character in party.among([id]))]


def _state(party: Party, id: str) -> str:
    """Return a text that changes when a target falls, and with each hit after that.

    One who is aimed at while beaten stays the target for one more hit.
    """
    return next((f"down {c.damage}" for c in party.among([id]) if game_of(c).is_down(c)), _UP)


@adjustment
def choose(tap: Tap) -> None:
    """Show a combatant beside the turn order."""
    tap.session.fields[_CHOSEN] = f"{_moment(tap.store.party())} {tap.who}"


@adjustment
def aim(tap: Tap) -> None:
    """Aim at the one whom the control is about, or at no one."""
    party, fields = tap.store.party(), tap.session.fields
    fields[_side(party, Focus.of(fields, party).chosen)] = f"{_state(party, tap.who)} {tap.who}"


def aim_both_sides(tap: Tap, party: Party) -> None:
    """Aim each side at the first of the other side who is still standing."""
    standing = [c.id for c in party.seated if not game_of(c).is_down(c)]
    for side in _TARGETS:
        if target := next((id for id in standing if _side(party, id) != side), ""):
            tap.session.fields[side] = f"{_UP} {target}"
