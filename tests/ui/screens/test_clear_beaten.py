"""Taking the fallen off the table."""

from dataclasses import replace

import pytest

from tests.support import hero
from tests.ui.screens.battles import in_battle, troll


def owing():
    """The troll hits Ada, and falls with an imp before the damage is applied."""
    gm = in_battle(troll(), hero(id="a"), hero(id="i", name="Imp", role="enemy"))
    gm.throwing(18, 1, 1, 1, 1, 1, 1).press("Target Ada", "Once with")
    for id in "ti":
        gm.app.store.put(f"character:{id}", replace(gm[id], damage=999))
    return gm.at("#/table")


def test_one_whose_damage_is_not_applied_is_cleared_only_after_it():
    gm = owing().press("Clear 2 beaten")
    assert gm.said.startswith("Cleared Imp. Troll stays until you apply or drop their attack")
    gm.press("Apply", "Clear 1 beaten")
    assert [(c.name, c.damage > 0) for c in gm.app.store.characters()] == [("Ada", True)]


@pytest.mark.parametrize(
    "leave",
    [
        lambda gm: gm.press("More for Troll", "Delete"),
        lambda gm: gm.press("Table menu", "Who is here").tick("Troll").press("Seat them"),
    ],
)
def test_no_other_way_off_the_table_drops_the_damage(leave):
    assert leave(owing()).sees("Troll stays until").press("Close", "Apply")["a"].damage


def test_an_enemy_at_exactly_0_hp_is_beaten_and_a_friend_is_not():
    ally, imp = hero(id="o", name="Orla", role="ally"), hero(id="i", name="Imp", role="enemy")
    gm = in_battle(hero(id="a"), imp, ally).press("Hurt Imp", "11", "Hurt Orla", "11", "Next turn")
    gm.sees("Orla’s turn", "No enemy is left standing").press("Clear 1 beaten")
    assert sorted(c.name for c in gm.app.store.characters()) == ["Ada", "Orla"]
