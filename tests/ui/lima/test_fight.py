from dataclasses import replace

from tableside.lima.character import Skill
from tests.support import adventurer, sample_party
from tests.ui.visitor import Visitor
from tools.bench import casters


def sample(id, **facts):
    return Visitor(replace(next(c for c in sample_party() if c.id == id), **facts))


def swordsman():
    return Visitor(
        adventurer(id="b", AGI=20, skills=(Skill(key=1, name="Swords", stat="STR", level=4),))
    )


def test_a_new_weapon_takes_the_skill_that_suits_it_and_a_swapped_stat_shows():
    page = swordsman().press("Gear", "Add a weapon").type({"Name": "Smallsword", "Damage": "1d6"})
    page.press("Save", "Play").sees("Smallsword 1d6 +2 +6")
    page.press("SP boost").type({"Stat": "AGI"}).sees(
        "· with AGI +8 Dodge", "Swords level 4 · with AGI +8"
    )
    page.press("Explain Smallsword").sees("Agility bonus +4")


def test_gear_marks_a_weapon_that_is_too_heavy():
    page = swordsman().press("Gear", "Add a weapon")
    page.type({"Name": "Anchor", "Damage": "1d6", "Pounds each": 101})
    page.type({"Skill": 0}).sees("With no skill")
    page.press("Save").sees("no skill · too heavy to use")


def test_the_builder_takes_gear():
    page = Visitor().at("#/").press("New LiMa character", "Add a weapon")
    page.type({"Name": "Club", "Damage": "1d4", "Pounds each": 3}).press("Save")
    page.sees("Gear: 3 lb of 100 lb").press("Finish").sees("Attacks SP boost, DC or stat Club")


def test_unarmed_dice_can_be_changed():
    page = swordsman().press("Explain Unarmed", "Change its dice").type({"Damage": "1d6"})
    page.press("Save").throwing(9, 6).press("Unarmed", "Damage for Unarmed").sees("8 physical")


def test_a_spell_learnt_with_an_effect_starts_it_on_a_reroll():
    page = swordsman().press("Buy", "Learn a spell")
    page.type(
        {"Name": "Bark", "Cast DC": 20, "Range": "Self", "Casting starts": "The effect below"}
    )
    page.press("Add a modifier").type({"Amount": 3, "Rounds": 4}).press("Learn", "Play")
    page.throwing(2, 19).press("Bark", "You").sees("Armour 0").press("3 SP").sees("Armour 3")
    page.press("Explain Bark").sees("Range: Self", "Casting starts Bark: +3 armour · 4 rounds.")


def test_healing_is_rolled_and_taken_and_sleep_says_what_it_restores():
    page = sample("tamsin", damage=9).throwing(10, 4)
    page.press("Field dressing", "You")
    assert page["tamsin"].damage == 4
    page.press("Sleep").sees("The new day restores Bandages to 3.")


def test_paper_heads_the_resistances_and_describes_spells():
    sample("sable").sheet("sable", "print").sees("Resistances Ice", "Shadows blur your outline.")


def test_a_boost_that_a_roll_cannot_take_is_cleared_and_costs_nothing():
    page = swordsman().throwing(5).press("SP boost").type({"SP boost": 2}).press("Dodge")
    assert page.said.endswith("Dodge uses none. The boost is back at 0.")
    assert (page.press("Dodge")["b"].last_roll.name, page["b"].ledger[1:]) == ("Dodge", ())


def test_a_creatures_form_shows_what_its_stats_make():
    page = Visitor(adventurer()).at("#/table").press("Add NPCs")
    page.type({"Constitution": 20, "Agility": 15}).sees("DEF 4", "dodge +3")


def test_a_weapon_has_one_tile_and_its_damage_can_still_be_rolled_alone():
    page = Visitor(casters.fire_mage())
    assert page.words.count("Staff") == 1
    page.throwing(4).press("Explain Staff", "Roll damage alone").sees("Staff damage", "5 physical")


def test_putting_the_terms_away_empties_them():
    page = Visitor(casters.fire_mage()).press("SP boost").type({"DC": 30, "SP boost": 2})
    rolled = page.throwing(9).press("SP boost, DC", "Lore")["corin"]
    assert (rolled.last_roll.dc, rolled.sp) == (None, casters.fire_mage().sp)


def test_a_pick_shows_the_price_that_its_tap_pays():
    page = Visitor(casters.fire_mage()).press("Buy", "Learn a spell").type({"Level": 2})
    assert page.press("Purge · 10 SP")["corin"].sp == casters.fire_mage().sp - 10
