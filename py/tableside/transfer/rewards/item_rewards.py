"""Give, take away or change items through rewards."""

from dataclasses import replace

from tableside.core import items, keyed, trackers
from tableside.core.character import Character, Outcome
from tableside.core.copies import Reward, Supply, Thing
from tableside.core.entries import Item, Tracker
from tableside.core.game import Codec, game_of
from tableside.core.refusal import Refusal

_HOLDING = ("key", "quantity", "carried", "worn", "days_in_force", "origin")
"""How something is held, which is its owner's affair."""


def alike(one: Thing, other: Thing) -> bool:
    """Tell whether two stored items are the same but for how they are held."""
    return all(one.get(name) == other.get(name) for name in {*one, *other}.difference(_HOLDING))


def reward_for(
    holder: Character, amount: int, item: Item, was: Item | None, codec: Codec
) -> Reward:
    """Return the reward that gives so many of an item, or changes those that `was` describes."""
    new, old = (codec.to_data(replace(i, key=0, quantity=1)) if i else {} for i in (item, was))
    spends = _supply(holder, item)
    return Reward(kind="item", amount=amount, words=item.name, thing=new, was=old, spends=spends)


def take(character: Character, reward: Reward, codec: Codec) -> Outcome[Character]:
    """Apply an item reward to its owner: add, change or remove the item."""
    rules = game_of(character)
    item, sought = (
        codec.from_data(thing, rules.kinds["item"], "item")
        for thing in (reward.thing, reward.was or reward.thing)
    )
    namesakes = [i for i in reversed(character.items) if keyed.named([i], sought.name)]
    held = next((i for i in namesakes if alike(codec.to_data(i), codec.to_data(sought))), None)
    if reward.amount > 0 and not reward.was:
        if held:
            return items.receive_more(character, held.key, reward.amount)
        item = item if reward.is_undone else item.as_treasure()  # what is given back is as it was
        return rules.put_item(
            _supplied(character, reward), replace(item, key=0, quantity=reward.amount)
        )
    if (held := held or next(iter(namesakes), None)) is None:
        raise Refusal(f"{character.name} has no {sought.name}.")
    if reward.was:
        holding = {name: getattr(held, name) for name in _HOLDING if hasattr(held, name)}
        return rules.put_item(_supplied(character, reward), replace(item, **holding))
    if held.quantity < -reward.amount:
        raise Refusal(f"{character.name} has only {held.quantity} of {held.name}.")
    if held.quantity == -reward.amount:
        return items.remove(character, held.key)
    return items.count(character, held.key, reward.amount)


def _supply(character: Character, item: Item) -> Supply | None:
    spent = trackers.named(character, getattr(getattr(item, "weapon", None), "uses", ""))
    return Supply(name=spent.name, maximum=spent.maximum, daily=spent.daily) if spent else None


def _supplied(character: Character, reward: Reward) -> Character:
    if (supply := reward.spends) is None or trackers.named(character, supply.name):
        return character
    full = supply.maximum
    tracker = Tracker(name=supply.name, maximum=full, left=full, daily=supply.daily)
    return character.with_entry("trackers", tracker)
