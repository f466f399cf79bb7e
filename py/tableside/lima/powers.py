"""Give spells and abilities as powers, and pay for and roll them. `table/powers.py` lands them."""

from dataclasses import replace

from tableside.core import trackers
from tableside.core.character import derived
from tableside.core.game import game_of
from tableside.core.keyed import Reference
from tableside.core.powers import Aim, Power, PowerRoll, Terms, usual_aim
from tableside.core.refusal import why_not
from tableside.core.words import number, signed
from tableside.dice import Roller

from . import character as facts
from . import rolls, tasks
from .character import STATS, Character, Outcome


def aim_of(power: facts.Power) -> Aim:
    """Return a power's own aim, or else the usual one. A spell's effect can go on any friend."""
    if power.aim:
        return power.aim
    if power.kind == "spell" and power.effect and not (power.damage or power.healing):
        return Aim(side="friends")
    return usual_aim(
        harms=bool(power.damage),
        heals=bool(power.healing),
        has_save=False,
        has_effect=power.effect is not None,
    )


@derived
def of(character: Character) -> tuple[Power, ...]:
    """Return each of their spells and abilities as a power."""
    return tuple(_power(character, power) for power in character.powers)


def _power(character: Character, power: facts.Power) -> Power:
    task, tracker = tasks.cast(character, power.key), trackers.named(character, power.uses)
    target = "" if task.dc is None else f" for DC {number(task.dc)}"
    return Power(
        name=power.name,
        aim=replace(aim_of(power), test="none"),  # LiMa gives a target no roll against a spell
        damage=power.damage,
        healing=power.healing,
        effect=power.effect,
        is_magic=power.kind == "spell",
        key=task.source,
        uses=tracker.left if tracker else None,
        price=f"{power.cost} PE" if power.cost else "",
        own_roll=signed(task.bonus.value) + target,
        verb="Cast" if power.kind == "spell" else "Use",
        text=power.description,
        why_not=why_not(rolls.afford, character, task)
        or game_of(character).why_cannot_act(character),
    )


def pay(character: Character, power: Power, terms: Terms, roller: Roller) -> Outcome:
    """Spend a power's PE, and make the roll that decides whether it works."""
    swapped = next((stat for stat in STATS if stat == terms.stat), None)
    task = tasks.cast(character, Reference(power.key).key, swapped)
    return rolls.attempt(character, task, roller, terms.boost, terms.dc)


def roll(character: Character, power: Power, roller: Roller) -> tuple[list[Outcome], PowerRoll]:
    """Roll all the dice of a power that works. Its damage comes last, so SP can reroll that."""
    outcomes, rolled = [], PowerRoll()
    if power.healing:
        outcomes.append(rolls.roll_healing(character, power.key, roller))
        character = outcomes[-1].character
        rolled = amend(character, rolled)
    if power.damage:
        outcomes.append(rolls.roll_damage(character, power.key, roller))
        rolled = amend(outcomes[-1].character, rolled)
    return outcomes, rolled


def amend(character: Character, rolled: PowerRoll) -> PowerRoll:
    """Return a power's rolls with the last of them as it now stands."""
    last = rolls.last_roll(character)
    if last.is_damage:
        return replace(rolled, damage=last.by_type)
    if last.is_healing:
        return replace(rolled, healing=max(0, last.total))
    return replace(rolled, has_failed=last.fails)
