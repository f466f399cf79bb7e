"""Roll an attack or a full attack, and judge it again when something changes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from tableside import dice
from tableside.core import conditions, trackers
from tableside.core import rolls as core
from tableside.core.combat import ExtraOnOffer
from tableside.core.explained import Explained, Part, total
from tableside.core.limits import Between
from tableside.core.modifiers import restacked
from tableside.core.refusal import Refusal
from tableside.core.results import Thrown, thrown_for

from . import points, rolls
from .character import Character, Outcome
from .facts.damage_types import own_and_extra, written
from .facts.kept_attack import KeptAttack, KeptAttackRoll
from .facts.kept_d20 import D20
from .facts.terms import MOST_SWINGS
from .sheet import attack_words as words
from .sheet import health
from .stacking_rules import FOR_THE_REST
from .weapons import Attack, Routine

_AC = Between(-999, 999, "The target’s AC")


def roll(
    character: Character,
    attack: Attack,
    roller: dice.Roller,
    *,
    full: bool = False,
    ac: int | None = None,
    before: int = 0,
    on: int = 0,
) -> Outcome:
    """Roll one weapon. See `roll_routine`."""
    return roll_routine(
        character, Routine.of(attack), roller, full=full, ac=ac, before=before, on=on
    )


def roll_routine(
    character: Character,
    routine: Routine,
    roller: dice.Roller,
    *,
    full: bool = True,
    ac: int | None = None,
    touch_ac: int | None = None,
    before: int = 0,
    on: int = 0,
) -> Outcome:
    """Roll every d20, and then each swing's confirmation and damage.

    `before` LP go `on` one. Touch attacks go by `ac` too, unless `touch_ac` is given. The result is
    `last_attack`.
    """
    rolls.afford_before(character, before)
    planned = _seen_after_the_first(character, plan(character, routine, full))
    rolled = [index for index, (attack, _) in enumerate(planned) if attack.bonuses]
    if before and on not in rolled:
        raise Refusal("This attack has no such swing." if rolled else "This attack has no roll.")
    acs = _acs(ac, touch_ac)
    paid = points.spend(character, before) if before else Outcome(character)
    for uses, count in Counter(attack.uses for attack, _ in planned).items():
        paid = trackers.use(paid.character, uses, count).after(paid)
    paid = paid.then(conditions.after_attacking(paid.character))
    to_hit = thrown_for(f"{routine.name}, to hit", roller)
    faces = dict(zip(rolled, to_hit(len(rolled), 20) if rolled else (), strict=True))
    swings = [
        KeptAttackRoll(
            d20=swing_test(attack, step, acs[attack.aim == "touch"]).landing(
                faces[index], before if index == on else 0
            )
            if index in faces
            else None,
            name=attack.name if len(routine.attacks) > 1 else "",
            touch=attack.aim == "touch",
            rider=attack.rider,
            qualities=tuple(sorted(attack.qualities)),
            critical=attack.critical,
            dice=attack.dice,
            extra=attack.extra,
            damage_parts=attack.damage_bonus.parts,
        )
        for index, (attack, step) in enumerate(planned)
    ]
    made = KeptAttack(name=routine.name, reference=str(routine.reference), swings=tuple(swings))
    made = _with(made, swings, roller)
    deed = "makes a full attack" if len(swings) > 1 else "attacks"
    told = f"{character.name} {deed} with {routine.name}{words.account(made)}"
    return core.rolled(paid.character, made, told).after(paid)


def roll_swings(paid: Outcome, made: KeptAttack, roller: dice.Roller) -> Outcome:
    """Finish an attack with no weapon, such as a ray, whose d20s have landed."""
    made = _with(made, made.swings, roller)
    told = f"{paid.character.name} attacks with {made.name}{words.account(made)}"
    return core.rolled(paid.character, made, told).after(paid)


def plan(character: Character, routine: Routine, full: bool = True) -> list[tuple[Attack, int]]:
    """Return each swing that would be made, with its step.

    A weapon stops when its arrows run out.
    """
    health.refuse_if_unable_to_act(character)
    planned: list[tuple[Attack, int]] = []
    for attack in routine.attacks:
        tracker = trackers.named(character, attack.uses)
        used = sum(earlier.uses == attack.uses for earlier, _ in planned)
        steps = attack.steps[: tracker.left - used] if tracker else attack.steps
        planned += [(attack, step) for step in steps]
    if not planned:
        trackers.afford(character, routine.attacks[0].uses)
    return planned[: MOST_SWINGS if full else 1]


def _seen_after_the_first(
    character: Character, planned: list[tuple[Attack, int]]
) -> list[tuple[Attack, int]]:
    """Take from all but the first swing the bonuses of effects that end with it."""
    if not (over := {effect.name for effect in conditions.ended_by_attacking(character)}):
        return planned

    def without(bonus: Explained) -> Explained:
        lasting = [part for part in bonus.parts if part.kind is None or part.label not in over]
        return total(restacked(lasting, FOR_THE_REST, ()))

    later = [
        (
            attack._replace(bonus=without(attack.bonus), damage_bonus=without(attack.damage_bonus)),
            step,
        )
        for attack, step in planned[1:]
    ]
    return [planned[0], *later]


def swing_test(attack: Attack, step: int, ac: int | None) -> rolls.Test:
    """Return the d20 test for one swing. `step` is what a further attack adds."""
    later = [Part("A further attack", step)] if step else []
    return rolls.Test(attack.name, (*attack.bonus.parts, *later), ac, decisive=True)


def last_attack(character: Character) -> KeptAttack:
    """Return the last roll, or refuse if it was no attack."""
    if character.last_attack is None:
        raise Refusal("Roll an attack first.")
    return character.last_attack


def set_ac(
    character: Character, ac: int | None, roller: dice.Roller, touch_ac: int | None = None
) -> Outcome:
    """Give the last attack its target's AC. A swing that only now hits rolls its damage."""
    acs = _acs(ac, touch_ac)
    swings = [
        replace(
            swing,
            d20=swing.d20 and replace(swing.d20, dc=acs[swing.touch]),
            confirmation=swing.confirmation and replace(swing.confirmation, dc=acs[swing.touch]),
        )
        for swing in last_attack(character).swings
    ]
    return amend(Outcome(character, ""), swings, roller, f"{character.name}’s")


