"""Record an evening's moments and what each fight costs, from the events of each step."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from tableside.core import events
from tableside.core.character import Character, Outcome
from tableside.core.words import listed

from .. import costs
from ..encounters import Encounter
from ..numbered_names import unnumbered
from ..party import OF_THE_PLAYERS, Party
from ..records import Mask
from ..treasure import several
from .tonight import MOST_KEPT, Fought, Moment, Opening, Tonight


def with_events(tonight: Tonight, party: Party) -> Tonight:
    """Add what has just happened to the players' characters to the moments and the tallies."""
    moments, tallies = [*tonight.moments], dict(tonight.tallies)
    for outcome in party.outcomes:
        hero = outcome.character
        if hero.role not in OF_THE_PLAYERS or hero.id not in party.table.seated:
            continue
        is_in_the_fight = hero.id in tallies and _belongs_to_the_fight(tonight, outcome)
        for event in outcome.events:
            _note(moments, hero, event)
            if is_in_the_fight:
                tallies[hero.id] = tallies[hero.id].after(event)
    if (kept := tuple(moments[-MOST_KEPT:])) != tonight.moments:
        tonight = replace(tonight, moments=kept)
    return tonight if tallies == tonight.tallies else tonight.with_tallies(tallies)


def _belongs_to_the_fight(tonight: Tonight, outcome: Outcome[Character]) -> bool:
    return tonight.opening is not None or outcome.has(events.LateDamage)


def _note(moments: list[Moment], hero: Character, event: events.Event) -> None:
    """Add to `moments` any that `event` makes, or strike out the one that it undoes."""
    match event:
        case events.Fell(is_undone) | events.Died(is_undone):
            moment = Moment("fell" if isinstance(event, events.Fell) else "died", hero.name)
            if not is_undone:
                moments.append(moment)
            elif moment in moments:
                del moments[len(moments) - 1 - moments[::-1].index(moment)]
        case events.CheatedDeath(by_a_friend=False):
            moments.append(Moment("cheated death", hero.name))
        case events.SavedLife(friend):
            moments.append(Moment("cheated death", hero.name, friend=friend))
        case events.Rolled(roll):
            moments += [Moment(kind, hero.name, roll.name) for kind in roll.highlights]
        case events.Amended(roll, was):
            gained = Counter(roll.highlights) - Counter(was.highlights)
            moments += [Moment(kind, hero.name, roll.name) for kind in gained.elements()]


def with_fighters(tonight: Tonight, party: Party, *, is_new: bool) -> Tonight:
    """Note anyone who has just joined the battle. A battle that `is_new` starts afresh."""
    if is_new or tonight.opening is None:
        tonight = replace(tonight, opening=Opening(), tallies={}, shows_cost=False)
    old, table = tonight.opening or Opening(), party.table
    fighters = party.among(table.fighters)
    heroes = {
        c.id: costs.Tally.of(c) for c in fighters if not (c.is_npc or c.id in tonight.tallies)
    }
    # The evening is read aloud, so its foes are named as the players know them.
    enemies = (c for c in fighters if c.role == "enemy")
    foes = {c.id: table.masks.get(c.id, Mask()).shown(unnumbered(c.name)) for c in enemies}
    if not heroes and foes.items() <= old.foes.items():
        return tonight
    names = filter(None, (table.staged.get(id) for id in foes if id not in old.foes))
    encounters = tuple(dict.fromkeys([*old.encounters, *names]))
    opening = replace(old, foes={**old.foes, **foes}, encounters=encounters)
    return replace(tonight, opening=opening, tallies={**tonight.tallies, **heroes})


def after_battle(tonight: Tonight, rounds: int, played: Iterable[Encounter]) -> Tonight:
    """Add the fight with its cost, and the treasure of the encounters that were `played`."""
    opening = tonight.opening or Opening()
    for encounter in played:
        tonight = tonight.with_spoils(encounter.treasure)
    tonight = replace(tonight, opening=None)
    tallies = tonight.tallies.values()
    if not (opening.foes or any(tally.damage for tally in tallies)):  # only rounds were counted
        return replace(tonight, tallies={})
    seen = Counter(filter(None, opening.foes.values()))
    names = opening.encounters or [several(*kind) for kind in seen.items()]
    fight = Fought(
        name=listed(names)[:500] or "A battle",
        rounds=rounds,
        cost=costs.cost_of(tallies),
        grade=costs.grade_of(tallies),
        foreseen=opening.foreseen,
        is_partial=opening.is_partial,
    )
    fights = (*tonight.fights, fight)[-MOST_KEPT:]
    return replace(tonight, fights=fights, shows_cost=bool(tallies))
