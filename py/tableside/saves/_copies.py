"""Keeps a copy's books as it is saved, shared and brought up to date."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal

from tableside.core import keyed, trackers
from tableside.core._slips import has_taken, having_taken, with_waiting
from tableside.core.character import Character, Effect, Item, derived
from tableside.core.copies import MOST_SETTLED, MOST_WAITING, Copy, Slip, Supply
from tableside.core.words import plural
from tableside.table._copying import differs, rules_of

from . import format
from .reading import write_json

Standing = Literal["same", "newer", "older", "both changed", "differs"]
"""Of an imported character to the one here. Without two dates, one only "differs"."""


def recorded(before: object, after: Character, new_id: Callable[[], str]) -> Character:
    """Gives new slips their ids, and adds those for effects and items, however they were given."""
    if not (isinstance(before, Character) and after.copy):
        return replace(after, copy=None)  # a duplicate is no one's copy
    if before.copy is None or before is after:
        return after
    by_rule = any(not slip.id for slip in after.copy.waiting)
    if not (by_rule or after.copy.edited) and differs(before, _with_old_stock(before, after)):
        after = replace(after, copy=replace(after.copy, edited=True))
    assert after.copy
    # An effect that has run its course here is stale news.
    over = {e.name for e in before.effects if keyed.get(after.ended, e.key)}
    slips = [s for s in after.copy.waiting if not (s.kind == "effect" and s.words in over)]
    slips += [*_effects(before, after), *_items(before, after)]
    stamped = tuple(slip if slip.id else replace(slip, id=new_id()) for slip in slips)
    if stamped == after.copy.waiting:
        return after
    new = [slip for slip, old in zip(stamped, slips, strict=True) if not old.id]
    return having_taken(with_waiting(after, stamped), new)


def _effects(before: Character, after: Character) -> Iterator[Slip]:
    for effect in after.effects:
        old = keyed.get(before.effects, effect.key)
        if effect.active and not (old and old.active and _is_later(old, effect)):
            thing = format.to_data(replace(effect.rewound(), key=0, active=True))
            yield Slip(kind="effect", words=effect.name, thing=thing, spends=_supply(after, effect))
    for old in before.effects:
        now = keyed.get(after.effects, old.key)
        if old.active and not (now and now.active) and not keyed.get(after.ended, old.key):
            yield Slip(kind="effect ends", words=old.name)


def _is_later(old: Effect, now: Effect) -> bool:
    """Whether only time has passed, so that it was neither edited nor started afresh."""
    return old is now or (now.elapsed >= old.elapsed and now.rewound() == old.rewound())


def _items(before: Character, after: Character) -> Iterator[Slip]:
    """Losses travel too, or a mis-tap that the GM takes back would reach the owner as a gift."""
    if after.items is before.items:
        return
    for item in after.items:
        if (more := _more(item, before)) > 0:
            thing = format.to_data(replace(item, key=0, quantity=more))
            words, weapon = item.name + f" × {more}" * (more > 1), getattr(item, "weapon", None)
            yield Slip(kind="item", words=words, thing=thing, spends=_supply(after, weapon))
    for item in before.items:
        if (fewer := _more(item, after)) > 0:
            yield Slip(kind="item lost", words=item.name, amount=fewer)


def _more(item: Item, than: Character) -> int:
    other = keyed.get(than.items, item.key)
    return item.quantity - (other.quantity if other else 0)


def _supply(character: Character, spender: object) -> Supply | None:
    spent = trackers.named(character, getattr(spender, "uses", ""))
    return Supply(name=spent.name, maximum=spent.maximum, daily=spent.daily) if spent else None


def _with_old_stock(before: Character, after: Character) -> Character:
    """Without the gains and losses of items, which slips carry."""
    if after.items is before.items:
        return after
    pairs = ((old, keyed.get(after.items, old.key) or old) for old in before.items)
    return replace(after, items=tuple(replace(new, quantity=old.quantity) for old, new in pairs))


def opened(character: Character, slip: Slip) -> Effect | Item:
    kind = Effect if slip.kind == "effect" else rules_of(character).item
    thing: Effect | Item = format.from_data(slip.thing, kind, slip.kind)
    return thing


def dated(character: Character, at: int) -> Character:
    """As they go into a code. A copy that is passed on keeps its date, and owns to changes."""
    if (copy := character.copy) is None:
        return replace(character, copy=Copy(at=at))
    return replace(character, copy=Copy(at=copy.at, edited=copy.edited or _has_moved(character)))


def is_shared(sent: Character) -> bool:
    """Whether they have come in a code, and not in a backup."""
    return bool(sent.copy and not sent.copy.received)


def standing(here: Character, sent: Character) -> Standing:
    """How a shared character stands to the copy that is here."""
    assert here.copy and sent.copy
    if (sent.copy.at, _digest(sent)) == (here.copy.at, here.copy.digest):
        return "same"
    if sent.copy.at < here.copy.at:
        return "older"
    return "both changed" if here.copy.edited or sent.copy.edited else "newer"


def landed(sent: Character, here: object, now: int, *, owned: bool) -> Character:
    """An imported character, with the slips of the copy that they replace, less those now taken."""
    old = here.copy if isinstance(here, Character) else None
    portrait = sent.portrait or getattr(here, "portrait", "")
    copy = sent.copy or (old and Copy(at=old.at))  # a file, or a link with no date
    if owned or copy is None:
        return replace(sent, copy=None, portrait=portrait)
    # A backup, or a copy that was changed on the way, proves nothing of what the owner has taken.
    is_proof = not (copy.received or copy.edited)
    if not copy.received:
        copy = replace(copy, received=now, digest=_digest(sent))
    if old:
        slips = {s.id: s for c in (old, copy) for s in (*c.settled, *c.waiting)}
        done = {s.id for c in (old, copy) for s in c.settled}
        done = {id for id, s in slips.items() if has_taken(sent, s)} if is_proof else done
        waiting = tuple(slip for id, slip in slips.items() if id not in done)
        settled = tuple(slip for id, slip in slips.items() if id in done)
        copy = replace(copy, waiting=waiting[-MOST_WAITING:], settled=settled[-MOST_SETTLED:])
    return replace(sent, copy=copy, portrait=portrait)


def settled(here: object, landed: Character) -> str:
    """Such as "2 slips taken"."""
    if not (isinstance(here, Character) and here.copy and landed.copy):
        return ""
    taken = {slip.id for slip in here.copy.waiting} - {slip.id for slip in landed.copy.waiting}
    return f"{plural(len(taken), 'slip')} taken" * bool(taken)


def _has_moved(character: Character) -> bool:
    assert character.copy
    return _digest(character) != character.copy.digest


@derived
def _digest(character: Character) -> int:
    bare = replace(character, copy=None, portrait="", has_had_companions=False)
    return zlib.crc32(write_json(format.character_to_data(bare)).encode())
