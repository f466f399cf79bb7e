"""Weapons that are used together make one roll."""

from dataclasses import replace

import pytest

from tableside.core import trackers
from tableside.core.entries import Tracker
from tableside.core.refusal import Refusal
from tableside.lionheart import attacking, weapons
from tableside.lionheart.facts.kept_attack import WhichD20
from tableside.storage.format import character_from_data, character_to_data
from tests.lionheart.attack_cards import card, exactly, remedies, spent, words
from tests.lionheart.beasts import BITE, CLAWS, SWARM, beast, natural
from tests.lionheart.fighters import holding, under


def rolled(ada, *shown, **stakes):
    routine = weapons.routines(ada)[0]
    return exactly(shown, lambda roller: attacking.roll_routine(ada, routine, roller, **stakes))


def listing(ada):
    return [(r.name, [a.bonuses for a in r.attacks]) for r in weapons.routines(ada)]


def test_a_routine_is_of_one_number_and_one_reach():
    others = natural("spit", reach="ranged"), natural("tail", routine=2), natural("club", routine=0)
    ada = beast(*others, BITE, CLAWS)
    assert [name for name, _ in listing(ada)] == ["tail", "club", "bite and claws", "spit"]
    for routine in weapons.routines(ada):
        assert weapons.find_routine(ada, routine.reference) == routine
    assert weapons.find_routine(ada, "item 4").name == "bite"


def test_each_swing_has_its_own_bonus_critical_and_damage():
    ada = rolled(beast(BITE, CLAWS), 19, 19, 11, 10, 1, 2, 3, 6, 4, ac=18)
    assert card(ada) == (["critical", "hit", "miss"], 24)
    assert [swing.damage for swing in ada.last_attack.swings if swing.damage] == [
        {"weapon": 12, "cold": 6},
        {"weapon": 6},
    ]
    assert words(remedies(ada)[0]).startswith("third swing (claws) missed by 1")
    assert card(spent(ada, WhichD20(2), 1, 5)) == (["critical", "hit", "hit"], 31)


def test_haste_adds_one_swing_to_the_whole_routine_at_its_highest_bonus():
    ada = under(beast(SWARM, CLAWS, BITE), "Haste")
    assert listing(ada) == [("swarm, claws and bite", [(), (7, 7), (9, 9)])]


def test_a_touch_attack_goes_by_touch_ac_and_may_have_only_a_rider():
    tongue = natural("tongue", "", aim="touch", rider="pull")
    ada = rolled(beast(tongue, BITE), 6, 6, ac=18, touch_ac=12)
    assert (card(ada), ada.last_attack.riders) == ((["hit", "miss"], 0), ["pull"])
    assert (ada.last_attack.ac, ada.last_attack.touch_ac, ada.last_attack.damage) == (18, 12, {})
    ada = exactly((1, 1), lambda roller: attacking.set_ac(ada, 14, roller, touch_ac=13))
    assert (card(ada), ada.last_attack.riders) == ((["miss", "hit"], 4), [])


def test_a_swarm_hits_with_no_d20_for_lp_to_bend():
    ada = rolled(beast(SWARM), 3, 4, ac=99)
    assert ada.last_attack.outcome == "7 damage from 1 hit"
    assert remedies(ada) == []
    assert character_from_data(character_to_data(ada)) == ada
    with pytest.raises(Refusal, match="has no roll"):
        rolled(ada, before=1)


def test_weapons_that_share_ammunition_stop_when_it_runs_out():
    ada = trackers.put(beast(), Tracker(name="Darts", maximum=9, left=3)).character
    darts = replace(CLAWS, weapon=replace(CLAWS.weapon, uses="Darts"))
    ada = rolled(holding(ada, darts, darts, BITE), 2, 2, 2, 2, ac=30)
    assert ada.trackers[0].left == 0
    assert [swing.name for swing in rolled(ada, 2, ac=30).last_attack.swings] == ["bite"]
