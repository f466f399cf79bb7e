from dataclasses import replace

import pytest

from tableside.core import clock, effects, trackers
from tableside.core.entries import Effect, Tracker
from tableside.core.modifiers import Modifier
from tableside.core.refusal import why_not
from tableside.lima import gear, lessons, rolls
from tableside.lima.character import Power, Skill
from tableside.table import cast_words, powers
from tests.support import adventurer, faces
from tests.table.casting import alone

BARK = Effect(name="Bark", modifiers=(Modifier("armour", 3),), lasts="rounds", left=4)


def druid(**power):
    bo = trackers.put(adventurer(), Tracker(name="Acorns", maximum=2, left=2)).character
    bo = lessons.learn(bo, Skill(name="Nature", stat="WIL"), 0).character
    return lessons.learn(bo, Power(name="Oak", skill=1, **power), 0).character


def cast(character, *shown):
    return alone(character, "power 1", *shown, on_self=True)


def bo(party):
    (character,) = party.characters.values()
    return character


def amended(party, rule, *arguments, shown=()):
    party = party._replace(outcomes=()).after(rule(bo(party), *arguments))
    return powers.land_if_rescued(party, bo(party).id, faces(*shown))


def reroll(party, face, *shown):
    return amended(party, rolls.reroll, 0, faces(face), shown=shown)


def armour(party):
    return gear.armour(bo(party)).value


@pytest.mark.parametrize(
    ("first", "second", "armours"),
    [(2, 19, (0, 3)), (19, 2, (3, 0)), (19, 18, (3, 3)), (2, 3, (0, 0))],
)
def test_an_effect_follows_the_roll_that_casts_it(first, second, armours):
    rolled = cast(druid(dc=15, effect=BARK), first)
    assert (armour(rolled), armour(reroll(rolled, second))) == armours


def test_with_no_dc_it_starts_until_a_dc_says_otherwise():
    rolled = cast(druid(effect=BARK), 5)
    failed = amended(rolled, rolls.set_dc, 30)
    assert [*map(armour, (rolled, failed, amended(failed, rolls.set_dc, 5)))] == [3, 0, 3]


def test_a_failed_recast_leaves_the_effect_as_it_was():
    worn = clock.rounds_pass(bo(cast(druid(dc=15, effect=BARK), 19)), 3).character
    assert [e.left for e in bo(cast(worn, 19)).effects] == [4]
    assert bo(cast(worn, 2)).effects == bo(reroll(cast(worn, 19), 2)).effects == worn.effects


def test_a_spells_own_magic_defense_does_not_ease_its_dc():
    shelter = replace(BARK, modifiers=(Modifier("MGD", 2),))
    rolled = bo(cast(druid(dc=14, effect=shelter), 19))
    assert rolls.set_dc(rolled, 14).character.last_roll.dc == rolled.last_roll.dc == 12


def test_a_spells_effect_comes_back_only_by_casting():
    barked = bo(cast(druid(effect=BARK), 19))
    assert "Cast it again" in why_not(effects.restart, barked, barked.effects[0].key, "")
    assert effects.switches(clock.rounds_pass(barked, 4).character) == ()
    assert effects.switches(effects.switch(barked, barked.effects[0].key).character) == ()


@pytest.mark.parametrize(("first", "second", "damage"), [(1, 5, 14), (6, 2, 17)])
def test_healing_follows_a_reroll_of_its_die(first, second, damage):
    healed = cast(replace(druid(healing="1d6 + 1"), damage=20), 19, first)
    assert (bo(healed).damage, bo(reroll(healed, second)).damage) == (19 - first, damage)


def test_a_failed_cast_neither_heals_nor_hurts_and_one_that_works_does_both():
    failed = cast(replace(druid(dc=15, healing="1d6", damage="1d6[fire]"), damage=9), 2)
    assert (bo(failed).damage, bo(failed).last_roll.name) == (9, "Oak")
    rescued = reroll(failed, 19, 4, 5)
    assert bo(rescued).damage == 5
    assert cast_words.announcement(rescued, rescued.table.casts[-1]) == "Oak: 5 fire, heals 4"
