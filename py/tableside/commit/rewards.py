"""Turn what is given to a copy into rewards, which wait for the device that owns it."""

from collections.abc import Iterable
from dataclasses import replace

from tableside.core import events
from tableside.core.character import Character
from tableside.core.copies import Reward
from tableside.core.entries import Item
from tableside.storage import format
from tableside.storage.documents import OUTBOX
from tableside.transfer.rewards import differences, item_rewards, outgoing
from tableside.transfer.store import SharingStore


def with_rewards(
    store: SharingStore, before: Character, copy: Character, happened: Iterable[events.Event]
) -> Character:
    """Return `copy` with a reward waiting for each gift among what `happened` to it.

    Any other lasting change marks it as edited, so that the next scan asks before replacing it.
    """
    assert copy.copy
    given = (_reward(copy, event) for event in happened if isinstance(event, events.Gift))
    if rewards := [reward for reward in given if outgoing.does_anything(reward)]:
        return outgoing.recorded(copy, rewards, store.read(OUTBOX).unshown, store.new_reward_id)
    if not copy.copy.edited and differences.is_edited(before, copy):
        return replace(copy, copy=replace(copy.copy, edited=True))
    return copy


def new_reward_ids(store: SharingStore, copy: Character) -> list[str]:
    """Return the ids of the rewards that `with_rewards` has added to an unsaved copy."""
    stored = store.find(copy.id)
    if not (copy.copy and isinstance(stored, Character) and stored.copy):
        return []
    known = {reward.id for reward in stored.copy.waiting}
    return [reward.id for reward in copy.copy.waiting if reward.id not in known]


def _reward(copy: Character, gift: events.Gift) -> Reward:
    if isinstance(gift.thing, Item):
        old = gift.was if isinstance(gift.was, Item) else None
        return item_rewards.reward_for(copy, gift.amount, gift.thing, old, format)
    thing, was = format.to_data(gift.thing or {}), format.to_data(gift.was or {})
    return Reward(kind=gift.kind, amount=gift.amount, words=gift.words, thing=thing, was=was)
