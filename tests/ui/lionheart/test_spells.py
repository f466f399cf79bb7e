from tests.support import hero
from tests.ui.visitor import Visitor


def wizard(**spell):
    page = Visitor(hero(id="a")).sheet("a", "spells")
    page.press("Slots and casting").type({"Level 1": 2}).press("Save", "Add a spell")
    return page.type({"Name": "Zap", **spell})


def test_a_new_spell_is_prepared_and_one_tap_casts_it():
    page = wizard(Dice="2d4").tick("It allows a save").press("Add", "Play").throwing(3, 4)
    page.press("Zap").sees("Zap damage, DC 11", "Zap none left")
    assert page.said == "Zap: 7 damage, DC 11 for half."
    page.press("Explain Zap", "Regain a cast")
    assert page["a"].spellbook.left_at(1) == 2


def test_preparing_stops_at_the_slots():
    page = wizard().press("Add", "Prepare Zap", "Prepare Zap").sees("2 of 2 prepared")
    assert page.said == "Every level 1 slot has a spell prepared in it."


def test_a_spell_starts_a_common_effect_which_an_edit_keeps():
    page = wizard(**{"Casting starts": "Mage armour", "Days": 5}).press("Add", "Zap")
    page.type({"What it does": "A shell of force."}).press("Save", "Play", "Zap")
    [effect] = page["a"].effects
    assert (effect.name, effect.left, effect.modifiers[0].amount) == ("Mage armour", 5, 4)
    page.sheet("a", "print").sees("A shell of force.")


def test_a_spell_with_no_slot_says_what_it_lacks():
    page = Visitor(hero(id="a")).sheet("a", "spells").press("Add a spell").type({"Name": "Zap"})
    page.press("Add", "Play").sees("No spell is prepared.").press("Prepare some")
    page.sees("No slots yet")


def test_a_freed_slot_lets_its_spell_be_cast_again():
    page = wizard().press("Add", "Play", "Zap").sees("none left").press("Spells", "Free a level 1")
    assert "none left" not in page.press("Play").words
    assert page.press("Zap")["a"].spellbook.left_at(1) == 1
