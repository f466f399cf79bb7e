"""Rest several characters or roll their checks, each by the rules of their own game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tableside.core import results
from tableside.core.character import Character, Outcome
from tableside.core.game import game_of
from tableside.core.refusal import Refusal
from tableside.core.results import Result, chance_to_meet, thrown_by
from tableside.core.rolls import kept
from tableside.core.words import folded, listed
from tableside.dice import Roller

from .party import Party

_SEVERAL_APART = "are counting rounds on their own sheets"


def chosen(party: Party, ids: Sequence[str]) -> list[Character]:
    """Return the characters with these ids, or refuse if there are none."""
    if not (characters := party.among(ids)):
        raise Refusal("Choose at least one character.")
    return characters


def rest(party: Party, ids: Sequence[str], hours: int) -> Party:
    """Rest each character for so many hours, or refuse if any is in a battle."""
    if fighting := [c for c in chosen(party, ids) if c.round]:
        apart = [c.name for c in fighting if c.id not in party.table.fighters]
        if not apart:
            raise Refusal("The table is in battle. End the battle first.")
        where = "is counting rounds on their own sheet" if len(apart) == 1 else _SEVERAL_APART
        raise Refusal(f"{listed(apart)} {where}. End the battle first.")
    rested = (game_of(c).rest(c, hours) for c in chosen(party, ids))
    return party.after(*rested)


def chance(bonus: int, dc: int, decisive: bool = False) -> float:
    """Return the chance that d20 + `bonus` meets `dc`. A `decisive` 20 or 1 settles it."""
    return float(chance_to_meet(bonus, dc, decisive))


def check_for(party: Party, character: Character, name: str) -> str:
    """Return the check that a character rolls for `name`: their own, or its untrained one."""
    rules = game_of(character)

    def own(someone: Character) -> str | None:
        return next((n for n in rules.checks(someone) if folded(n) == folded(name)), None)

    if found := own(character):
        return found
    for other in party.characters.values():
        if other.game == character.game and (theirs := own(other)):
            return rules.checks(other)[theirs].untrained or theirs
    raise Refusal(f"{character.name} has no {name}.")


def refuse_if_on_paper(character: Character, name: str) -> None:
    """Refuse to roll a save whose bonus only its player knows."""
    if character.keeps_on_paper(name) and name in game_of(character).saves:
        raise Refusal(f"{character.name}’s saves are on paper. Type the total that they call.")


def check(
    party: Party,
    ids: Sequence[str],
    names: Mapping[str, str],
    dc: int | None,
    roller: Roller,
    called: Mapping[str, int] = {},
) -> tuple[Party, dict[str, Result]]:
    """Roll the check that `names` gives for each one's game, and return the rolls too.

    `called` has the totals that players have rolled elsewhere. The players' screen shows none of
    it, since this is how a GM rolls for them in secret.
    """
    asked = [(c, check_for(party, c, names[c.game])) for c in chosen(party, ids)]
    for c, name in asked:
        if c.id not in called:
            refuse_if_on_paper(c, name)
    outcomes, rolls = [], {}
    for c, name in asked:
        if (total := called.get(c.id)) is not None:
            rolls[c.id] = results.called(name, total, dc)
            outcome = Outcome(c, f"{c.name} calls {name}: {rolls[c.id].outcome}.")
        else:
            outcome = game_of(c).roll_check(c, name, dc, thrown_by(c.name, roller))
            rolls[c.id] = kept(outcome.character.last_roll)
        outcomes.append(outcome)
    party = party.after_at_table(*outcomes)
    return party._replace(table=replace(party.table, last_roller="")), rolls
