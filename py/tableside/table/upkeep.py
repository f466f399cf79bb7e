"""End an effect on friends when the one who keeps it up stops, as a bard does."""

from tableside.core import effects
from tableside.core.character import Character
from tableside.core.game import game_of

from .party import Party


def kept_up(character: Character) -> set[str]:
    """Name the effects that a character is paying for by the round, and is fit to keep up."""
    running = {effect.name for effect in character.effects if effect.active and effect.uses}
    return set() if running and game_of(character).is_down(character) else running


def with_lapsed_effects_ended(party: Party) -> Party:
    """End each effect whose keeper is in the party, and no longer keeps it up."""
    for id, character in party.characters.items():
        for effect in character.effects:
            keeper = party.characters.get(effect.kept_up_by)
            if keeper and effect.active and effect.name not in kept_up(keeper):
                party = party.after(effects.end(party.characters[id], effect.key))
    return party
