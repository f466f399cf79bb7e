"""Sharing treasure out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from tableside.core import items, keyed
from tableside.core.character import Character, Outcome
from tableside.core.coins import counted
from tableside.core.game import game_of
from tableside.core.refusal import Refusal
from tableside.core.words import listed

from .party import Party
from .treasure import Treasure, several

Supplier = Callable[[Character, str], Outcome[Character] | None]
"""Gives someone the library's item of a name, if it has one."""


def give(
    party: Party,
    treasure: Treasure,
    sharers: Sequence[str],
    takers: Mapping[str, Sequence[str]],
    supply: Supplier,
) -> tuple[Party, str]:
    """Splits the coins evenly, and deals each item to its `takers` in turn. Tells who got what.

    A player on paper has a share, which is only told.
    """
    if not treasure:
        raise Refusal("Enter some coins or an item first.")
    if sharers and not treasure.items and max(treasure.coins.values()) < len(sharers):
        raise Refusal(f"{counted(treasure.coins)} will not go round {len(sharers)}. Untick some.")
    told: list[str] = []
    if any(treasure.coins.values()):
        party, sentence = _split(party, treasure, sharers)
        told.append(sentence)
    for name, count in treasure.items.items():
        if not takers[name]:
            raise Refusal(f"Choose who takes {name}.")
        each, spare = divmod(count, len(takers[name]))
        for place, id in enumerate(takers[name][:count]):
            theirs = each + (place < spare)
            party = party.after(*(_handed(c, name, theirs, supply) for c in party.among([id])))
            told.append(f"{several(name, theirs)} to {party.name(id)}.")
    return party, " ".join(told)


def _split(party: Party, treasure: Treasure, sharers: Sequence[str]) -> tuple[Party, str]:
    if not sharers:
        raise Refusal("Choose who shares the coins.")
    each = {coin: n // len(sharers) for coin, n in treasure.coins.items() if n >= len(sharers)}
    left = counted({coin: n % len(sharers) for coin, n in treasure.coins.items()})
    for coin, amount in each.items():
        heroes = party.among(sharers)
        party = party.after(*(game_of(c).evening().add_coins(c, coin, amount) for c in heroes))
    names = listed(map(party.name, sharers))
    shares = f"{counted(each)}{' each' * (len(sharers) > 1)} to {names}." * bool(each)
    return party, f"{shares} {f'{left} left over.' * bool(left)}".strip()


def _handed(hero: Character, name: str, count: int, supply: Supplier) -> Outcome[Character]:
    if held := keyed.named(hero.items, name):
        hero = hero if held.quantity else hero.with_entry("items", held.unused())
        return items.count(hero, held.key, count)
    rules = game_of(hero).copies()
    after, told = supply(hero, name) or rules.put(hero, rules.item(name=name))
    if count == 1:
        return Outcome(after, told)
    new = after.items[-1]
    after = after.with_entry("items", replace(new, quantity=new.quantity * count))
    return Outcome(after, f"{hero.name} gains {several(name, count)}.")
