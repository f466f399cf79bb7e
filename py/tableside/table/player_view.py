"""Show the table as the players may see it. Secrets are left out here, and nowhere else."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tableside.core.character import Character
from tableside.core.combat import Throw
from tableside.core.game import game_of

from .numbered_names import kind_of, numbered
from .party import MOST_OPEN, OF_THE_PLAYERS, Battle, Party
from .records import Mask
from .turns import can_act


class Figure(NamedTuple):
    """Describe one combatant as the players see them."""

    name: str
    face: Character | None = None  # to draw it from; a player on paper has none
    is_enemy: bool = False
    health: str = ""
    is_dire: bool = False
    is_down: bool = False
    conditions: tuple[str, ...] = ()


class SeenRoll(NamedTuple):
    """Describe a roll that the players may see."""

    who: str
    game: str
    name: str
    throws: Sequence[Throw]


class PlayersView(NamedTuple):
    """Hold all that the players' screen shows."""

    round: int  # 0 out of battle
    figures: Sequence[Figure]
    acting: int | None = None  # this and `next` are places among the figures
    next: int | None = None
    roll: SeenRoll | None = None


def view(party: Party) -> PlayersView:
    """Return what the players may see of the table.

    Out of battle the GM's creatures are left out, since they may be seated ahead of time.
    """
    table, battle = party.table, party.table.battle
    company = [c.id for c in party.seated if is_of_the_players(party, c)]
    ids = [
        id
        for id in (battle.ids if battle else [*company, *(guest.id for guest in table.guests)])
        if (id in party.characters or table.guest(id)) and not mask_of(party, id).hidden
    ]
    figures = [_figure(party, id, ids) for id in ids]
    if battle is None:
        return PlayersView(0, figures, roll=_roll(party, ids))
    return PlayersView(battle.round, figures, *_turns(party, battle, ids), _roll(party, ids))


def is_of_the_players(party: Party, character: Character) -> bool:
    """Tell a hero or their companion from the GM's creatures, whose companions are the GM's too."""
    owner = party.characters.get(character.owner, character)
    return character.role in OF_THE_PLAYERS and owner.role in OF_THE_PLAYERS


def name_in_log(party: Party, reader: Character, id: str) -> str:
    """Return what the log on `reader`'s sheet may call someone."""
    if not is_of_the_players(party, reader):
        return party.name(id)
    return mask_of(party, id).shown(party.name(id)) or "someone unseen"


def mask_of(party: Party, id: str) -> Mask:
    """Return how someone appears to the players, which by default is as they are."""
    return party.table.masks.get(id) or Mask()


def alike(party: Party, id: str) -> list[str]:
    """Return the ids of the others at the table whose names differ only by a number."""
    kinds = [kind_of(character) for character in party.among([id])]
    return [c.id for c in party.seated if c.id != id and kind_of(c) in kinds]


def disguise(party: Party, ids: Sequence[str], mask: Mask) -> Party:
    """Give these characters a mask, which hides or renames them on the players' screen."""
    masks = {id: worn for id, worn in party.table.masks.items() if id not in ids}
    masks |= dict.fromkeys(ids if mask != Mask() else (), mask)
    return party._replace(table=replace(party.table, masks=dict([*masks.items()][-MOST_OPEN:])))


def _turns(party: Party, battle: Battle, ids: list[str]) -> tuple[int | None, int | None]:
    """Return the places of whoever seems to act, and of whoever is next.

    While someone hidden acts, the turn seems to be the last that was seen, or the round's first.
    """
    able, done = [id for id in ids if can_act(party, id) or _saves_first(party, id)], battle.done
    stand_ins = [*(id for id in reversed(able) if id in done), *able]
    acting = battle.turn if battle.turn in ids else next(iter(stand_ins), "")
    coming = [id for id in able if id not in done and id != acting] or able
    following = next((id for id in coming if id != acting), "")
    return ids.index(acting) if acting else None, ids.index(following) if following else None


def _saves_first(party: Party, id: str) -> bool:
    """Tell whether a hero who cannot act still gets a turn, to save against what holds them."""
    heroes = (c for c in party.among([id]) if not c.is_npc)
    return any(effect.active and effect.repeat_save for c in heroes for effect in c.effects)


def _name(party: Party, id: str, shown: Sequence[str]) -> str:
    """Return the name that players see, with its number if several share an alias."""
    name, alias = party.name(id), mask_of(party, id).alias
    if not alias:
        return name
    is_shared = sum(mask_of(party, other).alias == alias for other in shown) > 1
    number = numbered(name)[1]
    return f"{alias} {number}" if is_shared and number else alias


def _figure(party: Party, id: str, shown: Sequence[str]) -> Figure:
    if (character := party.characters.get(id)) is None:
        return Figure(_name(party, id, shown))
    alias = mask_of(party, id).alias
    is_theirs = is_of_the_players(party, character)
    is_down = game_of(character).is_down(character)
    hp, maximum = game_of(character).hp(character)
    has_no_secret = is_theirs and not alias
    seen = (e.name for e in character.effects if e.active and (has_no_secret or e.is_seen))
    return Figure(
        _name(party, id, shown),
        replace(character, name=alias, portrait="") if alias else character,
        character.role == "enemy",
        game_of(character).vitals(character)
        if is_theirs
        else "down"
        if is_down
        else _how_hurt(hp, maximum),
        2 * hp <= maximum,
        is_down,
        tuple(seen),
    )


def _how_hurt(hp: int, maximum: int) -> str:
    return "unhurt" if hp >= maximum else "hurt" if 2 * hp > maximum else "badly hurt"


def _roll(party: Party, shown: Sequence[str]) -> SeenRoll | None:
    roller = party.characters.get(party.table.last_roller)
    if not (roller and roller.last_roll and is_of_the_players(party, roller)):
        return None
    mask = mask_of(party, roller.id)
    if mask.hidden or not (throws := game_of(roller).throws(roller)):
        return None
    name = "" if mask.alias else roller.last_roll.name  # a weapon or a spell can give them away
    return SeenRoll(_name(party, roller.id, shown), roller.game, name, throws)
