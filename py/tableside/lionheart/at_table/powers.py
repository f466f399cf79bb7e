"""Give spells, potions, wands and special attacks as powers, and pay for and roll them.

All of it is a stand-in. `table/powers.py` lands them.
"""

from collections.abc import Sequence
from dataclasses import replace

from tableside import dice
from tableside.core import formulas, keyed, trackers
from tableside.core import rolls as core
from tableside.core.character import derived
from tableside.core.combat import AttackRoll, AttackRolls
from tableside.core.damage import spans
from tableside.core.entries import Effect
from tableside.core.explained import Part
from tableside.core.game import game_of
from tableside.core.keyed import Reference
from tableside.core.powers import Aim, Power, PowerRoll, Terms
from tableside.core.refusal import why_not
from tableside.core.results import Thrown, faces_of, thrown_for
from tableside.core.words import capital, ending_in, plural

from .. import attacking, points, rolls, weapons
from ..character import Character, Outcome
from ..facts.kept_attack import KeptAttack, KeptAttackRoll, lands
from ..facts.nature import Special
from ..facts.possessions import Item, Weapon
from ..facts.spellbook import Spell
from ..magic import books, consumables, specials, spellcraft
from ..sheet import defence
from . import shared_terms


@derived
def of(character: Character) -> tuple[Power, ...]:
    """Return every power that they have ready, and last those that a hit offers."""
    return (
        *of_specials(character),
        *of_spells(character),
        *of_items(character),
        *riders(character),
    )


def of_spells(character: Character) -> list[Power]:
    """Return the spells that are ready. Those that are free seldom decide a fight, so come last."""
    book = character.spellbook
    ready = [s for s in book.spells if s.prepared or not spellcraft.is_prepared(book, s)]
    # A stat block's spells, which have their own caster level, stay in their printed order.
    ready.sort(key=lambda s: (not (s.level or s.paid_from), 0 if s.caster_level else s.level))
    return [of_spell(character, spell) for spell in ready]


def of_spell(character: Character, spell: Spell) -> Power:
    """Return a spell of their book as a power."""
    return _of_spell(
        character,
        spell,
        name=spell.name,
        key=Reference.to("spell", spell.key),
        uses=spellcraft.casts_left(character, spell),
        price=_price(character, spell),
        verb="Cast",
        text=spell.text,
        why_not=_why_not(character, spell.name, why_not(spellcraft.afford, character, spell.key)),
    )


def of_items(character: Character) -> list[Power]:
    """Return the potions and wands at hand."""
    return [of_item(character, item) for item in consumables.at_hand(character)]


def of_item(character: Character, item: Item) -> Power:
    """Return a potion or wand as a power.

    A potion that does good is for its owner, but one who can act may give a cure to a friend.
    """
    spell, refusal = consumables.spell_of(item), why_not(consumables.afford, character, item.key)
    if item.dc is not None:
        spell = replace(spell, has_save=True, dc=str(item.dc))
    is_a_cure = item.charges is None and spell.heals and spell.aimed.side == "friends"
    can_give = is_a_cure and not game_of(character).why_cannot_act(character)
    if item.charges is not None:
        refusal = _why_not(character, item.name, refusal)
    elif spell.aimed.side == "friends":
        spell = replace(spell, aim=Aim(reach="user", side="friends", rounds=spell.aimed.rounds))
    power = _of_spell(
        character,
        spell,
        name=item.name,
        key=Reference.to("item", item.key),
        uses=consumables.uses_left(item),
        text=item.text,
        why_not=refusal,
    )
    return replace(power, is_potion=can_give)


