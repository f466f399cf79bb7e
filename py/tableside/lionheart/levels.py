"""Add and remove levels, and the advances at 5, 10, 15 and 20."""

from dataclasses import replace
from itertools import pairwise

from tableside.core import events
from tableside.core.consequences import with_falls
from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.results import thrown_for
from tableside.core.words import listed, plural, signed
from tableside.dice import Roller

from . import scores
from .character import ABILITY_NAMES, MAX_LEVEL, Character, Class, Level, Outcome
from .edits import class_features, features
from .facts.terms import Ability
from .sheet import health
from .stand_ins import basics

ADVANCE_LEVELS = (5, 10, 15, 20)


def level_up(
    character: Character, class_: Class, roller: Roller, count: int = 1, luck: int | None = None
) -> Outcome:
    """Gain `count` levels. `luck` replaces the suggested change to the LP maximum."""
    refuse_more_levels(character)
    Between(1, MAX_LEVEL - character.level)("The number of levels", count)
    class_features.refuse_strays(class_)
    before, faces = character, thrown_for("Hit points", roller)(count, class_.hit_die)
    for face in faces:
        is_suggested = character.has_lp and character.house_rules.hit_die_luck
        suggested = basics.hit_die_luck(face, class_.hit_die) if is_suggested else 0
        amount = suggested if luck is None else luck
        level = Level(class_=class_, face=face, luck=amount)
        character = _with_level(character, character.level + 1, level)
    character = class_features.update(before, character)
    character = replace(character, levels_granted=max(0, character.levels_granted - count))
    hp = scores.hp_maximum(character).value - scores.hp_maximum(before).value
    taken = "" if character.chapter_only else f" ({class_.name})"
    return Outcome(
        health.settle(character),
        f"{character.name} reaches level {character.level}{taken}, rolling "
        f"{', '.join(map(str, faces))} on a d{class_.hit_die}: {signed(hp)} HP"
        f"{_lp_change(before, character)}.",
        tuple(gift(character, number) for number in range(before.level + 1, character.level + 1)),
    )


def refuse_more_levels(character: Character) -> None:
    """Refuse if the character is dead, or at the highest level."""
    health.refuse_if_dead(character)
    if character.level == MAX_LEVEL:
        raise Refusal(f"The sheet stops at level {MAX_LEVEL}.")


def set_luck(character: Character, number: int, luck: int) -> Outcome:
    """Set by hand what a level's hit die did to the LP maximum."""
    if not 2 <= number <= character.level:
        raise Refusal("Only a level with a rolled hit die changes the LP maximum.")
    level = replace(character.levels[number - 1], luck=luck)
    # The level is taken again from the start, so that no series of edits makes LP.
    steps = [replace(level, luck=0, advance=None), replace(level, advance=None), level]
    maxima = [scores.lp_maximum(_placed(character, number, step, 0)).value for step in steps]
    lp = without = character.lp - level.lp_given
    for old, new in pairwise(maxima):
        lp = _following(lp, old, new)
    lp = max(0, lp if luck > character.levels[number - 1].luck else min(lp, character.lp))
    changed = _placed(character, number, replace(level, lp_given=lp - without), lp)
    told = f"{character.name}’s level {number} hit die now counts {signed(luck)} LP."
    return Outcome(changed, told, (gift(changed, number, character),))


def pending_advances(character: Character) -> list[int]:
    """Return the levels whose advance is still to be chosen."""
    return [
        number
        for number, level in enumerate(character.levels, 1)
        if number in ADVANCE_LEVELS and not level.copied and level.advance is None
    ]


def advance(character: Character, ability: Ability) -> Outcome:
    """Take the earliest advance still pending."""
    if not (pending := pending_advances(character)):
        raise Refusal("No advance is waiting. They come at levels 5, 10, 15 and 20.")
    number = pending[0]
    changed = _with_level(character, number, replace(character.levels[number - 1], advance=ability))
    changed = class_features.update(character, changed)
    return Outcome(
        health.settle(changed),
        f"{character.name} advances {ABILITY_NAMES[ability]} for level {number}"
        f"{_lp_change(character, changed)}.",
        (gift(changed, number, character),),
    )