def switch_case(character: Character, case: str, roller: dice.Roller) -> Outcome:
    """Say that a case such as "against giants" holds for the whole attack, or does not."""
    attack = last_attack(character)
    if case not in attack.cases:
        raise Refusal("No modifier on this roll names that case.")
    holding = {name for name, holds in attack.cases.items() if holds} ^ {case}

    def switched(d20: D20) -> D20:
        return replace(d20, parts=restacked(d20.parts, FOR_THE_REST, holding))

    swings = [
        replace(
            swing,
            d20=swing.d20 and switched(swing.d20),
            confirmation=swing.confirmation and switched(swing.confirmation),
            damage_parts=restacked(swing.damage_parts, FOR_THE_REST, holding),
        )
        for swing in attack.swings
    ]
    told = f"It {'counts' if case in holding else 'no longer counts'} as {case}."
    return amend(Outcome(character, told), swings, roller, f"{character.name}’s")


def _acs(ac: int | None, touch_ac: int | None) -> dict[bool, int | None]:
    """Return what a swing must meet, by whether it is a touch attack."""
    _AC("", (ac or 0, touch_ac or 0))
    return {False: ac, True: ac if touch_ac is None else touch_ac}


def amend(
    paid: Outcome, swings: Iterable[KeptAttackRoll], roller: dice.Roller, lead: str
) -> Outcome:
    """Give the last attack these swings, and throw any dice that they now need."""
    attack = _with(last_attack(paid.character), swings, roller)
    told = f"{lead} {attack.name}{words.account(attack)}"
    return core.amend(paid.character, attack, told).after(paid)


def _with(attack: KeptAttack, swings: Iterable[KeptAttackRoll], roller: dice.Roller) -> KeptAttack:
    completed = (_completed(swing, swing.name or attack.name, roller) for swing in swings)
    return replace(attack, swings=tuple(completed))


