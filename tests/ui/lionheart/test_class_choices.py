from dataclasses import replace

import pytest

from tableside.core import keyed
from tableside.lionheart import corrections, scores, weapons
from tableside.lionheart.character import ABILITY_NAMES
from tableside.lionheart.magic import books
from tableside.lionheart.sheet import check_bonuses
from tableside.lionheart.stand_ins.basics import classless
from tableside.lionheart.targets import TARGETS
from tests.lionheart.classed import classed, up
from tests.support import hero, sample_party
from tests.ui.visitor import Visitor
from tools.bench import casters


def test_the_class_places_the_dice_and_a_weapon_picked_first_stays():
    page = Visitor().at("#/").throwing(8, 1, 6, 3, 2, 4).press("New Lionheart character")
    page.press("Cleric", "Roll the dice", "Place as suggested", "Human", "Spear")
    page.press("The cleric’s start").sees("Wisdom modifier +4 19", "Constitution modifier +2 15")
    (ada,) = page.press("Finish").app.store.characters()
    assert [item.name for item in ada.items] == ["Spear", "Scale mail", "Heavy shield"]
    assert "Still to choose" not in page.words


def test_everything_owed_is_chosen_by_hand():
    page = Visitor(classed("Cleric", 3, Wis=12)).sees("Still to choose 6 ranks 2 feats 6 spells")
    page.press("6 ranks", "Heal", "Stealth").sees("0 skill ranks", "Heal 3 ranks · +7")
    page.press("Done", "2 feats", "Dodge").sees("1 feat to choose").press("Weapon focus (Unarmed")
    page.press("6 spells", *["Cure light wounds"] * 4, "Bless").sees(
        "Bless Known, but not prepared"
    )
    page.press("Bless").sees("Every level 1 slot has a spell")
    assert "Burning hands" not in page.words and "Cure serious wounds" not in page.words
    page.press("Cure moderate wounds", "Hold person", "Done").sees(
        "Cure light wounds level 1 · heals 1d8+3 ×4"
    )
    assert "Still to choose" not in page.words


def test_a_spell_of_ones_own_goes_to_the_class_and_grows():
    page = Visitor(up(classed("Cleric", Wis=12), "Wizard", 2))
    page.press("3 cleric spells", "Your own spell")
    page.type({"Name": "Dawn", "Dice, if any": "{level+1}d4"}).press("Add").sees("2 cleric spells")
    assert keyed.named(books.of(page["a"], "Cleric").spells, "Dawn").dice == "2d4"


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("cure", "Cure light wounds"),
        ("heal", "Cure moderate wounds"),
        ("fire", "Fireball"),
        ("sleep", "Sleep"),
    ],
)
def test_plain_words_find_spells(word, name):
    Visitor(hero(id="a")).press("Spells", "Add a spell").type({"Name": word}).sees(name)


def test_a_potion_is_found_and_then_drunk_in_one_tap():
    page = Visitor(hero(id="a", damage=9)).press("Gear", "Add an item").type({"Name": "potion"})
    page.press("Potion of healing", "Play").throwing(5).press("Potion of healing")
    assert (page["a"].damage, page["a"].items[0].quantity) == (3, 0)


def test_a_wand_is_typed_in():
    page = Visitor(hero(id="a")).press("Gear", "Add an item").tick("It is used")
    page.type({"Name": "Twig", "Dice, if any": "2d4", "Charges left": 1}).press("Save", "Play")
    assert page.throwing(1, 2).press("Twig")["a"].last_damage.total == 3
    page.sees("Twig none left")


def test_dice_and_a_formula_are_typed_on_a_feature_and_a_tracker():
    page = Visitor(up(hero(id="a"), "Fighter", 4)).press("Add a weapon", "Mace", "Add tracker")
    page.type({"What it counts": "Ki", "Or a formula": "level + Str"}).press("Add").sees("7 of 7")
    page.press("Levels", "Add a feat", "Add a modifier").type({"Name": "Low blow", "On": "damage"})
    page.type({"Extra dice": "{level/2}d6"}).press("Save")
    later = up(page["a"], "Fighter")
    assert (weapons.attacks(later)[0].damage, later.trackers[0].maximum) == ("1d8+2 + 3d6", 8)


def test_the_offer_shows_what_would_change():
    page = Visitor(sample_party()[1]).press("Levels", "What a rogue would bring")
    page.sees("New on the sheet: Sneak attack and Evasion.", "Stealth +11 +14").press(
        "Take it", "Play"
    )
    page.sees("Stealth +14", "2 feats")


def test_a_class_that_is_typed_can_borrow_anothers_rules():
    page = Visitor(classed("Fighter", Cha=12)).press("Levels", "Level up")
    page.type({"Class": "Another class…"}).type({"Class name": "Witch"})
    page.type({"Skills, slots and features of": "Sorcerer"}).throwing(3).press("Level up")
    book = books.of(page["a"], "Witch")
    assert (book.style, book.slots) == ("spontaneous", (4,))
    page.press("2 spells", "Sleep")


def test_a_hero_who_grows_out_of_the_chapter_is_asked_for_a_class():
    page = Visitor(hero(id="a", class_=classless(8), chapter_only=True))
    page.press("Levels", "Grow into a full sheet", "A class", "Rogue", "Play").sees("Rogue 1")
    assert (scores.hp(page["a"]), scores.unspent_ranks(page["a"])) == (9, 8)


