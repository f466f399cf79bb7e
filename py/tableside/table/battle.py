"""Run a battle's turn order, and the one clock that the GM screen and the sheets share."""

from collections.abc import Hashable, Mapping
from dataclasses import replace

from tableside.core import clock, due_saves, effects, events, keyed, rolls
from tableside.core.character import C, Character, Outcome
from tableside.core.entries import Effect
from tableside.core.game import game_of
from tableside.core.refusal import Refusal
from tableside.core.results import thrown_by, thrown_for
from tableside.dice import Roller

from .numbered_names import kind_of
from .party import Battle, Party, Place, Table
from .records import Guest
from .turns import can_act, each, hand_over


def join(
    party: Party, initiatives: Mapping[str, int | None], roller: Roller, *, share: bool = False
) -> Party:
    """Start a battle or join the one in progress. An initiative of None is rolled.

    With `share`, like creatures take the initiative of the first of them to have one.
    A newcomer whose place in this round has gone by waits for the next.
    """
    if not initiatives:
        raise Refusal("Choose who is in the battle.")
    battle = party.table.battle
    order, round, absent = (battle.order, battle.round, battle.absent) if battle else ((), 1, {})
    shared = {kind(party, c): place.initiative for place in order for c in party.among([place.id])}
    for id, initiative in initiatives.items():
        if guest := party.table.guest(id):
            party, initiative = _guest_joins(party, guest, initiative, roller)
        else:
            used = (*party.characters[id].used_this_round(), *absent.get(id, ()))
            character = clock.start_battle(party.characters[id], round).with_used_this_round(used)
            party = party.after(Outcome(character, f"{character.name} joins the battle."))
            if initiative is None and share:
                initiative = shared.get(kind(party, character))
            if initiative is None:
                rules, theirs = game_of(character), thrown_by(character.name, roller)
                rolled, initiative = rules.roll_initiative(character, theirs)
                party = party.after(rolled)
            shared[kind(party, character)] = initiative
        order = _placed(order, Place(id, initiative))
    if battle is None:
        return hand_over(party._replace(table=replace(party.table, unrewarded=())), order, ())
    ids = [place.id for place in order]
    late = set(ids[: ids.index(battle.turn)]) - set(battle.ids)
    return hand_over(party, order, battle.done | late)


def kind(party: Party, character: Character) -> Hashable:
    """Return a key that like creatures share, if they came with the same run of an encounter."""
    return kind_of(character), party.table.runs.get(character.id)


def _guest_joins(
    party: Party, guest: Guest, initiative: int | None, roller: Roller
) -> tuple[Party, int]:
    """Settle the initiative of a player on paper.

    Nothing is known of their bonus, so with no number given they roll a bare d20.
    """
    if initiative is None:
        initiative = guest.initiative
    if initiative is None:
        initiative = thrown_by(guest.name, thrown_for("Initiative", roller))(1, 20)[0]
    guests = tuple(replace(g, initiative=None) if g == guest else g for g in party.table.guests)
    return party._replace(table=replace(party.table, guests=guests)), initiative


def set_initiative(party: Party, id: str, initiative: int) -> Party:
    """Move a combatant to the place that a new initiative gives them."""
    battle = _holding(party, id)
    return hand_over(party, _placed(battle.order, Place(id, initiative)), battle.done)


def new_initiative(outcome: Outcome[Character]) -> int | None:
    """Return the initiative that an outcome has rolled or changed, if it has."""
    amended = [event for event in outcome.of(events.Amended) if event.roll.total != event.was.total]
    if not (amended or outcome.has(events.Rolled)):
        return None
    return rolls.rolled_initiative(outcome.character)


def follow_initiative(party: Party, outcome: Outcome[Character]) -> Party:
    """Take an outcome, and move its character to any initiative newly rolled or bought."""
    id, total, after = outcome.character.id, new_initiative(outcome), party.after(outcome)
    if total is None or id not in party.table.fighters:
        return after
    return set_initiative(after, id, total)


def move(party: Party, id: str, by: int) -> Party:
    """Move a combatant `by` places later."""
    battle = _holding(party, id)
    order, index = list(battle.order), battle.ids.index(id)
    if not 0 <= index + by < len(order):
        raise Refusal(f"{party.name(id)} is already {'first' if by < 0 else 'last'}.")
    order.insert(index + by, replace(order.pop(index), moved=True))
    return hand_over(party, tuple(order), battle.done)


def next_turn(party: Party, roller: Roller | None = None) -> Party:
    """End this turn and start the next.

    Beaten enemies and those who cannot act are passed over, though effects still count their
    turns. Without a `roller`, every save that comes due waits to be rolled.
    """
    battle = current(party)
    return hand_over(_tidied(party), battle.order, battle.done | {battle.turn}, roller=roller)


def next_round(party: Party, roller: Roller | None = None) -> Party:
    """Skip the turns that are left, and start the next round."""
    battle = current(party)
    done = battle.done | {battle.turn}
    return hand_over(_tidied(party), battle.order, done, end_round=True, roller=roller)


def turns_to_come(party: Party) -> list[str]:
    """Return the ids of those whose turn is still to come in this round."""
    battle = current(party)
    done = battle.done | {battle.turn}
    return [id for id in battle.ids if id not in done and can_act(party, id)]


