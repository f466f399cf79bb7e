"""Handle hit points, dying and death. The thresholds are stand-ins."""

from dataclasses import replace
from typing import Literal, TypeVar

from tableside.core import conditions, events, hits
from tableside.core.consequences import with_falls
from tableside.core.limits import positive
from tableside.core.refusal import Refusal
from tableside.core.words import number

from .. import scores
from ..character import Character, Outcome

Condition = Literal["fine", "disabled", "dying", "stable", "dead"]
C = TypeVar("C", bound=Character)


def death_threshold(character: Character) -> int:
    """Return the HP at which a character dies."""
    if character.protection.lifeless:
        return 0
    return -(character.house_rules.dead_at or scores.score(character, "Con").value)


def is_regenerating(character: Character) -> bool:
    """Tell whether regeneration is working. While it is, they fall but cannot die of damage."""
    return bool(character.protection.regeneration) and not any(
        effect.active and effect.stops_regeneration for effect in character.effects
    )


def dies_at(character: Character) -> int | None:
    """Return the HP at which a character would die now, or None while they regenerate."""
    return None if is_regenerating(character) else death_threshold(character)


def condition(character: Character) -> Condition:
    """Return whether a character is fine, disabled, dying, stable or dead."""
    hp = scores.hp(character)
    if character.dead:
        return "dead"
    if hp < 0:
        return "stable" if character.stable or is_regenerating(character) else "dying"
    return "fine" if hp else "disabled"


def settle(character: C) -> C:
    """Draw the consequences for HP, and for LP if a racial change has undone an advance's gain."""
    if any(level.advance for level in character.levels):
        maximum = scores.lp_maximum(character).value
        character = replace(character, lp=maximum) if character.lp > maximum else character
    return _settle_hp(character)


def _settle_hp(character: C) -> C:
    """Mark a character dead or stable as their HP require.

    Death is kept as a fact, so that a fatal effect running out revives no one.
    """
    if not character.finished:
        return character
    if character.spared_at is not None:
        character = _still_spared(character, character.spared_at)
    hp, fatal = scores.hp(character), dies_at(character)
    dead = character.dead or (fatal is not None and hp <= fatal)
    stable = character.stable and hp < 0 and not dead
    if (dead, stable) == (character.dead, character.stable):
        return character
    return replace(character, dead=dead, stable=stable)


def _still_spared(character: C, spared_at: int) -> C:
    """Keep one who cheated death alive, until the next wound or no effect is left to end."""
    hp = max(scores.hp(character), spared_at, death_threshold(character) + 1)
    return replace(
        character,
        damage=max(0, scores.hp_maximum(character).value - hp),
        stable=True,
        spared_at=spared_at if any(effect.active for effect in character.effects) else None,
    )


def take_damage(character: Character, amount: int) -> Outcome:
    """Take damage that is already reduced, from temporary HP first."""
    positive("Damage", amount)
    absorbed = hits.absorbed_by(character.temporary_hp, amount)
    hurt = character  # a copy works out its maximum HP afresh, so none is made for nothing
    if absorbed:
        hurt = replace(hurt, temporary_hp=character.temporary_hp - absorbed)
    if amount > absorbed:
        if hurt.spared_at is not None:
            hurt = replace(hurt, spared_at=None)
        hurt = at_hp(hurt, scores.hp(character) - amount + absorbed, stable=False, dead=hurt.dead)
    cushion = f", {absorbed} of it from temporary HP" if absorbed else ""
    told = f"{character.name} takes {amount} damage{cushion}: {state_of(hurt)}."
    return hits.wounded(character, hurt, scores.hp(character), amount - absorbed, told)


