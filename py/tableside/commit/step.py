"""Commit one action as one step of undo."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from tableside.core import events, paper, rolls
from tableside.core.character import Character, Outcome
from tableside.core.consequences import with_falls
from tableside.core.game import game_of
from tableside.storage.documents import TABLE, Slot
from tableside.table import battle, companions, offers, upkeep
from tableside.table.party import Party
from tableside.transfer.store import SharingStore

from . import evenings, rewards, spoken

Change = Outcome[Character] | Party | None
"""What a rule has returned: one character's outcome, a party's, or nothing about anyone."""


class Committed(NamedTuple):
    """Hold what the user should hear or be asked, now that a step is saved."""

    news: str
    to_tell: Sequence[str] = ()
    """What to say to the players of copies. The news begins with it."""
    dead: Sequence[Character] = ()
    """Those who have just died, and whom points could still save."""
    failed: tuple[str, ...] = ()
    """The ids of those whose failed roll points could turn, and which no card shows."""
    question: "tuple[str, paper.Question] | None" = None
    """Whose typed totals may or may not count something that was added, and what to ask."""


def commit(
    store: SharingStore,
    change: Change = None,
    told: str | None = None,
    *,
    values: Iterable[tuple[Slot[Any], object]] = (),
    delete: Sequence[str] = (),
    discard: Sequence[str] = (),
    tonight: "evenings.Change | None" = None,
    is_closing: bool = False,
    run: str = "",
) -> Committed:
    """Save `change` with all that follows from its events, whole or not at all.

    `told` names the step, and is by default what the outcomes tell. `values` are saved in the
    same step, `delete` has the ids of characters to remove, and `discard` other keys. `tonight`
    changes the evening's record; while it `is_closing`, that may be an earlier day's. Steps with
    one `run`, such as the keystrokes of a note, are undone together.
    """
    table, question = store.read(TABLE), None
    if isinstance(change, Outcome):
        change, question = _with_typed_totals_held(store, change)
    party = upkeep.with_lapsed_effects_ended(_as_party(store, change))
    party, records = (party, []) if run else evenings.recorded(store, party, tonight, is_closing)
    if party.table != table:
        records.append((TABLE, party.table))

    outcomes = [outcome for outcome in party.outcomes if outcome.character.id not in delete]
    outcomes += _left_behind(store, party, delete)
    histories = _one_for_each(outcomes)
    finished = [_finished(store, history) for history in histories]
    reward_ids = [
        id for copy in finished if copy.copy for id in rewards.new_reward_ids(store, copy)
    ]
    to_tell = spoken.to_tell(histories)
    dead = [history.character for history in histories if _can_be_rescued(history)]

    if told is None:
        told = " ".join(outcome.told for outcome in party.outcomes if outcome.told)
    elif dead:
        told = " ".join([told, *(f"{character.name} is dead." for character in dead)])
    turn = battle.news(table, party) if party.table.battle != table.battle else []
    cleared = "The trial fight is cleared." if store.trial_gives_way_to(party.table) else ""
    news = " ".join(filter(None, [*to_tell, told, *(s for s in turn if s not in told), cleared]))
    store.save(
        news,
        [*outcomes, *map(Outcome, finished)],
        values=[*records, *values],
        remove=[*discard, *(f"character:{id}" for id in delete)],
        run=run,
    )
    if reward_ids:
        store.update_outbox(lambda outbox: outbox.with_unshown(reward_ids))
    # A roll made on a sheet is offered there, unless the offer of a rescue is about to cover it.
    failed = _failed_unseen(party) if dead or isinstance(change, Party) else ()
    return Committed(news, to_tell, dead, failed, question)


def _with_typed_totals_held(
    store: SharingStore, outcome: Outcome[Character]
) -> "tuple[Outcome[Character], tuple[str, paper.Question] | None]":
    """Keep any typed total that an addition would move, and return the question to ask."""
    after, before = outcome.character, store.find(outcome.character.id)
    if not isinstance(before, type(after)) or (asked := paper.question(before, outcome)) is None:
        return outcome, None
    held = with_falls(before, outcome.with_character(paper.counted(after, asked)))
    return held, (after.id, asked)


def _as_party(store: SharingStore, change: Change) -> Party:
    """Bring one character's outcome to the table, where it may amend a roll or the turn order."""
    if isinstance(change, Party):
        return change
    table = store.read(TABLE)
    if change is None:
        return Party(table, {})
    id = change.character.id
    if id in table.followed or (table.battle and battle.new_initiative(change) is not None):
        return battle.follow_initiative(store.party(id), change)
    before = store.find(id)
    if isinstance(before, Character) and upkeep.kept_up(before) - upkeep.kept_up(change.character):
        return store.party(id).after(change)
    # No one else is touched, so no one else need be read.
    return Party(table, {id: before} if isinstance(before, Character) else {}).after(change)


def _left_behind(
    store: SharingStore, party: Party, deleted: Sequence[str]
) -> Sequence[Outcome[Character]]:
    """Free the companions of the characters who are being deleted."""
    owners = [found for found in map(store.find, deleted) if isinstance(found, Character)]
    theirs = [party.characters.get(c.id, c) for owner in owners for c in store.companions(owner)]
    return companions.left_behind(deleted, theirs) if theirs else []


def _one_for_each(outcomes: Iterable[Outcome[Character]]) -> list[Outcome[Character]]:
    """Join each character's outcomes into one."""
    joined: dict[str, Outcome[Character]] = {}
    for outcome in outcomes:
        earlier = joined.get(outcome.character.id)
        joined[outcome.character.id] = earlier.then(outcome) if earlier else outcome
    return list(joined.values())


def _finished(store: SharingStore, history: Outcome[Character]) -> Character:
    """Return a character as they are to be stored, with their earlier rolls and any rewards."""
    character = history.character
    if not isinstance(before := store.find(character.id), Character):
        return character.unshared() if character.copy else character  # a duplicate is no one's copy
    character = rolls.with_earlier_rolls(before, character, history.events)
    if before.copy and character.copy:
        return rewards.with_rewards(store, before, character, history.events)
    return character


def _can_be_rescued(history: Outcome[Character]) -> bool:
    character = history.character
    has_died = history.has(events.Died) and character.is_dead
    return has_died and game_of(character).can_be_spared(character)


def _failed_unseen(party: Party) -> tuple[str, ...]:
    """Return who has just failed a roll that points could turn, but for the attack on show."""
    on_show = party.table.blow.followed if party.table.blow else ()
    rollers = (o.character.id for o in party.outcomes if o.has(events.Rolled))
    unseen = party.among(dict.fromkeys(id for id in rollers if id not in on_show))
    return tuple(
        c.id for c in unseen if c.last_roll and c.last_roll.fails and offers.best(party, c)
    )
