"""Slips and copies of Lionheart characters."""

from tableside.core import items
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


def _refund(character: Character, slip: Slip, codec: Codec) -> Outcome:
    if slip.amount >= 0:
        return points.refund(character, slip.amount)
    return points.correct_lp(character, max(0, character.lp + slip.amount), "a refund was undone.")


def _grant(character: Character, slip: Slip, codec: Codec) -> Outcome:
    """Grant the level that is named, unless its player has already taken it by hand."""
    named = slip.thing.get("level")  # a grant of format 3 names none
    reached = character.level + character.levels_granted
    if slip.amount > 0 and isinstance(named, int) and reached >= named:
        return Outcome(character, f"{character.name} already has level {named}.")
    return evening.grant_level(character, slip.amount)


def _level(character: Character, slip: Slip, codec: Codec) -> Outcome:
    """Only from the level before, so that one who has levelled up by hand gains no second."""
    level, count = codec.from_data(slip.thing, Level, "level"), abs(slip.amount)
    needed = count if slip.was or slip.amount < 0 else count - 1
    if character.level < needed or (character.level > needed and not slip.was):
        raise Refusal(f"That is for level {needed}, and {character.name} is at {character.level}.")
    if slip.amount < 0:
        return levels.remove_level(character)
    taken = Outcome(character)
    if not slip.was:
        taken = levels.level_up(character, level.class_, Given([level.face]), luck=level.luck)
    elif character.levels[count - 1].luck != level.luck:
        taken = levels.set_luck(character, count, level.luck)
    had = taken.character.levels[count - 1].advance
    if level.advance not in (had, slip.was.get("advance")):
        if had and had == slip.was.get("advance"):
            taken = taken.then(levels.take_back_advance(taken.character, count))
        if level.advance:
            if levels.pending_advances(taken.character)[:1] != [count]:
                raise Refusal(f"{character.name}’s advance for level {count} must be set by hand.")
            taken = taken.then(levels.advance(taken.character, level.advance))
    return taken.retold(taken.told or f"{character.name}’s level {count} is like that already.")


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
        "Coins": items.purse(character),
    }


RULES: CopyRules[Character] = CopyRules(
    takes={"refund": _refund, "level": _level, "grant": _grant},
    item=Item,
    put=equipment.put,
    record=_record,
    figures=_figures,
)
