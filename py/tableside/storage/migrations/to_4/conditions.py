"""Mark the starter conditions as seen by the players, and let Stunned stop its bearer."""

from functools import partial
from typing import Any

from ..unchecked import Document, changed, field
from .characters import with_characters

_CONDITIONS = {
    "lionheart": {
        "blinded", "dazzled", "deafened", "entangled", "exhausted", "fatigued",
        "frightened", "grappled", "prone", "shaken", "sickened", "stunned",
    },
    "lima": {"dazed", "poisoned", "slowed"},
}  # fmt: skip
_STUNNED = [{"target": "armour class", "amount": -2}, {"target": "flat-footed", "amount": 1}]
_HOLD_EFFECTS = ("effects", "ended", "effect")


def migrate(data: Document, holds: str) -> Document:
    """Mark each character's effects as seen, if they are named as starter conditions."""
    for game in _CONDITIONS:
        data = with_characters(data, holds, game, partial(_character, game))
    migrated: Document = _with_stunning(data, is_an_effect=False)
    return migrated


def _with_stunning(held: Any, *, is_an_effect: bool) -> Any:
    """Find each unchanged copy of Stunned: on a sheet, in a spell or in a pack."""
    if isinstance(held, list):
        return [_with_stunning(one, is_an_effect=is_an_effect) for one in held]
    if not isinstance(held, dict):
        return held
    if is_an_effect and (held.get("name"), held.get("modifiers")) == ("Stunned", _STUNNED):
        return {**held, "stops_actions": True, "only_the_living": True, "counts_as": ["stun"]}
    holders = ("data",) if held.get("kind") == "effect" else _HOLD_EFFECTS
    return {key: _with_stunning(one, is_an_effect=key in holders) for key, one in held.items()}


def _character(game: str, character: Document) -> Document:
    return changed(character, "effects", partial(_effect, game))


def _effect(game: str, effect: Document) -> Document:
    is_a_condition = field(effect, "name", str).strip().casefold() in _CONDITIONS[game]
    return {**effect, "is_seen": True} if is_a_condition else effect
