"""Save an import, which replaces characters whole and so makes no rewards."""

from collections.abc import Iterable

from tableside.core import events
from tableside.core.character import Character, Outcome
from tableside.core.consequences import with_falls
from tableside.storage import documents
from tableside.storage.campaign import CampaignStore
from tableside.storage.documents import TABLE, TONIGHT, Slot
from tableside.table import costs
from tableside.table.campaigns import FIRST
from tableside.table.evenings import record
from tableside.table.party import Party
from tableside.transfer.imports.plans import Plan
from tableside.transfer.rewards.deliveries import Delivery
from tableside.transfer.store import SharingStore

from . import evenings
from .step import commit


def save_plan(plan: Plan, store: SharingStore) -> str:
    """Save all that an import's preview has shown, as one step of undo, and return the news."""
    scanned = [arrival.result for arrival in plan.arrivals if arrival.fate == "update"]
    values = [
        (Slot(documents.key_in(id, slot.key), object), value)
        for id in (part.campaign.id for part in plan.parts if scanned)
        for slot, value in _evening_after_scan(store.within(id), scanned)
    ]
    values += [(Slot(g.key, object), g.value) for g in plan.gains if g.value is not None]
    # The keys already name their campaigns.
    lost = [f"character:{companion.id}" for companion in plan.lost]
    changes = store.within(FIRST).changes(plan.outcomes, values, lost)
    store.write(plan.label, changes, plan.outcomes, logs=plan.logs)
    return plan.label


def save_delivery(delivery: Delivery, store: SharingStore) -> str:
    """Take rewards as one step of undo, after which they can be taken again. Return the news."""
    return commit(store, delivery.party, delivery.told).news if delivery.settled else delivery.told


def _evening_after_scan(store: CampaignStore, copies: Iterable[Character]) -> evenings.Values:
    before = store.read(TONIGHT)
    pairs = ((store.find(copy.id), copy) for copy in copies if before.began)
    news = tuple(_learnt(was, now) for was, now in pairs if isinstance(was, type(now)))
    tonight = record.with_events(before, Party(store.read(TABLE), {}, news))
    return [] if tonight is before else [(TONIGHT, tonight)]


def _learnt(was: Character, now: Character) -> Outcome[Character]:
    """Return what a scan shows to have happened on the player's device, whose events stay there."""
    if not (was.finished and now.finished):
        return Outcome(now)
    had, has = costs.reserves(was), costs.reserves(now)
    lost = min(now.damage - was.damage, max(0, had.hp) - max(0, has.hp))
    happened = events.Damaged(max(0, lost)), events.Spent("magic", max(0, had.magic - has.magic))
    return with_falls(was, Outcome(now, "", happened))
