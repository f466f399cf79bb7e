from dataclasses import replace

import pytest

from tableside.core import clock, effects, trackers
from tableside.core.entries import Effect, Tracker
from tableside.core.modifiers import Modifier
from tableside.core.refusal import Refusal
from tableside.lima import pools
from tableside.lionheart import points
from tableside.table import battle
from tableside.table.party import Party, Table
from tests.support import adventurer, faces, hero

RAGE = Effect(name="Rage", uses="rage rounds")
BLESS = Effect(name="Bless", lasts="rounds", left=3)


def tracking(character, left=3, name="Rage rounds", daily=True):
    return trackers.put(character, Tracker(name=name, maximum=5, left=left, daily=daily)).character


def under(character, effect):
    return effects.put(character, effect).character


def later(character, rounds):
    for _ in range(rounds):
        character = clock.new_round(character).character
    return character


def left(character):
    return [tracker.left for tracker in character.trackers]


def test_spending_and_regaining_by_hand():
    outcome = trackers.spend(tracking(hero()), 1, 2)
    spent, told = outcome.character, outcome.told
    assert told == "Ada uses 2 of Rage rounds: 1 of 5 left."
    with pytest.raises(Refusal, match="only 1 left"):
        trackers.spend(spent, 1, 2)
    outcome = trackers.regain(spent, 1, 9)
    full, told = outcome.character, outcome.told
    assert told == "Ada regains 4 of Rage rounds: 5 of 5 left."
    with pytest.raises(Refusal, match="is full"):
        trackers.regain(full, 1)
    with pytest.raises(Refusal, match="already on the sheet"):
        tracking(full, name="rage  ROUNDS")


@pytest.mark.parametrize(
    ("make", "wake"), [(hero, points.new_day), (adventurer, lambda c: pools.sleep(c, 8))]
)
def test_a_new_day_restores_daily_trackers_and_says_so(make, wake):
    tired = under(tracking(tracking(make()), name="Arrows", daily=False), RAGE)
    assert trackers.to_restore(tired) == ["Rage rounds to 5"]
    outcome = wake(tired)
    woken, told = outcome.character, outcome.told
    assert (left(woken), woken.effects) == ([5, 3], ())
    assert "Rage ends on" in told
    assert "The new day restores Rage rounds to 5." in told


def test_an_effect_spends_each_round_and_ends_when_none_is_left():
    raging = later(under(clock.start_battle(tracking(hero())), RAGE), 2)
    assert (left(raging), len(raging.effects)) == ([0], 1)
    outcome = clock.new_round(raging)
    calm, told = outcome.character, outcome.told
    assert (calm.effects, told) == ((), "Rage ends on Ada, with no Rage rounds left.")
    with pytest.raises(Refusal, match="none left"):
        effects.switch(calm, 1)


def test_an_effect_pays_for_no_round_beyond_its_duration():
    brief = under(tracking(hero(), 5), replace(RAGE, lasts="rounds", left=2))
    assert left(later(brief, 4)) == left(clock.rounds_pass(brief, 600).character) == [3]


def test_only_starting_an_effect_spends_its_first_round():
    raging = under(tracking(hero()), RAGE)
    assert left(under(raging, replace(raging.effects[0], name="Fury"))) == [2]
    calm = later(effects.switch(raging, 1).character, 5)
    assert left(calm) == [2]
    assert left(effects.switch(calm, 1).character) == [1]


def test_what_names_a_tracker_follows_it():
    calm = clock.new_day(under(tracking(hero()), RAGE)).character
    renamed = trackers.put(calm, replace(calm.trackers[0], name="Fury")).character
    assert renamed.ended[0].uses == "Fury"
    assert trackers.remove(renamed, 1).character.ended[0].uses == ""


def test_an_ended_effect_starts_again_at_its_full_length():
    over = later(under(hero(), BLESS), 3)
    assert (over.effects, [(e.left, e.active) for e in over.ended]) == ((), [(3, False)])
    outcome = effects.switch(over, 1)
    again, told = outcome.character, outcome.told
    assert (again.effects, again.ended) == ((replace(BLESS, key=1),), ())
    assert told == "Ada starts Bless (3 rounds)."
    assert effects.restart(later(again, 2), 1).character.effects[0].left == 3


def test_a_new_duration_is_the_full_one():
    running = later(under(hero(), BLESS), 1)
    assert later(under(running, replace(running.effects[0], left=5)), 5).ended[0].left == 5


def test_an_ended_effect_is_edited_and_removed_and_keeps_its_key_and_place():
    aimed = replace(BLESS, modifiers=(Modifier("attacks", 1, only="Axe"),))
    over = under(later(under(hero(), aimed), 3), Effect(name="Haze"))
    assert [(e.key, e.name) for e in effects.switches(over)] == [(1, "Bless"), (2, "Haze")]
    assert over.retarget_modifiers("Axe", "Maul").ended[0].modifiers[0].only == "Maul"
    edited = under(over, replace(over.ended[0], left=9))
    assert [e.left for e in edited.ended] == [9]
    assert [e.key for e in effects.switch(edited, 1).character.effects] == [1, 2]
    bare = effects.remove(effects.remove(over, 2).character, 1).character
    assert [e.key for e in effects.switches(under(bare, BLESS))] == [3]


def test_starting_an_effect_twice_leaves_one():
    once = later(effects.start(hero(), BLESS).character, 2)
    assert effects.start(once, BLESS).character.effects == (replace(BLESS, key=1),)


@pytest.mark.parametrize(("lasts", "step"), [("rounds", clock.new_round), ("days", clock.new_day)])
def test_time_stands_still_for_an_effect_that_is_off(lasts, step):
    off = effects.switch(under(hero(), replace(BLESS, lasts=lasts)), 1).character
    assert step(off).character.effects == off.effects


def test_at_the_table_rage_is_paid_for_on_the_turn_that_it_began():
    ada = clock.new_day(under(tracking(hero(id="a")), RAGE)).character
    ada = trackers.spend(ada, 1, 3).character
    party = Party(Table(seated=("a", "b")), {"a": ada, "b": adventurer(id="b")})
    party = battle.next_turn(battle.join(party, {"b": 20, "a": 10}, faces()))
    party = party.after(battle.switch_effect(party.table, party.characters["a"], 1))
    seen = []
    for _ in range(4):
        before, party = party, battle.next_turn(party._replace(outcomes=()))
        seen += left(party.characters["a"])
    assert seen == [1, 0, 0, 0]
    assert "Rage ends on Ada, with no Rage rounds left." in battle.news(before.table, party)
