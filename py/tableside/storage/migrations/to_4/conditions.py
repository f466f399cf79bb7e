"""Mark the starter packs' conditions as seen, so that the players' screen still shows them."""

from functools import partial

from ..unchecked import Document, changed, field
from .characters import with_characters

_CONDITIONS = {
    "lionheart": {
        "blinded", "dazzled", "deafened", "entangled", "exhausted", "fatigued",
        "frightened", "grappled", "prone", "shaken", "sickened", "stunned",
    },
    "lima": {"dazed", "poisoned", "slowed"},
}  # fmt: skip


def migrate(data: Document, holds: str) -> Document:
    """Mark each character's effects as seen, if they are named as starter conditions."""
    for game in _CONDITIONS:
        data = with_characters(data, holds, game, partial(_character, game))
    return data


def _character(game: str, character: Document) -> Document:
    return changed(character, "effects", partial(_effect, game))


def _effect(game: str, effect: Document) -> Document:
    is_a_condition = field(effect, "name", str).strip().casefold() in _CONDITIONS[game]
    return {**effect, "is_seen": True} if is_a_condition else effect
