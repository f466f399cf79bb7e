"""What an evening remembers, read from the party before and after each thing that is done."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from tableside.core.character import Character
from tableside.core.game import game_of
from tableside.core.reserves import Moment
from tableside.core.words import listed

from .. import costs
from ..encounters import Encounter
from ..numbered_names import unnumbered
from ..party import OF_THE_PLAYERS, Party
from ..records import Mask
from ..treasure import several
from .tonight import MOST_KEPT, Fought, Opening, Tonight

Finder = Callable[[str], Character | None]


def noticing(tonight: Tonight, party: Party, saved: Finder) -> Tonight:
    """With the falls, escapes and rolls of the players' characters."""
    moments, latest = [*tonight.moments], dict[str, Character]()
    for now, _ in party.outcomes:
        if now.role not in OF_THE_PLAYERS or now.id not in party.table.seated:
            continue
        was, latest[now.id] = latest.get(now.id) or saved(now.id), now
        if not (was and was.finished and now.finished) or was.game != now.game:
            continue
        game, death = game_of(now), Moment("died", now.name)
        if game.is_beaten(now) and not game.is_beaten(was):
            moments.append(Moment("fell", now.name))
        if game.is_dead(now) != game.is_dead(was):
            moments = [moment for moment in moments if moment != death]
            moments += [death] * game.is_dead(now)
        moments += game.evening().moments(was, now)
    kept = tuple(moments[-MOST_KEPT:])
    return tonight if kept == tonight.moments else replace(tonight, moments=kept)


def in_battle(tonight: Tonight, party: Party, *, is_new: bool) -> Tonight:
    """Notes how anyone who has just joined the battle stands."""
    old = Opening() if is_new else tonight.opening or Opening()
    known = {*old.heroes, *old.foes}
    new = party.among(id for id in party.table.fighters if id not in known)
    heroes = {c.id: costs.reserves(c) for c in new if not c.is_npc}
    enemies = (c for c in party.among(party.table.fighters) if c.role == "enemy")
    # The evening is read aloud, so its foes are named as the players know them.
    foes = {c.id: party.table.masks.get(c.id, Mask()).shown(unnumbered(c.name)) for c in enemies}
    if not (heroes or is_new) and foes.items() <= old.foes.items():
        return tonight
    names = filter(None, (party.table.staged.get(id) for id in foes if id not in known))
    opening = replace(
        old,
        heroes={**old.heroes, **heroes},
        foes={**old.foes, **foes},
        encounters=tuple(dict.fromkeys([*old.encounters, *names])),
    )
    return replace(tonight, opening=opening, shows_cost=False)


def after_battle(
    tonight: Tonight, party: Party, rounds: int, played: Iterable[Encounter], saved: Finder
) -> Tonight:
    """With the fight and its cost, and the treasure of the encounters that were `played`."""
    opening = tonight.opening or Opening()
    for encounter in played:
        tonight = tonight.with_spoils(encounter.treasure)
    tonight = replace(tonight, opening=None)
    ends = ((start, party.characters.get(id) or saved(id)) for id, start in opening.heroes.items())
    cost = costs.cost((start, hero) for start, hero in ends if hero and hero.finished)
    if not (opening.foes or cost.hp):  # rounds were only being counted
        return tonight
    seen = Counter(filter(None, opening.foes.values()))
    names = opening.encounters or [several(*kind) for kind in seen.items()]
    fight = Fought(
        name=listed(names)[:500] or "A battle",
        rounds=rounds,
        cost=cost,
        grade=cost.grade,
        foreseen=opening.foreseen,
    )
    fights = (*tonight.fights, fight)[-MOST_KEPT:]
    return replace(tonight, fights=fights, shows_cost=bool(opening.heroes))