def take_back_advance(character: Character, number: int) -> Outcome:
    """Make a level's advance pending again, and take away any LP that it gave."""
    level = replace(character.levels[number - 1], advance=None)
    maximum = scores.lp_maximum(_placed(character, number, level, 0)).value
    lp = max(0, character.lp - (scores.lp_maximum(character).value - maximum))
    level = replace(level, lp_given=level.lp_given + lp - character.lp)
    changed = health.settle(class_features.update(character, _placed(character, number, level, lp)))
    told = f"{character.name}’s advance for level {number} is taken back"
    told += f"{_lp_change(character, changed)}."
    return with_falls(character, Outcome(changed, told, (gift(changed, number, character),)))


def gift(character: Character, number: int, before: Character | None = None) -> events.Gift:
    """Return the event of gaining a level, or of changing it from what it was `before`."""
    level = replace(character.levels[number - 1], lp_given=0)
    was = before and replace(before.levels[number - 1], lp_given=0)
    return events.Gift("level", number, level.class_.name, level, was)


def remove_level(character: Character) -> Outcome:
    """Remove the last level with its HP, LP and advance, and the ranks and feats that need it."""
    if character.level == 1:
        raise Refusal("Level 1 cannot be removed.")
    if character.levels[-1].copied and character.level in ADVANCE_LEVELS and not character.is_npc:
        raise Refusal("Its advance is in the scores from paper. Correct the classes instead.")
    lower = class_features.update(character, replace(character, levels=character.levels[:-1]))
    lower = features.without_last_feats(character, lower)
    lp = max(0, character.lp - character.levels[-1].lp_given)
    lower = health.settle(replace(lower, lp=min(lp, scores.lp_maximum(lower).value)))
    if lower.dead and not character.dead:
        raise Refusal(f"Without that level’s HP, {character.name} would be dead. Heal first.")
    trimmed = _without_last_ranks(lower)
    hp = scores.hp_maximum(character).value - scores.hp_maximum(lower).value
    ranks = scores.unspent_ranks(trimmed) - scores.unspent_ranks(lower)
    advanced = character.levels[-1].advance
    losses = [
        f"{hp} HP" if hp else "",
        f"{character.lp - lower.lp} LP" if lower.lp < character.lp else "",
        f"the advance in {ABILITY_NAMES[advanced]}" if advanced else "",
        plural(ranks, "skill rank") if ranks else "",
        *(f.name for f in character.features if f.kind == "feat" and f not in lower.features),
    ]
    lost = f", losing {listed(filter(None, losses))}" if any(losses) else ""
    back = f", {signed(lower.lp - character.lp)} LP" if lower.lp > character.lp else ""
    told = f"{character.name} goes back to level {lower.level}{lost}"
    loss = replace(gift(character, character.level), amount=-character.level)
    told += f"{_lp_change(character, lower)}{back}."
    return with_falls(character, Outcome(trimmed, told, (loss,)))


def _with_level(character: Character, number: int, level: Level) -> Character:
    maximum = scores.lp_maximum(_placed(character, number, level, 0)).value
    lp = _following(character.lp, scores.lp_maximum(character).value, maximum)
    given = level.lp_given + lp - character.lp
    return _placed(character, number, replace(level, lp_given=given), lp)


def _placed(character: Character, number: int, level: Level, lp: int) -> Character:
    levels = (*character.levels[: number - 1], level, *character.levels[number:])
    return replace(character, levels=levels, lp=lp)


def _following(lp: int, old_maximum: int, maximum: int) -> int:
    """Return current LP, which rise with the maximum and are only clamped when it falls."""
    return min(maximum, lp + max(0, maximum - old_maximum))


def _without_last_ranks(character: Character) -> Character:
    level = character.level
    capped = tuple(
        replace(check, ranks=check.ranks[:level]) if check.kind == "skill" else check
        for check in character.checks
    )
    owed = -scores.unspent_ranks(replace(character, checks=capped))
    checks = []
    for check in reversed(capped):
        ranks = check.ranks
        while owed > 0 and check.kind == "skill" and ranks and ranks[-1] > level:
            ranks, owed = ranks[:-1], owed - 1
        checks.append(replace(check, ranks=tuple(min(learnt, level) for learnt in ranks)))
    return replace(character, checks=tuple(reversed(checks)))


def _lp_change(before: Character, after: Character) -> str:
    change = scores.lp_maximum(after).value - scores.lp_maximum(before).value
    return f", LP maximum {signed(change)}" if change else ""