def _of_spell(
    character: Character,
    spell: Spell,
    *,
    name: str,
    key: str,
    uses: int | None,
    text: str,
    why_not: str,
    price: str = "",
    verb: str = "Use",
) -> Power:
    figure = books.figure_for(character, spell)
    aim = _worked_out(spell.aimed, figure)
    has_dc = aim.has_save or (spell.has_save and spell.aim is None)
    return Power(
        name=name,
        aim=aim,
        dc=spellcraft.save_dc(character, spell).value if has_dc else None,
        bonus=sum(part.amount for part in _to_hit(character, name, aim) if part.counted),
        damage="" if spell.heals else spell.dice,
        healing=spell.dice if spell.heals else "",
        effect=_at_level(spell.effect, figure) if spell.caster_level else spell.effect,
        is_magic=True,
        key=key,
        uses=uses,
        price=price,
        verb=verb,
        text=text,
        why_not=why_not,
    )


def _price(character: Character, spell: Spell) -> str:
    """Name a spell's tracker, unless that has the same name, or else its level."""
    if spell.paid_from:
        return "" if spell.paid_from == spell.name else spell.paid_from
    if spell.caster_level and not spell.level:
        return "at will"
    is_one_of_several = len(books.casting_classes(character)) > 1 and spell.caster
    return f"{spell.caster.lower() if is_one_of_several else 'level'} {spell.level}"[:80]


def of_specials(character: Character) -> list[Power]:
    """Return the special attacks that are used by themselves."""
    return [
        _of_special(character, special, Reference.to("special", index))
        for index, special in enumerate(character.specials)
        if special.is_power
    ]


def riders(character: Character) -> list[Power]:
    """Return the powers that a hit offers, such as a grab or a poison."""
    return [
        _of_special(character, special, Reference.to(f"rider{index}", item.key), item.name)
        for item in character.items
        if item.weapon and item.in_force
        for index, special in enumerate(item.weapon.on_hit)
    ]


def _of_special(character: Character, special: Special, key: str, weapon: str = "") -> Power:
    name, tracker = capital(special.name), trackers.named(character, special.uses)
    aim = _worked_out(special.aimed, books.figure_for(character, Spell(name=name)))
    to_hit = _to_hit(character, name, aim)
    return Power(
        name=name,
        aim=replace(aim, reach="one") if weapon else aim,
        dc=special.dc,
        bonus=sum(part.amount for part in to_hit if part.counted) + special.bonus,
        damage="" if special.heals else special.dice,
        healing=special.dice if special.heals else "",
        effect=special.effect,
        key=key,
        uses=tracker.left if tracker else None,
        price=f"every {aim.recharge} rounds"[:80] if aim.recharge else "",
        weapon=weapon,
        why_not=_why_not(character, name, why_not(specials.afford, character, special)),
    )


def special_of(character: Character, key: Reference) -> Special:
    """Return the special attack or the rider that a power's key refers to."""
    if key.kind == "special":
        return specials.find(character, key.key)
    weapon = keyed.find(character.items, key.key).weapon or Weapon()
    return weapon.on_hit[int(key.kind.removeprefix("rider"))]


def _why_not(character: Character, name: str, refusal: str) -> str:
    """Add to the `refusal` of a power's price whatever else keeps them from using it."""
    for effect in character.effects:
        if effect.active and effect.recharges == name:
            return f"{name} is back in {plural(effect.left, 'round')}."
    return refusal or game_of(character).why_cannot_act(character)


def _worked_out(aim: Aim, figure: formulas.Figure) -> Aim:
    if not (aim.rays or aim.rounds):
        return aim
    rays = aim.rays and str(max(1, formulas.value(aim.rays, figure)))
    return replace(aim, rays=rays, rounds=formulas.filled(aim.rounds, figure))


def _at_level(effect: Effect | None, figure: formulas.Figure) -> Effect | None:
    """Work out an effect's formulas at a caster level that is not the character's own."""
    if effect is None:
        return None
    modifiers = tuple(
        replace(
            m,
            amount=m.amount + (formulas.value(m.formula, figure) if m.formula else 0),
            formula="",
            dice=formulas.filled(m.dice, figure),
        )
        for m in effect.modifiers
    )
    return replace(effect, modifiers=modifiers)


