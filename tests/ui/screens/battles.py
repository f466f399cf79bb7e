"""A battle on the GM's screen."""

from dataclasses import replace

from tests.lionheart.beasts import BITE, CLAWS, beast
from tests.ui.visitor import Visitor


def in_battle(*characters):
    page = Visitor(*characters).at("#/table").press("Start battle")
    page.type({f"Initiative for {c.name}": 20 - n for n, c in enumerate(characters)})
    return page.press("Start battle")


def troll():
    return replace(beast(BITE, CLAWS), id="t", name="Troll", role="enemy")
