"""The d20 sheet: what follows from class, race and gear, and totals typed from paper."""

from dataclasses import replace

import pytest

from tableside import lionheart
from tableside.core import clock, effects, items, trackers
from tableside.core.damage import Damaging
from tableside.core.modifiers import Modifier
from tableside.core.refusal import Refusal
from tableside.lionheart import after_roll, corrections, creation, levels, points, rolls, scores
from tableside.lionheart.character import Class, Race
from tableside.lionheart.edits import equipment, features, paper, skill_list
from tableside.lionheart.facts.possessions import Feature, Item
from tableside.lionheart.facts.terms import SAVES, STATISTICS
from tableside.lionheart.sheet import check_bonuses, common_effects
from tableside.lionheart.stand_ins import common_arms, progress
from tableside.lionheart.stand_ins.basics import CLASSES, RACES, SKILLS
from tableside.lionheart.targets import TARGETS
from tableside.storage.format import character_from_data, character_to_data
from tests import support
from tests.lionheart.fighters import barbarian, copied, holding, under, weapon
from tests.support import faces

ACS = ("ac", "touch", "flat-footed")


def read(character, *names):
    return tuple(lionheart.statistic(character, name).value for name in names)


def levelled(character, name, count=1):
    return levels.level_up(character, CLASSES[name], faces(*[3] * count), count).character


BUFFS = ("Rage", "Power attack", "Bless", "Heroism", "Haste")


@pytest.mark.parametrize(
    ("buffs", "bonuses", "damage", "acs", "saves"),
    [
        (0, (12, 7), "1d12+7", (19, 13, 17), (8, 4, 3)),
        (1, (14, 9), "1d12+10", (17, 11, 15), (10, 4, 5)),
        (2, (12, 7), "1d12+16", (17, 11, 15), (10, 4, 5)),
        (4, (14, 9), "1d12+16", (17, 11, 15), (12, 6, 5)),
        (5, (15, 15, 10), "1d12+16", (18, 12, 15), (12, 7, 5)),
    ],
)
def test_the_barbarian(buffs, bonuses, damage, acs, saves):
    ada = character_from_data(character_to_data(under(barbarian(), *BUFFS[:buffs])))
    (axe,) = lionheart.attacks(ada)
    assert (axe.name, axe.bonuses, axe.damage) == ("Greataxe", bonuses, damage)
    assert (read(ada, *ACS), read(ada, *SAVES)) == (acs, saves)


def test_the_barbarians_other_figures():
    ada = barbarian()
    assert read(ada, "cmb", "cmd", "speed", "initiative") == (11, 24, 20, 2)
    assert read(under(ada, "Rage"), "hp")[0] == read(ada, "hp")[0] + 14
    assert lionheart.attacks(under(ada, *BUFFS))[0].critical_damage == "3d12+48"


def test_two_classes_are_each_rounded_down():
    ada = copied(("Fighter", 6), ("Rogue", 3))
    assert read(ada, "base attack", *SAVES) == (8, 6, 5, 3)


@pytest.mark.parametrize(
    ("base", "further"), [(5, ()), (6, (-5,)), (11, (-5, -10)), (30, (-5, -10, -15))]
)
def test_further_attacks(base, further):
    assert progress.further_attacks(base) == further


@pytest.mark.parametrize(
    ("class_", "figures"),
    [
        (CLASSES["Wizard"], (4, 2, 2, 6)),
        (Class("Wizard", 6, 2, "half"), (4, 2, 2, 2)),
        (Class("Witch", 6, 2, "full", ("Reflex",)), (8, 2, 6, 2)),
    ],
)
def test_a_class_says_how_it_rises_whatever_its_name(class_, figures):
    assert read(copied((class_, 8)), "base attack", *SAVES) == figures


def test_flat_footed_keeps_a_penalty():
    hide = Race("Ogre", size="Large", modifiers=(Modifier("armour class", 10, "Natural armor"),))
    ogre = copied(("Fighter", 1), race=hide, Dex=8)
    assert read(ogre, *ACS, "cmb", "cmd") == (18, 8, 18, 2, 11)


