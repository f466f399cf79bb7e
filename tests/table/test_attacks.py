"""An attack at the table, within a game and across games."""

from dataclasses import replace

import pytest

from tableside.core.entries import Effect, Tracker
from tableside.core.refusal import Refusal
from tableside.lima import rolls as lima_rolls
from tableside.lionheart import after_roll, rolls
from tableside.lionheart.facts.kept_attack import WhichD20
from tableside.lionheart.facts.nature import Protection
from tableside.table import attacks, battle, seats
from tableside.table.records import LEAST_LINES, MOST_LINES
from tests.lionheart.beasts import SWARM, beast, natural
from tests.support import adventurer, faces, hero
from tests.table.fights import SWORD, attacked, hurt, table

TOUGH = Protection(reduction=2)


def test_each_hit_of_a_routine_meets_the_defences_by_itself_and_only_once():
    party = attacked(table(hero(id="a", protection=TOUGH)), "t", "a", 10, 4, 5, 3, 1, 2)
    assert [roll.missed for roll in party.table.blow.strokes] == [False, True, False]
    assert (party.table.blow.dealt, hurt(party, "a")) == (3 + 2 + 1 + 2 + 2, 0)
    assert hurt(attacks.apply(party, bypasses=True), "a") == 10
    party = attacks.apply(party)
    assert hurt(party, "a") == 10 - 2 - 2
    with pytest.raises(Refusal, match="already applied"):
        attacks.apply(party)


@pytest.mark.parametrize(
    ("guard", "face", "takes_off", "taken"),
    [("Dodge", 10, 0, None), ("Dodge", 9, 4, 6), ("1", 10, 4, 2), ("1", 9, 4, 6)],
    ids=["dodged on a tie", "dodge failed", "parried", "parry failed"],
)
def test_a_lima_strike_waits_for_the_targets_answer(guard, face, takes_off, taken):
    party = attacked(table(), "e", "b", 10)
    with pytest.raises(Refusal, match="no damage to apply"):
        attacks.apply(party)
    party = attacks.guard(party, guard, faces(face, 5))
    assert attacks.guards(party) == ()
    if taken is None:
        assert not party.table.blow.is_owed
    else:
        assert hurt(attacks.apply(party, softened_by=takes_off), "b") == taken


def test_each_of_several_lima_strikes_is_answered():
    party = table(adventurer(id="e", name="Elk", role="enemy", items=(SWORD,), attacks=2))
    party = attacks.guard(attacked(party, "e", "b", 5, 15), "Dodge", faces(10, 10, 1))
    assert [party.table.blow.lands(roll) for roll in party.table.blow.strokes] == [False, True]


@pytest.mark.parametrize(("shown", "dealt"), [((8,), 0), ((9, 5), 10)])
def test_a_lima_strike_must_meet_a_lionheart_ac(shown, dealt):
    party = attacked(table(), "e", "a", *shown)
    assert (attacks.guards(party), party.table.blow.dealt) == ((), dealt)


def test_a_lima_target_suffers_no_critical_and_takes_acid_as_physical():
    spitter = replace(beast(natural("spit", extra="1d6 acid")), id="t")
    party = attacked(table(spitter), "t", "b", 20, 20, 3, 6, 4)
    party = attacks.apply(attacks.guard(party, "Dodge", faces(2)))
    assert hurt(party, "b") == 3 + 2 + 4 - 2


def test_what_needs_no_roll_cannot_be_dodged():
    party = attacked(table(replace(beast(SWARM), id="t")), "t", "b", 3, 4)
    assert hurt(attacks.apply(party), "b") == 7 - 2


def test_a_target_can_be_given_after_the_roll_but_not_after_another():
    party = attacked(table(), "t", "", 10, 4, 5, 3, 1, 6, 2)
    assert hurt(attacks.apply(attacks.aim(party, "a", faces())), "a") == 10
    troll = party.characters["t"]
    later = party.after(rolls.roll(troll, rolls.ability_test(troll, "Str"), faces(5)))
    with pytest.raises(Refusal, match="That attack is over"):
        attacks.aim(later, "a", faces())


def test_points_spent_on_either_sheet_change_the_attack():
    fighter = replace(beast(natural("fist")), id="f", lp=20)
    party = attacked(table(fighter), "f", "a", 4)
    party = party.after(after_roll.spend(party.characters["f"], 1, faces(3), WhichD20()))
    assert hurt(attacks.apply(party), "a") == 5

    party = attacks.guard(attacked(table(), "e", "b", 10), "Dodge", faces(1, 5))
    assert party.table.blow.is_owed
    assert not party.after(
        lima_rolls.reroll(party.characters["b"], 0, faces(15))
    ).table.blow.is_owed


def test_only_damage_that_is_owed_outlasts_the_turn():
    party = battle.join(table(), {"e": 2, "a": 1}, faces())
    assert battle.next_turn(attacked(party, "e", "a", 2)).table.blow is None
    assert hurt(attacks.apply(battle.next_turn(attacked(party, "e", "a", 19, 1))), "a") == 6
    with pytest.raises(Refusal, match="Roll an attack first"):
        attacks.apply(seats.unseat(attacked(party, "e", "a", 19, 1), ["a"]))


def test_like_creatures_share_an_initiative_even_as_reinforcements():
    orcs = [hero(id=f"o{n}", name=f"Orc {n}", role="enemy") for n in (1, 2, 3)]
    party = table(*orcs, hero(id="f", name="Orc 4", role="ally"))
    party = battle.join(party, dict.fromkeys(["o1", "f", "o2"]), faces(15, 5), share=True)
    party = battle.join(party, {"o3": None}, faces(), share=True)
    order = [(place.id, place.initiative) for place in party.table.battle.order]
    assert order == [("o1", 16), ("o2", 16), ("o3", 16), ("f", 6)]


def test_a_battles_end_takes_brief_effects_and_names_long_ones():
    effects = (
        Effect(key=1, name="Bless", lasts="rounds", left=10),
        Effect(key=2, name="Ward", lasts="rounds", left=11),
        Effect(key=3, name="Fury", uses="Breath"),
        Effect(key=4, name="Curse"),
    )
    ada = hero(
        id="a", effects=effects, trackers=(Tracker(key=1, name="Breath", maximum=9, left=5),)
    )
    party = battle.finish(battle.join(table(ada), {"a": 3, "b": 2, "e": 1}, faces()))
    ada = party.characters["a"]
    assert ([e.name for e in ada.effects], ada.trackers[0].left) == (["Ward", "Curse"], 5)
    assert party.table.log[-1].text == "Bless and Fury end on Ada. Ada still has Ward (11 rounds)."
    assert party.table.unrewarded == ("b",)


def test_the_log_is_bounded_and_keeps_the_latest():
    party, lengths = table(), []
    for turn in range(2 * MOST_LINES):
        party = attacks.react(party, "e", "Dodge", faces(turn % 19 + 1))._replace(outcomes=())
        assert f"d20: {turn % 19 + 1};" in party.table.log[-1].text
        lengths.append(len(party.table.log))
    assert (min(lengths[MOST_LINES:]), max(lengths)) == (LEAST_LINES, MOST_LINES)