def _to_hit(character: Character, name: str, aim: Aim) -> tuple[Part, ...]:
    """Return the parts of a power's bonus on its attack or manoeuvre, if it makes one."""
    if aim.test == "manoeuvre":
        return defence.cmb(character).parts
    if not aim.is_attack:
        return ()
    bare = Weapon(reach="melee" if aim.is_melee else "ranged", heft="light")
    return weapons.attack_bonus(character, name, bare).parts


def pay(character: Character, power: Power) -> Outcome:
    """Spend a power's slot, charge or daily use."""
    key = Reference(power.key)
    if key.kind == "spell":
        paid, verb = spellcraft.pay(character, key.key), "casts"
    elif key.kind == "item":
        paid, verb = consumables.pay(character, key.key), "uses"
    else:
        paid, verb = specials.pay(character, special_of(character, key)), "uses"
    save = f", {power.usual_test}" if power.aim.has_save and power.usual_test else ""
    return Outcome(paid.character, f"{character.name} {verb} {power.name}{save}.").after(paid)


def roll(
    character: Character,
    power: Power,
    defences: Sequence[int | None],
    terms: Terms,
    roller: dice.Roller,
) -> tuple[list[Outcome], PowerRoll]:
    """Roll a power's attack against each of `defences`, or with none its damage or healing."""
    if defences:
        made = _attack(character, power, defences, terms.boost, roller)
        return [made], PowerRoll(attacks=_attack_rolls(made.character))
    if not (text := power.damage or power.healing):
        return [], PowerRoll()
    name = ending_in(power.name, "damage" if power.damage else "healing")
    rolled = dice.roll(text, thrown_for(name, roller))
    save = power.written_test if power.damage and power.aim.has_save else ""
    thrown = Thrown(name=", ".join(filter(None, [name, save])), text=text, faces=rolled.faces)
    amount = rolls.damage_dealt(thrown)
    made = core.rolled(character, thrown, f"{name}: {amount} ({text}: {faces_of(rolled)}).")
    if power.healing:
        return [made], PowerRoll(healing=amount)
    return [made], PowerRoll(damage=shared_terms.spell_damage(thrown))


def _attack(
    character: Character,
    power: Power,
    defences: Sequence[int | None],
    before: int,
    roller: dice.Roller,
) -> Outcome:
    """Roll a power's attacks as one last roll, with `before` LP spent on the first."""
    parts = _to_hit(character, power.name, power.aim)
    if own := power.bonus - sum(part.amount for part in parts if part.counted):
        parts += (Part(power.name, own),)
    tests = [rolls.Test(power.name, parts, total, decisive=True) for total in defences]
    if len(tests) == 1 and not (power.damage or power.healing):  # so it cannot be a critical
        return rolls.roll(character, tests[0], roller, before)
    rolls.afford_before(character, before)
    paid = points.spend(character, before) if before else Outcome(character)
    faces = thrown_for(f"{power.name}, to hit", roller)(len(tests), 20)
    swings = tuple(
        KeptAttackRoll(
            d20=test.landing(face, 0 if index else before),
            touch=power.aim.test == "touch",
            dice=typed(power.damage or power.healing),
        )
        for index, (test, face) in enumerate(zip(tests, faces, strict=True))
    )
    return attacking.roll_swings(paid, KeptAttack(name=power.name, swings=swings), roller)


def typed(text: str) -> str:
    """Give dice that name no type the type "other", so that they are not taken for a weapon's."""
    return f"({text})[other]" if text and not any(spans(text)) else text


def _attack_rolls(character: Character) -> AttackRolls:
    if d20 := character.last_d20:
        missed = not lands(d20)
        return (AttackRoll(name=d20.name, face=d20.natural, total=d20.total, missed=missed),)
    return shared_terms.attack_rolls(character)


def amend(character: Character, rolled: PowerRoll) -> PowerRoll:
    """Return a power's rolls as points have left them. They can change only its attacks."""
    has_attack = rolled.attacks and (character.last_attack or character.last_d20)
    return replace(rolled, attacks=_attack_rolls(character)) if has_attack else rolled
