"""The stand-in figures of armour, races, classes, spells and rest."""

from dataclasses import replace

import pytest

from tableside.core import effects, items
from tableside.core.modifiers import Modifier, restacked
from tableside.core.refusal import Refusal
from tableside.forecast import kinds, options
from tableside.lionheart import attacks, points, read_stat_block, scores, statistic
from tableside.lionheart.classes import suggested
from tableside.lionheart.edits import features, skill_list
from tableside.lionheart.facts.possessions import Item, Weapon
from tableside.lionheart.sheet import check_bonuses, common_effects, health
from tableside.lionheart.stacking_rules import FOR_THE_REST
from tableside.lionheart.stand_ins import common_arms
from tableside.lionheart.stand_ins.basics import RACES, SKILLS, versatile_race
from tableside.lionheart.stand_ins.common_arms import ALL
from tableside.table.casts import Target
from tableside.table.party import Party, Table
from tests.lionheart.classed import classed, library, up
from tests.lionheart.creatures import creature
from tests.lionheart.fighters import holding, under, weapon
from tests.table.casting import area, used
from tools.bench.slow_fights import finished


def race(name):
    return RACES.get(name) or versatile_race(name, "Con")


def skill(hero, name):
    own = next((check for check in hero.checks if check.name == name), SKILLS[name])
    return check_bonuses.check_bonus(hero, own).value


def total(hero, name):
    return statistic(hero, name).value


def knowing(hero, name, caster):
    hero = suggested.take_spell(hero, library("spell", name), caster).character
    return hero, hero.spellbook.spells[-1]


@pytest.mark.parametrize(
    ("name", "penalty"),
    {
        "Leather": 0, "Studded leather": 1, "Chain shirt": 2, "Hide": 3, "Scale mail": 4,
        "Breastplate": 4, "Chain mail": 5, "Full plate": 6, "Half plate": 7,
        "Buckler": 1, "Light shield": 1, "Heavy shield": 2,
    }.items(),
)  # fmt: skip
def test_armour_hinders_skills_of_strength_and_dexterity_while_it_is_on(name, penalty):
    hero = holding(classed("Fighter"), library("item", name))
    assert [skill(hero, s) for s in ("Swim", "Stealth", "Heal")] == [-penalty, -penalty, 0]
    assert (total(hero, "reflex"), scores.ability_bonus(hero, "Str").value) == (0, 0)
    assert skill(items.wear_or_remove(hero, 1).character, "Swim") == 0


def test_climb_8_in_scale_mail_with_a_heavy_shield_is_2():
    hero = skill_list.put_check(classed("Fighter", Str=18), SKILLS["Climb"], 1).character
    assert skill(hero, "Climb") == 8
    assert skill(holding(hero, ALL["Scale mail"], ALL["Heavy shield"]), "Climb") == 2


@pytest.mark.parametrize(
    ("worn", "barbarian", "fleet"),
    [("Heavy shield", 40, 35), ("Chain shirt", 40, 35), ("Hide", 30, 20), ("Full plate", 20, 20)],
)
def test_speed_that_needs_lighter_armour(worn, barbarian, fleet):
    runner = features.put(classed("Fighter"), library("ability", "Fleet")).character
    speeds = [total(holding(hero, ALL[worn]), "speed") for hero in (classed("Barbarian"), runner)]
    assert speeds == [barbarian, fleet]


@pytest.mark.parametrize(
    ("effect", "cmb", "initiative"),
    [("Bless", 1, 0), ("Prone", -4, 0), ("Power attack", -1, 0), ("Shaken", -2, -2)],
)
def test_cmb_follows_melee_attacks_and_initiative_follows_ability_checks(effect, cmb, initiative):
    hero = under(classed("Wizard"), effect)
    assert (total(hero, "cmb"), total(hero, "initiative")) == (cmb, initiative)


def test_a_bonus_for_one_weapon_or_for_ranged_attacks_leaves_cmb_alone():
    aim = (Modifier("attacks", 1, only="Mace"), Modifier("ranged attacks", 2))
    assert total(holding(classed("Wizard"), replace(ALL["Mace"], modifiers=aim)), "cmb") == 0


@pytest.mark.parametrize(
    ("name", "weak", "strong"),
    [("Longbow", "1d8-2", "1d8"), ("Sling", "1d4-2", "1d4+2"), ("Light crossbow", "1d8", "1d8")],
)
def test_a_bow_or_sling_takes_a_strength_penalty(name, weak, strong):
    heroes = (holding(classed("Fighter", Str=score), ALL[name]) for score in (6, 14))
    assert [attacks(hero)[0].damage.replace("−", "-") for hero in heroes] == [weak, strong]


