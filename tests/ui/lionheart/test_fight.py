"""A Lionheart fight from the sheet, by the words on screen."""

from dataclasses import replace

from tableside import lionheart
from tableside.core.character import Outcome
from tableside.lionheart import scores
from tableside.lionheart.character import Class
from tableside.lionheart.facts.nature import Protection
from tableside.table import companions
from tableside.ui.widgets import typed_numbers
from tests.lionheart import typed_heroes
from tests.lionheart.fighters import barbarian, copied, holding, under, weapon
from tests.support import hero
from tests.ui.visitor import Visitor


def fighting(character=None, **facts):
    return Visitor(replace(character or barbarian(), id="a", **facts))


def read(page, *names, id="a"):
    return [lionheart.statistic(page[id], name).value for name in names]


def test_a_full_attack_is_one_tap_and_the_ac_given_after_it_stays():
    page = fighting().throwing(8, 12, 5, 9).press("Greataxe").sees("28 damage if they all hit")
    page.press("Set AC", "20").sees("Missed by 1", "12 damage from 1 hit", "hits 65%/40%")
    page.press("2 LP makes it hit").sees("28 damage from 2 hits", "this one has had it")
    assert page["a"].lp == 18
    page.throwing(2).press("Once").sees("Missed by 6", "No hit", "5 LP rerolls it", "65%")
    assert [(r.total, r.outcome) for r in page["a"].earlier_rolls] == [("28", "damage from 2 hits")]


def test_any_die_of_an_attack_can_be_tapped_for_a_spend():
    page = fighting().press("DC").type({"Foe’s AC": 20}).throwing(20, 15, 6, 4, 4).press("Greataxe")
    page.press("Confirm swing 1").sees("Missed by 2 · AC 20")
    assert page.control("2 LP: +1 It missed by 2, so +1 is not enough").get("aria-disabled")
    page.throwing(1, 1).press("4 LP: +2").sees("Critical ×3", "38 damage")


def test_lp_first_ask_which_swing_and_show_its_odds():
    page = fighting().press("DC").type({"Foe’s AC": 20}).press("+2 for 2 LP first", "Greataxe")
    page.tick("Swing 2").sees("18 LP left 50%").throwing(2, 11, 1).press("Spend 2 LP")
    assert [swing.d20.total for swing in page["a"].last_attack.swings] == [14, 20]
    assert page.control("+2 for").get("aria-pressed") == "false"


def test_real_dice_are_asked_for_as_they_are_needed():
    page = fighting().press("Real dice").press("DC").type({"Foe’s AC": 20}).press("Greataxe")
    page.type({"Faces": "8 12"}).press("Use these faces", "5", "2 LP makes it hit", "9")
    assert (page["a"].last_attack.total, page["a"].lp) == (28, 18)


def test_a_natural_1_fails_a_save_whatever_the_total():
    page = fighting().press("DC").type({"DC": 5}).press("Fortitude").sees("95%")
    page.throwing(1).press("Roll as it is").sees("Failure · DC 5")


