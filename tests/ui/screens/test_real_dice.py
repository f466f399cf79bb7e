from tests.lionheart.classed import classed
from tests.support import adventurer
from tests.ui.visitor import Visitor


def test_each_throw_of_an_attack_is_named():
    page = Visitor(classed("Fighter", start=True)).press("Real dice", "Longsword")
    page.sees("Longsword, to hit").press("20").sees("Longsword, to confirm the critical")
    page.press("1").sees("Longsword damage").press("4", "Will").sees("Throw a d20 Will So far")


def test_a_lima_roll_and_its_reroll_are_named():
    page = Visitor(adventurer(id="b")).press("Real dice", "Dodge").sees("Throw a d20 Dodge So far")
    page.press("3", "3 SP: reroll").sees("Reroll of Dodge")
