"""Queue the rewards that the GM gives a copy, and reverse those that Undo takes back."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace

from tableside.core.character import Character
from tableside.core.copies import Copy, Reward, latest
from tableside.core.receipts import holds, with_receipts

from . import item_rewards


def recorded(
    after: Character, made: Iterable[Reward], unshown: Collection[str], new_id: Callable[[], str]
) -> Character:
    """Return a copy with the rewards that were just `made` waiting.

    One that corrects a reward that is still `unshown` is joined to it, under a new id.
    """
    assert after.copy
    rewards = [*after.copy.waiting]
    for reward in made:
        # Of several awards, nothing says which a correction is for.
        is_unclear = reward.kind == "correction" and sum(s.kind == "award" for s in rewards) > 1
        for index, old in reversed([*enumerate(rewards)]):
            is_open = not old.id or (old.id in unshown and holds(after, old))
            if is_open and not is_unclear and (both := _as_one(old, reward)):
                rewards[index : index + 1] = [replace(both, id="")] if does_anything(both) else []
                break
        else:
            rewards.append(reward)
    waiting = tuple(reward if reward.id else replace(reward, id=new_id()) for reward in rewards)
    was, now = latest(after.copy.waiting), latest(waiting)
    after = replace(after, copy=replace(after.copy, waiting=waiting))
    return with_receipts(after, (now[id] for id in now if id not in was), was.keys() - now.keys())


def does_anything(reward: Reward) -> bool:
    """Tell whether a reward would change anything."""
    return bool(reward.amount) and not (reward.was and item_rewards.alike(reward.was, reward.thing))


def _as_one(old: Reward, new: Reward) -> Reward | None:
    """Return the reward that does both, if `new` corrects `old`."""
    total = old.amount + new.amount
    if new.kind == "correction":
        return replace(old, amount=total) if old.kind == "award" and total >= 0 else None
    if new.kind != old.kind:
        return None
    if new.was:
        is_of_it = old.amount == new.amount and item_rewards.alike(old.thing, new.was)
        return replace(new, was=old.was) if is_of_it else None
    is_the_same = (
        not old.was and old.words == new.words and item_rewards.alike(old.thing, new.thing)
    )
    adds_up = new.kind in ("item", "coins") or (new.kind == "level" and not total)
    return replace(old, amount=total) if is_the_same and adds_up else None


def turned(
    before: Copy, after: Copy, known: Iterable[Reward], unshown: Collection[str]
) -> Iterator[Reward]:
    """Yield the next turn of each shown reward that Undo or Redo took from a copy, or put back.

    `known` has the turns that the outbox already holds.
    """
    if before.updates != after.updates:
        return
    was, now = before.rewards, after.rewards
    newest = latest((*was.values(), *now.values(), *known))
    for id, reward in (was | now).items():
        moved = (id in was) != (id in now) and not reward.is_undone and reward.kind != "note"
        if moved and id not in unshown and newest[id].is_undone == (id in now):
            yield replace(reward, turn=newest[id].turn + 1)
