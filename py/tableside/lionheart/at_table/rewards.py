"""Slips and copies of Lionheart characters."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from tableside.core.coins import METALS, denomination
from tableside.core.copies import Slip
from tableside.core.game import Codec, CopyRules
from tableside.core.refusal import Refusal
from tableside.core.words import number
from tableside.dice import Given

from .. import levels, points, scores
from ..character import ABILITIES, Character, Level, Outcome
from ..edits import equipment
from ..facts.possessions import Item
from ..sheet import health
from . import evening


def _given(before: Character, after: Character, codec: Codec) -> Iterator[Slip]:
    for coin in METALS:
        if more := after.coins.get(coin, 0) - before.coins.get(coin, 0):
            yield Slip(kind="coins", amount=more, words=coin)
    was, now = before.last_d20, after.last_d20
    if was and now and now.refund_rolled > was.refund_rolled and after.lp > before.lp:
        yield Slip(kind="refund", amount=after.lp - before.lp)
    granted = after.levels_granted - before.levels_granted
    if granted and after.level == before.level:  # a level's own slip uses up its grant
        yield Slip(kind="grant", amount=granted)
    if after.levels is not before.levels:
        yield from _levels_given(before, after, codec)


def _levels_given(before: Character, after: Character, codec: Codec) -> list[Slip]:
    """None for a correction of the classes, which no rule could repeat for the owner."""

    def slip(amount: int, level: Level, was: Level | None = None) -> Slip:
        new, old = (codec.to_data(replace(x, lp_given=0)) if x else {} for x in (level, was))
        return Slip(kind="level", amount=amount, words=level.class_.name, thing=new, was=old)

    slips: list[Slip] = []
    for count, (old, new) in enumerate(zip_longest(before.levels, after.levels), 1):
        if new is None:
            slips.insert(0, slip(-count, old))
        elif old is None and not new.copied:
            slips.append(slip(count, new))
        elif old is None or (old.class_, old.face) != (new.class_, new.face):
            return []
        elif (old.luck, old.advance) != (new.luck, new.advance):
            slips.append(slip(count, new, old))
    return slips


def _coins(character: Character, slip: Slip, codec: Codec) -> Outcome:
    return equipment.add_coins(character, denomination(slip.words), slip.amount)


def _refund(character: Character, slip: Slip, codec: Codec) -> Outcome:
    if slip.amount >= 0:
        return points.refund(character, slip.amount)
    return points.correct_lp(character, max(0, character.lp + slip.amount), "a refund was undone.")


def _grant(character: Character, slip: Slip, codec: Codec) -> Outcome:
    return evening.grant_level(character, slip.amount)


def _level(character: Character, slip: Slip, codec: Codec) -> Outcome:
    """Only from the level before, so that one who has levelled up by hand gains no second."""
    level, count = codec.from_data(slip.thing, Level, "level"), abs(slip.amount)
    needed = count if slip.was or slip.amount < 0 else count - 1
    if character.level < needed or (character.level > needed and not slip.was):
        raise Refusal(f"That is for level {needed}, and {character.name} is at {character.level}.")
    if slip.amount < 0:
        return levels.remove_level(character)
    after, told = character, ""
    if not slip.was:
        after, told = levels.level_up(character, level.class_, Given([level.face]), luck=level.luck)
    elif character.levels[count - 1].luck != level.luck:
        after, told = levels.set_luck(character, count, level.luck)
    if slip.was.get("advance") == level.advance or after.levels[count - 1].advance == level.advance:
        return Outcome(after, told or f"{character.name}’s level {count} is like that already.")
    if not level.advance or levels.pending_advances(after)[:1] != [count]:
        raise Refusal(f"{character.name}’s advance for level {count} must be set by hand.")
    after, advanced = levels.advance(after, level.advance)
    return Outcome(after, told).also(advanced)


def _record(c: Character) -> object:
    spells = [spell.name for spell in c.spellbook.spells]
    return c.base, c.race, c.alignment, c.levels, c.checks, c.features, c.paper, c.gear, spells


def _figures(character: Character) -> dict[str, object]:
    return {
        "Level": character.level,
        "HP": number(scores.hp(character)),
        "Maximum HP": scores.hp_maximum(character).value,
        "Temporary HP": character.temporary_hp,
        "State": health.condition(character),
        "LP": character.lp,
        **{ability: scores.score(character, ability).value for ability in ABILITIES},
        "Coins": equipment.purse(character.coins),
    }


RULES: CopyRules[Character] = CopyRules(
    given=_given,
    takes={"coins": _coins, "refund": _refund, "level": _level, "grant": _grant},
    item=Item,
    put=equipment.put,
    record=_record,
    figures=_figures,
)
