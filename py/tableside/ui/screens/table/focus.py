"""Who is shown beside the turn order, and whom they aim at. Neither is saved."""

from typing import NamedTuple

from tableside.table.party import Party

from ...runtime import Tap, Typed, adjustment

_CHOSEN = "chosen"
_TARGETS = ("target of friends", "target of enemies")


class Focus(NamedTuple):
    chosen: str
    target: str

    @classmethod
    def of(cls, fields: Typed, party: Party) -> "Focus":
        """A choice lasts until the turn moves on. Each side keeps its target."""
        table = party.table
        moment, _, chosen = fields.get(_CHOSEN, "").rpartition(" ")
        if moment != _moment(party) or not (chosen in party.characters or table.guest(chosen)):
            first = next(iter([*party.characters, *(guest.id for guest in table.guests)]), "")
            chosen = table.battle.turn if table.battle else first
        target = fields.get(_side(party, chosen), "")
        can_aim = chosen in party.characters and target in party.characters and target != chosen
        return cls(chosen, target if can_aim else "")


def _moment(party: Party) -> str:
    battle = party.table.battle
    return f"{battle.round} {battle.turn}" if battle else ""


def _side(party: Party, id: str) -> str:
    return _TARGETS[any(character.role == "enemy" for character in party.among([id]))]


def stop_aiming_at(tap: Tap, id: str) -> None:
    tap.forget(*(name for name in _TARGETS if tap.session.fields.get(name) == id))


@adjustment
def choose(tap: Tap) -> None:
    tap.session.fields[_CHOSEN] = f"{_moment(tap.library.party())} {tap.who}"


@adjustment
def aim(tap: Tap) -> None:
    """Aims at the one whom the control is about, or at no one."""
    party, fields = tap.library.party(), tap.session.fields
    fields[_side(party, Focus.of(fields, party).chosen)] = tap.who
