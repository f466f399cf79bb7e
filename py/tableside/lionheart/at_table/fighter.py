"""Describe a Lionheart character as a forecast plays them. Every figure is the table's own."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from tableside.core import effects, fighters, keyed, trackers
from tableside.core.damage import Amounts, Critical, Taking
from tableside.core.entries import Effect
from tableside.core.fighters import (
    FACES,
    AttackProfile,
    Casting,
    Face,
    Harm,
    LeftOut,
    Luck,
    Price,
    Tactic,
)
from tableside.core.keyed import Reference
from tableside.core.modifiers import Modifier
from tableside.core.powers import Power
from tableside.core.refusal import why_not
from tableside.core.results import Thrown
from tableside.core.words import folded

from .. import attacking, rolls, scores, weapons
from ..character import ABILITIES, Character
from ..facts import damage_types
from ..facts.kept_attack import KeptAttackRoll, damage_of_a_hit
from ..facts.kept_d20 import D20
from ..facts.spellbook import Spell
from ..facts.weapon_qualities import QUALITIES, ways_past
from ..magic import books, spellcraft
from ..sheet import defence, health, protection, regrowth
from ..stat_blocks import unplayed
from ..targets import HASTED_SPEED
from . import powers, shared_terms

_BONUSES = tuple((price, bonus) for bonus, price in rolls.AFTER_COSTS.items())
_SNEAK_ATTACK = "sneak attack"
_PLAYED_CASES = (_SNEAK_ATTACK, defence.AGAINST_MELEE, defence.AGAINST_RANGED)
_OUTSIDE_A_FIGHT = ("skills", "ability checks", "speed", "half speed", HASTED_SPEED)


class Fighter(fighters.Fighter[Character]):
    """Answer a forecast's questions by Lionheart's rules. The base class documents each."""

    def __init__(self, character: Character) -> None:
        """Ask one who is down what they could do once healed."""
        is_hurt = character.damage or character.dead
        super().__init__(replace(character, damage=0, dead=False) if is_hurt else character)

    def initiative(self) -> int:
        return rolls.initiative_test(self.character).bonus.value

    def attacks(self) -> dict[str, tuple[AttackProfile, ...]]:
        character = self.character
        return {
            str(routine.reference): tuple(
                self._swing(attack, step) for attack, step in attacking.plan(character, routine)
            )
            for routine in weapons.routines(character)
            if not why_not(attacking.plan, character, routine)
        }

    def castings(self) -> Sequence[Casting]:
        """Leave out cantrips that have no result and no DC, such as a light spell."""
        idle = {
            Reference.to("spell", spell.key)
            for spell in self.character.spellbook.spells
            if not (spell.level or spell.dice or spell.effect or spell.has_save)
        }
        ready = (power for power in powers.of(self.character) if not power.why_not)
        return [self._casting(power) for power in ready if power.key not in idle]

    def tactics(self) -> Sequence[Tactic]:
        """Leave out flanking and charging, which need a map. What is left has a price."""
        character, found = self.character, []
        for effect in effects.switches(character):
            is_cast = effect.is_cast or keyed.named(character.cast_effects(), effect.name)
            if effect.active or effect.is_timed or (is_cast and not effect.is_tactic):
                continue
            if (tracker := trackers.named(character, effect.uses)) and tracker.left:
                found.append(Tactic(effect, rounds=tracker.left))
            elif any(modifier.target == "power attack" for modifier in effect.modifiers):
                found.append(Tactic(effect))
        for power in powers.of(character):
            if power.effect and _is_a_smite(power):
                holding = tuple(replace(m, case="") for m in power.effect.modifiers)
                smite = replace(power.effect, modifiers=holding)
                found.append(Tactic(smite, self._price(power), 0, True, power.key))
        return found

    def pools(self) -> dict[Hashable, int]:
        character, left = self.character, super().pools()
        for spell in character.spellbook.spells:
            if spell.takes_a_slot:
                left["spell", spell.key] = spellcraft.casts_left(character, spell) or 0
                left[self._slots(spell)] = books.of(character, spell.caster).left_at(spell.level)
        for power in powers.of_items(character):
            left[power.key] = power.uses or 0
        return left

    def weights(self) -> Mapping[Hashable, int]:
        spells = (spell for spell in self.character.spellbook.spells if spell.takes_a_slot)
        slots = {self._slots(spell): spell.level for spell in spells}
        return slots | {tracker.key: 1 for tracker in trackers.daily_uses(self.character)}

    def suffers(self, amounts: Amounts, how: Taking) -> tuple[int, bool]:
        hit = protection.damage_taken(self.character, amounts, halved=how.halved, area=how.area)
        return hit.value, protection.stops_regeneration(self.character, amounts)

    def protection(self) -> Hashable:
        resisted = protection.resistances(self.character)
        return protection.reduction(self.character).value, *resisted.items()

    def dies_at(self) -> int | None:
        return health.dies_at(self.character)

    def regained(self) -> int:
        return regrowth.regained(self.character)

    def regeneration_stopped(self) -> Effect | None:
        return regrowth.STOPPED if self.character.protection.regeneration else None

    def score(self, ability: str) -> int | None:
        own = next((name for name in ABILITIES if folded(name) == folded(ability)), None)
        return scores.score(self.character, own).value if own else None

    def luck(self) -> Luck:
        return Luck(self.character.lp if self.character.has_lp else 0, _BONUSES)

    def level(self) -> int:
        return self.character.level

    def rating(self) -> float | None:
        return self.character.cr

    def bears_on_a_fight(self, modifier: Modifier) -> bool:
        return modifier.target not in _OUTSIDE_A_FIGHT

    def counts_case(self, case: str) -> bool:
        return folded(case) in _PLAYED_CASES

    def left_out(self) -> Iterator[LeftOut]:
        character, own = self.character, self.character.protection
        lacking = unplayed.of(character)
        for left in lacking:
            if left.kind == "disease":
                yield LeftOut(left.name, matters_against="nobody")
            elif left.has_dc or left.kind != "spell":
                yield LeftOut(left.name, is_a_threat=True)
        for spell in _greatest_spells(character):  # many that kill allow no save
            if any(left.name == spell.name for left in lacking):
                yield LeftOut(spell.name, is_a_threat=True)
        if not character.powers_read:  # or else the stat block's reader has listed them
            on_hit = {power.weapon for power in powers.riders(character)}
            for attack in weapons.attacks(character):
                if attack.rider and attack.name not in on_hit:
                    yield LeftOut(attack.rider, is_a_threat=True)
        for special in character.specials:
            if not special.is_power and folded(special.name) != _SNEAK_ATTACK:
                yield LeftOut(special.name, is_a_threat=True)
        for name in regrowth.left_to_the_gm(character):
            if name not in QUALITIES:
                yield LeftOut(f"{name} stopping its regeneration")
        if own.reduction and not all(way <= {*QUALITIES} for way in ways_past(own.bypassed_by)):
            yield LeftOut(f"{own.bypassed_by} bypassing its DR")
        if own.spell_resistance:
            yield LeftOut(f"SR {own.spell_resistance}", is_a_threat=True, matters_against="magic")

    def _swing(self, attack: weapons.Attack, step: int) -> AttackProfile:
        plain = _profile(attack, step)._replace(price=self._use_of(attack.uses))
        cases = [case for case in attack.cases if folded(case) == _SNEAK_ATTACK]
        printed = [s.dice for s in self.character.specials if folded(s.name) == _SNEAK_ATTACK]
        if not (cases or printed):
            return plain
        return plain._replace(sneaking=_profile(attack.in_cases(cases), step, *printed))

    def _casting(self, power: Power) -> Casting:
        text = power.damage or power.healing
        untyped = Harm(((text, 1),), _untyped) if text else None
        harm = Harm(((text, 1),), _cast) if power.damage else untyped
        healing = untyped if power.healing or power.aim.energy != "none" else None
        casting = Casting(power, self._price(power), harm, healing)
        if not power.aim.is_attack:
            return casting
        critical, typed = Critical(), powers.typed(text)
        ray = AttackProfile(
            partial(_faces, power.bonus, critical.threat),
            _harm(typed, 0, (), (), 1),
            _harm(typed, 0, (), (), critical.multiplier),
        )
        return casting._replace(rolls=(ray,) * int(power.aim.rays or 1))

    def _price(self, power: Power) -> Price:
        key = Reference(power.key)
        if key.kind == "item":
            return ((power.key, 1),)
        if key.kind != "spell":
            return self._use_of(powers.special_of(self.character, key).uses)
        spell = keyed.find(self.character.spellbook.spells, key.key)
        if spell.takes_a_slot:
            return (("spell", spell.key), 1), (self._slots(spell), 1)
        return self._use_of(spell.uses)

    def _slots(self, spell: Spell) -> Hashable:
        return "slots", books.caster_of(self.character, spell), spell.level

    def _use_of(self, uses: str) -> Price:
        tracker = trackers.named(self.character, uses)
        return ((tracker.key, 1),) if tracker else ()


def _greatest_spells(character: Character) -> list[Spell]:
    """Return the spells of the highest level that they have a slot for."""
    spells = [spell for spell in character.spellbook.spells if spell.takes_a_slot]
    highest = max((spell.level for spell in spells), default=0)
    return [s for s in spells if s.level == highest and spellcraft.casts_left(character, s)]


def _is_a_smite(power: Power) -> bool:
    """Tell whether a power only adds to its user's attacks, in a case that they then tick."""
    modifiers = power.effect.modifiers if power.effect else ()
    is_ticked = all(m.case and m.target in ("attacks", "damage") for m in modifiers)
    return bool(modifiers) and is_ticked and power.aim.reach == "user" and not power.why_not


