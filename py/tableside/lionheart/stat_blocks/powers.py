"""Give a creature its printed powers: riders, special attacks and spells.

One that is read again keeps whatever it has already.
"""

from collections.abc import Iterator
from dataclasses import replace

from tableside.core import trackers
from tableside.core.words import capital, folded

from ..character import MOST_SPECIALS, Character
from ..facts.nature import Special, Unplayed
from ..sheet import totals
from . import abilities, riders, specials, spells
from .damage import first_dice
from .printed import DC, Printed, save_in
from .uses import with_tracker

_MOST_RIDERS = 10


def add(creature: Character, printed: Printed) -> Character:
    """Return the creature with its powers, and with a list of those that cannot be played."""
    listed = [specials.read(printed, entry) for entry in printed.specials]
    added_dice = {folded(one.name) for one in listed if one.special and not one.special.is_power}
    creature, on_hits = _with_riders(creature, printed, added_dice)
    for entry in printed.auras:
        aura = specials.read(printed, entry)
        if aura.special and aura.special.aim:
            aim = replace(aura.special.aim, reach="several")
            listed.append(aura._replace(special=replace(aura.special, aim=aim)))
        elif first_dice(entry):  # such as a heat that allows no save
            listed.append(aura)
    named = [one.name for one in listed]
    for one in listed:
        if riders.short_name(one.name) not in on_hits:
            creature = _with_special(creature, one)
    for left in (*printed.unplayed, *_only_described(printed, [*on_hits, *named])):
        creature = creature.with_unplayed(left)
    return replace(spells.add(creature, printed.spell_lists), powers_read=True)


def _only_described(printed: Printed, named: list[str]) -> Iterator[Unplayed]:
    """Yield each special ability that calls for a save, and is no listed attack, aura or rider."""
    texts = {abilities.described(printed.abilities, name) for name in named}
    words = {word for name in named for word in folded(name).split()}
    for title, text in printed.abilities.items():
        is_listed = text in texts or not words.isdisjoint(title.split())
        if not is_listed and DC.search(text) and save_in(text):
            yield Unplayed(name=capital(title)[:80], kind="special", has_dc=True)


def _with_riders(
    creature: Character, printed: Printed, added_dice: set[str]
) -> tuple[Character, set[str]]:
    """Return the creature with what each weapon's hit offers, and the names of all of those."""
    cmb = printed.totals.get("cmb", totals.statistic(creature, "cmb").value)
    names: set[str] = set()
    for item in creature.items:
        if item.weapon is None:
            continue
        found = riders.read(printed, item.weapon.rider, item.name, cmb)
        found = [rider for rider in found if folded(rider.name) not in added_dice]
        names.update(riders.short_name(rider.name) for rider in found)
        on_hit = tuple(rider.power for rider in found if rider.power)[:_MOST_RIDERS]
        if on_hit and not item.weapon.on_hit:
            weapon = replace(item.weapon, on_hit=on_hit)
            creature = creature.with_entry("items", replace(item, weapon=weapon))
        for rider in found:
            if not rider.is_whole:
                left = Unplayed(name=rider.name, kind="rider", has_dc=rider.has_dc)
                creature = creature.with_unplayed(
                    replace(left, kind="disease") if rider.is_slow else left
                )
    return creature, names


def _with_special(creature: Character, listed: specials.Listed) -> Character:
    """Add a special attack, or complete the one of that name if its figures are as printed."""
    new = listed.special
    old = next((s for s in creature.specials if folded(s.name) == folded(listed.name)), None)
    if old:
        if not new or _figures(old) != _figures(new.as_an_area()):
            return creature
        whole = replace(old, aim=new.aim)
        return replace(
            creature, specials=tuple(whole if s is old else s for s in creature.specials)
        )
    if not (new and (new.dice or new.effect)):
        left = Unplayed(name=capital(listed.name), kind="special", has_dc=new is not None)
        creature = creature.with_unplayed(left)
    if not new or len(creature.specials) >= MOST_SPECIALS:
        return creature
    if listed.daily:
        uses = capital(new.name)
        if not trackers.named(creature, uses):  # or else the GM has been counting it by hand
            creature, uses = with_tracker(creature, uses, listed.daily)
        new = replace(new, uses=uses)
    return replace(creature, specials=(*creature.specials, new))


def _figures(special: Special) -> tuple[object, ...]:
    dice = special.dice.replace("(", "").replace(")", "")  # which earlier readers always added
    return dice, special.dc, special.aimed, special.heals