def _completed(swing: KeptAttackRoll, weapon: str, roller: dice.Roller) -> KeptAttackRoll:
    """Throw the dice that a swing now needs and does not yet have, and no others."""

    def thrown(text: str, name: str = "") -> Thrown:
        roll = dice.roll(text, thrown_for(f"{name or weapon} damage", roller))
        return Thrown(name=name, text=text, faces=roll.faces)

    if swing.d20 and swing.threatens and not swing.confirmation:
        (face,) = thrown_for(f"{weapon}, to confirm the critical", roller)(1, 20)
        again = replace(swing.d20, face=face, before=0, after=0, second_face=None)
        swing = replace(swing, confirmation=again)
    while swing.dice and len(swing.throws) < swing.times:
        swing = replace(swing, throws=(*swing.throws, thrown(swing.dice)))
    if swing.extra and swing.times and not swing.extra_throw:
        swing = replace(swing, extra_throw=thrown(swing.extra))
    if swing.times and (added := [thrown(part.dice, part.label) for part in swing.unthrown]):
        swing = replace(swing, added_throws=(*swing.added_throws, *added))
    return swing


# Extras: what an attack may gain once it is rolled. A case, such as a sneak attack or a smite,
# holds for the whole attack. A special attack's dice, such as a rend's, join one hit at a time.
# No critical multiplies the dice of either.


def extras_on_offer(character: Character) -> list[ExtraOnOffer]:
    """List what could change their last attack. Damage is on offer only if something hits."""
    if (attack := character.last_attack) is None:
        return []
    cases = [
        ExtraOnOffer(case, case, _dice_of(attack, case), holds)
        for case, holds in attack.cases.items()
        if attack.hits or holds or _is_to_hit(attack, case)
    ]
    specials = _specials(character) if attack.hits else {}
    return [*cases, *(_special_offer(attack, key, part) for key, part in specials.items())]


def switch_extra(character: Character, key: str, roller: dice.Roller) -> Outcome:
    """Switch a case, or add a special's dice to one more hit. Once all have them, take them off."""
    attack = last_attack(character)
    if key in attack.cases:
        return switch_case(character, key, roller)
    part = _specials(character).get(key)
    if part is None or not attack.hits:
        raise Refusal("No hit is left to add that to.")
    swings = list(attack.swings)
    lacking = [i for i, swing in enumerate(swings) if swing.times and not _has(swing, part)]
    if lacking:
        first = swings[lacking[0]]
        swings[lacking[0]] = replace(first, damage_parts=(*first.damage_parts, part))
        told = f"{character.name} adds {part.label}."
    else:
        swings = [_without(swing, part) for swing in swings]
        told = f"{character.name} takes back {part.label}."
    return amend(Outcome(character, told), swings, roller, f"{character.name}’s")


def _specials(character: Character) -> dict[str, Part]:
    """Return the dice of each special attack that a hit may add, by its key."""
    added = (special for special in character.specials if not special.is_power)
    return {f"{s.name} {s.dice}": Part(s.name, 0, dice=s.dice) for s in added}


def _special_offer(attack: KeptAttack, key: str, part: Part) -> ExtraOnOffer:
    count = sum(_has(swing, part) for swing in attack.swings if swing.times)
    where = f" on {count} of {attack.hits}" if count and attack.hits > 1 else ""
    return ExtraOnOffer(key, part.label, _written(part.dice) + where, bool(count))


def _written(text: str) -> str:
    own, extra = own_and_extra(text)
    return written(own, 0, extra)


def _has(swing: KeptAttackRoll, part: Part) -> bool:
    return part in swing.damage_parts


def _without(swing: KeptAttackRoll, part: Part) -> KeptAttackRoll:
    return replace(swing, damage_parts=tuple(p for p in swing.damage_parts if p != part))


def _dice_of(attack: KeptAttack, case: str) -> str:
    parts = (part for swing in attack.swings for part in swing.damage_parts)
    return " + ".join(dict.fromkeys(part.dice for part in parts if part.case == case and part.dice))


def _is_to_hit(attack: KeptAttack, case: str) -> bool:
    return any(case in d20.cases for d20 in attack.d20s.values())
