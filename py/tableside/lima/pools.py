"""Take and restore hit points (HP) and potential energy (PE)."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from tableside.core import clock, events, hits, paper
from tableside.core.consequences import with_falls
from tableside.core.damage import Taking
from tableside.core.hits import ReducedDamage, half_of
from tableside.core.limits import positive
from tableside.core.refusal import Refusal
from tableside.core.words import listed, number, plural

from . import gear, ledger, stats
from .character import Character, Outcome
from .damage import RESISTANCES, Amounts, damage_taken

HOURS_OF_SLEEP = clock.HOURS_IN_A_NIGHT
ROUNDS_IN_AN_HOUR = 360
SP_FOR_PE = 2
PE_FOR_SP = 5


def hp(character: Character) -> int:
    """Return current HP."""
    return stats.number(character, "HP").value - character.damage


def pe(character: Character) -> int:
    """Return current PE.

    It is below 0 if Willpower fell after it was spent, so that no switch of an effect makes PE.
    """
    return stats.number(character, "PE").value - character.pe_spent


def is_down(character: Character) -> bool:
    """Tell whether a character is at 0 HP or less."""
    return hp(character) <= 0


def reduce_hit(character: Character, amounts: Amounts, parried: int = 0) -> ReducedDamage:
    """Return what is left of a hit after this character's defenses."""
    return damage_taken(
        amounts,
        armor=gear.armour(character).value,
        defense=stats.number(character, "DEF").value,
        magic_defense=stats.number(character, "MGD").value,
        resistances={kind: stats.score(character, kind).value for kind in RESISTANCES},
        parried=parried,
        magic_defense_once=character.house_rules.magic_defense_once,
    )


def take_hit(
    character: Character, amounts: dict[str, int], parried: int = 0, *, halved: bool = False
) -> Outcome:
    """Take a hit, less defenses and what was `parried`.

    `halved` is a stand-in for a save against an area, and comes before any defense.
    """
    if not any(amounts.values()):
        raise Refusal("Enter the damage first.")
    taken = reduce_hit(character, half_of(amounts) if halved else amounts, parried).value
    hurt = replace(character, damage=character.damage + taken)
    dealt = listed(f"{amount} {kind}" for kind, amount in amounts.items() if amount)
    if halved:
        dealt += ", halved"
    if parried and amounts.get("physical"):
        dealt += f", less {parried} parried"
    told = f"{character.name} takes {taken} from {dealt}: {state_of(hurt)}."
    hit = events.WasHit((amounts, Taking(halved=halved, softened_by=parried)))
    return hits.wounded(character, hurt, hp(character), taken, told).with_events(hit)


def heal(character: Character, amount: int) -> Outcome:
    """Restore HP, up to the maximum."""
    return hits.heal(character, amount)


def lose_hp(character: Character, amount: int) -> Outcome:
    """Take damage that no defense reduces."""
    positive("Damage", amount)
    hurt = replace(character, damage=character.damage + amount)
    told = f"{character.name} loses {amount} HP: {state_of(hurt)}."
    hit = events.WasHit(({"physical": amount}, Taking(ignores_defenses=True)))
    return hits.wounded(character, hurt, hp(character), amount, told).with_events(hit)


def afford_pe(character: Character, amount: int) -> None:
    """Refuse if the character has less PE than this."""
    if amount > max(0, pe(character)):
        raise Refusal(f"Needs {amount} PE; {character.name} has {number(pe(character))}.")


def spend_pe(character: Character, amount: int) -> Outcome:
    """Spend PE, or refuse if there is too little."""
    positive("PE", amount)
    afford_pe(character, amount)
    spent = replace(character, pe_spent=character.pe_spent + amount)
    return Outcome(spent, f"{character.name} spends {amount} PE.", (events.Spent("magic", amount),))


