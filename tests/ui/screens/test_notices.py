"""The line above a trial fight says what can be done next."""

from tests.ui.visitor import Visitor


def test_the_trials_line_follows_the_fight():
    page = Visitor().at("#/").press("Try a fight: Lionheart")
    assert "Tap a weapon to attack." in page.regions["notices"]
    assert "Tap a crosshair to aim." in page.press("Stop aiming").regions["notices"]
    assert "It is over." in page.press("End battle").regions["notices"]
