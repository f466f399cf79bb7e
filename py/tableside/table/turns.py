"""Pass the turn, always to the first in the order who has not yet acted this round."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from functools import partial

from tableside.core import clock, due_saves, events
from tableside.core.character import Character, Outcome
from tableside.core.game import game_of
from tableside.core.results import thrown_by
from tableside.dice import Roller

from .party import MAX_SEATS, Battle, Party, Place


def hand_over(
    party: Party,
    order: tuple[Place, ...],
    done: Collection[str],
    absent: Mapping[str, tuple[str, ...]] | None = None,
    *,
    end_round: bool = False,
    roller: Roller | None = None,
) -> Party:
    """Give the turn to the first in `order` who is not `done`, starting a new round if need be.

    Effects still count the turns that are passed over, and if no one can act, none is. `absent`
    replaces `Battle.absent`, and `end_round` passes over everyone who is left in this round.
    With a `roller`, the GM's creatures make their saves as their turns begin, and any save that
    is still due is made as its turn ends.
    """
    battle, ids, done = party.table.battle, [place.id for place in order], set(done)
    round = battle.round if battle else 1
    absent = (battle.absent if battle else {}) if absent is None else absent
    begun = {battle.turn, *battle.begun} if battle else set()
    begins, ends = partial(_turn_begins, roller), partial(_turn_ends, roller)
    if battle and battle.turn in done:
        party = each(party, [battle.turn], ends)
    while True:
        due, anyone = _waiting_effects(party, ids), any(can_act(party, id) for id in ids)
        for index, turn in enumerate(ids):
            if turn in done:
                continue
            party = party.after(*(clock.turn_begins(c, turn) for c in party.among(due[turn])))
            if turn not in begun:
                party = each(party, [turn], begins)
            if not end_round and (can_act(party, turn) or _must_save(party, turn) or not anyone):
                acted = None if done == set(ids[:index]) else tuple(sorted(done))
                left = dict(list(absent.items())[-MAX_SEATS:])
                put_off = tuple(sorted(begun.intersection(ids) - done - {turn}))
                return party.with_battle(
                    Battle(
                        round=round, order=order, turn=turn, acted=acted, absent=left, begun=put_off
                    )
                )
            party = each(each(party, [turn], _passed_over), [turn], ends)
            done.add(turn)
        party = each(party, ids, clock.new_round)
        round, done, begun, absent, end_round = round + 1, set(), set(), {}, False


def can_act(party: Party, id: str) -> bool:
    """Tell whether someone gets a turn. A fallen friend does, to stabilise or cheat death."""
    return party.table.guest(id) is not None or any(
        character.role != "enemy"
        if game_of(character).is_down(character)
        else not character.why_stopped
        for character in party.among([id])
    )


def rolls_own_saves(character: Character) -> bool:
    """Tell whether a save waits for their player, who may spend points on it."""
    return not character.is_npc or bool(character.copy) or game_of(character).has_points(character)


def is_beaten_enemy(character: Character) -> bool:
    """Tell whether this is an enemy who is out of the fight."""
    return character.role == "enemy" and game_of(character).is_down(character)


def stays_down(character: Character) -> bool:
    """Tell whether this is a beaten enemy who will not get up, and so can be cleared away."""
    return is_beaten_enemy(character) and not game_of(character).gets_up(character)


def is_out(character: Character) -> bool:
    """Tell whether a battle or a rest leaves them out, unless the GM says otherwise."""
    return is_beaten_enemy(character) or character.is_dead


def each(party: Party, ids: list[str], step: Callable[[Character], Outcome[Character]]) -> Party:
    """Apply the rule `step` to each of the characters with these ids."""
    return party.after(*map(step, party.among(ids)))


def _turn_begins(roller: Roller | None, character: Character) -> Outcome[Character]:
    begun = game_of(character).begin_turn(character)
    begun = begun.then(due_saves.turn_begins(begun.character))
    if roller is None or rolls_own_saves(character):
        return begun
    return begun.then(due_saves.roll_all(begun.character, thrown_by(character.name, roller)))


def _turn_ends(roller: Roller | None, character: Character) -> Outcome[Character]:
    saved = Outcome(character)
    if roller and character.round:
        saved = due_saves.roll_all(character, thrown_by(character.name, roller))
    return saved.then(game_of(character).end_turn(saved.character))


def _must_save(party: Party, id: str) -> bool:
    """Tell whether the turn must wait for a save, which may free them to act."""
    return any(due_saves.due(c) and not is_beaten_enemy(c) for c in party.among([id]))


def _passed_over(character: Character) -> Outcome[Character]:
    if game_of(character).is_down(character) or not character.why_stopped:
        return Outcome(character)
    return Outcome(character, character.why_stopped, (events.TimePassed(),))


def _waiting_effects(party: Party, ids: list[str]) -> defaultdict[str, list[str]]:
    """Map each turn to the ids of those with an effect that counts a round as it begins."""
    due = defaultdict(list)
    for character in party.among(ids):
        for turn in {effect.began_on for effect in character.effects if effect.due}:
            due[turn].append(character.id)
    return due
