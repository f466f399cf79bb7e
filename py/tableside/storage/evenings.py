"""Keeping the evening's record in step with whatever is saved at the table."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tableside.core.character import Character, Outcome
from tableside.core.recent import LONGEST_BREAK
from tableside.table import encounters
from tableside.table.evenings import summaries, watching
from tableside.table.evenings.journal import MOST_EVENINGS, Evening
from tableside.table.evenings.tonight import Tonight
from tableside.table.party import Party

from .campaign import CampaignStore
from .documents import ENCOUNTERS, JOURNAL, TABLE, TONIGHT, Slot

Values = list[tuple[Slot[Any], object]]
Change = Callable[[Tonight], Tonight]


def _day(at: int) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(at))


def is_past(tonight: Tonight, now: int) -> bool:
    """Play that runs past midnight is still one evening."""
    is_idle = bool(tonight.began) and now - tonight.active > LONGEST_BREAK
    return is_idle and _day(now) != _day(tonight.began)


def awarded_tonight(store: CampaignStore) -> dict[str, int]:
    """Return the points that each hero has earned, unless that was on an evening now past."""
    return {} if is_past(store.read(TONIGHT), store.now()) else dict(store.read(TABLE).awarded)


def to_close(store: CampaignStore) -> Tonight:
    """An earlier day's evening, if anything happened in it, or else today's."""
    tonight, now = store.read(TONIGHT), store.now()
    if tonight.began and (has_news(store) or not is_past(tonight, now)):
        return tonight
    return tonight.ended(now).at(now)


def so_far(store: CampaignStore, id: str = "", also: Sequence[str] = ()) -> Evening:
    """Tonight, as the journal would have it."""
    tonight, party = to_close(store), store.party(*store.read(TABLE).awarded)
    return summaries.evening(tonight, party, id, _day(tonight.began), also)


def has_news(store: CampaignStore) -> bool:
    return store.read(TONIGHT).has_news or any(store.read(TABLE).awarded.values())


def following(
    store: CampaignStore, party: Party, change: Change | None, *, is_closing: bool
) -> tuple[Party, Values]:
    """The party, and what must be saved with it. Only a new day's first tap opens the journal.

    While it `is_closing`, an evening of an earlier day is still the one that is added to.
    """
    table, saved = store.read(TABLE), partial(_saved, store)
    is_at_table = party.table != table or any(c.id in table.seated for c, _ in party.outcomes)
    if not (is_at_table or change) or store.is_damaged(TONIGHT):
        return party, []
    before = tonight = store.read(TONIGHT)
    now = store.now()
    values: Values = []
    if not is_past(tonight, now):
        tonight = tonight.at(now)
    elif not (is_closing and has_news(store)) and _has_room(store):
        if has_news(store):
            filed = store.read(JOURNAL).with_evenings(so_far(store, store.new_id()))
            values.append((JOURNAL, filed))
        since = {id: n - table.awarded.get(id, 0) for id, n in party.table.awarded.items()}
        awarded = {id: points for id, points in since.items() if points > 0}
        party = party._replace(table=replace(party.table, awarded=awarded))
        tonight = tonight.ended(now).at(now)
    tonight = watching.noticing(tonight, party, saved)
    if party.table.battle and (party.table.battle, party.table.masks) != (
        table.battle,
        table.masks,
    ):
        tonight = tonight.owing_last(table.unrewarded)
        tonight = watching.in_battle(tonight, party, is_new=not table.battle)
    elif table.battle and not party.table.battle:
        names = encounters.fought(party, tonight.opening.encounters if tonight.opening else ())
        played = [e for e in store.read(ENCOUNTERS).each if e.name in names] if names else []
        tonight = watching.after_battle(tonight, party, table.battle.round, played, saved)
        if played:
            party = encounters.struck(party, names)
            values.append((ENCOUNTERS, store.read(ENCOUNTERS).having_played(names)))
    tonight = change(tonight) if change else tonight
    return party, values if tonight is before else [*values, (TONIGHT, tonight)]


def after_scanning(store: CampaignStore, copies: Iterable[Character]) -> Values:
    """A scan shows who has fallen or lived after all. Its rolls were not the table's."""
    saved, before = partial(_saved, store), store.read(TONIGHT)
    found = [replace(c, last_roll=was.last_roll) for c in copies if (was := saved(c.id))]
    party = Party(store.read(TABLE), {}, tuple(Outcome(copy, "") for copy in found))
    tonight = watching.noticing(before, party, saved) if before.began else before
    return [] if tonight is before else [(TONIGHT, tonight)]


def _has_room(store: CampaignStore) -> bool:
    return not store.is_damaged(JOURNAL) and len(store.read(JOURNAL).evenings) < MOST_EVENINGS


def _saved(store: CampaignStore, id: str) -> Character | None:
    return found if isinstance(found := store.find(id), Character) else None