def test_a_crossbow_shoots_once_even_in_haste():
    heavy = replace(common_arms.guess_item("Heavy crossbow"), name="Heavy crossbow")
    hero = holding(classed("Fighter", 6), ALL["Longbow"], ALL["Light crossbow"], heavy)
    assert [a.bonuses for a in attacks(under(hero, "Haste"))] == [(7, 7, 2), (7,), (7,)]


@pytest.mark.parametrize(
    ("class_", "level", "of", "speed"),
    [
        ("Fighter", 1, "Human", 60),
        ("Fighter", 1, "Dwarf", 40),
        ("Barbarian", 1, "Human", 70),
        ("Monk", 6, "Human", 60),
        ("Monk", 12, "Human", 70),
    ],
)
def test_haste_is_an_enhancement_that_at_most_doubles_speed(class_, level, of, speed):
    hero = classed(class_, level, race(of))
    assert total(under(hero, "Haste"), "speed") == speed
    for kind, name in ("spell", "Haste"), ("item", "Potion of haste"):
        thing = library(kind, name)
        haste = (thing.spell if kind == "item" else thing).effect
        assert total(effects.start(hero, haste).character, "speed") == speed


def test_barkskin_adds_to_natural_armour_and_not_to_touch():
    hide = Item(name="Scales", modifiers=(Modifier("armour class", 3, "natural"),))
    hero, spell = knowing(holding(classed("Druid", 3, Wis=14), hide), "Barkskin", "Druid")
    hero = used(hero, f"spell {spell.key}", on_self=True)
    assert [total(hero, name) for name in ("ac", "touch", "cmd")] == [15, 10, 12]


@pytest.mark.parametrize(
    ("medium", "small"),
    {
        "1d4": "1d3", "1d6": "1d4", "1d8": "1d6", "2d4": "1d6",
        "1d10": "1d8", "1d12": "1d10", "2d6": "1d10",
    }.items(),
)  # fmt: skip
def test_a_small_heros_weapons_roll_a_step_lower_unless_typed(medium, small):
    arms = weapon("Rapier", damage=medium), Item(name="Own", weapon=Weapon(damage=medium))
    heroes = (holding(classed("Rogue", race=race(of)), *arms) for of in ("Halfling", "Elf"))
    assert [a.dice for hero in heroes for a in attacks(hero)] == [small, medium, medium, medium]


def test_a_small_monks_fists_are_a_step_lower():
    assert attacks(classed("Monk", 4, race("Gnome")))[0].dice == "1d6"


@pytest.mark.parametrize(
    ("name", "skills", "always", "cases"),
    [
        ("Human", (0, 0, 0), 0, {}),
        ("Dwarf", (0, 0, 0), 0, {"against poison": 2, "against spells": 2}),
        ("Elf", (2, 0, 0), 0, {"against enchantment": 2}),
        ("Half-elf", (2, 0, 0), 0, {"against enchantment": 2}),
        ("Gnome", (2, 0, 4), 0, {"against illusion": 2}),
        ("Halfling", (2, 0, 4), 1, {"against fear": 3}),
        ("Half-orc", (0, 2, 0), 0, {}),
    ],
)
def test_what_each_race_adds_to_skills_and_saves(name, skills, always, cases):
    hero = classed("Fighter", race=library("race", name))
    pairs = ("Perception", "Wis"), ("Intimidate", "Cha"), ("Stealth", "Dex")
    assert tuple(skill(hero, s) - scores.modifier(hero, by) for s, by in pairs) == skills
    will, wisdom = statistic(hero, "will"), scores.modifier(hero, "Wis")
    assert will.value - wisdom == always
    assert cases == {
        case: sum(p.amount for p in restacked(will.parts, FOR_THE_REST, [case]) if p.counted)
        - wisdom
        for case in (part.case for part in will.parts if part.case)
    }


def test_a_small_creatures_printed_totals_stand():
    block = "Imp CR 1\nN Small fey\nInit +2\nAC 13\nhp 5 (1d8)\nMelee rapier +2 (1d6)\n"
    imp = read_stat_block(f"{block}Skills Stealth +9").character
    assert (skill(imp, "Stealth"), attacks(imp)[0].damage) == (9, "1d6")


def test_a_paladins_spells_are_three_levels_behind_but_not_their_powers():
    hero, spell = knowing(classed("Paladin", 4, Cha=14), "Cure light wounds", "Paladin")
    assert spell.dice == "1d8+1"
    dice = {s.name: s.dice for s in up(hero, "Paladin", 2).spellbook.spells}
    assert (dice["Cure light wounds"], dice["Lay on hands"]) == ("1d8+3", "3d6")


