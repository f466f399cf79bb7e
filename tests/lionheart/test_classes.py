"""The class table and its worked examples."""

import json
import re
from dataclasses import replace

import pytest

from tableside import lionheart
from tableside.core import effects, keyed, trackers
from tableside.core.entries import Effect
from tableside.core.modifiers import Modifier
from tableside.core.refusal import Refusal
from tableside.library.pack import Entry, Pack
from tableside.lionheart import attacking, corrections, levels, points, scores, weapons
from tableside.lionheart.classes import adoption, owed_choices, suggested
from tableside.lionheart.edits import equipment, features, paper, skill_list
from tableside.lionheart.facts.possessions import Feature
from tableside.lionheart.magic import books, consumables, spellcraft
from tableside.lionheart.sheet import check_bonuses
from tableside.lionheart.stand_ins.basics import CLASSES, SKILLS, classless, versatile_race
from tableside.storage import format, packs
from tests.lionheart.classed import classed, library, up
from tests.storage.numbers import numbers
from tests.support import faces, hero, sample_party
from tests.table.casting import used
from tools.dev import ROOT


def stat(ada, name):
    return lionheart.statistic(ada, name).value


def spell(ada, name):
    return keyed.named(ada.spellbook.spells, name)


def holding(ada, *names):
    for name in names:
        ada = equipment.put(ada, library("item", name)).character
    return ada


def with_feat(ada, name):
    return features.put(ada, library("ability", name)).character


def knowing(ada, caster, name):
    return suggested.take_spell(ada, library("spell", name), caster).character


@pytest.mark.parametrize(
    ("name", "level", "score", "slots"),
    [
        ("cleric", 5, 18, (5, 4, 3)),
        ("paladin", 4, 14, (1,)),
        ("Paladin", 4, 10, ()),
        ("paladin", 3, 18, ()),
        ("wizard", 5, 12, (4, 2)),
        ("wizard", 1, 20, (3,)),
        ("sorcerer", 25, 19, (7, 7, 7, 7, 6, 6, 6, 6, 6)),
        ("fighter", 9, 18, ()),
    ],
)
def test_spell_slots(name, level, score, slots):
    assert lionheart.spell_slots(name, level=level, score=score) == slots


def test_slots_of_an_unknown_class_are_refused():
    with pytest.raises(ValueError, match="witch"):
        lionheart.spell_slots("witch", 1, 10)


def test_a_cleric_5_with_wis_18():
    ada = knowing(classed("Cleric", 5, Wis=18), "Cleric", "Hold person")
    assert books.of(ada, "Cleric").slots == (5, 4, 3)
    assert spellcraft.save_dc(ada, spell(ada, "Hold person")).value == 16
    assert spell(ada, "Channel energy").dice == spell(ada, "Channel harm").dice == "3d6"


def test_a_critical_sneak_attack_by_a_rogue_5():
    ada = holding(classed("Rogue", 5, Str=14), "Rapier")
    (rapier,) = weapons.attacks(ada)
    assert rapier.damage == "1d6+2"
    assert rapier.in_cases(["sneak attack"]).critical_damage == "2d6+4 + 3d6"
    ada = attacking.roll(ada, rapier, faces(19, 19, 1, 2), ac=10).character
    assert ada.last_attack.total == 7
    totals = []
    for dice in (faces(4, 5, 6), faces(), faces()):  # a second tick rolls nothing anew
        ada = attacking.switch_case(ada, "sneak attack", dice).character
        totals.append(ada.last_attack.total)
    assert totals == [22, 7, 22]
    assert format.character_from_data(format.character_to_data(ada)) == ada


@pytest.mark.parametrize(
    ("name", "level", "tracker", "most"),
    [
        ("Barbarian", 7, "Rage rounds", 18),
        ("Bard", 3, "Performance rounds", 11),
        ("Cleric", 9, "Channel energy", 6),
        ("Druid", 3, "Wild shape", None),
        ("Druid", 8, "Wild shape", 3),
        ("Paladin", 3, "Smite", 1),
        ("Paladin", 4, "Smite", 2),
        ("Paladin", 1, "Lay on hands", None),
        ("Paladin", 6, "Lay on hands", 6),
    ],
)
def test_daily_uses(name, level, tracker, most):
    found = trackers.named(classed(name, level, Con=14, Cha=16), tracker)
    assert (found and (found.left, found.maximum)) == (most and (most, most))