def test_a_hero_is_playable_when_the_builder_ends():
    page = Visitor().throwing(8, 5, 4, 3, 2, 1).press("New Lionheart character", "Roll the dice")
    page.press("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
    page.press("Human", "Barbarian", "Dagger", "Greataxe", "Leather", "Finish")
    page.sees("Greataxe +5 1d12+6", "AC 14", "Fortitude +3", "5 ranks 2 feats", "Rage")
    assert "Dagger" not in page.words


def test_the_keypad_shows_each_reduction():
    page = fighting(protection=Protection(reduction=2, resistances={"fire": 5}), temporary_hp=3)
    page.press("Damage", "Fire").type({"Another amount": 21}).tick("Saved for half")
    page.sees("Fire 21 Saved for half −11 Fire resistance −5", "5 taken, 3 from temporary HP")
    assert page.press("Take damage")["a"].damage == 2


def test_the_quick_pad_halves_and_gives_temporary_hp():
    page = fighting().press("Heal").tick("As temporary HP").press("4").sees("+4 temporary")
    assert page.press("Damage").tick("Saved for half").press("13")["a"].damage == 2


def test_totals_from_paper_and_protection():
    page = fighting().press("AC 19", "Type totals from paper").type({"Will": "+6", "CMD": 27})
    assert read(page.press("Save"), "will", "cmd", "ac") == [6, 27, 19]
    assert read(page.press("Explain Will", "Forget what was typed"), "will", "cmd") == [3, 27]
    page.press("AC 19", "Damage reduction").type({"Damage reduction": 2, "Cold": 5}).press("Save")
    page.sees("DR 2/— · cold resistance 5")


def test_gear_is_picked_edited_worn_and_paid_for():
    page = fighting(hero()).press("Add a weapon").tick("+2").press("Longsword")
    page.sees("Longsword +2 +5 1d8+4").press("Explain Longsword", "Edit")
    page.type({"Grip": "Two hands (×1½)", "Extra dice": "1d6 fire", "Attack total on paper": 7})
    page.press("Save").sees("+7 1d8+5 + 1d6 fire · 19–20/×2 · two hands")
    page.press("Add armour", "Your own armour").type({"Name": "Hide", "Bonus to AC": 4})
    assert read(page.press("Save"), "ac") == [15]
    assert read(page.press("Gear", "Worn: Hide"), "ac") == [11]
    page.press("0 gp").type({"How many": 30}).press("Gain", "30 gp").type({"How many": 4})
    assert page.press("Pay")["a"].coins == {"gp": 26}


def test_feats_and_class_skills():
    page = fighting(hero()).press("Add a skill", "Climb", "Close", "Levels", "Add a feat", "Dodge")
    page.press("One rank more in Climb", "Climb").tick("Class skill").press("Save", "Play")
    page.sees("Climb +6", "AC 12").press("Explain Climb", "Edit").type({"Total on paper": 9})
    page.press("Save").sees("Climb +9")


def test_a_typed_class_and_race_give_their_own_figures():
    page = fighting(hero()).press("Levels", "Level up").type({"Class": "Another class…"})
    page.type({"Class name": "Witch", "Base attack": "Half"}).tick("Will").throwing(3)
    assert page.press("Level up")["a"].levels[1].class_ == Class("Witch", 10, 2, "half", ("Will",))
    page.press("Correct Race").type({"Size": "Large", "Speed": 40, "Reason": "Grew"})
    assert read(page.press("Correct"), "ac", "speed", "will") == [10, 40, 2]


def test_a_new_day_lists_what_it_restores():
    page = fighting(under(barbarian(), "Rage"), lp=17).press("New day")
    assert page.sees("3 LP", "Rage rounds to 19").press("Start the day")["a"].lp == 20


def test_lp_save_a_companion_who_is_not_at_the_table():
    page = fighting()
    wolf = companions.make(
        page["a"], hero(id="w", name="Wolf", role="ally", has_lp=False, lp=0)
    ).character
    page.app.store.save("", [Outcome(replace(wolf, damage=40, dead=True), "")])
    page.sheet("w").press("Cheat death", "Ada spends")
    assert (scores.hp(page["w"]), page["a"].lp) == (-1, 10)


def test_the_gm_sees_an_npcs_ac_and_attacks_from_its_card():
    page = fighting(role="enemy").at("#/table").sees("AC 19", "Fort +8")
    page.throwing(8, 12, 5, 9).press("Greataxe +12/+7")
    assert "28 damage if all hit" in page.said


def test_typed_heroes_break_no_rule_and_print():
    for sample in typed_heroes.heroes():
        assert lionheart.GAME.warnings(sample) == []
        assert scores.unspent_ranks(sample) == 0
    fighting(sample).sheet("a", "print").sees("Greataxe +1 +12/+7 1d12+7 ×3", "212 gp")


def test_a_critical_typed_into_the_damage_keypad_is_no_division():
    assert typed_numbers.amount("1d8+5/19-20", "Damage") == "1d8+5"


def test_two_weapons_marked_as_used_together_are_one_tap():
    page = fighting(holding(barbarian(), weapon("Dagger", swings=1)))
    assert "Full attack" not in page.words
    page.press("Explain Greataxe", "Edit").type({"Full attack": "1"}).press("Save")
    page.press("Explain Dagger", "Edit").sees("With Greataxe")
    page.type({"Full attack": "1"}).press("Save").press("DC").type({"Foe’s AC": 20})
    page.press("+1 for 1 LP first", "Full attack").tick("Swing 3: Dagger +11")
    page.throwing(8, 2, 8, 5, 3).press("Spend 1 LP")
    page.sees("Full attack AC 20", "Dagger 8 20 Hit", "19 damage from 2 hits")


def test_an_attack_with_no_roll_shows_its_damage_and_its_rider():
    bees = weapon("Dagger", aim="automatic", rider="distraction", grip="none")
    page = (
        fighting(holding(barbarian(), bees))
        .press("DC")
        .type({"DC": 15})
        .throwing(3)
        .press("Dagger")
    )
    page.sees("3 damage from 1 hit", "On a hit: distraction").press("No roll").sees("1d4: 3")


def test_a_touch_attack_in_a_routine_follows_the_ac_until_it_is_given_its_own():
    block = lionheart.read_stat_block("AC 9 hp 9 Melee bite +5 (1), tongue +5 touch (pull)")
    page = fighting(block.character, role="player").throwing(10, 10).press("Full attack")
    page.press("Set AC", "12").sees("On a hit: pull").press("AC 12", "20").sees("No hit")
    page.press("AC 20").type({"Touch AC": 11}).press("20").sees("Missed by 5", "On a hit: pull")


def test_cheating_death_outlasts_the_rage():
    page = fighting(under(copied(("Barbarian", 9), Con=16), "Rage")).press("Start battle")
    page.press("Damage").type({"Another amount": 200}).press("Take damage", "Ada spends 10 LP")
    assert not page.press("End battle")["a"].dead


def test_a_dying_hero_cannot_attack():
    page = fighting(damage=scores.hp_maximum(barbarian()).value + 2).press("Greataxe")
    assert (page.said.endswith("cannot act."), page["a"].last_roll) == (True, None)


def test_a_used_round_offers_the_next_in_place():
    page = fighting().press("Start battle", "Spend", "Standard", "Spend").sees("already used")
    assert "already used" not in page.press("It is round 2 now").sees("Spend LP: ").words