def leave(party: Party, id: str) -> Party:
    """Take a combatant out of the battle, and end it if they were the last."""
    if id not in party.table.fighters:
        return party
    if party.table.fighters == [id]:
        return end(party)
    battle = current(party)
    used = {c.id: c.used_this_round() for c in party.among([id]) if c.used_this_round()}
    order = tuple(place for place in battle.order if place.id != id)
    # With no one after the leaver, that point of the round is its end.
    heir = [*battle.ids, id][battle.ids.index(id) + 1]
    party = each(party, [id], lambda c: Outcome(clock.end_battle(c), ""))
    party = each(party, battle.ids, lambda c: Outcome(clock.turn_passes_to(c, id, heir), ""))
    done = battle.done | ({id} if battle.turn == id else set())
    return hand_over(party, order, done, {**battle.absent, **used})


def end(party: Party) -> Party:
    """End the battle, leaving effects running and offering no award."""
    table = party.table.with_open_rolls(lambda roll: replace(roll, is_late=True))
    return each(party._replace(table=table).with_battle(None), current(party).ids, end_alone)


def finish(party: Party) -> Party:
    """End the battle with its brief effects, and offer an award to those who can have one."""
    ids = current(party).ids
    earners = tuple(c.id for c in party.among(ids) if not c.is_npc and game_of(c).award)
    party = _tidied(end(party))
    party = party.after_at_table(*map(_catch_breath, party.among(ids)))
    return party._replace(table=replace(party.table, unrewarded=earners))


def put_effect(table: Table, character: C, effect: Effect) -> Outcome[C]:
    """Add or edit an effect. A new duration counts its rounds from the present turn."""
    old = keyed.get(character.effects, effect.key)
    if old is None or (old.lasts, old.left, old.uses) != (effect.lasts, effect.left, effect.uses):
        effect = replace(effect, began_on=table.turn_for(character.id), due=False)
    return effects.put(character, effect)


def switch_effect(table: Table, character: C, key: int) -> Outcome[C]:
    """Switch an effect, or start an ended one again. Its rounds count from the present turn."""
    return effects.switch(character, key, table.turn_for(character.id))


def news(before: Table, after: Party) -> list[str]:
    """Return what the GM must hear of a change: whose turn it is, who waits, and what ran out."""
    was, now = before.battle, after.table.battle
    if now is None or now == was:
        return []
    told, acting = [], after.among([now.turn])
    if was is None or (was.round, was.turn) != (now.round, now.turn):
        told += [f"Round {now.round}: {after.name(now.turn)}’s turn.", *map(_reminder, acting)]
    if was:
        late = sorted((now.done & set(now.ids)) - set(was.ids))
        told += [f"{after.name(id)} next acts in round {now.round + 1}." for id in late]
    told += [outcome.told for outcome in after.outcomes if outcome.has(events.TimePassed)]
    return [sentence for sentence in told if sentence]


def start_alone(character: Character) -> Outcome[Character]:
    """Count rounds on one sheet, for a player whose GM is not on this device."""
    if character.round:
        raise Refusal(f"{character.name} is already in battle.")
    return Outcome(clock.start_battle(character), f"{character.name} joins the battle.")


def next_round_alone(character: Character, roller: Roller | None = None) -> Outcome[Character]:
    """Start the next round on a sheet that counts its own rounds.

    With a `roller`, a save that is still due from the last round is made first.
    """
    if not character.round:
        raise Refusal("Rounds are counted only in battle.")
    rules = game_of(character)
    saved = due_saves.roll_all(character, roller) if roller else Outcome(character)
    later = clock.new_round(rules.end_turn(saved.character).character)
    later = later.then(rules.begin_turn(later.character))
    later = later.then(due_saves.turn_begins(later.character))
    begun = saved.also(f"Round {later.character.round} begins.")
    return begun.then(later).also(_reminder(later.character))


def end_alone(character: Character) -> Outcome[Character]:
    """Take one character out of battle, leaving their effects running."""
    return Outcome(clock.end_battle(character), "The battle ends.")


def finish_alone(character: Character) -> Outcome[Character]:
    """Take one character out of battle, and end their brief effects."""
    ended = end_alone(character)
    return ended.then(_catch_breath(ended.character))


def current(party: Party) -> Battle:
    """Return the battle at the table, or refuse."""
    if party.table.battle is None:
        raise Refusal("There is no battle at the table.")
    return party.table.battle


def _catch_breath(character: Character) -> Outcome[Character]:
    """End brief effects, and mention a dying friend, since no turn will come to do so."""
    rested = clock.catch_breath(character)
    return rested.also(_reminder(rested.character) if character.role != "enemy" else "")


def _tidied(party: Party) -> Party:
    """Shelve the attack on show as its turn ends, unless its damage is still to be taken."""
    attack = party.table.blow
    return party.with_attack_shelved() if attack and not attack.is_owed else party


def _holding(party: Party, id: str) -> Battle:
    if id not in party.table.fighters:
        raise Refusal("That character is not in the battle.")
    return current(party)


def _placed(order: tuple[Place, ...], place: Place) -> tuple[Place, ...]:
    """Insert `place` after the last who is as quick, not counting any moved by hand."""
    others = [other for other in order if other.id != place.id]
    quick = [i for i, o in enumerate(others) if o.initiative >= place.initiative and not o.moved]
    later = range(max(quick, default=-1) + 1, len(others))
    slower = [index for index in later if others[index].initiative < place.initiative]
    others.insert(min(slower, default=len(others)), place)
    return tuple(others)


def _reminder(character: Character) -> str:
    stopped = character.why_stopped if character.round and not character.is_dead else ""
    told = game_of(character).reminder(character), stopped, due_saves.reminder(character)
    return " ".join(filter(None, told))
