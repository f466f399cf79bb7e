"""A fight with copies: the GM keeps a tally, says what happened, and types what is called."""

import pytest

from tableside.core.copies import Copy
from tests.support import adventurer, hero, vitals
from tests.table.fights import SWORD
from tests.ui.visitor import Visitor


def seated(*characters):
    gm = Visitor(*characters)
    gm.app.store.write("Scanned.", {f"character:{c.id}": c for c in characters})
    return gm.sheet(characters[0].id)


def fighting(*characters):
    gm = seated(*characters).at("#/table").press("Start battle")
    gm.type({f"Initiative for {c.name}": 20 - n for n, c in enumerate(characters)})
    return gm.press("Start battle")


def pip(**facts):
    return hero(id="p", name="Pip", copy=Copy(at=1), **facts)


def bo(**facts):
    return adventurer(id="b", copy=Copy(at=1), **facts)


def elk():
    return adventurer(id="e", name="Elk", role="enemy", items=(SWORD,))


@pytest.mark.parametrize(
    ("who", "taps", "said", "damage"),
    [
        (pip, ["Damage", "6"], "Tell Pip: 6.", 11),
        (pip, ["Heal", "9"], "Tell Pip: heal 9.", 0),
        (bo, ["Take a hit", "Fire", "9"], "Tell Bo: 9 fire.", 5 + 7),
        (bo, ["Heal", "3"], "Tell Bo: heal 3.", 2),
        (bo, ["Sleep", "Sleep"], "Tell Bo: rest 8 hours.", 0),
    ],
)
def test_on_a_copys_own_sheet(who, taps, said, damage):
    gm = seated(copy := who(damage=5)).press(*taps)
    assert gm.said.startswith(said)
    assert gm[copy.id].damage == damage


def test_nothing_is_said_to_someone_who_is_played_here():
    assert seated(hero(id="a")).press("Damage", "6").said == "Ada takes 6 damage: 5 HP."


def test_a_hit_on_several_is_said_to_each_in_their_own_games_words():
    gm = seated(pip(), bo(), hero(id="a")).at("#/table")
    gm.press("Table menu", "Group hit", "All").tick("Several types")
    gm.press("5", "Acid", "4", "Apply")
    assert gm.words == "Tell the players Tell Pip: 5, and 4 acid. Tell Bo: 9. Done"
    assert gm.press("Done", "Rest", "Rest").sees("Tell Pip: rest 8 hours.", "Tell Bo: rest 8")


def test_a_called_dodge_rolls_and_spends_nothing_of_the_players():
    gm = fighting(elk(), bo()).throwing(10, 5).press("Target Bo", "Sword")
    gm.type({"Called against 12": 11}).press("Bo: Dodge", "Apply")
    gm.sees("Tell Bo: 7, and 3 fire.")
    assert (gm["b"].damage, gm["b"].sp, gm["b"].last_roll) == (6, 50, None)
    gm.throwing(10).press("Sword")
    assert gm.field("Called against 12").get("value") == ""
    gm.type({"Called against 12": 12}).press("Bo: Dodge").sees("Dodged")


def test_a_save_is_called_or_rolled():
    gm = seated(pip(), bo()).at("#/table").throwing(2).press("Table menu", "Area spell", "All")
    gm.type({"Damage": 9, "Save DC": 15, "Pip calls": 15}).press("Apply")
    gm.sees("Tell Pip: 4 fire (already halved).", "Tell Bo: 9 fire.")
    assert (gm["p"].damage, gm["p"].last_roll, gm["b"].damage) == (4, None, 7)


def test_a_group_check_takes_a_called_total():
    gm = seated(pip()).at("#/table").press("Table menu", "Group check")
    gm.type({"DC": 15, "Pip calls": 17}).press("Roll for all").sees("17", "Success")
    assert gm["p"].last_roll is None


@pytest.mark.parametrize(("total", "state"), [(10, "−2 HP, stable"), (9, "−3 HP, dying")])
def test_stabilising_is_called(total, state):
    gm = fighting(pip(damage=13), elk()).press("Roll to stabilise")
    assert vitals(gm.type({"The total": total}).press("Enter it")["p"]) == state


def test_a_copy_cheats_death_with_lp_that_only_their_player_can_count():
    gm = seated(pip(lp=3)).press("Damage").type({"Another amount": 40}).press("Take damage")
    gm.press("Pip spends 10 LP")
    assert (vitals(gm["p"]), gm["p"].lp) == ("−1 HP, stable", 3)
