"""How what the GM does to a copy becomes slips, and what Undo does to those already shown."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace

from tableside.core.character import Character
from tableside.core.copies import Copy, Slip, latest
from tableside.core.game import Codec
from tableside.core.receipts import having_taken, holds

from . import item_rewards
from .differences import is_edited, rules_of


def recorded(
    before: Character,
    after: Character,
    unshown: Collection[str],
    codec: Codec,
    new_id: Callable[[], str],
) -> Character:
    """A copy with the slips for what has just been done to it.

    One that has not been shown is corrected, and takes a new id.
    """
    assert after.copy
    made = [*rules_of(after).given(before, after, codec), *item_rewards.given(before, after, codec)]
    if not made:
        is_news = not after.copy.edited and is_edited(before, after)
        return replace(after, copy=replace(after.copy, edited=True)) if is_news else after
    slips = [*after.copy.waiting]
    for slip in made:
        for index, old in reversed([*enumerate(slips)]):
            is_open = not old.id or (old.id in unshown and holds(after, old))
            if is_open and (both := _as_one(old, slip)):
                slips[index : index + 1] = [replace(both, id="")] * _does_anything(both)
                break
        else:
            slips.append(slip)
    waiting = tuple(slip if slip.id else replace(slip, id=new_id()) for slip in slips)
    was, now = latest(after.copy.waiting), latest(waiting)
    after = replace(after, copy=replace(after.copy, waiting=waiting))
    return having_taken(after, (now[id] for id in now if id not in was), was.keys() - now.keys())


def _does_anything(slip: Slip) -> bool:
    return not item_rewards.alike(slip.was, slip.thing) if slip.was else bool(slip.amount)


def _as_one(old: Slip, new: Slip) -> Slip | None:
    """The slip that does both, if `new` corrects `old`."""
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
    before: Copy, after: Copy, known: Iterable[Slip], unshown: Collection[str]
) -> Iterator[Slip]:
    """The next turn of each shown slip that Undo or Redo took from a copy, or put back."""
    if before.updates != after.updates:
        return
    was, now = before.slips, after.slips
    newest = latest((*was.values(), *now.values(), *known))
    for id, slip in (was | now).items():
        moved = (id in was) != (id in now) and not slip.is_undone and slip.kind != "note"
        if moved and id not in unshown and newest[id].is_undone == (id in now):
            yield replace(slip, turn=newest[id].turn + 1)
