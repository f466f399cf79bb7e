"""Who is shown beside the turn order, and whom they aim at."""

from tests.support import hero
from tests.ui.screens.battles import in_battle, troll


def test_a_target_is_kept_through_a_look_at_another_tab():
    gm = in_battle(troll(), hero(id="ada")).press("Target Ada")
    before = gm.front
    assert "No target" not in gm.words
    assert gm.at("#/rules").sheet("ada").at("#/table").front == before