def test_a_granted_level_is_one_tap_from_the_level_up():
    page = Visitor(hero(id="a", levels_granted=1)).throwing(5).press("1 level granted", "Level up")
    assert (page["a"].level, "granted" in page.words) == (2, False)


def started(*taps):
    page = Visitor().press("New Lionheart character", *taps, "Roll the dice", "Place as suggested")
    return page.press("Finish")


def only(page):
    (hero,) = page.app.store.characters()
    return hero


@pytest.mark.parametrize("taps", [("Human", "Wizard"), ("Fighter", "Human", "Wizard")])
def test_a_humans_bonus_follows_the_class_in_any_order(taps):
    assert [m.target for m in only(started(*taps)).race.modifiers] == ["Int"]


def test_a_typed_class_is_owed_its_feat():
    page = Visitor().press("New Lionheart character", "Elf", "Another class")
    page.type({"Class name": "Witch"}).press("Choose", "Roll the dice")
    page.press(*ABILITY_NAMES.values(), "Finish").sees("Witch 1", "1 feat")


def test_a_potion_is_not_drunk_at_full_hp():
    page = Visitor(casters.cleric(1)).press("Gear", "Add an item", "Potion of healing", "Play")
    page.press("Potion of healing", "You").sees("already at full HP").press("Close")
    page.sees("Potion of healing heals 1d8+1 ×1")


@pytest.mark.parametrize(("answer", "damage"), [("You", 4), ("Someone else", 9)])
def test_a_healing_spell_asks_whom_it_is_for(answer, damage):
    page = Visitor(casters.cleric(1)).press("Damage", "9").throwing(4)
    assert page.press("Cure light wounds", answer)["odile"].damage == damage
    assert "heals 5" in page.said


def test_a_score_that_is_too_low_for_spells_says_so():
    Visitor(classed("Wizard", 3, Int=11)).press("Spells").sees("level 2 need Intelligence 12")


def test_a_removed_level_takes_back_its_feat():
    page = Visitor(casters.cleric(5)).press("Levels", "Remove the last level")
    assert "Weapon focus (Mace)" in page.said
    assert "Check the sheet" not in page.press("Play").words


def bard():
    return replace(classed("Bard", 5, Cha=14), id="a")


def inspiration(character):
    effect = keyed.named(character.effects, "Inspire courage")
    return {TARGETS.worked_out(character, m).amount for m in effect.modifiers}, effect.uses


def test_picking_a_common_effect_starts_the_heros_own():
    after = Visitor(bard()).press("Add effect", "Inspire courage")["a"]
    assert inspiration(after) == ({2}, "Performance rounds")
    assert after.trackers[0].left == after.trackers[0].maximum - 1


def test_a_bards_friends_are_inspired_as_the_bard_is():
    gm = Visitor(bard(), hero(id="c", name="Cy")).at("#/table")
    gm.press("Table menu", "Group effect", "Friends", "Inspire courage")
    assert [inspiration(gm[id]) for id in "ac"] == [({2}, "Performance rounds"), ({2}, "")]


@pytest.mark.parametrize(
    ("taps", "answer", "bonus"),
    [
        (["Climb"], "Already counted", 12),
        (["Climb"], "It is new", 18),
        (["Place as suggested"], "Already counted", 12),
    ],
)
def test_ranks_under_a_typed_total_ask_if_they_are_counted(taps, answer, bonus):
    page = Visitor(classed("Fighter", 3)).press("Add a skill", "Your own skill")
    page.type({"Name": "Climb", "Total on paper": 12}).press("Save", "6 ranks", *taps, answer)
    assert (
        check_bonuses.check_bonus(page["a"], keyed.named(page["a"].checks, "Climb")).value == bonus
    )


def test_a_class_taken_late_brings_its_die_for_later_levels_only():
    page = Visitor(hero(id="a", class_=classless(10))).press("A class", "Wizard")
    page.throwing(4).press("Levels", "Level up", "Level up").sees("a full d10", "4 on a d6")
    assert [(c.name, n) for c, n in corrections.career(page["a"])] == [("Wizard", 2)]
    more = corrections.correct_classes(page["a"], [(page["a"].levels[0].class_, 3)], "").character
    assert [level.face for level in more.levels] == [10, 4, 4]


def with_item(name, **fields):
    page = Visitor(hero(id="a")).press("Gear", "Add an item").type({"Name": name, **fields})
    return page.press("Save", "Play")


def test_an_empty_wand_gives_way_to_the_next():
    page = with_item("Wand of fireball", Quantity=2, **{"Charges left": 1}).sees("×51")
    (wand,) = page.press("Wand of fireball", "Wand of fireball").sees("×49")["a"].items
    assert (wand.quantity, wand.charges) == (1, 49)


def test_a_potions_effect_is_no_switch_once_the_bottle_is_thrown_away():
    page = with_item("Potion of haste").press("Potion of haste", "Gear", "Potion of haste")
    page.press("Remove", "Play").sees("Haste").press("Start battle", "End battle")
    assert (page["a"].effects, page["a"].ended) == ((), ())


def test_an_enhancement_ticked_first_reaches_ones_own_weapon():
    page = Visitor(hero(id="a")).press("Add a weapon").tick("+2").press("Your own weapon")
    (edge,) = page.type({"Name": "Edge", "Damage": "1d8"}).press("Save")["a"].items
    assert edge.weapon.enhancement == 2