def test_mage_armour_over_a_breastplate_is_shown_as_not_counted():
    ac = lionheart.statistic(under(barbarian(), "Mage armour"), "ac")
    assert ac.value == 19
    assert [part.label for part in ac.parts if not part.counted] == ["Mage armour"]


def test_armour_limits_dex_only_while_it_is_worn():
    ada = holding(copied(("Fighter", 1), Dex=18), common_arms.ARMOUR["Full plate"])
    assert read(ada, *ACS, "speed", "cmd") == (20, 11, 19, 20, 15)
    assert read(items.wear_or_remove(ada, 1).character, "ac", "speed") == (14, 30)


@pytest.mark.parametrize(
    ("race", "figures"),
    [("Halfling", (12, 20, 15)), ("Dwarf", (10, 20, 20)), ("Elf", (11, 30, 20))],
)
def test_a_race_gives_size_and_speed(race, figures):
    ada = copied(("Fighter", 1), race=RACES[race])
    armoured = holding(ada, common_arms.ARMOUR["Breastplate"])
    assert read(ada, "ac", "speed") + read(armoured, "speed") == figures


ROLLS = ("attack", "cmb", "initiative", "fortitude", "reflex", "will")
HELD = ("attack", "cmb", "ac", "touch", "initiative", "reflex", "cmd")
STARTERS = {
    ("Shaken", "Frightened"): dict.fromkeys(ROLLS, -2),
    ("Sickened",): dict.fromkeys((*ROLLS, "damage"), -2),
    ("Fatigued", "Exhausted"): {"speed": -15}
    | dict.fromkeys(("attack", "damage", "ac", "touch", "initiative", "reflex", "cmb"), -3)
    | {"cmd": -6},
    ("Entangled",): {"speed": -15} | dict.fromkeys(HELD, -2),
    ("Grappled",): dict.fromkeys(HELD, -2),
    ("Blinded",): {"ac": -5, "touch": -5, "flat-footed": -2, "cmd": -2},
    ("Fighting defensively", "Stunned"): {"attack": -4, "cmb": -4}
    | {"ac": -5, "touch": -5, "flat-footed": -2, "cmd": -2},
    ("Prone",): {"attack": -4, "cmb": -4},
    ("Dazzled", "Deafened"): {"attack": -1, "cmb": -1, "initiative": -4},
    ("Charging", "Flanking"): {"attack": 4, "cmb": 4} | dict.fromkeys((*ACS, "cmd"), -2),
    ("Fighting defensively",): {"attack": -4, "cmb": -4, "ac": 2, "touch": 2, "cmd": 2},
    ("Inspire courage", "Bless"): {"attack": 2, "cmb": 2, "damage": 1},
    ("Mage armour", "Shield"): {"ac": 8, "flat-footed": 8},
    ("Shield of faith",): dict.fromkeys((*ACS, "cmd"), 2),
    ("Enhanced Wisdom",): {"will": 2},
}  # fmt: skip


@pytest.mark.parametrize(("names", "moves"), STARTERS.items(), ids=map(" ".join, STARTERS))
def test_what_each_starter_effect_moves(names, moves):
    def sheet(character):
        (sword,) = lionheart.attacks(character)
        numbers = dict(zip(STATISTICS, read(character, *STATISTICS), strict=True))
        return numbers | {"attack": sword.bonus.value, "damage": sword.damage_bonus.value}

    ada = holding(copied(("Fighter", 1), Str=16, Dex=16), weapon("Longsword"))
    before, after = sheet(ada), sheet(under(ada, *names))
    assert {
        name: after[name] - before[name] for name in after if after[name] != before[name]
    } == moves


def test_every_starter_aims_at_a_target_and_reads_well():
    assert TARGETS.strays(common_effects.EFFECTS.values()) == []
    assert "(flat-footed, −2 armour class," in common_effects.start(barbarian(), "Blinded").told


