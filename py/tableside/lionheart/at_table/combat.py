"""Attack against armour class at the table, as a stand-in."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tableside.core.character import derived
from tableside.core.combat import (
    ArmourClasses,
    AttackOnOffer,
    AttackRolls,
    DamageTaken,
    Guard,
    Throw,
)
from tableside.core.damage import Amounts, Dealt, Taking
from tableside.core.refusal import why_not
from tableside.core.words import signed
from tableside.dice import Roller

from .. import attacking, rolls, scores, weapons
from ..character import Character, Outcome
from ..facts.damage_types import damage_type
from ..facts.terms import Save
from ..sheet import defence, health, protection, regrowth, totals
from ..stat_blocks import reread
from . import shared_terms

_SAVES: dict[Save, str] = {"Fortitude": "Fort", "Reflex": "Ref", "Will": "Will"}


def _offer(character: Character, routine: weapons.Routine) -> AttackOnOffer:
    each = routine.attacks
    return AttackOnOffer(
        str(routine.reference),
        routine.name,
        ", ".join(filter(None, ("/".join(map(signed, attack.bonuses)) for attack in each))),
        ", ".join(filter(None, (attack.damage or attack.rider for attack in each))),
        sum(len(attack.steps) for attack in each) > 1,
        "Dead" if character.dead else why_not(attacking.plan, character, routine),
        is_ranged=all(attack.reach != "melee" for attack in each),
        touches=any(attack.aim == "touch" for attack in each),
    )


@derived
def attacks(character: Character) -> tuple[AttackOnOffer, ...]:
    """List the attacks that they have to hand."""
    return tuple(_offer(character, routine) for routine in weapons.routines(character))


def roll_attack(
    character: Character,
    key: str,
    full: bool,
    armour: ArmourClasses | None,
    roller: Roller,
) -> tuple[Sequence[Outcome], AttackRolls]:
    """Roll one of their attacks, once or in `full`."""
    ac, touch_ac = armour or (None, None)
    routine = weapons.find_routine(character, key)
    made = attacking.roll_routine(character, routine, roller, full=full, ac=ac, touch_ac=touch_ac)
    return [made], shared_terms.attack_rolls(made.character)


def judge_attack(
    character: Character, rolls: AttackRolls, armour: ArmourClasses, roller: Roller
) -> tuple[Outcome, AttackRolls]:
    """Decide which rolls hit, of a last attack that was rolled with no target."""
    judged = attacking.set_ac(character, armour.full, roller, armour.touch)
    return judged, shared_terms.attack_rolls(judged.character)


def amend_attack(character: Character, rolls: AttackRolls) -> AttackRolls:
    """Return the rolls of their last attack, now that points have changed one."""
    if character.last_attack is None:  # a newer copy of them has come in since
        return rolls
    pairs = zip(shared_terms.attack_rolls(character), rolls, strict=False)
    return tuple(replace(now, answer=was.answer) for now, was in pairs)


def armour(character: Character) -> ArmourClasses:
    """Return the totals that an attack on them must meet."""
    full, touch = totals.statistic(character, "ac"), totals.statistic(character, "touch")
    return ArmourClasses(full.value, touch.value)


def armour_against(character: Character, *, is_ranged: bool) -> ArmourClasses:
    """Return their armour classes with what holds only against melee or ranged attacks."""
    case = defence.AGAINST_RANGED if is_ranged else defence.AGAINST_MELEE
    return ArmourClasses(
        defence.armour_class_against(character, "ac", case),
        defence.armour_class_against(character, "touch", case),
    )


def reactions(character: Character) -> Sequence[Guard]:
    """List the rolls that someone else's turn most often asks of them."""
    return [
        Guard(save, short, totals.statistic(character, save).value)
        for save, short in _SAVES.items()
        if not character.keeps_on_paper(save)
    ]


def roll_guard(character: Character, key: str, against: int | None, roller: Roller) -> Outcome:
    """Roll one of their guards or reactions, which becomes their last roll."""
    save = next(save for save in _SAVES if save == key)
    return rolls.roll(character, rolls.save_test(character, save, against), roller)


def take_hit(character: Character, amounts: Amounts, how: Taking) -> Outcome:
    """Deal one hit through their defences. Its types of damage may be another game's."""
    return protection.take_hit(
        character,
        amounts,
        halved=how.halved,
        bypassed=how.bypasses,
        area=how.area,
        called=how.called,
    )


def read_notes(character: Character) -> Outcome | None:
    """Turn into rules whatever a creature's notes hold that can be run, if anything."""
    return reread.offer(character) if character.is_npc else None


def own_types(amounts: Amounts) -> Amounts:
    """Return a hit under this game's names for its types of damage, but for "physical"."""
    known: Counter[str] = Counter()
    for kind, amount in amounts.items():
        known[damage_type(kind)] += amount
    return shared_terms.shared_damage(known)


def amend_wound(
    character: Character, wound: DamageTaken, taken: int, hits: Sequence[Dealt]
) -> Character:
    """Make an earlier wound one of `taken`. HP went after temporary HP, so come back first."""
    if any(protection.stops_regeneration(character, dealt, how.called) for dealt, how in hits):
        character = regrowth.stop(character).character
    if taken > wound.taken:
        return health.take_damage(character, taken - wound.taken).character
    back = wound.taken - taken
    healed = min(back, wound.taken - wound.cushioned)
    cushioned = replace(character, temporary_hp=character.temporary_hp + back - healed)
    hp = scores.hp(character) + min(healed, character.damage)
    dead = character.dead and not wound.fatal
    return health.at_hp(cushioned, hp, stable=character.stable, dead=dead)


def throws(character: Character) -> Sequence[Throw]:
    """Return their last roll as players may see it, with nothing of what it was against."""
    if thrown := character.last_damage:
        return [Throw(rolls.damage_dealt(thrown))]
    attack = character.last_attack
    d20s = [swing.d20 for swing in attack.swings] if attack else [character.last_d20]
    return [Throw(d20.total, d20.natural) for d20 in d20s if d20]
