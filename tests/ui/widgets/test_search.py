import pytest

from tableside.ui.widgets.search import matcher
from tests.support import hero
from tests.ui.fake_page import elements
from tests.ui.visitor import Visitor


@pytest.mark.parametrize(
    ("query", "text"),
    [
        *[("armor", "Armour 2"), ("armour", "Mage armor"), ("armou", "Armour")],
        *[("defence", "Magic defense"), ("defenses", "defence"), ("stabilize", "Stabilising")],
        *[("re-roll", "rerolled"), ("rerolls", "a re-roll"), ("resting", "Rest")],
        *[("rolls", "Roll a d20"), ("hitting", "Take a hit"), ("parries", "Parry")],
        *[("dodging", "Dodge"), ("stabilization", "stabilise"), ("slee", "Sleep")],
        *[("cheat death?", "Cheating death"), ("“half orc”", "Half-orc"), ("half-orc", "half orc")],
        *[("-1", "Luck −1."), ("\u20131", "Luck -1"), ("−1", "d20−1"), ("+2", "(+2)")],
        *[("maren's", "Maren’s axe"), ("Maren’s", "Maren's axe"), ("marens", "Maren’s")],
        *[("epee", "Épée"), ("1000", "1,000 SP"), ("19-20", "19\u201320"), ("", "anything")],
        *[("→", "5 → 3"), ("剣", "長剣"), ("-1", "Fire−1"), ("fire-damage", "fire damage")],
    ],
)
def test_it_finds(query, text):
    assert matcher(query)(text)


@pytest.mark.parametrize(
    ("query", "text"),
    [
        *[("-1", "1 damage"), ("-1", "+1"), ("-1", "−12"), ("+1", "−1"), ("?", "Rest")],
        *[("rating", "rather"), ("cheat death", "death"), ("[a-z](", "bell"), ("wiz", "Wisdom")],
    ],
)
def test_it_does_not_find(query, text):
    assert not matcher(query)(text)


def topics(query):
    page = Visitor().at("#/rules").type({"Search the rules": query})
    return {found["id"] for tag, found in elements(page.front) if tag == "article"}


@pytest.mark.parametrize(
    ("typed", "on_screen"),
    [
        *[("armor", "armour"), ("defence", "defense"), ("stabilize", "stabilise")],
        *[("re-roll", "reroll"), ("cheat death?", "cheat death"), ("-1", "−1")],
    ],
)
def test_the_rules_are_found_by_either_spelling(typed, on_screen):
    assert topics(typed) == topics(on_screen) != set()


def test_the_rules_are_found_by_game_and_by_ending():
    assert set() != topics("lima sleep") <= topics("sleep")
    assert set() != topics("resting") <= topics("rest")
    assert not topics("lima") & topics("lionheart cheat death")


def test_the_log_is_searched_the_same_way():
    page = Visitor(hero(id="a", round=1)).press("Spend", "Swift", "Log")
    for query, lines in [("swift actions?", 1), ("swift zebra", 0)]:
        page.type({"Search the log": query})
        assert page.front.partition('class="log"')[2].count("<li>") == lines


def test_alignment_finds_the_morning_rule():
    assert topics("alignment") == {"lionheart-points"}


@pytest.mark.parametrize(
    ("question", "found"),
    [
        ("weight", {"load"}),
        ("movement", {"stats", "load", "defences"}),
        ("spell cost", {"buying", "rolls", "spells"}),
        ("How do I parry?", {"load", "rolls"}),
        *((typed, {"buying", "awards", "levels"}) for typed in ("experience", "xp")),
    ],
)
def test_the_rules_are_found_by_the_words_that_players_use(question, found):
    assert topics(question) == found