@pytest.mark.parametrize(
    ("grip", "strength", "bonus", "powered"),
    [
        ("one hand", 17, 3, 7),
        ("two hands", 17, 4, 10),
        ("off hand", 17, 1, 3),
        ("none", 17, 0, 0),
        ("two hands", 6, -2, 4),
        ("off hand", 6, -2, 0),
    ],
)
def test_a_grip_scales_a_bonus_and_never_a_penalty(grip, strength, bonus, powered):
    ada = holding(copied(("Fighter", 4), Str=strength), weapon("Mace", grip=grip))
    dealt = [lionheart.attacks(c)[0].damage_bonus.value for c in (ada, under(ada, "Power attack"))]
    assert dealt == [bonus, powered]


def test_melee_comes_first_and_an_enhancement_is_one_weapons_own():
    claws = weapon("Dagger", swings=2)
    ada = holding(copied(("Fighter", 6), Dex=14), weapon("Longbow"), claws)
    ada = under(holding(ada, weapon("Dagger", enhancement=2)), "Power attack")
    assert [a.bonuses for a in lionheart.attacks(ada)] == [(4, 4), (6, 1), (8, 3)]


def test_rage_uses_its_rounds_and_they_follow_the_level():
    def rounds(character):
        return trackers.named(character, "Rage rounds").count

    raging = clock.new_round(under(clock.start_battle(barbarian()), "Rage")).character
    higher = levelled(raging, "Barbarian")
    assert (rounds(raging), rounds(higher)) == ("17 of 19", "19 of 21")
    assert points.to_restore(replace(higher, lp=0))[1:] == ["Rage rounds to 21"]
    ready = common_effects.keep_ready(barbarian(), "Rage").character
    assert (rounds(ready), read(ready, "ac")) == ("19 of 19", (19,))
    assert read(effects.switch(ready, 1).character, "ac") == (17,)


def test_a_class_skill_gains_three_with_its_first_rank():
    climb = replace(SKILLS["Climb"], class_skill=True)
    trained = [skill_list.put_check(barbarian(), climb, ranks).character for ranks in (0, 1)]
    assert [check_bonuses.check_bonus(c, c.checks[0]).value for c in trained] == [
        0,
        4,
    ]  # in a breastplate


@pytest.mark.parametrize("state", [(), ("Blinded", "Exhausted")])
def test_typed_totals_stand_all_at_once(state):
    typed = {
        name: 21 + n for n, name in enumerate(STATISTICS) if name != "flat-footed" or not state
    }
    ada = paper.set_totals(under(barbarian(), *state), typed).character
    assert read(ada, *typed) == tuple(typed.values())
    assert read(corrections.correct_scores(ada, {"Dex": 6}, None, "").character, *typed) == read(
        ada, *typed
    )


def test_levels_and_effects_move_a_typed_total_until_it_is_forgotten():
    ada = paper.set_totals(barbarian(), {"fortitude": 11, "ac": 25}).character
    assert read(ada, *ACS) == (25, 13, 23)
    moved = under(levelled(ada, "Barbarian"), "Rage")
    assert read(moved, "fortitude", "ac") == (14, 23)
    assert read(paper.derive(moved, "fortitude").character, "fortitude", "ac") == (11, 23)


def test_a_weapon_can_match_the_paper():
    ada = barbarian()
    ada = equipment.put(ada, ada.items[0], attack=13, damage=9).character
    (attack,) = lionheart.attacks(under(ada, "Rage"))
    assert (attack.bonuses, attack.damage) == ((15, 10), "1d12+12")


def fighter():
    ada = copied(("Fighter", 5), Str=16, Con=14)
    return equipment.put(ada, weapon("Longsword"), attack=9).character


def test_a_typed_save_can_be_retyped_or_given_up():
    ada = paper.set_totals(fighter(), {"fortitude": 9}).character
    assert read(ada, "fortitude") + read(paper.derive(ada, "fortitude").character, "fortitude") == (
        9,
        6,
    )