@pytest.mark.parametrize(("level", "bonus"), [(4, 1), (5, 2), (11, 3), (17, 4), (23, 4)])
def test_inspire_courage(level, bonus):
    ada = holding(classed("Bard", level), "Rapier")
    ada = effects.switch(ada, ada.effects[0].key).character
    assert weapons.attacks(ada)[0].damage == f"1d6+{bonus}"


@pytest.mark.parametrize(
    ("level", "dice", "ac", "speed"),
    [(1, "1d6", 13, 30), (4, "1d8", 14, 40), (12, "2d6", 16, 70), (20, "2d10", 18, 90)],
)
def test_a_monk(level, dice, ac, speed):
    ada = classed("Monk", level, Wis=16)
    assert ([a.dice for a in weapons.attacks(ada)], stat(ada, "ac")) == ([dice], ac)
    assert stat(ada, "speed") == speed
    assert [stat(holding(ada, "Leather"), name) for name in ("ac", "speed")] == [12, 30]


def test_a_paladin_and_a_ranger():
    ada = holding(classed("Paladin", 4, Cha=16), "Mace")
    assert not weapons.attacks(ada)[0].cases
    ada = used(ada, f"spell {spell(ada, 'Smite').key}")
    assert trackers.named(ada, "Smite").count == "1 of 2"
    smiting = weapons.attacks(ada)[0].in_cases(["smiting"])
    assert (smiting.bonuses, smiting.damage, stat(ada, "will")) == ((7,), "1d8+4", 7)
    assert spell(ada, "Lay on hands").dice == "2d6"
    (bow,) = weapons.attacks(holding(classed("Ranger"), "Longbow"))
    assert bow.in_cases(bow.cases).damage == "1d8+2"


@pytest.mark.parametrize(
    ("name", "level", "race", "due"),
    [("Cleric", 1, "Half-elf", 1), ("Cleric", 5, "Human", 4), ("Fighter", 4, "Half-orc", 5)],
)
def test_feats_due(name, level, race, due):
    assert features.feats_owed(classed(name, level, versatile_race(race, "Str"))) == due


def test_a_cleric_wizard_has_two_sets_of_slots_and_levels():
    ada = up(classed("Cleric", 3, Wis=14, Int=18), "Wizard", 2)
    ada = knowing(knowing(ada, "Cleric", "Cure light wounds"), "Wizard", "Burning hands")
    mend, fan = spell(ada, "Cure light wounds"), spell(ada, "Burning hands")
    assert (mend.dice, fan.dice, spellcraft.save_dc(ada, fan).value) == ("1d8+3", "2d4[fire]", 15)
    ada = used(ada, f"spell {fan.key}", 1, 1)
    assert [books.of(ada, c).left_at(1) for c in books.casters(ada)] == [4, 2]
    assert books.of(points.new_day(ada).character, "Wizard").left_at(1) == 3
    assert spell(up(ada, "Cleric", 4), "Cure light wounds").dice == "1d8+5"


def test_slots_and_daily_uses_follow_only_a_lasting_score():
    boon = Effect(name="Boon", modifiers=(Modifier("Wis", 4), Modifier("Cha", 4)))
    ada = effects.put(classed("Cleric", Wis=16), boon).character
    week = points.rest(ada, 7 * 24).character
    assert [books.of(c, "Cleric").slots for c in (ada, week)] == [(3,), (4,)]
    assert [c.trackers[0].maximum for c in (ada, week)] == [3, 5]


@pytest.mark.parametrize("name", ["Sorcerer", "Bard"])
def test_some_cast_without_preparing_even_from_paper(name):
    ada = knowing(classed(name, Cha=12), name, "Sleep")
    assert spellcraft.casts_left(ada, spell(ada, "Sleep")) == books.of(ada, name).slots[0]
    bare = spellcraft.learn(hero(class_=CLASSES[name]), library("spell", "Sleep")).character
    assert not spellcraft.is_prepared(bare.spellbook, spell(bare, "Sleep"))