def _profile(attack: weapons.Attack, step: int, *more_dice: str) -> AttackProfile:
    added = (part.dice for part in attack.damage_bonus.parts if part.counted)
    extras = tuple(filter(None, [attack.extra, *added, *more_dice]))
    facts = attack.dice, attack.damage_bonus.value, extras, tuple(sorted(attack.qualities))
    faces = partial(_faces, attack.bonus.value + step, attack.critical.threat)
    return AttackProfile(
        faces if attack.bonuses else None,
        _harm(*facts, 1),
        _harm(*facts, attack.critical.multiplier),
        weapon=attack.name,
        is_touch=attack.aim == "touch",
        is_ranged=attack.reach != "melee",
    )


@lru_cache(maxsize=2000)
def _faces(modifier: int, threat: int, total: int | None, bought: int) -> tuple[Face, ...]:
    def needed(bonus: int) -> int | None:
        return None if total is None else max(1, min(total - bonus, 21))

    hits = sum(lands for lands, _ in _verdicts(needed(modifier), threat))
    confirms = 0 if total is None else hits / 20
    verdicts = _verdicts(needed(modifier + bought), threat)
    return tuple(
        Face(face + modifier + bought, lands, confirms if threatens else 0)
        for face, (lands, threatens) in zip(FACES, verdicts, strict=True)
    )


