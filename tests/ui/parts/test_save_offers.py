"""A poison is typed in the effect form, and its saves are offered where they are due."""

from tableside.commit.step import commit
from tableside.core.copies import Copy
from tableside.core.entries import Effect
from tableside.core.repeat_saves import RepeatSave
from tableside.table import battle
from tableside.table.party import Party, Table
from tests.support import faces, hero
from tests.ui.visitor import Visitor

POISON = {
    "Spell, item or ability": "Venom",
    "Rounds left": "4",
    "Its DC": "15",
    "Damage on a failure": "1d2",
    "To": "Str",
}


def test_a_typed_poison_asks_each_round_on_a_lone_sheet():
    player = Visitor(hero(id="a")).sheet("a").press("Start battle", "Add effect")
    assert "Cannot act" not in player.words
    player.press("Condition or poison").type({"New save each turn": "Fortitude"})
    player.type(POISON).press("Add")
    assert player["a"].effects[0].repeat_save == RepeatSave(
        save="Fortitude", dc=15, dice="1d2", ability="Str"
    )
    assert "Roll Fortitude DC 15" not in player.words
    player.press("Next round").throwing(2, 2).press("Roll Fortitude DC 15")
    player.sees("Str damage", "−2 Str", "heals 1 a night")
    assert "Roll Fortitude DC 15" not in player.words


def test_a_picked_condition_keeps_its_behaviour_through_the_form():
    player = Visitor(hero(id="a")).sheet("a").press("Add effect", "Asleep")
    player.sees("cannot act, helpless, ends on damage")
    player.press("Asleep").tick("Ends on damage").press("Save")
    (asleep,) = player["a"].effects
    assert (asleep.stops_actions, asleep.ends_on_damage) == (True, False)


def poisoned_second(**facts):
    again = RepeatSave(save="Fortitude", dc=15, dice="1d2", ability="Str")
    venom = Effect(key=1, name="Venom", lasts="rounds", left=4, repeat_save=again)
    people = (
        hero(id="o", name="Orc", role="enemy"),
        hero(id="p", name="Pip", effects=(venom,), **facts),
    )
    gm = Visitor(*people)
    party = Party(Table(seated=("o", "p")), {id: gm[id] for id in "op"})
    commit(gm.app.store, battle.join(party, {"o": 20, "p": 10}, faces()))
    return gm.at("#/table").press("Next turn")


def test_a_hero_at_the_table_rolls_and_is_offered_their_luck():
    gm = poisoned_second()
    assert "Pip has a save against Venom: Fortitude DC 15." in gm.said
    gm.throwing(11, 2).press("Roll Fortitude DC 15")
    assert [effect.name for effect in gm["p"].effects] == ["Venom", "Str damage"]
    gm.press("2 LP")
    assert gm["p"].effects == ()


def test_a_copys_player_is_told_what_to_roll_and_what_comes_of_it():
    gm = poisoned_second(copy=Copy(at=1))
    assert gm.said.startswith("Tell Pip: roll Fortitude DC 15 against Venom.")
    assert gm.throwing(2).press("Failed").said.startswith("Tell Pip: 2 Str damage.")
    gm.press("Next turn", "Next turn", "Saved")
    assert gm.said.startswith("Tell Pip: Venom ends.")
