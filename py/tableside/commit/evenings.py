"""Keep the evening's record in step with whatever is saved at the table."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from tableside.core.rolls import LONGEST_BREAK
from tableside.storage.campaign import CampaignStore
from tableside.storage.documents import ENCOUNTERS, JOURNAL, TABLE, TONIGHT, Slot
from tableside.table import encounters
from tableside.table.evenings import record, summaries
from tableside.table.evenings.journal import MOST_EVENINGS, Evening
from tableside.table.evenings.tonight import Tonight
from tableside.table.party import Party

Values = list[tuple[Slot[Any], object]]
Change = Callable[[Tonight], Tonight]


def _day(at: int) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(at))


def is_past(tonight: Tonight, now: int) -> bool:
    """Tell whether an evening began on an earlier day and has been idle for a long break.

    Play that runs past midnight is still one evening.
    """
    is_idle = bool(tonight.began) and now - tonight.active > LONGEST_BREAK
    return is_idle and _day(now) != _day(tonight.began)


def awarded_tonight(store: CampaignStore) -> dict[str, int]:
    """Return the points that each hero has earned, unless that was on an evening now past."""
    return {} if is_past(store.read(TONIGHT), store.now()) else dict(store.read(TABLE).awarded)


def to_close(store: CampaignStore) -> Tonight:
    """Return the evening to end: an earlier day's, if anything happened in it, or else today's."""
    tonight, now = store.read(TONIGHT), store.now()
    if tonight.began and (has_news(store) or not is_past(tonight, now)):
        return tonight
    return tonight.ended(now).at(now)


def so_far(store: CampaignStore, id: str = "", also: Sequence[str] = ()) -> Evening:
    """Return tonight as a page of the journal. `also` has any rewards besides points."""
    tonight, party = to_close(store), store.party(*store.read(TABLE).awarded)
    return summaries.evening(tonight, party, id, _day(tonight.began), also)


def has_news(store: CampaignStore) -> bool:
    """Tell whether anything has happened or been awarded tonight."""
    return store.read(TONIGHT).has_news or any(store.read(TABLE).awarded.values())


def recorded(
    store: CampaignStore, party: Party, change: Change | None, is_closing: bool
) -> tuple[Party, Values]:
    """Return the party, and the records to save with it.

    Only a new day's first tap opens the journal. While it `is_closing`, an evening of an earlier
    day is still the one that is added to.
    """
    table = store.read(TABLE)
    is_at_table = party.table != table or any(
        o.character.id in table.seated for o in party.outcomes
    )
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
    has_new_faces = (party.table.fighters, party.table.masks) != (table.fighters, table.masks)
    is_untallied = tonight.opening is None or tonight.opening.is_partial
    if party.table.battle and (has_new_faces or is_untallied):
        tonight = tonight.with_last_unrewarded(table.unrewarded)
        tonight = record.with_fighters(tonight, party, is_new=not table.battle)
    tonight = record.with_events(tonight, party)
    if table.battle and not party.table.battle:
        names = encounters.fought(party, tonight.opening.encounters if tonight.opening else ())
        played = [e for e in store.read(ENCOUNTERS).each if e.name in names] if names else []
        tonight = record.after_battle(tonight, table.battle.round, played)
        if played:
            party = encounters.unstage(party, names)
            values.append((ENCOUNTERS, store.read(ENCOUNTERS).with_played(names)))
    tonight = change(tonight) if change else tonight
    return party, values if tonight is before else [*values, (TONIGHT, tonight)]


def _has_room(store: CampaignStore) -> bool:
    return not store.is_damaged(JOURNAL) and len(store.read(JOURNAL).evenings) < MOST_EVENINGS
