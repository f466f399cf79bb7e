"""Turn order, and the one clock that the GM screen and the sheets share."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tableside.core import clock
from tableside.core.character import Character, Outcome
from tableside.core.game import game
from tableside.core.refusal import Refusal
from tableside.dice import Roller

from .party import Battle, Party, Place


def join(party: Party, initiatives: Mapping[str, int | None], roller: Roller) -> Party:
    """Starts a battle or joins the one in progress. An initiative of None is rolled."""
    if not initiatives:
        raise Refusal("Choose who is in the battle.")
    battle = party.table.battle
    order = battle.order if battle else ()
    round = battle.round if battle else 1
    for id, initiative in initiatives.items():
        character = clock.start_battle(party.characters[id], round)
        party = party.after(Outcome(character, f"{character.name} joins the battle."))
        if initiative is None:
            outcome, initiative = game(character.game).initiative(character, roller)
            party = party.after(outcome)
        order = _placed(order, Place(id, initiative))
    turn = battle.turn if battle else order[0].id
    return party.with_battle(Battle(round=round, order=order, turn=turn))


def set_initiative(party: Party, id: str, initiative: int) -> Party:
    battle = _holding(party, id)
    return _rearranged(party, _placed(battle.order, Place(id, initiative)))


def follow_initiative(party: Party, outcome: Outcome[Character]) -> Party:
    """Takes an outcome, and moves its character if points were spent on their initiative roll."""
    id, rolled = outcome.character.id, game(outcome.character.game).rolled_initiative
    total, after = rolled(outcome.character), party.after(outcome)
    if total is None or id not in party.table.fighters or total == rolled(party.characters[id]):
        return after
    return set_initiative(after, id, total)


def move(party: Party, id: str, by: int) -> Party:
    """Moves a combatant `by` places later."""
    battle = _holding(party, id)
    order, index = list(battle.order), battle.ids.index(id)
    if not 0 <= index + by < len(order):
        raise Refusal(f"{party.characters[id].name} is already {'first' if by < 0 else 'last'}.")
    order.insert(index + by, order.pop(index))
    return _rearranged(party, tuple(order))


def next_turn(party: Party) -> Party:
    """Passes over beaten enemies, though effects still count their turns."""
    for _ in current(party).order:
        party = _pass_turn(party)
        if _can_act(party):
            break
    return party


def next_round(party: Party) -> Party:
    round = current(party).round
    while current(party).round == round:
        party = _pass_turn(party)
    return party if _can_act(party) else next_turn(party)


def leave(party: Party, id: str) -> Party:
    if id not in party.table.fighters:
        return party
    if party.table.fighters == [id]:
        return end(party)
    if current(party).turn == id:
        party = _pass_turn(party)
    battle = current(party)
    # With no one after the leaver, that point of the round is its end.
    heir = [*battle.ids, id][battle.ids.index(id) + 1]
    party = party.after(*(Outcome(clock.end_battle(c), "") for c in party.among([id])))
    party = party.with_battle(replace(battle, order=tuple(p for p in battle.order if p.id != id)))
    return _each(party, lambda c: Outcome(clock.turn_passes_to(c, id, heir), ""))


def end(party: Party) -> Party:
    current(party)
    return _each(party, end_alone).with_battle(None)


def start_alone(character: Character) -> Outcome[Character]:
    """Counts rounds on one sheet, for a player whose GM is not on this device."""
    if character.round:
        raise Refusal(f"{character.name} is already in battle.")
    return Outcome(clock.start_battle(character), f"{character.name} joins the battle.")


def next_round_alone(character: Character) -> Outcome[Character]:
    if not character.round:
        raise Refusal("Rounds are counted only in battle.")
    later, ended = clock.new_round(character)
    return Outcome(later, f"Round {later.round} begins.").also(ended)


def end_alone(character: Character) -> Outcome[Character]:
    return Outcome(clock.end_battle(character), "The battle ends.")


def current(party: Party) -> Battle:
    if party.table.battle is None:
        raise Refusal("There is no battle at the table.")
    return party.table.battle


def _holding(party: Party, id: str) -> Battle:
    if id not in party.table.fighters:
        raise Refusal("That character is not in the battle.")
    return current(party)


def _placed(order: tuple[Place, ...], place: Place) -> tuple[Place, ...]:
    """Before the first who is slower, which keeps any order that the GM has arranged."""
    others = [other for other in order if other.id != place.id]
    slower = [index for index, other in enumerate(others) if other.initiative < place.initiative]
    others.insert(min(slower, default=len(others)), place)
    return tuple(others)


def _rearranged(party: Party, order: tuple[Place, ...]) -> Party:
    """Among those yet to act, the turn goes to whoever is now first, so no one is skipped."""
    battle = current(party)
    index = battle.ids.index(battle.turn)
    same_have_acted = {place.id for place in order[:index]} == set(battle.ids[:index])
    turn = order[index].id if same_have_acted else battle.turn
    party = party.with_battle(replace(battle, order=order, turn=turn))
    return _each(party, lambda character: clock.turn_begins(character, turn))


def _pass_turn(party: Party) -> Party:
    battle = current(party)
    index = (battle.ids.index(battle.turn) + 1) % len(battle.order)
    turn = battle.order[index].id
    party = party.with_battle(replace(battle, turn=turn, round=battle.round + (index == 0)))
    if index == 0:
        party = _each(party, clock.new_round)
    return _each(party, lambda character: clock.turn_begins(character, turn))


def _can_act(party: Party) -> bool:
    return any(
        character.role != "enemy" or not game(character.game).is_beaten(character)
        for character in party.among([current(party).turn])
    )


def _each(party: Party, step: Callable[[Character], Outcome[Character]]) -> Party:
    return party.after(*map(step, party.among(party.table.fighters)))
