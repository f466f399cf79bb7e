"""A Lionheart character as a forecast plays them. Every figure comes from the table's own rules."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import lru_cache, partial

from tableside.core import trackers
from tableside.core.combat import ArmourClasses
from tableside.core.damage import Amounts, Critical, Taking
from tableside.core.fighters import (
    FACES,
    AttackProfile,
    Casting,
    Face,
    Fighter,
    Harm,
    Luck,
    Price,
    Regrowth,
    left_aside,
)
from tableside.core.refusal import why_not
from tableside.core.results import Thrown, chance_to_meet

from .. import attacking, rolls, weapons
from ..character import Character
from ..facts.kept_attack import KeptAttackRoll
from ..facts.kept_d20 import D20
from ..facts.spellbook import Spell
from ..facts.terms import SAVES, Save
from ..facts.weapon_qualities import QUALITIES, ways_past
from ..magic import books, consumables, spellcraft
from ..sheet import health, protection, regrowth
from . import shared_terms

_BONUSES = tuple((price, bonus) for bonus, price in rolls.AFTER_COSTS.items())


def of(character: Character) -> Fighter:
    """One who is down is asked what they could do once healed."""
    is_down = why_not(health.refuse_if_down, character)
    able = replace(character, damage=0, dead=False) if is_down else character
    pools: dict[Hashable, int] = {t.key: t.left for t in able.trackers}
    routines = [r for r in weapons.routines(able) if not why_not(attacking.plan, able, r)]
    attacks = tuple(_strikes(able, routine) for routine in routines)
    castings = (*_specials(able), *_spells(able, pools))
    own = able.protection
    return Fighter(
        initiative=rolls.initiative_test(able).bonus.value,
        attacks=attacks,
        castings=castings,
        pools=pools,
        suffers=partial(_suffers, able),
        saves=partial(_saves, able),
        evades=lambda name: protection.evades(able, _save_named(name)),
        dies_at=health.death_threshold(able),
        regrowth=Regrowth(own.fast_healing, own.regeneration, bool(regrowth.turns_stopped(able))),
        luck=Luck(able.lp * able.has_lp, _BONUSES),
        unplayed=(*_unplayed(able), *left_aside(able)),
    )


def _use_of(character: Character, uses: str) -> Price:
    tracker = trackers.named(character, uses)
    return ((tracker.key, 1),) if tracker else ()


def _strikes(character: Character, routine: weapons.Routine) -> tuple[AttackProfile, ...]:
    """The attack is rolled once, all ones, to learn what each swing would add and throw."""
    made = attacking.roll_routine(character, routine, lambda count, _: [1] * count).character
    planned = attacking.plan(character, routine)
    return tuple(
        AttackProfile(
            partial(_faces, swing.d20.modifier, swing.critical, swing.touch) if swing.d20 else None,
            _harm(swing, 1),
            _harm(swing, swing.critical.multiplier),
            _use_of(character, attack.uses),
        )
        for swing, (attack, _) in zip(attacking.last_attack(made).swings, planned, strict=True)
    )


@lru_cache(maxsize=1000)
def _faces(
    modifier: int, critical: Critical, touch: bool, armour: ArmourClasses | None, bought: int
) -> tuple[Face, ...]:
    needed = armour and (armour.touch if touch else armour.full) - modifier
    confirms = 0.0 if needed is None else sum(lands for lands, _ in _verdicts(needed, 20)) / 20
    verdicts = _verdicts(None if needed is None else needed - bought, critical.threat)
    return tuple(
        Face(face + modifier + bought, lands, threatens * confirms)
        for face, (lands, threatens) in zip(FACES, verdicts, strict=True)
    )


@lru_cache(maxsize=500)
def _verdicts(needed: int | None, threat: int) -> tuple[tuple[bool, bool], ...]:
    """Whether each face lands, and whether it threatens."""
    dc, critical = needed and max(0, min(needed, 21)), Critical(threat)
    swings = (
        KeptAttackRoll(d20=D20(face=f, dc=dc, decisive=True), critical=critical) for f in FACES
    )
    return tuple((swing.verdict != "miss", swing.threatens) for swing in swings)


def _harm(swing: KeptAttackRoll, times: int) -> Harm:
    bare = replace(swing, d20=None, name="", rider="", throws=(), extra_throw=None)
    return Harm(((swing.dice, times), (swing.extra, 1)), _dealt, (bare, times))


def _dealt(facts: tuple[KeptAttackRoll, int], own: str, extra: str) -> Amounts:
    """`own` is the sum of all its throws."""
    swing, times = facts
    throws = (_thrown(own), *[_thrown("0")] * (times - 1)) if own else ()
    thrown = replace(swing, throws=throws, extra_throw=_thrown(extra) if extra else None)
    return shared_terms.shared_damage(thrown.damage_at(times), swing.qualities)


@lru_cache(maxsize=1000)
def _thrown(result: str) -> Thrown:
    return Thrown(text=result, faces=())


def _cast(heals: bool, result: str) -> Amounts:
    thrown = _thrown(result)
    return {"": rolls.damage_dealt(thrown)} if heals else shared_terms.spell_damage(thrown)


def _specials(character: Character) -> Iterator[Casting]:
    for special in character.specials:
        if special.dc is not None and special.dice and not special.heals:
            yield Casting(
                Harm(((special.dice, 1),), _cast, False),
                _use_of(character, special.uses),
                dc=special.dc,
                save=special.aimed.save,
                negates=special.aimed.test == "negates",
                recharges=True,
            )


def _spells(character: Character, pools: dict[Hashable, int]) -> Iterator[Casting]:
    """Adds the slots that they draw on to `pools`."""
    for spell in _ready(character):
        if not spell.dice:
            continue
        price = _use_of(character, spell.uses)
        if spell.takes_a_slot:
            own, shared = (
                ("spell", spell.key),
                ("slots", books.caster_of(character, spell), spell.level),
            )
            pools[own] = spellcraft.casts_left(character, spell) or 0
            pools[shared] = books.of(character, spell.caster).left_at(spell.level)
            price = ((own, 1), (shared, 1))
        has_dc = spell.aimed.has_save and not spell.heals
        yield Casting(
            Harm(((spell.dice, 1),), _cast, spell.heals),
            price,
            magic=spell.level * spell.takes_a_slot,
            heals=spell.heals,
            dc=spellcraft.save_dc(character, spell).value if has_dc else None,
            save=spell.aimed.save,
        )


def _ready(character: Character) -> list[Spell]:
    spells = sorted(character.spellbook.spells, key=lambda spell: spell.level)
    return [spell for spell in spells if not why_not(spellcraft.afford, character, spell.key)]


def _suffers(character: Character, amounts: Amounts, how: Taking) -> tuple[int, bool]:
    hit = protection.damage_taken(character, amounts, halved=how.halved, area=how.area)
    return hit.value, protection.stops_regeneration(character, amounts)


def _save_named(name: str) -> Save:
    """Return the save against a casting. One that names none of the three takes Reflex."""
    return next((save for save in SAVES if save == name), "Reflex")


def _saves(character: Character, name: str, dc: int, bought: int) -> float:
    test = rolls.save_test(character, _save_named(name))
    return float(chance_to_meet(test.bonus.value + bought, dc, test.decisive))


def _unplayed(character: Character) -> Iterator[str]:
    own = character.protection
    if character.chapter_only:
        yield "armour, saves and attacks on paper"
    yield from (attack.rider for attack in weapons.attacks(character) if attack.rider)
    yield from (
        special.name for special in character.specials if special.dc is None or not special.dice
    )
    yield from (spell.name for spell in _ready(character) if not spell.dice)
    yield from (item.name for item in consumables.at_hand(character))
    powers = {spell.name for spell in character.spellbook.spells}
    yield from (f.name for f in character.features if not (f.supplies or f.name in powers))
    yield from (f"{name} stopping regeneration" for name in regrowth.left_to_the_gm(character))
    if own.reduction and not all(way <= {*QUALITIES} for way in ways_past(own.bypassed_by)):
        yield f"{own.bypassed_by} bypassing its DR"
    if own.spell_resistance:
        yield f"SR {own.spell_resistance}"
