"""Attacks against armour class at the table, which are stand-ins."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tableside.core import keyed, trackers
from tableside.core.character import derived
from tableside.core.combat import (
    ArmourClasses,
    AttackOnOffer,
    AttackRolls,
    DamageTaken,
    Guard,
    SpellOnOffer,
    Throw,
)
from tableside.core.damage import Amounts, Dealt, Taking
from tableside.core.refusal import why_not
from tableside.core.rolls import kept
from tableside.core.words import capital, number, signed
from tableside.dice import Roller

from .. import attacking, rolls, scores, weapons
from ..character import Character, Outcome
from ..facts import spellbook
from ..facts.damage_types import damage_type
from ..facts.terms import Save
from ..magic import specials, spellcraft
from ..sheet import defence, health, protection, regrowth, totals
from ..stat_blocks import reread
from . import fighter, shared_terms

if TYPE_CHECKING:
    from tableside.core.fighters import Fighter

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
    )


@derived
def attacks(character: Character) -> tuple[AttackOnOffer, ...]:
    """List the attacks that they have to hand."""
    return tuple(_offer(character, routine) for routine in weapons.routines(character))


def _spell(character: Character, spell: spellbook.Spell) -> SpellOnOffer:
    dc = spellcraft.save_dc(character, spell).value if spell.has_save else None
    left = spellcraft.casts_left(character, spell)
    facts = [
        spell.written_dice,
        "" if dc is None else f"DC {number(dc)}",
        "at will" if left is None else f"{left} left",
    ]
    refusal = "none left" if left == 0 else why_not(spellcraft.afford, character, spell.key)
    told, dealt = " · ".join(filter(None, facts)), "" if spell.heals else spell.dice
    heals = spell.heals and bool(spell.dice)
    return SpellOnOffer(spell.key, spell.name, told, dealt, dc, spell.text, refusal, heals)


def _area_attacks(character: Character) -> list[SpellOnOffer]:
    """Their keys count down from −1, since spells have those from 1 up."""
    found = []
    for index, special in enumerate(character.specials):
        if special.dc is not None:
            tracker = trackers.named(character, special.uses)
            offer = SpellOnOffer(
                ~index,
                capital(special.name),
                specials.facts(special) + (f" · {tracker.left} left" if tracker else ""),
                special.dice,
                special.dc,
                why_not=why_not(specials.afford, character, special),
            )
            found.append(offer._replace(save=special.save, negates=special.negates, is_magic=False))
    return found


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
        if not character.chapter_only  # whose saves are on paper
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


def as_fighter(character: Character) -> "Fighter":
    """Return all that a forecast needs to play them."""
    return fighter.of(character)


def throws(character: Character) -> Sequence[Throw]:
    """Return their last roll as players may see it, with nothing of what it was against."""
    if thrown := character.last_damage:
        return [Throw(rolls.damage_dealt(thrown))]
    attack = character.last_attack
    d20s = [swing.d20 for swing in attack.swings] if attack else [character.last_d20]
    return [Throw(d20.total, d20.natural) for d20 in d20s if d20]


def spells(character: Character) -> Sequence[SpellOnOffer]:
    """List the spells and abilities that they have ready."""
    book = character.spellbook
    ready = [s for s in book.spells if s.prepared or not spellcraft.is_prepared(book, s)]
    offers = [_spell(character, spell) for spell in sorted(ready, key=lambda s: s.level)]
    return [*_area_attacks(character), *offers]


def cast(
    character: Character, key: int, roller: Roller, turn: str
) -> tuple[Sequence[Outcome], Amounts]:
    """Pay for a spell and roll its dice. One that fails or heals has no damage."""
    if key < 0:
        made = specials.use(character, specials.find(character, ~key), roller)
        return [made], spell_damage(made.character)
    made = spellcraft.cast(character, key, roller, turn)
    if not _spell(character, keyed.find(character.spellbook.spells, key)).damage:
        return [made], {}
    return [made], spell_damage(made.character)


def spell_damage(character: Character) -> Amounts:
    """Return the damage of the spell that was just cast, as its roll now stands."""
    return shared_terms.spell_damage(kept(character.last_damage))


def give_healing(character: Character) -> tuple[Character, int]:
    """Return the caster, and the HP that the spell which they have just cast restores."""
    return character, rolls.damage_dealt(kept(character.last_damage))
