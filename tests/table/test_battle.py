from dataclasses import replace

import pytest

from tableside.core import effects
from tableside.core.character import Outcome
from tableside.core.entries import Effect
from tableside.core.refusal import Refusal
from tableside.lima import rolls as lima_rolls
from tableside.lionheart import after_roll, points
from tableside.lionheart.sheet import health
from tableside.table import battle
from tableside.table.party import Party, Table
from tests.support import adventurer, faces, hero


def seated():
    people = [hero(id="a"), adventurer(id="b"), hero(id="c", role="enemy"), hero(id="d")]
    return Party(Table(seated=tuple("abcd")), {c.id: c for c in people})


def fighting():
    return battle.join(seated(), {"a": 20, "b": 15, "c": 10}, faces())


def hexed(party, id="a"):
    """A one-round effect, begun on the present turn."""
    turn = party.table.turn_for(id)
    effect = Effect(name="Hex", lasts="rounds", left=1, began_on=turn)
    return party.after(effects.put(party.characters[id], effect))


def moment(party):
    return party.table.battle.round, party.table.battle.turn


def ends_at(party, id="a"):
    for _ in range(9):
        if party.characters[id].effects:
            party = battle.next_turn(party)
    return moment(party)


def test_initiative_is_typed_or_rolled_by_each_game():
    party = battle.join(seated(), {"a": None, "b": None, "c": 12}, faces(10, 11))
    assert [(p.id, p.initiative) for p in party.table.battle.order] == [
        ("b", 13),
        ("c", 12),
        ("a", 11),
    ]


def test_joining_mid_fight_keeps_the_turn_and_the_round():
    party = battle.join(battle.next_round(fighting()), {"d": 25}, faces())
    assert (party.table.fighters, moment(party)) == (list("dabc"), (2, "a"))
    assert party.characters["d"].round == 2


def test_the_use_of_lp_comes_back_with_the_round():
    party = fighting()
    party = battle.next_turn(party.after(points.extra_action(party.characters["a"], "move")))
    assert party.characters["a"].round_use == "used"
    assert battle.next_round(party).characters["a"].round_use == "free"


@pytest.mark.parametrize(("turns", "end"), [(0, (2, "a")), (1, (2, "b")), (2, (2, "c"))])
def test_a_one_round_effect_lasts_until_the_same_point_of_the_next_round(turns, end):
    party = fighting()
    for _ in range(turns):
        party = battle.next_turn(party)
    assert ends_at(hexed(party)) == end


def test_that_point_survives_its_owner_leaving():
    assert ends_at(battle.leave(hexed(battle.next_turn(fighting())), "b")) == (2, "c")
    last = hexed(battle.next_turn(battle.next_turn(fighting())))
    assert ends_at(battle.leave(last, "c")) == (3, "a")


def test_a_second_turn_in_one_round_does_not_shorten_an_effect():
    party = battle.next_turn(hexed(battle.next_turn(fighting())))
    assert ends_at(battle.move(party, "b", 1)) == (2, "b")


def test_beaten_enemies_are_passed_over():
    party = battle.next_turn(fighting())
    party = party.after(health.take_damage(party.characters["c"], 99))
    assert moment(battle.next_turn(party)) == (2, "a")


def test_a_missing_save_does_not_stop_the_battle():
    party = fighting()
    party = party._replace(characters={id: party.characters[id] for id in "ac"})
    assert moment(battle.next_turn(party)) == (1, "c")


def test_the_end_takes_everyone_out_of_battle():
    party = battle.end(fighting())
    assert {c.round for c in party.characters.values()} == {0}
    with pytest.raises(Refusal, match="no battle"):
        battle.next_turn(party)


def test_a_turn_touches_only_those_it_changes():
    party = fighting().after(Outcome(replace(hero(id="d"), notes="x"), ""))._replace(outcomes=())
    assert battle.next_turn(party).outcomes == ()


@pytest.mark.parametrize(
    ("rearrange", "turns"),
    [
        (lambda party: battle.move(party, "a", 1), "bac"),
        (lambda party: battle.move(party, "b", -1), "bac"),
        (lambda party: battle.set_initiative(party, "a", 5), "bca"),
        (lambda party: battle.set_initiative(party, "c", 30), "cab"),
    ],
)
def test_rearranging_costs_no_one_their_turn(rearrange, turns):
    party = rearrange(fighting())
    for turn in turns:
        assert moment(party) == (1, turn)
        party = battle.next_turn(party)


def test_points_spent_on_initiative_move_the_combatant():
    party = battle.join(seated(), {"a": None, "b": None, "c": 12}, faces(3, 4))
    party = battle.follow_initiative(
        party, after_roll.spend(party.characters["a"], None, faces(19))
    )
    assert (party.table.fighters, moment(party)) == (list("acb"), (1, "a"))
    party = battle.follow_initiative(party, lima_rolls.reroll(party.characters["b"], 0, faces(15)))
    assert [place.initiative for place in party.table.battle.order] == [20, 17, 12]
    moved = battle.set_initiative(party, "a", 1)
    hurt = battle.follow_initiative(moved, health.take_damage(moved.characters["a"], 1))
    assert hurt.table.battle == moved.table.battle