def set_temporary_hp(character: Character, amount: int) -> Outcome:
    """Grant temporary HP. Of two grants the larger stands. 0 takes them away."""
    refuse_if_dead(character)
    granted = (events.Healed(amount, is_temporary=True),)
    if 0 < amount <= character.temporary_hp:
        kept = f"{character.temporary_hp} temporary HP, which {amount} more do not add to."
        return Outcome(character, f"{character.name} keeps {kept}", granted)
    told = f"{character.name} has {amount or 'no'} temporary HP."
    return Outcome(replace(character, temporary_hp=amount), told, granted)


def heal(character: Character, amount: int) -> Outcome:
    """Restore HP, which also stabilises the dying."""
    refuse_if_dead(character)
    return hits.heal(
        character, amount, lambda healed: at_hp(healed, scores.hp(healed), stable=True)
    )


def healed_overnight(character: Character) -> int:
    """Return the HP that a night's rest gives back: one for each level."""
    return 0 if character.dead else min(character.level, character.damage)


def correct_hp(character: Character, hp: int, reason: str) -> Outcome:
    """Set HP by hand, which can also bring back the dead."""
    if hp > (maximum := scores.hp_maximum(character).value):
        raise Refusal(f"HP cannot pass the maximum of {maximum}.")
    corrected = at_hp(replace(character, spared_at=None), hp, stable=character.stable)
    told = f"{character.name} is corrected from {number(scores.hp(character))} HP"
    told += f" to {state_of(corrected)}"
    outcome = Outcome(corrected, f"{told}: {reason}" if reason else f"{told}.")
    return with_falls(character, outcome, is_correction=True)


def at_hp(character: Character, hp: int, *, stable: bool, dead: bool = False) -> Character:
    """Return this character at so many HP.

    Once HP have moved on, LP can no longer turn an earlier roll to stabilise.
    """
    roll = character.last_d20
    return settle(
        replace(
            character,
            damage=scores.hp_maximum(character).value - hp,
            stable=stable,
            dead=dead,
            last_roll=None if roll and roll.to_stabilise else character.last_roll,
        )
    )


def try_to_stabilise(character: Character, *, succeeds: bool) -> Outcome:
    """Apply the round's roll to stabilise, which leaves them stable or 1 HP lower."""
    tried = replace(character, tried_to_stabilise=bool(character.round))
    after = at_hp(tried, scores.hp(character) - (0 if succeeds else 1), stable=succeeds)
    return with_falls(character, Outcome(after, "", (events.RolledToStabilise(succeeds),)))


def stabilise(character: Character) -> Outcome:
    """Make someone who is dying stable with no roll, as a friend's spell does."""
    if condition(character) != "dying":
        raise Refusal(f"{character.name} is not dying.")
    stable = at_hp(character, scores.hp(character), stable=True)
    told = f"{character.name} is stabilised: {state_of(stable)}."
    return Outcome(stable, told, (events.Stabilised(),))


def stabilise_after_all(character: Character) -> Character:
    """Return this character stable, with the 1 HP that a failed roll to stabilise cost."""
    hp = min(scores.hp(character) + 1, scores.hp_maximum(character).value)
    return at_hp(character, hp, stable=True)


def state_of(character: Character) -> str:
    """Return current HP in words, such as "−3 HP, dying"."""
    hp, state = f"{number(scores.hp(character))} HP", condition(character)
    if state == "dead" and character.protection.lifeless:
        return f"{hp}, destroyed"
    return hp if state == "fine" else f"{hp}, {state}"


def refuse_if_dead(character: Character) -> None:
    """Refuse if the character is dead."""
    if character.dead:
        raise Refusal(f"{character.name} is dead. Cheat death, or correct HP by hand.")


def refuse_if_unable_to_act(character: Character) -> None:
    """Refuse an action by someone who is dead, below 0 HP, or stopped by a condition.

    Saves and rolls to stabilise are not actions.
    """
    refuse_if_dead(character)
    if scores.hp(character) < 0 and not scores.has_switch(character, "acts while dying"):
        raise Refusal(f"{character.name} is at {state_of(character)}, and cannot act.")
    conditions.refuse_if_stopped(character)
