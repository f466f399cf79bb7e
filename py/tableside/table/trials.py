"""Set out a trial fight: sample heroes and their foes, in a battle that has begun."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from tableside.core.character import Character, Outcome
from tableside.dice import Given

from . import battle, seats
from .party import Party, Table


def fight(
    heroes: Sequence[Character], foes: Sequence[tuple[Character, int]], newcomers: seats.Newcomers
) -> Party:
    """Seat the heroes and so many of each foe at an empty table, and begin the battle.

    No initiative is rolled. The order is set: the first hero, a foe, the next hero, and so on.
    """
    arrivals = [Outcome(hero, f"{hero.name} joins the party.") for hero in heroes]
    party = seats.arrive(Party(Table(), {}), arrivals)
    for model, count in foes:
        party = seats.bring(party, model, count, "the trial fight", newcomers)
    seated = party.table.seated
    by_turns = chain(*zip_longest(seated[: len(heroes)], seated[len(heroes) :]))
    countdown = {id: len(seated) - place for place, id in enumerate(filter(None, by_turns))}
    return battle.join(party, countdown, Given([]))
