"""How what the GM does to a copy becomes slips, and what Undo does to those already shown."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace

from tableside.core.character import Character
from tableside.core.copies import Copy, Slip, latest
from tableside.core.receipts import having_taken, holds

from . import item_rewards


def recorded(
    after: Character, made: Iterable[Slip], unshown: Collection[str], new_id: Callable[[], str]
) -> Character:
    """Return a copy with the slips that were just `made` waiting.

    One that corrects a slip that is still `unshown` is joined to it, under a new id.
    """
    assert after.copy
    slips = [*after.copy.waiting]
    for slip in made:
        # Of several awards, nothing says which a correction is for.
        is_unclear = slip.kind == "correction" and sum(s.kind == "award" for s in slips) > 1
        for index, old in reversed([*enumerate(slips)]):
            is_open = not old.id or (old.id in unshown and holds(after, old))
            if is_open and not is_unclear and (both := _as_one(old, slip)):
                slips[index : index + 1] = [replace(both, id="")] if does_anything(both) else []
                break
        else:
            slips.append(slip)
    waiting = tuple(slip if slip.id else replace(slip, id=new_id()) for slip in slips)
    was, now = latest(after.copy.waiting), latest(waiting)
    after = replace(after, copy=replace(after.copy, waiting=waiting))
    return having_taken(after, (now[id] for id in now if id not in was), was.keys() - now.keys())


def does_anything(slip: Slip) -> bool:
    return bool(slip.amount) and not (slip.was and item_rewards.alike(slip.was, slip.thing))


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
