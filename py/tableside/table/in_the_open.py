"""The table as the players may see it. Whatever is secret is left out here, and nowhere else."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tableside.core.character import Character
from tableside.core.combat import Throw
from tableside.core.game import combat_of, game_of

from .naming import kind_of, numbered
from .party import MOST_OPEN, OF_THE_PLAYERS, Battle, Party
from .records import Mask
from .turns import can_act


class Figure(NamedTuple):
    name: str
    face: Character | None = None  # to draw it from; a player on paper has none
    is_enemy: bool = False
    health: str = ""
    is_dire: bool = False
    is_down: bool = False
    conditions: tuple[str, ...] = ()


class OpenRoll(NamedTuple):
    who: str
    game: str
    name: str
    throws: Sequence[Throw]


class PlayersView(NamedTuple):
    round: int  # 0 out of battle
    figures: Sequence[Figure]
    acting: int | None = None  # this and `next` are places among the figures
    next: int | None = None
    roll: OpenRoll | None = None


def view(party: Party) -> PlayersView:
    """Out of battle the GM's creatures are left out, since they may be seated ahead of time."""
    table, battle = party.table, party.table.battle
    company = [c.id for c in party.seated if c.role in OF_THE_PLAYERS]
    ids = [
        id
        for id in (battle.ids if battle else [*company, *(guest.id for guest in table.guests)])
        if (id in party.characters or table.guest(id)) and not mask_of(party, id).hidden
    ]
    figures = [_figure(party, id) for id in ids]
    if battle is None:
        return PlayersView(0, figures, roll=_roll(party))
    return PlayersView(battle.round, figures, *_turns(party, battle, ids), _roll(party))


def mask_of(party: Party, id: str) -> Mask:
    return party.table.masks.get(id) or Mask()


def alike(party: Party, id: str) -> list[str]:
    """The others at the table whose names differ from this one's only by a number."""
    kinds = [kind_of(character) for character in party.among([id])]
    return [c.id for c in party.seated if c.id != id and kind_of(c) in kinds]


def disguise(party: Party, ids: Sequence[str], mask: Mask) -> Party:
    masks = {id: worn for id, worn in party.table.masks.items() if id not in ids}
    masks |= dict.fromkeys(ids if mask != Mask() else (), mask)
    return party._replace(table=replace(party.table, masks=dict([*masks.items()][-MOST_OPEN:])))


def _turns(party: Party, battle: Battle, ids: list[str]) -> tuple[int | None, int | None]:
    """While someone hidden acts, the turn seems not to have passed."""
    able, done = [id for id in ids if can_act(party, id)], battle.done
    acting = battle.turn if battle.turn in ids else next((i for i in able[::-1] if i in done), "")
    coming = [id for id in able if id not in done and id != acting] or able
    following = next((id for id in coming if id != acting), "")
    return ids.index(acting) if acting else None, ids.index(following) if following else None


def _name(party: Party, id: str) -> str:
    """Those who share another name are told apart by their own numbers."""
    name, alias = party.name(id), mask_of(party, id).alias
    if not alias:
        return name
    is_shared = sum(mask == Mask(alias=alias) for mask in party.table.masks.values()) > 1
    number = numbered(name)[1]
    return f"{alias} {number}" if is_shared and number else alias


def _figure(party: Party, id: str) -> Figure:
    if (character := party.characters.get(id)) is None:
        return Figure(_name(party, id))
    alias = mask_of(party, id).alias
    is_theirs, is_down = character.role in OF_THE_PLAYERS, game_of(character).is_beaten(character)
    hp, maximum = combat_of(character).hp(character)
    # What a creature brought to the battle is the GM's to tell. What began in it was seen.
    seen = (e.name for e in character.effects if e.active and (is_theirs or e.began_on))
    return Figure(
        _name(party, id),
        replace(character, name=alias, portrait="") if alias else character,
        character.role == "enemy",
        character.vitals() if is_theirs else "down" if is_down else _how_hurt(hp, maximum),
        2 * hp <= maximum,
        is_down,
        tuple(seen),
    )


def _how_hurt(hp: int, maximum: int) -> str:
    return "unhurt" if hp >= maximum else "hurt" if 2 * hp > maximum else "badly hurt"


def _roll(party: Party) -> OpenRoll | None:
    roller = party.characters.get(party.table.last_roller)
    if not (roller and roller.last_roll and roller.role in OF_THE_PLAYERS):
        return None
    if mask_of(party, roller.id).hidden or not (throws := combat_of(roller).throws(roller)):
        return None
    return OpenRoll(_name(party, roller.id), roller.game, roller.last_roll.name, throws)
