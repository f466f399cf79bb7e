from dataclasses import replace

import pytest

from tableside.core import clock, effects
from tableside.core.entries import Effect
from tableside.core.modifiers import from_changes
from tableside.core.refusal import Refusal
from tests.support import adventurer, hero


def under(character, **facts):
    return effects.put(character, Effect(name="Haze", **facts)).character


@pytest.mark.parametrize("make", [hero, adventurer])
def test_rounds_run_out(make):
    first = clock.new_round(clock.start_battle(under(make(), lasts="rounds", left=2)))
    assert (first.character.effects[0].left, first.told) == (1, "")
    second = clock.new_round(first.character)
    assert second.character.effects == ()
    assert second.told.startswith("Haze ends")


@pytest.mark.parametrize(
    ("lasts", "left", "after"),
    [("rounds", 900, []), ("days", 1, []), ("days", 3, [2]), ("until removed", 0, [0])],
)
def test_a_new_day(lasts, left, after):
    woken = clock.new_day(under(hero(), lasts=lasts, left=left)).character
    assert [effect.left for effect in woken.effects] == after


def test_switching_off_or_changing_an_effect_restarts_its_days_in_force():
    aged = clock.new_day(under(hero())).character
    effect = aged.effects[0]
    assert effect.days_in_force == 1
    assert effects.switch(aged, 1).character.effects[0].days_in_force == 0
    for edit, days in (
        ({"name": "Mist"}, 1),
        ({"modifiers": from_changes({"Wis": 2})}, 1),
        ({"modifiers": from_changes({"Int": 2})}, 0),
    ):
        assert effects.put(aged, replace(effect, **edit)).character.effects[0].days_in_force == days


def test_an_effect_changes_only_what_its_game_has():
    with pytest.raises(Refusal, match="does not have"):
        effects.put(hero(), Effect(name="Ward", modifiers=from_changes({"fire": 1})))


@pytest.mark.parametrize(
    ("make", "changes", "damage", "told"),
    [
        (hero, {"Con": 4}, 24, "Rage ends on Ada. Now −13 HP, dead."),
        (adventurer, {"CON": 1}, 31, "Rage ends on Bo. Now −1 HP, down."),
        (hero, {"Str": 4}, 3, "Rage ends on Ada."),
    ],
)
def test_an_ending_effect_tells_what_it_does_to_hp(make, changes, damage, told):
    rage = Effect(key=1, name="Rage", modifiers=from_changes(changes), lasts="rounds", left=1)
    assert clock.new_round(make(effects=(rage,), damage=damage)).told == told
