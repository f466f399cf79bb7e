"""Attacks against armour class at the table, which are stand-ins."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tableside import dice
from tableside.core import keyed, trackers
from tableside.core.character import derived
from tableside.core.combat import (
    ArmourClasses,
    AttackOnOffer,
    AttackRolls,
    Call,
    Combat,
    DamageTaken,
    ExtraOnOffer,
    Guard,
    SpellOnOffer,
    Throw,
)
from tableside.core.damage import Amounts, Dealt, Taking
from tableside.core.refusal import why_not
from tableside.core.rolls import kept
from tableside.core.thrown import thrown_for, working_of
from tableside.core.words import capital, number, signed
from tableside.dice import Roller

from .. import attacking, rolls, scores, weapons
from ..character import Character, Outcome
from ..facts import spellbook
from ..facts.damage_types import by_type, damage_type
from ..facts.terms import Save
from ..magic import specials, spellcraft
from ..sheet import health, protection, regrowth, totals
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
    )


@derived
def _attacks(character: Character) -> tuple[AttackOnOffer, ...]:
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


class _Lionheart(Combat[Character]):
    saves = ("Reflex", "Fortitude", "Will")

    def attacks(self, character: Character) -> Sequence[AttackOnOffer]:
        return _attacks(character)

    def attack(
        self,
        character: Character,
        key: str,
        full: bool,
        armour: ArmourClasses | None,
        roller: Roller,
    ) -> tuple[Sequence[Outcome], AttackRolls]:
        ac, touch_ac = armour or (None, None)
        routine = weapons.find_routine(character, key)
        made = attacking.roll_routine(
            character, routine, roller, full=full, ac=ac, touch_ac=touch_ac
        )
        return [made], shared_terms.strokes(made.character)

    def aim(
        self, character: Character, rolls: AttackRolls, armour: ArmourClasses, roller: Roller
    ) -> tuple[Outcome, AttackRolls]:
        judged = attacking.set_ac(character, armour.full, roller, armour.touch)
        return judged, shared_terms.strokes(judged.character)

    def follow(self, character: Character, rolls: AttackRolls) -> AttackRolls:
        if character.last_attack is None:  # a newer copy of them has come in since
            return rolls
        pairs = zip(shared_terms.strokes(character), rolls, strict=False)
        return tuple(
            replace(now, answer=was.answer, extras=was.extras, added=was.added)
            for now, was in pairs
        )

    def armour(self, character: Character) -> ArmourClasses:
        full, touch = totals.statistic(character, "ac"), totals.statistic(character, "touch")
        return ArmourClasses(full.value, touch.value)

    def reactions(self, character: Character) -> Sequence[Guard]:
        return [
            Guard(save, short, totals.statistic(character, save).value)
            for save, short in _SAVES.items()
            if not character.chapter_only  # whose saves are on paper
        ]

    def react(self, character: Character, key: str, against: int | None, roller: Roller) -> Outcome:
        save = next(save for save in _SAVES if save == key)
        return rolls.roll(character, rolls.save_test(character, save, against), roller)

    def evades(self, character: Character, save: str) -> bool:
        return protection.evades(character, save)

    def bypassable(self, character: Character) -> str:
        return protection.protections(character)[0] if protection.reduction(character).value else ""

    def take(self, character: Character, amounts: Amounts, how: Taking) -> Outcome:
        return protection.take_hit(
            character,
            amounts,
            halved=how.halved,
            bypassed=how.bypasses,
            area=how.area,
            called=how.called,
        )

    def calls(self, character: Character) -> Sequence[Call]:
        return protection.calls(character)

    def spell_resistance(self, character: Character) -> str:
        strength = character.protection.spell_resistance
        return f"SR {strength}" if strength else ""

    def extras(self, character: Character) -> Sequence[ExtraOnOffer]:
        added = ((i, s) for i, s in enumerate(character.specials) if s.dc is None)
        return [ExtraOnOffer(index, s.name, specials.damage(s)) for index, s in added]

    def extra(self, character: Character, key: int, roller: Roller) -> tuple[Outcome, Amounts]:
        special = specials.find(character, key)
        roll = dice.roll(special.dice, thrown_for(special.name, roller))
        told = Outcome(character, f"{character.name} adds {roll.total} for {special.name}.")
        return told.also(working_of([roll])), shared_terms.in_common(by_type(roll))

    def gets_up(self, character: Character) -> bool:
        return regrowth.gets_up(character)

    def turn_begins(self, character: Character) -> Outcome:
        return regrowth.turn_begins(character)

    def turn_ends(self, character: Character) -> Outcome:
        return regrowth.turn_ends(character)

    def from_notes(self, character: Character) -> Outcome | None:
        return reread.offer(character) if character.is_npc else None

    def own_types(self, amounts: Amounts) -> Amounts:
        known: Counter[str] = Counter()
        for kind, amount in amounts.items():
            known[damage_type(kind)] += amount
        return shared_terms.in_common(known)

    def amend(
        self, character: Character, wound: DamageTaken, taken: int, hits: Sequence[Dealt]
    ) -> Character:
        """HP were lost after temporary HP, so they come back first."""
        if any(protection.stops_regeneration(character, dealt, how.called) for dealt, how in hits):
            character = regrowth.stopped(character).character
        if taken > wound.taken:
            return health.take_damage(character, taken - wound.taken).character
        back = wound.taken - taken
        healed = min(back, wound.taken - wound.cushioned)
        cushioned = replace(character, temporary_hp=character.temporary_hp + back - healed)
        hp = scores.hp(character) + min(healed, character.damage)
        dead = character.dead and not wound.fatal
        return health.at_hp(cushioned, hp, stable=character.stable, dead=dead)

    def fighter(self, character: Character) -> "Fighter":
        return fighter.of(character)

    def hp(self, character: Character) -> tuple[int, int]:
        return scores.hp(character), scores.hp_maximum(character).value

    def cushion(self, character: Character) -> int:
        return character.temporary_hp

    def has_points(self, character: Character) -> bool:
        return character.has_lp

    def throws(self, character: Character) -> Sequence[Throw]:
        if thrown := character.last_damage:
            return [Throw(rolls.damage_dealt(thrown))]
        attack = character.last_attack
        d20s = [swing.d20 for swing in attack.swings] if attack else [character.last_d20]
        return [Throw(d20.total, d20.natural) for d20 in d20s if d20]

    def spells(self, character: Character) -> Sequence[SpellOnOffer]:
        book = character.spellbook
        ready = [s for s in book.spells if s.prepared or not spellcraft.is_prepared(book, s)]
        offers = [_spell(character, spell) for spell in sorted(ready, key=lambda s: s.level)]
        return [*_area_attacks(character), *offers]

    def cast(
        self, character: Character, key: int, roller: Roller, turn: str
    ) -> tuple[Sequence[Outcome], Amounts]:
        if key < 0:
            made = specials.use(character, specials.find(character, ~key), roller)
            return [made], self.spell_damage(made.character)
        made = spellcraft.cast(character, key, roller, turn)
        if not _spell(character, keyed.find(character.spellbook.spells, key)).damage:
            return [made], {}
        return [made], self.spell_damage(made.character)

    def spell_damage(self, character: Character) -> Amounts:
        return shared_terms.of_a_spell(kept(character.last_damage))

    def give_healing(self, character: Character) -> tuple[Character, int]:
        return character, rolls.damage_dealt(kept(character.last_damage))

    def heal(self, character: Character, amount: int) -> Outcome:
        return health.heal(character, amount)


COMBAT = _Lionheart()