def test_an_armed_npc_attacks_once_at_its_total():
    npc = creation.with_printed_attack(copied(("Fighter", 12), Str=14), 9, Damaging(damage="1d6"))
    assert [(a.name, a.bonuses) for a in lionheart.attacks(npc)] == [("Attack", (9,))]


def test_group_checks_offer_the_derived_saves():
    bonuses = support.check_bonuses(barbarian())
    assert [bonuses[name] for name in (*SAVES, "Melee attack")] == [8, 4, 3, 11]


def test_an_item_counts_for_ranks_after_a_week_of_wear_and_a_feat_at_once():
    wise = (Modifier("Int", 2),)
    ada = holding(copied(("Fighter", 1)), Item(name="Circlet", modifiers=wise))
    sixth, seventh = (points.rest(ada, 24 * days).character for days in (6, 7))
    again = items.wear_or_remove(items.wear_or_remove(seventh, 1).character, 1).character
    gifted = features.put(ada, Feature(name="Gift", modifiers=wise)).character
    assert [scores.skill_ranks(c).value for c in (sixth, seventh, again, gifted)] == [2, 3, 3, 3]
    overnight = points.new_day(items.wear_or_remove(seventh, 1).character).character
    assert scores.skill_ranks(items.wear_or_remove(overnight, 1).character).value == 2
    assert "6 of 7 days" in str(scores.skill_ranks(sixth))


def test_coins():
    rich = items.add_coins(items.add_coins(barbarian(), "sp", 5).character, "gp", 1200).character
    assert items.add_coins(rich, "sp", -5).told == "Ada pays 5 sp, and has 1,200 gp."
    with pytest.raises(Refusal, match="needs 6 sp; Ada has 5"):
        items.add_coins(rich, "sp", -6)


def test_an_unknown_statistic_is_refused():
    with pytest.raises(Refusal, match="Ask for ac, touch"):
        lionheart.statistic(barbarian(), "luck")


def test_an_npc_with_no_typed_bonus_adds_its_base_attack():
    npc = creation.with_printed_attack(copied(("Fighter", 5), Str=14), None, Damaging(damage="1d6"))
    assert lionheart.attacks(npc)[0].bonuses == (7,)


def test_a_level_removed_by_correction_takes_back_what_it_gave_typed_totals():
    ada = paper.set_totals(fighter(), {"will": 7}).character
    lower = corrections.correct_classes(
        levelled(ada, "Fighter"), [(CLASSES["Fighter"], 5)], ""
    ).character
    assert (read(lower, "fortitude", "will"), lionheart.attacks(lower)[0].bonuses) == ((6, 7), (9,))


def test_a_weapons_typed_total_stands_when_a_score_is_corrected():
    ada = barbarian()
    ada = equipment.put(ada, ada.items[0], attack=13).character
    (attack,) = lionheart.attacks(corrections.correct_scores(ada, {"Str": 22}, None, "").character)
    assert (attack.bonuses, attack.damage) == ((13, 8), "1d12+10")


def test_rounds_of_rage_follow_a_correction():
    ada = common_effects.keep_ready(barbarian(), "Rage").character
    tougher = corrections.correct_scores(ada, {"Con": 18}, None, "").character
    assert [c.trackers[0].maximum for c in (ada, tougher)] == [19, 20]


def test_dice_with_no_type_are_the_weapons_wherever_they_are_written():
    (attack,) = lionheart.attacks(barbarian(damage="1d6 fire + 1d12"))
    assert attack.critical_damage == "3d12+21 + 1d6 fire"


def test_no_bonus_is_offered_on_a_save_that_the_die_has_settled():
    ada = barbarian()
    failed = rolls.roll(ada, rolls.save_test(ada, "Will"), faces(1)).character
    refusals = [option.refusal for option in after_roll.offers(failed)]
    assert refusals == [*["No bonus changes a natural 1."] * 2, ""]
