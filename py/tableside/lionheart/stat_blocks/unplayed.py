"""Tell which of a creature's printed powers the table still cannot play."""

from tableside.core import keyed
from tableside.core.words import folded

from ..character import Character
from ..facts.nature import Unplayed


def of(creature: Character) -> tuple[Unplayed, ...]:
    """Return what its stat block left to the GM, less what they have since filled in or removed."""
    return tuple(left for left in creature.unplayed if _is_still_unplayed(creature, left))


def _is_still_unplayed(creature: Character, left: Unplayed) -> bool:
    if left.kind == "spell":
        spell = keyed.named(creature.spellbook.spells, left.name)
        return spell is not None and not (spell.dice or spell.effect)
    same = (s for s in creature.specials if folded(s.name) == folded(left.name))
    return not any(special.dice or special.effect for special in same)
