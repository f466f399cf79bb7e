"""Apply a GM's rewards to a Lionheart character, and say how their copies are compared."""

from tableside.core import items
from tableside.core.copies import Reward
from tableside.core.game import Codec, RewardRules
from tableside.core.refusal import Refusal
from tableside.core.words import number
from tableside.dice import Given

from .. import levels, points, scores
from ..character import ABILITIES, Character, Level, Outcome
from ..sheet import health
from . import evening


def _refund(character: Character, reward: Reward, codec: Codec) -> Outcome:
    if reward.amount >= 0:
        return points.refund(character, reward.amount)
    return points.correct_lp(
        character, max(0, character.lp + reward.amount), "a refund was undone."
    )


def _grant(character: Character, reward: Reward, codec: Codec) -> Outcome:
    """Grant the level that is named, unless its player has already taken it by hand."""
    named = reward.thing.get("level")  # a grant of format 3 names none
    reached = character.level + character.levels_granted
    if reward.amount > 0 and isinstance(named, int) and reached >= named:
        return Outcome(character, f"{character.name} already has level {named}.")
    return evening.grant_level(character, reward.amount)


def _level(character: Character, reward: Reward, codec: Codec) -> Outcome:
    """Gain, change or remove the level that a reward names.

    It is gained only from the level before, so that one who has levelled up by hand gains no
    second.
    """
    level, count = codec.from_data(reward.thing, Level, "level"), abs(reward.amount)
    needed = count if reward.was or reward.amount < 0 else count - 1
    if character.level < needed or (character.level > needed and not reward.was):
        raise Refusal(f"That is for level {needed}, and {character.name} is at {character.level}.")
    if reward.amount < 0:
        return levels.remove_level(character)
    taken = Outcome(character)
    if not reward.was:
        taken = levels.level_up(character, level.class_, Given([level.face]), luck=level.luck)
    elif character.levels[count - 1].luck != level.luck:
        taken = levels.set_luck(character, count, level.luck)
    had = taken.character.levels[count - 1].advance
    if level.advance not in (had, reward.was.get("advance")):
        if had and had == reward.was.get("advance"):
            taken = taken.then(levels.take_back_advance(taken.character, count))
        if level.advance:
            if levels.pending_advances(taken.character)[:1] != [count]:
                raise Refusal(f"{character.name}’s advance for level {count} must be set by hand.")
            taken = taken.then(levels.advance(taken.character, level.advance))
    return taken.retold(taken.told or f"{character.name}’s level {count} is like that already.")


def lasting_facts(c: Character) -> object:
    """Return the facts that no fight changes."""
    spells = [spell.name for spell in c.spellbook.spells]
    return c.base, c.race, c.alignment, c.levels, c.checks, c.features, c.paper, c.gear, spells


def key_figures(character: Character) -> dict[str, object]:
    """Return, by label, the numbers that a GM wants to hear have changed."""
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


RULES: RewardRules[Character] = {"refund": _refund, "level": _level, "grant": _grant}
