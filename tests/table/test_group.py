from dataclasses import replace

import pytest

from tableside.core.character import Outcome
from tableside.core.entries import Effect
from tableside.core.refusal import Refusal
from tableside.dice import FacesNeeded
from tableside.lima import ledger
from tableside.lima.character import Skill
from tableside.lionheart.character import Check
from tableside.table import awards, battle, group, seats
from tableside.table.party import Party, Table
from tests.support import adventurer, check_bonuses, faces, hero
from tests.table.casting import hit


@pytest.fixture
def party():
    people = [
        hero(id="a", lp=0),
        adventurer(id="b", damage=12),
        adventurer(id="c", resistances={"fire": 3}),
        hero(id="k", name="Kobold", role="enemy"),
    ]
    return Party(Table(seated=tuple("abck")), {c.id: c for c in people})


def test_one_hit_meets_each_targets_own_defenses(party):
    after = hit(party, "abc", "8[fire]")
    assert [after.characters[id].damage for id in "abck"] == [8, 18, 3, 0]


def test_a_night_for_all(party):
    after = group.rest(party, "ab", 8)
    assert (after.characters["a"].lp, after.characters["b"].damage) == (20, 2)


def test_a_group_check(party):
    names = {"lionheart": "Reflex", "lima": "Dodge"}
    rolled = group.check(party, "ab", names, 12, faces(10, 10))[1]
    assert [(roll.total, roll.succeeds) for roll in rolled.values()] == [(11, False), (12, True)]
    with pytest.raises(Refusal, match="Bo has no Lore"):
        group.check(party, "ab", names | {"lima": "Lore"}, 12, faces(10, 10))


def test_awards_are_rolled_once_and_add_up_over_the_evening(party):
    after = awards.award(party, "bc", "3d6", "A fight", faces(1, 2, 3))
    after = awards.award(after, "b", "4", "Wit", faces())
    assert after.table.awarded == {"b": 10, "c": 6}
    assert after.characters["b"].sp == 60
    assert awards.new_evening(after).table.awarded == {}


def test_copies_are_numbered(party):
    six = seats.copy(party, party.characters["k"], list("lmnop"))
    assert [c.name for c in six.seated[3:]] == [f"Kobold {n}" for n in range(1, 7)]
    assert seats.copy(six, six.characters["l"], ["q"]).characters["q"].name == "Kobold 7"


def test_only_fallen_enemies_are_beaten(party):
    everyone = hit(party, "abck", "99[physical]")
    assert [c.id for c in seats.beaten(everyone)] == ["k"]
    friend = replace(everyone.characters["k"], role="ally")
    assert seats.beaten(everyone._replace(characters={"k": friend})) == []


@pytest.mark.parametrize("make", [hero, adventurer])
def test_both_games_count_the_same_days_in_a_long_rest(make):
    ward = Effect(key=1, name="Ward", lasts="days", left=4)
    alone = Party(Table(), {"a": make(id="a", effects=(ward,))})
    assert group.rest(alone, "a", 72).characters["a"].effects[0].left == 1
    with pytest.raises(Refusal, match="Hours of rest"):
        group.rest(alone, "a", 0)


def test_copies_of_the_fallen_are_unhurt(party):
    fallen = hit(party, "k", "99[physical]")
    copied = seats.copy(fallen, fallen.characters["k"], ["l"])
    assert [c.id for c in seats.beaten(copied)] == ["k"]


def test_the_evening_counts_natural_20s_and_outlasts_an_empty_seat(party):
    party = awards.award(party, "b", "4", "Wit", faces())
    party, _ = group.check(party, "bc", {"lima": "Dodge"}, None, faces(20, 19))
    party = party.after(ledger.correct_sp(party.characters["b"], 54, "Wit was 3"))
    assert seats.seat(seats.unseat(party, "b"), "abck").table.awarded == {"b": 4}


def test_whoever_lacks_a_skill_rolls_what_lies_under_it(party):
    lore = Skill(key=1, name="Lore", stat="INT", level=3)
    spell_dc = Check(key=1, name="Spell DC", ability="Str", bonus=4)
    party = party.after(
        Outcome(replace(party.characters["b"], skills=(lore,)), ""),
        Outcome(replace(party.characters["a"], checks=(spell_dc,)), ""),
    )
    names = {"lima": "lore", "lionheart": "Spell DC"}
    after, rolled = group.check(party, "abck", names, None, faces(*[10] * 4))
    assert {id: roll.total for id, roll in rolled.items()} == {"a": 16, "b": 15, "c": 12, "k": 12}
    assert [after.characters[id].last_roll.name for id in "abck"] == [
        *("Spell DC", "Lore", "Intelligence", "Strength")
    ]
    assert "Spell DC" in check_bonuses(party.characters["a"])


def test_a_skill_named_like_a_common_check_is_not_hidden_by_it():
    nimble = adventurer(skills=(Skill(key=1, name="Dodge", stat="AGI", level=3),))
    bonuses = check_bonuses(nimble)
    assert (bonuses["Dodge"], bonuses["Dodge (skill)"]) == (2, 5)


def test_real_dice_are_asked_for_by_name(party):
    with pytest.raises(FacesNeeded) as need:
        group.check(party, "ak", {"lionheart": "Will"}, None, faces(10))
    assert need.value.whose == "Kobold"


def test_a_rest_names_who_is_still_fighting(party):
    party = party.after(battle.start_alone(party.characters["k"]))
    with pytest.raises(Refusal, match="Kobold is counting rounds on their own sheet"):
        group.rest(party, "abck", 8)


@pytest.mark.parametrize(
    ("name", "count", "taken", "names"),
    [
        ("Unit 731", 1, [], ["Unit 731"]),
        ("Unit 731", 2, [], ["Unit 731 #1", "Unit 731 #2"]),
        ("Unit 731", 2, ["Unit 731 #2"], ["Unit 731 #3", "Unit 731 #4"]),
        ("Unit 731 #1", 1, ["Unit 731 #1"], ["Unit 731 #2"]),
        ("Orc", 2, ["orc 6", "Orca 9"], ["Orc 7", "Orc 8"]),
        ("Orc 6", 1, ["Orc 6"], ["Orc 7"]),
        ("x" * 80, 2, [], ["x" * 72 + " 1", "x" * 72 + " 2"]),
    ],
)
def test_npcs_keep_their_name_and_take_a_free_number(name, count, taken, names):
    assert seats.names(name, count, taken) == names
