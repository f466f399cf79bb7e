"""Every power in the starter packs, against a table of whom it reaches and what it does."""

from dataclasses import replace

import pytest

from tableside.core import formulas
from tableside.core.game import GAMES, game
from tableside.lionheart.magic import starter_spells
from tableside.lionheart.sheet import common_effects
from tableside.storage import packs
from tests.lionheart.classed import classed

# Each row is reach, side, test and extras; then the dice at level 9; then the effect.
USER, FRIEND = "user friends none", "one friends none"
CURE, INFLICT = "one friends half Will positive", "one foes half Will negative"
BLAST = "several foes half Reflex"
SPELLS = {
    "Ray of frost": ("one foes touch", "1d3[cold]", ""),
    "Light": (USER, "", ""),
    "Detect magic": (USER, "", ""),
    "Stabilise": (FRIEND, "", ""),
    "Cure light wounds": (CURE, "heals 1d8+5", ""),
    "Cure moderate wounds": (CURE, "heals 2d8+9", ""),
    "Cure serious wounds": (CURE, "heals 3d8+9", ""),
    "Cure critical wounds": (CURE, "heals 4d8+9", ""),
    "Inflict light wounds": (INFLICT, "1d8+5", ""),
    "Inflict moderate wounds": (INFLICT, "2d8+9", ""),
    "Inflict serious wounds": (INFLICT, "3d8+9", ""),
    "Inflict critical wounds": (INFLICT, "4d8+9", ""),
    "Bless": ("several friends none", "", "Bless"),
    "Shield of faith": (FRIEND, "", "Shield of faith"),
    "Divine favour": (USER, "", "Divine favour"),
    "Cause fear": ("one foes negates Will 5 HD for 1d4", "", "Frightened"),
    "Burning hands": (BLAST, "5d4[fire]", ""),
    "Magic missile": ("one foes none", "5d4[force]+5", ""),
    "Mage armour": (FRIEND, "", "Mage armour"),
    "Shield": (USER, "", "Shield"),
    "Sleep": ("several foes negates Will 4 HD", "", "Asleep"),
    "Charm person": ("one foes negates Will", "", ""),
    "Entangle": ("several foes negates Reflex", "", "Entangled"),
    "Produce flame": ("one foes touch", "1d6[fire]+5", ""),
    "Longstrider": (USER, "", "Longstrider"),
    "Summon monster I": (USER, "", ""),
    "Shocking grasp": ("one foes touch melee", "5d6[electricity]", ""),
    "Hold person": ("one foes negates Will for 9", "", "Paralysed, new Will save"),
    "Bull’s strength": (FRIEND, "", "Enhanced Strength"),
    "Cat’s grace": (FRIEND, "", "Enhanced Dexterity"),
    "Bear’s endurance": (FRIEND, "", "Enhanced Constitution"),
    "Eagle’s splendour": (FRIEND, "", "Enhanced Charisma"),
    "Barkskin": (FRIEND, "", "Barkskin"),
    "Scorching ray": ("one foes touch 2 rays", "4d6[fire]", ""),
    "Invisibility": (FRIEND, "", "Invisible"),
    "Heroism": (FRIEND, "", "Heroism"),
    "Sound burst": ("several foes partial Fortitude", "1d8[sonic]", "Stunned"),
    "Dispel magic": ("one foes none", "", ""),
    "Searing light": ("one foes touch", "4d8[divine]", ""),
    "Fireball": (BLAST, "9d6[fire]", ""),
    "Lightning bolt": (BLAST, "9d6[electricity]", ""),
    "Call lightning": ("one foes half Reflex", "3d6[electricity]", ""),
    "Haste": ("several friends none", "", "Haste"),
    "Fly": (FRIEND, "", ""),
    "Neutralise poison": (FRIEND, "", ""),
    "Holy smite": ("several foes half Will", "4d8[divine]", ""),
    "Ice storm": ("several foes none", "3d6[bludgeoning]+2d6[cold]", ""),
    "Wall of fire": ("several foes none", "2d6[fire]+9", ""),
    "Dimension door": (USER, "", ""),
    "Stoneskin": (FRIEND, "", "Stoneskin"),
    "Summon monster IV": (USER, "", ""),
    "Cone of cold": (BLAST, "9d6[cold]", ""),
    "Flame strike": (BLAST, "5d6[fire]+4d6[divine]", ""),
}
ITEMS = {
    "Potion of healing": (f"{USER} positive", "heals 1d8+1", ""),
    "Potion of greater healing": (f"{USER} positive", "heals 2d8+3", ""),
    "Potion of supreme healing": (f"{USER} positive", "heals 3d8+5", ""),
    "Potion of strength": (USER, "", "Enhanced Strength"),
    "Potion of mage armour": (USER, "", "Mage armour"),
    "Potion of haste": (USER, "", "Haste"),
    "Wand of healing": (CURE, "heals 1d8+1", ""),
    "Wand of magic missile": ("one foes none", "1d4[force]+1", ""),
    "Wand of fireball": (BLAST, "5d6[fire]", ""),
}
CLASS_POWERS = {
    "Inspire courage": ("several friends none", "", "Inspire courage"),
    "Channel energy": ("several friends half Will positive", "heals 5d6", ""),
    "Channel harm": ("several foes half Will negative", "5d6", ""),
    "Smite": (USER, "", "Smite"),
    "Lay on hands": ("one friends touch melee positive", "heals 4d6", ""),
}
CREATURES = {
    "Hedge hexer: Fear": ("one foes negates Will", "", "Shaken"),
    "Well lurker: Grab": ("one foes manoeuvre melee", "", "Grappled"),
    "Lantern shade: luring light": ("several foes negates Will", "", ""),
    "Thunder drake: roar": ("several foes half Fortitude back in 3", "6d6[sonic]", ""),
}
LIMA = {
    "one foes none": "Flame dart, Kindle, Icicle, Arc, Splitting ache, Throw down",
    "several foes none": "Furnace blast, Glaze",
    FRIEND: "Mend, Knit bone, Purge, Bind a wound",
    USER: "Tailwind, Ward, Spell shelter, Wisp light, False face, Heavy blow, On guard, "
    "Second wind, Aimed shot, Melt away",
}