@pytest.mark.parametrize(
    ("class_", "level", "name", "ac"),
    [
        ("Ranger", 9, "Barkskin", 13),
        ("Druid", 9, "Barkskin", 14),
        ("Cleric", 5, "Shield of faith", 12),
        ("Cleric", 6, "Shield of faith", 13),
        ("Cleric", 24, "Shield of faith", 15),
    ],
)
def test_an_effect_follows_the_caster_level(class_, level, name, ac):
    hero, spell = knowing(classed(class_, level, Wis=14), name, class_)
    assert total(used(hero, f"spell {spell.key}", on_self=True), "ac") == ac


@pytest.mark.parametrize("name", ["Wall of fire", "Summon monster IV"])
def test_a_summoner_has_some_spells_sooner(name):
    assert knowing(classed("Summoner", 7, Cha=14), name, "Summoner")[1].level == 3


@pytest.mark.parametrize(
    ("name", "at"),
    [("Monk", [1, 2, 6, 10, 14, 18]), ("Ranger", [2, 6, 10, 14, 18]), ("Wizard", [5, 10, 15, 20])],
)
def test_further_feats(name, at):
    hero = classed(name)
    for level in range(1, 21):
        assert features.feats_owed(hero) == (level + 1) // 2 + sum(n <= level for n in at)
        hero = up(hero, name)


@pytest.mark.parametrize(
    ("name", "level", "save", "how", "taken"),
    [
        ("Rogue", 2, "Reflex", "saved", 0),
        ("Monk", 2, "Reflex", "saved", 0),
        ("Rogue", 1, "Reflex", "saved", 4),
        ("Rogue", 2, "Will", "saved", 4),
        ("Rogue", 2, "Reflex", "failed", 8),
    ],
)
def test_evasion_at_the_table_and_in_a_forecast(name, level, save, how, taken):
    hero = classed(name, level)
    caught = [Target(id="a", verdict=how, save=save)]
    party = area(Party(Table(seated=("a",)), {"a": hero}), caught, "8[fire]")
    assert party.characters["a"].damage == taken
    moth = creature(f"Moth CR 1\nAC 1\nhp 1\nSpecial Attacks flare (1d1+7 fire, {save} DC 12 half)")
    families = kinds.Families()
    (flare,) = finished(options.of(families.of(moth).base, families.of(hero).base))
    assert (flare.saved if how == "saved" else flare.failed).mean == taken


@pytest.mark.parametrize(("hours", "left"), [(7, 10), (8, 6), (32, 2), (56, 0)])
def test_each_nights_rest_heals_the_level(hours, left):
    hurt = health.take_damage(classed("Fighter", 4), 10).character
    assert points.rest(hurt, hours).character.damage == left
    assert "4 HP" in points.to_restore(hurt)


def test_a_nights_rest_stabilises_the_dying_and_leaves_the_dead():
    dying, dead = (health.take_damage(classed("Fighter"), n).character for n in (15, 25))
    assert health.state_of(points.new_day(dying).character) == "−4 HP, stable"
    assert points.new_day(dead).character.damage == 25


@pytest.mark.parametrize("name", ["Rage", "Fighting defensively"])
def test_below_0_a_character_starts_nothing(name):
    hero = common_effects.keep_ready(classed("Barbarian"), "Fighting defensively").character
    ready = next(effect for effect in hero.effects if effect.name == name)
    dying = health.take_damage(hero, 13).character
    ended = effects.end(under(hero, name), ready.key).character
    for start in (
        lambda: effects.switch(dying, ready.key),
        lambda: effects.put(dying, replace(ready, active=True)),
        lambda: common_effects.start(dying, name),
        lambda: effects.switch(health.take_damage(ended, 13).character, ready.key),
    ):
        with pytest.raises(Refusal, match="−1 HP, dying, and cannot act"):
            start()
    diehard = features.put(dying, library("ability", "Diehard")).character
    for able in diehard, health.take_damage(hero, 12).character:
        assert any(effect.active for effect in effects.switch(able, ready.key).character.effects)
    assert total(under(dying, "Mage armour", "Prone"), "ac") == 14


@pytest.mark.parametrize(
    ("name", "ability"),
    {
        "Wizard": "Int", "Cleric": "Wis", "Druid": "Wis",
        "Bard": "Cha", "Sorcerer": "Cha", "Summoner": "Cha",
    }.items(),
)  # fmt: skip
def test_a_start_with_too_low_a_score_brings_its_spells_and_says_why_they_wait(name, ability):
    hero = classed(name, start=True)
    assert {spell.level for spell in hero.spellbook.spells if not spell.uses} == {0, 1}
    draft = replace(hero, building=True)
    told = suggested.finish(draft, library).told
    assert "11. At 10, only those of level 0 can be cast." in told
    assert not suggested.shortfall(replace(draft, base={**draft.base, ability: 11}))
