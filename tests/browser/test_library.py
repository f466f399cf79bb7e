from tests.lionheart.blocks import STALKER


def test_a_pasted_creature_is_in_the_library_in_three_taps(party):
    party.page.evaluate(
        "self.taps = 0; addEventListener('click', self.counter = () => taps++, true)"
    )
    party.tap("Library", "Paste a stat block").type({"Stat block": STALKER})
    party.sees("17, touch 11, flat-footed 15", "Kept as notes", "darkvision 60 ft.")
    party.tap("Keep").shows("Mire Stalker", "CR 4 · AC 17 · 42 HP")
    assert party.page.evaluate("removeEventListener('click', counter, true), taps") == 3


def test_the_search_key_narrows_a_picker_and_submits_nothing(party):
    party.go("#/library/lima").tap("Races", "New race").type({"Race": "Giant"}).tap("Keep")
    party.sheet("Sable", "Buy", "Stats and skills", "Add a race").type(
        {"Race": "Elf", "Search the library": "zzz"}
    )
    party.page.keyboard.press("Enter")
    party.settle()
    party.sees("Nothing there matches.")
    assert "race" not in party.saved("Sable")


def test_a_name_that_the_library_lacks_leaves_no_empty_list_above_the_form(party):
    party.go("#/table").tap("Give").type({"Item": "Rapier"})
    picks = party.front.locator(".picks")
    assert picks.bounding_box()["height"] < 100
    party.type({"Item": "Brass key"}).sees("Brass key goes to")
    assert picks.count() == 0
