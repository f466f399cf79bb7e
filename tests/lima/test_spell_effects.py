from dataclasses import replace

import pytest

from tableside.core import clock, effects, trackers
from tableside.core.character import Effect, Tracker
from tableside.core.modifiers import Modifier
from tableside.core.refusal import why_not
from tableside.lima import gear, lessons, rolls, tasks
from tableside.lima.character import Power, Skill
from tests.support import adventurer, faces

BARK = Effect(name="Bark", modifiers=(Modifier("armour", 3),), lasts="rounds", left=4)


def druid(**power):
    bo = trackers.put(adventurer(), Tracker(name="Acorns", maximum=2, left=2)).character
    bo = lessons.learn(bo, Skill(name="Nature", stat="WIL"), 0).character
    return lessons.learn(bo, Power(name="Oak", skill=1, **power), 0).character


def cast(character, face):
    return rolls.attempt(character, tasks.cast(character, 1), faces(face), turn="x").character


def reroll(character, face):
    return rolls.reroll(character, 0, faces(face)).character


def armour(character):
    return gear.armour(character).value


@pytest.mark.parametrize(
    ("first", "second", "armours"),
    [(2, 19, (0, 3)), (19, 2, (3, 0)), (19, 18, (3, 3)), (2, 3, (0, 0))],
)
def test_an_effect_follows_the_roll_that_casts_it(first, second, armours):
    rolled = cast(druid(dc=15, effect=BARK), first)
    rerolled = reroll(rolled, second)
    assert (armour(rolled), armour(rerolled)) == armours
    assert all(effect.began_on == "x" for effect in rerolled.effects)


def test_with_no_dc_it_starts_until_a_dc_says_otherwise():
    rolled = cast(druid(effect=BARK), 5)
    failed = rolls.set_dc(rolled, 30).character
    assert [*map(armour, (rolled, failed, rolls.set_dc(failed, 5).character))] == [3, 0, 3]


def test_a_failed_recast_leaves_the_effect_as_it_was():
    worn = clock.rounds_pass(cast(druid(dc=15, effect=BARK), 19), 3).character
    assert [e.left for e in cast(worn, 19).effects] == [4]
    assert cast(worn, 2).effects == reroll(cast(worn, 19), 2).effects == worn.effects


def test_a_spells_own_magic_defense_does_not_ease_its_dc():
    shelter = replace(BARK, modifiers=(Modifier("MGD", 2),))
    rolled = cast(druid(dc=14, effect=shelter), 19)
    assert rolls.set_dc(rolled, 14).character.last_roll.dc == rolled.last_roll.dc == 12


def test_a_spells_effect_comes_back_only_by_casting():
    barked = cast(druid(effect=BARK), 19)
    assert "Cast it again" in why_not(effects.restart, barked, barked.effects[0].key, "")
    assert effects.switches(clock.rounds_pass(barked, 4).character) == ()
    assert effects.switches(effects.switch(barked, barked.effects[0].key).character) == ()