@lru_cache(maxsize=500)
def _verdicts(dc: int | None, threat: int) -> tuple[tuple[bool, bool], ...]:
    """Return whether each face lands, and whether it threatens."""
    critical = Critical(threat)
    swings = (
        KeptAttackRoll(d20=D20(face=f, dc=dc, decisive=True), critical=critical) for f in FACES
    )
    return tuple((swing.verdict != "miss", swing.threatens) for swing in swings)


def _harm(
    own: str, bonus: int, extras: tuple[str, ...], qualities: tuple[str, ...], times: int
) -> Harm | None:
    """Describe a hit whose own dice and bonus count so many times."""
    if not (own or extras):
        return None
    kind = damage_types.own_type(own) if own else ""
    dice = ((own, times), *((text, 1) for text in extras))
    return Harm(dice, _dealt, (kind, bonus * times, qualities))


def _dealt(facts: tuple[str, int, tuple[str, ...]], own: str, *extras: str) -> Amounts:
    """Return a hit's damage. `own` is the sum of all the throws of the weapon's own dice."""
    kind, bonus, qualities = facts
    weapons_own = (kind, _thrown(own).total + bonus) if own else None
    dealt = damage_of_a_hit(weapons_own, map(_by_type, extras))
    return shared_terms.shared_damage(dealt, qualities)


@lru_cache(maxsize=1000)
def _thrown(result: str) -> Thrown:
    return Thrown(text=result, faces=())


@lru_cache(maxsize=1000)
def _by_type(result: str) -> Amounts:
    return damage_types.by_type(_thrown(result).roll)


def _cast(_: None, result: str) -> Amounts:
    return shared_terms.spell_damage(_thrown(result))


def _untyped(_: None, result: str) -> Amounts:
    return {"other": rolls.damage_dealt(_thrown(result))}