@pytest.mark.parametrize("name", CLASSES)
def test_each_start_owes_nothing_and_suggestions_carry_it_to_level_8(name):
    ada = classed(name, 1, versatile_race("Human", "Con"), True, Int=14, Wis=16, Cha=16)
    assert [owed.what for owed in owed_choices.owed(ada)] == ["companion"] * (name == "Summoner")
    assert weapons.attacks(ada) and lionheart.GAME.warnings(ada) == []
    ada = levels.advance(up(ada, name, 7), "Str").character
    ada = suggested.feats(suggested.ranks(ada, library).character, library).character
    for caster in books.casting_classes(ada):
        ada = suggested.spells(ada, caster, library).character
    assert [owed.what for owed in owed_choices.owed(ada)] == ["companion"] * (name == "Summoner")
    assert sum(bool(level.class_.rules) for level in ada.levels) == 1
    wanted = ada.class_rules[name].suggests
    names = {"item": wanted.items, "ability": wanted.feats, "spell": wanted.spells}
    assert [n for kind, each in names.items() for n in each if not library(kind, n)] == []
    assert set(ada.class_rules[name].skills) <= set(SKILLS) and len(SKILLS) == 26


@pytest.mark.parametrize("name", CLASSES)
def test_levels_that_are_removed_take_back_what_they_brought(name):
    first = ada = classed("Fighter", 1, None, True, Wis=16, Cha=16, Int=16)
    ada = up(ada, name, 8)
    for caster in books.casting_classes(ada):
        ada = suggested.spells(ada, caster, library).character
    for _ in range(8):
        ada = levels.remove_level(ada).character
        for book in (books.of(ada, caster) for caster in books.casters(ada)):
            assert sum(s.prepared for s in book.spells) <= sum(book.slots)
    assert numbers(ada) == numbers(first)
    assert (ada.features, ada.spellbook.spells) == (first.features, ())


def test_a_class_under_another_name_works_the_same():
    ada = classed("Fighter", Wis=18)
    hermit = replace(library("class", "Cleric"), name="Hedge-priest 2")
    ada = levels.level_up(ada, hermit, faces(*[4] * 5), 5).character
    assert books.of(ada, hermit.name).slots == (5, 4, 3)
    assert spell(ada, "Channel energy").dice == "3d6"


def test_a_corrected_class_swaps_its_features():
    ada = corrections.correct_classes(classed("Rogue", 3), [(library("class", "Cleric"), 3)], "")
    assert [f.name for f in ada.character.features] == ["Channel energy", "Channel harm"]


def test_a_stored_hero_gains_nothing_unasked():
    pip = up(sample_party()[1], "Rogue")
    assert (pip.class_rules, pip.features, features.feats_owed(pip)) == ({}, (), 0)


def test_taking_the_offer_leaves_typed_totals_and_moves_spells_to_the_class():
    maren, _, ilvane, korrag = sample_party()[:4]
    maren = paper.set_totals(maren, {"will": 9}).character
    after = adoption.adopt(maren, library("class", "Paladin")).character
    assert (stat(after, "will"), stat(after, "reflex") - stat(maren, "reflex")) == (9, 1)
    after = adoption.adopt(ilvane, library("class", "Wizard")).character
    assert (books.of(after, "Wizard").slots, books.of(after).slots) == ((4, 3), ())
    assert spellcraft.casts_left(after, spell(after, "Fan of embers")) == 3
    after = adoption.adopt(korrag, library("class", "Barbarian")).character
    assert (stat(after, "speed"), after.trackers) == (stat(korrag, "speed"), korrag.trackers)


def test_a_hero_of_the_chapter_takes_a_class_and_keeps_their_pools():
    ada = levels.level_up(hero(class_=classless(10)), classless(10), faces(10, 1), 2).character
    after = adoption.take_class(ada, library("class", "Rogue")).character
    assert (scores.hp(after), after.lp, stat(after, "reflex")) == (scores.hp(ada), ada.lp, 4)
    assert [f.name for f in after.features] == ["Sneak attack", "Evasion"]


