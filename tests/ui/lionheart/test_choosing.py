import pytest

from tableside.core import keyed
from tableside.lionheart import scores, weapons
from tableside.lionheart.character import ABILITY_NAMES
from tableside.lionheart.magic import books
from tableside.lionheart.stand_ins.basics import classless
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
    page.press("6 spells", *["Mend wounds"] * 4, "Bless").sees("Bless Known, but not prepared")
    page.press("Bless").sees("Every level 1 slot has a spell")
    assert "Fan of sparks" not in page.words and "Close wounds" not in page.words
    page.press("Knit bone", "Hold fast", "Done").sees("Mend wounds level 1 · heals 1d8+3 ×4")
    assert "Still to choose" not in page.words


def test_a_spell_of_ones_own_goes_to_the_class_and_grows():
    page = Visitor(up(classed("Cleric", Wis=12), "Wizard", 2))
    page.press("3 cleric spells", "Your own spell")
    page.type({"Name": "Dawn", "Dice, if any": "{level+1}d4"}).press("Add").sees("2 cleric spells")
    assert keyed.named(books.of(page["a"], "Cleric").spells, "Dawn").dice == "2d4"


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("cure", "Mend wounds"),
        ("heal", "Knit bone"),
        ("fire", "Furnace burst"),
        ("sleep", "Slumber"),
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
    page.sees("Twig: none left")


def test_dice_and_a_formula_are_typed_on_a_feature_and_a_tracker():
    page = Visitor(up(hero(id="a"), "Fighter", 4)).press("Add a weapon", "Mace", "Add tracker")
    page.type({"What it counts": "Ki", "Or a formula": "level + Str"}).press("Add").sees("7 of 7")
    page.press("Levels", "Add a feat", "Add a modifier").type({"Name": "Low blow", "On": "damage"})
    page.type({"Extra dice": "{level/2}d6"}).press("Save")
    later = up(page["a"], "Fighter")
    assert (weapons.attacks(later)[0].damage, later.trackers[0].maximum) == ("1d8+2 + 3d6", 8)


def test_the_offer_shows_what_would_change():
    page = Visitor(sample_party()[1]).press("Levels", "What a rogue would bring")
    page.sees("New on the sheet: Sneak attack.", "Stealth +7 +10").press("Take it", "Play")
    page.sees("Stealth +10", "2 feats")


def test_a_class_that_is_typed_can_borrow_anothers_rules():
    page = Visitor(classed("Fighter", Cha=12)).press("Levels", "Level up")
    page.type({"Class": "Another class…"}).type({"Class name": "Witch"})
    page.type({"Skills, slots and features of": "Sorcerer"}).throwing(3).press("Level up")
    book = books.of(page["a"], "Witch")
    assert (book.style, book.slots) == ("spontaneous", (4,))
    page.press("2 spells", "Slumber")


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


def test_a_potion_is_offered_only_to_the_hurt():
    page = Visitor(casters.cleric(1)).press("Gear", "Add an item", "Potion of healing", "Play")
    assert "aria-disabled" in page.control("Potion of healing").attrib
    assert "aria-disabled" not in page.press("Damage", "5").control("Potion of healing").attrib


def test_a_healing_spell_can_be_taken_once():
    page = Visitor(casters.cleric(1)).press("Damage", "9").throwing(4)
    assert page.press("Mend wounds", "Take it yourself")["odile"].damage == 4
    assert "Take it yourself" not in page.words


def test_a_score_that_is_too_low_for_spells_says_so():
    Visitor(classed("Wizard", 3, Int=11)).press("Spells").sees("level 2 need Intelligence 12")


def test_a_removed_level_takes_back_its_feat():
    page = Visitor(casters.cleric(5)).press("Levels", "Remove the last level")
    assert "Weapon focus (Mace)" in page.said
    assert "Check the sheet" not in page.press("Play").words
