"""Spend and restore lionheart points (LP), away from the dice."""

from collections.abc import Iterable
from dataclasses import replace

from tableside.core import clock, events, trackers
from tableside.core.consequences import with_falls
from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.words import plural

from . import scores
from .character import ALIGNMENTS, Character, Outcome
from .sheet import common_effects, health

EXTRA_ACTIONS = {"move": 1, "swift": 2, "standard": 3, "full-round": 4}
HINT_COST = 3
CHEAT_DEATH_COST = 10
FRIENDS = ("companion", "ally")
_ROUNDS_IN_AN_HOUR = 600  # a stand-in: six seconds each


def daily_regain(maximum: int, alignment: str) -> int:
    """Return the LP that a morning brings, before they are capped at the maximum."""
    if alignment not in ALIGNMENTS:
        raise Refusal("The alignment must be good, neutral or evil.")
    if maximum <= 0:
        return 0
    return {"good": maximum, "neutral": max(1, maximum // 2), "evil": 1}[alignment]


def are_spent_here(character: Character) -> bool:
    """Tell whether they have LP to spend on this device. A copy's are its player's."""
    return character.has_lp and not character.copy


def afford(character: Character, cost: int) -> None:
    """Refuse a cost in LP that this character cannot pay now, on this device."""
    if not character.has_lp:
        raise Refusal(f"{character.name} has no lionheart points.")
    if character.copy:
        raise Refusal(f"{character.name}’s LP are spent on their player’s device.")
    if character.lp < cost:
        raise Refusal(f"Needs {cost} LP; {character.name} has {character.lp}.")
    if character.round_use == "used":
        raise Refusal("LP were already used this round.")


def spend(character: Character, cost: int) -> Outcome:
    """Spend LP, and the round's one use of them.

    Every use comes through here. The outcome's words tell only of an override.
    """
    afford(character, cost)
    return Outcome(
        replace(character, lp=character.lp - cost, round_use="used" if character.round else "free"),
        "The GM allowed this second use." if character.round_use == "overridden" else "",
        (events.Spent("points", cost),),
    )


def override(character: Character) -> Outcome:
    """Allow a second use of LP this round, as the GM may."""
    if character.round_use != "used":
        raise Refusal("This round’s use of LP is still free.")
    return Outcome(
        replace(character, round_use="overridden"),
        f"The GM overrides the limit of one use a round for {character.name}.",
    )


def extra_action(character: Character, action: str) -> Outcome:
    """Spend LP on one of the `EXTRA_ACTIONS`."""
    health.refuse_if_unable_to_act(character)
    cost = EXTRA_ACTIONS[action]
    return _buy(character, cost, f"on an extra {action} action")


def hint(character: Character, *, given: bool) -> Outcome:
    """Spend LP on a hint, or nothing if the GM has `given` none."""
    if not given:
        return Outcome(character, f"The GM has no hint for {character.name}. Nothing is spent.")
    health.refuse_if_dead(character)
    return _buy(character, HINT_COST, "on a hint")


def _buy(character: Character, cost: int, purpose: str) -> Outcome:
    paid = spend(character, cost)
    return Outcome(paid.character, f"{character.name} spends {cost} LP {purpose}.").after(paid)


def refund(character: Character, cost: int) -> Outcome:
    """Give back the LP that the GM's secret d4 returns, which may be none."""
    Between(0, 999)("LP", cost)
    lp = min(character.lp + cost, scores.lp_maximum(character).value)
    back = f"{lp - character.lp} LP come back" if lp > character.lp else "nothing comes back"
    told = f"The GM rolls in secret for {character.name}: {back}."
    return Outcome(replace(character, lp=lp), told, (events.Gift("refund", lp - character.lp),))


def cheat_death(character: Character, hp: int | None = None) -> Outcome:
    """Spend LP to stay alive and stable at `hp`, which is −1 unless the GM says otherwise."""
    paid = spend(character, CHEAT_DEATH_COST)
    saved = _spared(paid.character, hp)
    told = (
        f"{character.name} spends {CHEAT_DEATH_COST} LP to cheat death: {health.state_of(saved)}."
    )
    return with_falls(character, Outcome(saved, told, (events.CheatedDeath(),)).after(paid))


def cheat_death_for(character: Character, name: str) -> Outcome:
    """Pay for a companion or allied NPC who has no sheet here."""
    health.refuse_if_dead(character)
    paid = _buy(character, CHEAT_DEATH_COST, f"to cheat death for {name}")
    return paid.with_events(events.SavedLife(name))


def rescue(
    character: Character, other: Character, hp: int | None = None
) -> tuple[Outcome, Outcome]:
    """Cheat death for an NPC with a sheet, and return the payer's outcome and the NPC's."""
    if character.role == "enemy":
        raise Refusal("An enemy’s LP save no one else.")
    if other.role not in FRIENDS:
        who = "an enemy" if other.is_npc else "another player character"
        raise Refusal(f"LP cannot cheat death for {who}.")
    paid, saved = cheat_death_for(character, other.name), _spared(other, hp)
    lives = Outcome(saved, f"{other.name} lives: {health.state_of(saved)}.")
    return paid, with_falls(other, lives.with_events(events.CheatedDeath(by_a_friend=True)))


def can_be_spared(character: Character) -> bool:
    """Tell whether LP can cheat this character's death: their own, or a friend's."""
    return character.has_lp or character.role in FRIENDS


def who_may_pay(dying: Character, at_hand: Iterable[Character]) -> list[Character]:
    """List who may pay to cheat this death.

    Anyone with LP may pay for their own life, and a friend for that of a companion or an ally.
    """
    friends = [c for c in at_hand if c.role != "enemy"] if dying.role in FRIENDS else []
    return [payer for payer in (dying, *friends) if payer.has_lp]


def spared_hp(character: Character) -> int:
    """Return the HP that cheating death leaves: −1, unless even that is death, as with Con 1."""
    return max(-1, health.death_threshold(character) + 1)


def _spared(character: Character, hp: int | None) -> Character:
    lowest, highest = health.death_threshold(character) + 1, spared_hp(character)
    hp = highest if hp is None else hp
    Between(lowest, highest)("HP after cheating death", hp)
    return health.at_hp(replace(character, spared_at=hp), hp, stable=True)


def new_day(character: Character) -> Outcome:
    """Start a new day. Yesterday's roll is over, and takes no more LP."""
    return _mornings(character, 1).with_events(events.Rested())


def _mornings(character: Character, mornings: int) -> Outcome:
    clock.refuse_in_battle(character)
    rested, mended = character, 0
    for _ in range(mornings):
        rested = clock.new_day(rested).character
        maximum = scores.lp_maximum(rested).value
        regain = 0 if rested.dead else daily_regain(maximum, rested.alignment)
        lp = min(maximum, rested.lp + regain)
        items = tuple(item.a_day_later() for item in rested.items)
        rested = replace(rested.rolled(), lp=lp, temporary_hp=0, items=items)
        if healed := health.healed_overnight(rested):
            rested, mended = health.heal(rested, healed).character, mended + healed
    rested = common_effects.recompute_trackers(rested)  # a change may now have lasted a week
    rested = replace(rested, spellbook=rested.spellbook.new_day())
    regained = f" and regains {max(0, rested.lp - character.lp)} LP" if rested.has_lp else ""
    told = f"{character.name} starts a new day{regained}."
    healing = f"The rest heals {mended}: {health.state_of(rested)}." if mended else ""
    slots = character.spellbook.to_restore
    told += f" That frees {slots}." if slots else ""
    woken = Outcome(rested, told).also(clock.ran_out(character, rested)).also(healing)
    return with_falls(character, woken)


def lp_to_regain(character: Character) -> int:
    """Return the LP that a new day would add."""
    maximum = scores.lp_maximum(character).value
    regain = 0 if character.dead else daily_regain(maximum, character.alignment)
    return max(0, min(regain, maximum - character.lp))


def to_restore(character: Character) -> list[str]:
    """Return what a new day would bring back, such as "4 LP" and "3 spell slots"."""
    lp, hp = lp_to_regain(character), health.healed_overnight(character)
    found = [f"{lp} LP" if lp else "", f"{hp} HP" if hp else "", character.spellbook.to_restore]
    return [*filter(None, found), *trackers.to_restore(character)]


def rest(character: Character, hours: int) -> Outcome:
    """Rest for so many hours. Less than a night brings no morning, and so no LP."""
    if mornings := clock.mornings_in(hours):
        return _mornings(character, mornings).with_events(events.Rested(hours))
    clock.refuse_in_battle(character)
    rested = clock.rounds_pass(character, hours * _ROUNDS_IN_AN_HOUR)
    told = f"{character.name} rests {plural(hours, 'hour')}, which brings no new day."
    begun = Outcome(character, told, (events.Rested(hours),))
    return begun.then(rested).also(_unhealed(rested.character))


def _unhealed(character: Character) -> str:
    is_hurt = character.damage and not character.dead
    return f"Still at {health.state_of(character)}." if is_hurt else ""


def correct_lp(character: Character, lp: int, reason: str) -> Outcome:
    """Set current LP by hand, up to the maximum."""
    Between(0, scores.lp_maximum(character).value)("LP", lp)
    told = f"{character.name} is corrected from {character.lp} LP to {lp} LP"
    return Outcome(replace(character, lp=lp), f"{told}: {reason}" if reason else f"{told}.")