def regain_pe(character: Character, amount: int) -> Outcome:
    """Restore PE, up to the maximum."""
    positive("PE", amount)
    if not character.pe_spent:
        raise Refusal(f"{character.name} is already at full PE.")
    regained = _with_more_pe(character, amount)
    return Outcome(regained, f"{character.name} regains {pe(regained) - pe(character)} PE.")


def wasted_pe(character: Character) -> int:
    """Return how much of the PE that SP would buy has no room."""
    return max(0, PE_FOR_SP - character.pe_spent)


def turn_sp_into_pe(character: Character) -> Outcome:
    """Spend 2 SP to regain 5 PE."""
    regained = regain_pe(character, PE_FOR_SP).character
    gain = pe(regained) - pe(character)
    paid = ledger.spend(regained, SP_FOR_PE, f"Regained {gain} PE")
    return paid.retold(f"{character.name} turns {SP_FOR_PE} SP into {gain} PE.")


def sleep(character: Character, hours: int, *, new_day: bool | None = None) -> Outcome:
    """Sleep, regaining HP and PE for each full 8 hours.

    A night ends in a new day, unless `new_day` says otherwise.
    """
    mornings = clock.mornings_in(hours)
    clock.refuse_in_battle(character)
    woken = clock.rounds_pass(character, hours * ROUNDS_IN_AN_HOUR).character
    if new_day is not None:
        mornings = max(1, mornings) if new_day else 0
    for _ in range(mornings):
        woken = clock.new_day(woken).character
    sleeps = hours // HOURS_OF_SLEEP
    damage = max(0, woken.damage - sleeps * stats.number(woken, "HGEN").value)
    rested = _with_more_pe(
        replace(woken, damage=damage, last_roll=None), sleeps * stats.number(woken, "PGEN").value
    )
    return with_falls(
        character,
        Outcome(
            rested,
            f"{character.name} sleeps {plural(hours, 'hour')} and regains "
            f"{hp(rested) - hp(woken)} HP and {pe(rested) - pe(woken)} PE.",
            (events.Rested(hours),),
        ).also(clock.ran_out(character, rested)),
    )


def correct_pool(character: Character, pool: Literal["HP", "PE"], now: int, reason: str) -> Outcome:
    """Set current HP or PE by hand."""
    was, maximum = (hp if pool == "HP" else pe)(character), stats.number(character, pool).value
    if now == was:
        raise Refusal("Change what is wrong first.")
    if now > maximum:
        raise Refusal(f"{pool} cannot pass the maximum of {maximum}.")
    gone = maximum - now
    after = replace(character, damage=gone) if pool == "HP" else replace(character, pe_spent=gone)
    told = f"{character.name} is corrected from {number(was)} {pool} to {number(now)} {pool}."
    return with_falls(character, Outcome(after, told).because(reason), is_correction=True)


def current_to_keep(character: Character) -> dict[str, int]:
    """Return current HP and PE, but for a pool that is simply full."""
    found = {
        pool: paper.current(character, pool, now, stats.number(character, pool).value)
        for pool, now in (("HP", hp(character)), ("PE", pe(character)))
    }
    return {pool: now for pool, now in found.items() if now is not None}


def with_current(character: Character, current: Mapping[str, int]) -> Character:
    """Return this character with the HP and PE that are given, up to their maximums."""
    gone = {"HP": character.damage, "PE": character.pe_spent}
    for pool in (pool for pool in gone if pool in current):
        maximum = stats.number(character, pool).value
        gone[pool] = max(0, maximum - current[pool])
        character = paper.with_pool_remembered(character, pool, current[pool], maximum)
    return replace(character, damage=gone["HP"], pe_spent=gone["PE"])


def state_of(character: Character) -> str:
    """Return current HP in words, such as "0 HP, down"."""
    return f"{number(hp(character))} HP" + (", down" if is_down(character) else "")


def _with_more_pe(character: Character, amount: int) -> Character:
    return replace(character, pe_spent=max(0, character.pe_spent - amount))
