from dataclasses import replace

import pytest

from tableside.core.character import Effect
from tableside.core.refusal import Refusal
from tableside.table import awards, group, seating
from tableside.table.party import Party, Table
from tests.support import adventurer, faces, hero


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
    after = group.hit(party, "abc", {"fire": 8})
    assert [after.characters[id].damage for id in "abck"] == [8, 18, 3, 0]


def test_a_night_for_all(party):
    after = group.rest(party, "ab", 8)
    assert (after.characters["a"].lp, after.characters["b"].damage) == (20, 2)


def test_a_group_check(party):
    names = {"lionheart": "Reflex", "lima": "Dodge"}
    assert group.check(party, "ab", names, 12, faces(10, 10))[1] == {"a": 11, "b": 12}
    with pytest.raises(Refusal, match="Bo has no Lore"):
        group.check(party, "ab", names | {"lima": "Lore"}, 12, faces(10, 10))


def test_awards_are_rolled_once_and_add_up_over_the_evening(party):
    after = awards.award(party, "bc", "3d6", "A fight", faces(1, 2, 3))
    after = awards.award(after, "b", "4", "Wit", faces())
    assert after.table.awarded == {"b": 10, "c": 6}
    assert after.characters["b"].sp == 60
    assert awards.new_evening(after).table.awarded == {}


def test_copies_are_numbered(party):
    six = seating.copy(party, party.characters["k"], list("lmnop"))
    assert [c.name for c in six.seated[3:]] == [f"Kobold {n}" for n in range(1, 7)]
    assert seating.copy(six, six.characters["l"], ["q"]).characters["q"].name == "Kobold 7"


def test_only_fallen_enemies_are_beaten(party):
    everyone = group.hit(party, "abck", {"physical": 99})
    assert [c.id for c in seating.beaten(everyone)] == ["k"]
    friend = replace(everyone.characters["k"], role="ally")
    assert seating.beaten(everyone._replace(characters={"k": friend})) == []


@pytest.mark.parametrize("make", [hero, adventurer])
def test_both_games_count_the_same_days_in_a_long_rest(make):
    ward = Effect(key=1, name="Ward", changes={}, lasts="days", left=4)
    alone = Party(Table(), {"a": make(id="a", effects=(ward,))})
    assert group.rest(alone, "a", 72).characters["a"].effects[0].left == 1
    with pytest.raises(Refusal, match="Hours of rest"):
        group.rest(alone, "a", 0)


def test_copies_of_the_fallen_are_unhurt(party):
    fallen = group.hit(party, "k", {"physical": 99})
    copied = seating.copy(fallen, fallen.characters["k"], ["l"])
    assert [c.id for c in seating.beaten(copied)] == ["k"]
