"""What the page is told to make felt, and faces."""

import pytest

from tableside.ui.parts.sheet.results import verdict
from tableside.ui.widgets.faces import face
from tests.support import hero
from tests.ui.fake_page import elements
from tests.ui.visitor import Visitor


def cue(page):
    return next((found["data-number"] for _, found in elements(page.regions["cue"])), None)


def test_only_dice_that_were_thrown_and_kept_give_a_cue():
    page = Visitor(hero(id="a")).press("Damage", 3)
    assert cue(page) is None
    first = cue(page.throwing(9).press("Will"))
    assert first
    assert cue(page.press("Undo", "Redo", "Real dice", "Will")) == first
    assert cue(page.press(9)) != first
    page.reload()
    assert cue(page) is None


def test_a_result_stays_away_until_the_next_roll():
    page = Visitor(hero(id="a")).throwing(9, 9).press("Will", "Put the result away", "Damage", 3)
    page.press("Show the result", "Put the result away", "Will").control("Put the result away")


def test_an_emblem_tells_namesakes_apart_and_keeps_a_name_as_text():
    assert len({face(hero(id=f"goblin{n}", name="Goblin")) for n in range(8)}) > 5
    drawn = elements(face(hero(id="a", name='"><ßob')))
    assert drawn[0][1]["data-initial"] == "S"
    assert drawn[1:] == elements(face(hero(id="a", name="Ada")))[1:]


@pytest.mark.parametrize(
    ("total", "dc", "succeeds", "by_the_die", "words"),
    [
        (12, 15, False, False, "Missed by 3 · DC 15"),
        (12, 15, False, True, "Failure · DC 15"),
        (21, 30, True, True, "Success · DC 30"),
        (21, None, True, True, "Success"),
    ],
)
def test_a_verdict(total, dc, succeeds, by_the_die, words):
    assert f">{words}<" in verdict(total, dc, succeeds, by_the_die=by_the_die)
