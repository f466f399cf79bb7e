"""Offer a spend of points on a failed roll at the table, and apply what follows from it."""

from dataclasses import replace

from tableside.core import spends
from tableside.core.character import Character, derived
from tableside.core.game import game_of
from tableside.core.results import thrown_by
from tableside.core.spends import Spend
from tableside.dice import Roller

from . import powers
from .group import chosen
from .party import Party


def best(party: Party, character: Character) -> Spend | None:
    """Return the spend most likely to turn a failure of this character's last roll.

    A copy's is one that its player could make. The dead are offered only what could save them,
    since anything else would use up the round in which they might cheat death.
    """
    spend = _best(_against_any_dodge(party, character))
    if spend is None or character.copy or not character.is_dead:
        return spend
    luckiest = party.after(spend.take(lambda count, sides: [sides] * count))
    return None if luckiest.characters[character.id].is_dead else spend


def _against_any_dodge(party: Party, character: Character) -> Character:
    """Give an attacker's last roll the total that it needed, if their target has dodged it."""
    attack, last = party.table.blow, character.last_roll
    if not (attack and last) or attack.by != character.id or attack.by not in attack.followed:
        return character
    dodge = attack.strokes[-1].answer
    if dodge is None or attack.hits or last.dc is not None:
        return character
    return replace(character, last_roll=replace(last, dc=dodge + 1))  # the defender wins a tie


@derived
def _best(character: Character) -> Spend | None:
    own = character.unshared() if character.copy else character
    return next(iter(spends.that_matter(game_of(own).spends(own))), None)


def take(party: Party, id: str, die: int, cost: int, roller: Roller) -> Party:
    """Make a spend. Damage follows it, and a cast that now succeeds does what it was meant to."""
    (character,) = chosen(party, [id])
    spend = spends.find(game_of(character).spends(character), die, cost)
    spent = party.after_at_table(spend.take(thrown_by(character.name, roller)))
    # A roll that was made in secret stays off the players' screen.
    spent = spent._replace(table=replace(spent.table, last_roller=party.table.last_roller))
    return powers.land_if_rescued(spent, id, roller)