def ninth(word):
    return 9 if word == "level" else 2


def aimed(aim):
    words = [
        aim.reach,
        aim.side,
        aim.test,
        aim.save,
        aim.is_melee and "melee",
        aim.energy != "none" and aim.energy,
        aim.rays and f"{formulas.value(aim.rays, ninth)} rays",
        aim.most_hit_dice and f"{aim.most_hit_dice} HD",
        aim.rounds and f"for {formulas.filled(aim.rounds, ninth)}",
        aim.recharge and f"back in {aim.recharge}",
    ]
    return " ".join(filter(None, words))


def row(power):
    dice = formulas.filled(getattr(power, "grows", ""), ninth) or power.dice
    effect = power.effect.name if power.effect else ""
    if power.effect and power.effect.repeat_save:
        effect += f", new {power.effect.repeat_save.save} save"
    return aimed(power.aim), f"heals {dice}" if power.heals else dice, effect


def built(game, kind):
    return [packs.built(entry) for entry in packs.starter(game, kind).entries]


def test_every_spell():
    assert {spell.name: row(spell) for spell in built("lionheart", "spell")} == SPELLS


def test_every_potion_and_wand():
    assert {i.name: row(i.spell) for i in built("lionheart", "item") if i.spell} == ITEMS


def test_every_class_power():
    heroes = [classed(class_.name, 9) for class_ in built("lionheart", "class")]
    powers = {spell.name: spell for hero in heroes for spell in hero.spellbook.spells}
    assert {name: row(power) for name, power in powers.items()} == CLASS_POWERS
    dcs = {name: formulas.value(power.dc, ninth) for name, power in powers.items() if power.dc}
    assert dcs == {"Channel energy": 16, "Channel harm": 16}


def test_every_creatures_special_attack_and_rider():
    found, creatures = {}, built("lionheart", "creature")
    for creature in creatures:
        riders = [rider for i in creature.items if i.weapon for rider in i.weapon.on_hit]
        powers = [special for special in (*creature.specials, *riders) if special.is_power]
        found |= {f"{creature.name}: {power.name}": row(power) for power in powers}
    assert found == CREATURES
    assert [c.name for c in creatures if c.protection.undead] == ["Rattle sentry", "Lantern shade"]


def test_every_lima_spell_and_ability_and_each_creatures_copy():
    powers = [*built("lima", "spell"), *built("lima", "ability")]
    powers += [power for creature in built("lima", "creature") for power in creature.powers]
    table = {(name, aim) for aim, names in LIMA.items() for name in names.split(", ")}
    assert {(power.name, aimed(power.aim)) for power in powers} == table


def test_a_spells_condition_is_the_one_that_the_rules_have():
    conditions = {effect.name: effect for effect in common_effects.CONDITIONS}
    started = [s.effect for s in built("lionheart", "spell") if s.effect and s.aim.side == "foes"]
    assert len(started) == 5
    for effect in started:
        untimed = replace(effect, lasts="until removed", left=0, repeat_save=None)
        usual = conditions[effect.name]
        assert {*effect.counts_as} ^ {*usual.counts_as} <= {"mind-affecting"}  # as spells may be
        assert replace(untimed, counts_as=usual.counts_as).rewound() == usual.rewound()


@pytest.mark.parametrize(("level", "rays"), [(3, 1), (6, 1), (7, 2), (10, 2), (11, 3), (20, 3)])
def test_scorching_ray_gains_a_ray_at_7_and_11(level, rays):
    assert formulas.value(starter_spells.find("scorching ray").aim.rays, lambda _: level) == rays


@pytest.mark.parametrize("name", GAMES)
def test_no_name_finds_two_entries_of_a_kind(name):
    for kind in game(name).kinds:
        names = [each for e in packs.starter(name, kind).entries for each in e.plain_names]
        assert len(names) == len(set(names))
