"""Copies of starter powers, saved in earlier formats, gain their tests and results."""

import json
from copy import deepcopy

import pytest

from tableside.core.modifiers import Modifier
from tableside.library import starters
from tableside.library.pack import Pack
from tableside.storage import format, packs
from tests.lionheart.classed import classed
from tests.support import FIXTURES

HOLD = {
    "name": "Hold fast",
    "level": 2,
    "text": "Paralyses one person. Will resists, each round.",
    "has_save": True,
}
SUNLANCE = {
    "name": "Sunlance",
    "text": "A ray of holy light, as a ranged touch attack.",
    "grows": "{level/2, at least 1, at most 5}d8",
    "dice": "2d8",
    "caster": "Cleric",
}
CHANNEL = {
    "name": "Channel energy",
    "level": 0,
    "text": "Heals everyone living within 30 feet.",
    "grows": "{(level+1)/2}d6",
    "dice": "3d6",
    "heals": True,
    "uses": "Channel energy",
    "caster": "Cleric",
}


def opened(save):
    return format.character_from_data(format.migrated(save))


def cleric(*spells, version=3, **more):
    """A cleric 5 who was saved with these spells, under the class's rules of that time."""
    data = format.to_data(classed("Cleric", 5, Wis=16)) | more
    for feature in data["levels"][0]["class_"]["rules"]["features"]:
        del feature["aim"], feature["dc"]
    data["spellbook"]["spells"] = [{**spell, "key": key} for key, spell in enumerate(spells, 1)]
    return opened({"format": version, "game": "lionheart", "character": data})


def test_an_unchanged_spell_gains_its_name_test_and_result():
    hero = cleric(HOLD | {"prepared": 1, "caster": "Cleric"})
    (spell,) = hero.spellbook.spells
    assert (spell.name, spell.key, spell.prepared) == ("Hold person", 1, 1)
    assert (spell.aim.test, spell.aim.save, spell.effect.name) == ("negates", "Will", "Paralysed")
    assert "Hold fast → Hold person" in hero.unlogged


def test_dice_that_grow_are_worked_out_again():
    assert cleric(SUNLANCE).spellbook.spells[0].dice == "2d8[divine]"


@pytest.mark.parametrize(
    "change", [{"text": "Holds a door."}, {"dice": "1d6"}, {"has_save": False}]
)
def test_a_changed_spell_stands(change):
    (spell,) = cleric(HOLD | change).spellbook.spells
    assert (spell.name, spell.aim, spell.effect) == ("Hold fast", None, None)


def test_a_spell_of_todays_format_stands():
    assert cleric(HOLD, version=4).spellbook.spells[0].aim is None


def test_a_name_that_is_taken_is_not_taken_twice():
    copy, own = cleric(HOLD, {"name": "hold person"}).spellbook.spells
    assert (copy.name, copy.aim.save, own.name, own.aim) == (
        "Hold fast",
        "Will",
        "hold person",
        None,
    )


def test_a_modifier_for_one_spell_follows_its_name():
    focus = {"name": "Focus", "key": 9, "modifiers": [{"target": "attacks", "amount": 1}]}
    focus["modifiers"][0]["only"] = "Sunlance"
    hero = cleric(SUNLANCE, effects=[focus])
    assert hero.effects[0].modifiers == (Modifier("attacks", 1, only="Searing light"),)


def test_a_class_power_gains_its_save_unless_it_was_changed():
    (channel,) = cleric(CHANNEL).spellbook.spells
    assert (channel.aim.energy, channel.dc, channel.key) == ("positive", "10+level/2+Cha", 1)
    (channel,) = cleric(CHANNEL | {"grows": "{level}d6", "dice": "5d6"}).spellbook.spells
    assert (channel.aim, channel.dice) == (None, "5d6")


def test_a_bard_gains_a_tile_and_keeps_their_switch():
    device = json.loads((FIXTURES / "figures-3.json").read_text("utf-8"))
    save = json.loads(device["tableside:character:bard"])
    bard = opened(save)
    (tile,) = (spell for spell in bard.spellbook.spells if spell.name == "Inspire courage")
    assert (tile.aim.reach, tile.effect.uses) == ("several", "Performance rounds")
    assert [e.key for e in bard.effects] == [e["key"] for e in save["character"]["effects"]]


def packed(game, kind, data, version=3):
    data = dict(data)
    entry = {"game": game, "kind": kind, "name": data.pop("name"), "data": data}
    written = format.migrated({"format": version, "pack": {"id": "old", "entries": [entry]}})
    pack = format.from_data(written["pack"], Pack, "pack")
    packs.check(pack)
    return packs.built(pack.entries[0])


def test_a_packs_spell_gains_its_test_and_keeps_its_name():
    spell = packed("lionheart", "spell", HOLD)
    assert (spell.name, spell.aim.save, spell.effect.name) == ("Hold fast", "Will", "Paralysed")
    assert packed("lionheart", "spell", HOLD | {"text": "Holds a door."}).aim is None


def test_a_spell_of_format_2_keeps_its_fixed_dice():
    old = {"name": "Knit bone", "level": 2, "dice": "2d8+3", "heals": True}
    spell = packed("lionheart", "spell", old | {"text": "Heals one creature that you touch."}, 2)
    assert (spell.dice, spell.grows, spell.aim.energy) == ("2d8+3", "", "positive")


def test_a_packs_wand_gains_its_save_and_dc():
    spell = {"name": "Wand of fire", "dice": "5d6[fire]"}
    wand = packed("lionheart", "item", {"name": "Wand of fire", "spell": spell, "charges": 9})
    assert (wand.name, wand.dc, wand.spell.aim.save) == ("Wand of fire", 14, "Reflex")


def test_a_packs_class_keeps_its_own_rules_and_its_unchanged_features_gain_their_aims():
    channel = {"name": "Channel energy", "daily": "3+Cha", "dice": "{(level+1)/2}d6", "heals": True}
    harm = {"name": "Channel harm", "uses": "Channel energy", "dice": "{level}d6"}
    about = "Heals, blesses and fights in armour"
    rules = {"about": about, "slots": [[9]], "features": [channel, harm]}
    own = packed("lionheart", "class", {"name": "Cleric", "hit_die": 8, "ranks": 2, "rules": rules})
    assert own.rules.slots == ((9,),)
    assert [feature.aim and feature.aim.energy for feature in own.rules.features] == [
        "positive",
        None,
    ]


@pytest.mark.parametrize("name", ["Hedge hexer", "Well lurker", "Lantern shade", "Thunder drake"])
def test_a_starter_creature_gains_its_powers(name):
    today = starters.in_pack_file("lionheart", "creature")[name]
    data = deepcopy({**today, "name": f"{name} 2"})
    data.get("protection", {}).pop("undead", None)
    data["specials"] = [special for special in data.get("specials", ()) if "dice" in special]
    for special in data["specials"]:
        if aim := special.pop("aim", None):
            special["save"] = aim["save"]
    for item in data["items"]:
        item["weapon"].pop("on_hit", None)
    creature = opened({"format": 3, "game": "lionheart", "character": data})
    like = format.from_data({**today, "name": name}, type(creature), "creature")
    assert (creature.specials, creature.protection) == (like.specials, like.protection)
    assert [i.weapon.on_hit for i in creature.items] == [i.weapon.on_hit for i in like.items]