def test_a_tap_fills_a_skill_and_a_second_takes_back_only_the_new_ranks():
    ada = up(skill_list.fill(classed("Rogue"), SKILLS["Stealth"]).character, "Rogue", 4)
    ada = skill_list.fill(ada, SKILLS["Stealth"]).character
    assert check_bonuses.check_bonus(ada, ada.checks[0]).value == 8
    assert skill_list.fill(ada, SKILLS["Stealth"]).character.checks[0].ranks == (1,)


def test_finesse_focus_and_toughness():
    ada = holding(classed("Rogue", Dex=18), "Rapier", "Mace")
    assert [a.bonuses for a in weapons.attacks(with_feat(ada, "Weapon finesse"))] == [(4,), (0,)]
    assert [a.bonuses for a in weapons.attacks(with_feat(ada, "Weapon focus"))] == [(1,), (0,)]
    tough = with_feat(ada, "Toughness")
    assert [stat(tough, "hp"), stat(up(tough, "Rogue", 4), "hp")] == [8 + 3, 24 + 5]


@pytest.mark.parametrize(
    ("second", "bonus", "damage"), [("Dagger", 8, "1d4+2"), ("Mace", 6, "1d8+2")]
)
def test_two_weapon_fighting(second, bonus, damage):
    ada = with_feat(
        holding(classed("Fighter", 6, Str=18), "Longsword", second), "Two-weapon fighting"
    )
    main, off = weapons.routines(ada)[0].attacks
    assert (main.bonuses, off.bonuses, off.damage) == ((bonus, bonus - 5), (bonus,), damage)


def test_a_potion_heals_its_owner_and_a_wand_spends_a_charge():
    ada = holding(hero(), "Potion of healing", "Wand of fireball")
    with pytest.raises(Refusal, match="already at full HP"):
        used(ada, "item 1", 4)
    ada = used(replace(ada, damage=7), "item 1", 4)
    assert (ada.damage, [item.name for item in consumables.at_hand(ada)]) == (
        2,
        ["Wand of fireball"],
    )
    ada = used(ada, "item 2", *[2] * 5)
    assert (ada.items[1].charges, ada.last_damage.total) == (49, 10)


@pytest.mark.parametrize(
    ("modifier", "fault"),
    [
        (Modifier("Str", formula="Str"), "cannot follow one"),
        (Modifier("speed", dice="1d6"), "cannot take them"),
        (Modifier("damage", dice="{luck}d6"), "“luck”"),
    ],
)
def test_a_formula_that_the_game_cannot_follow_is_refused(modifier, fault):
    with pytest.raises(Refusal, match=fault):
        features.put(hero(), Feature(name="Odd", modifiers=(modifier,)))


def test_a_gms_class_in_a_pack_brings_its_own_rules_or_is_refused():
    def pack(**feature):
        rules = {"features": [{"name": "Thorns", **feature}], "slots": [[1]], "spell_list": "Druid"}
        data = {"hit_die": 8, "ranks": 2, "casts_by": "Wis", "rules": rules}
        return Pack(entries=(Entry(game="lionheart", kind="class", name="Warden", data=data),))

    with pytest.raises(Refusal, match="The class Warden: Thorns follows “moon”"):
        packs.check(pack(daily="moon"))
    thorns = pack(modifiers=[{"target": "damage", "dice": "{level}d4"}])
    ada = levels.level_up(holding(hero(), "Mace"), packs.built(thorns.entries[0]), faces(4, 4), 2)
    assert weapons.attacks(ada.character)[0].damage == "1d8+2 + 2d4"
    assert (
        spell(
            knowing(ada.character, "Warden", "Cure moderate wounds"), "Cure moderate wounds"
        ).level
        == 3
    )


def test_the_manuals_class_can_be_taken():
    manual = (ROOT / "docs/packs.md").read_text("utf-8")
    written = re.search("## Classes\n+```json\n(.*?)```", manual, re.DOTALL)
    entry = format.from_data(json.loads(written[1]), Entry, "entry")
    ada = levels.level_up(hero(), packs.built(entry), faces(4, 4), 2).character
    assert (spell(ada, "Mud balm").dice, ada.trackers[0].maximum) == ("1d6", 1)
