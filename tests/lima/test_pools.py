from dataclasses import replace
from decimal import Decimal

import pytest

from tableside.core import effects
from tableside.core.entries import Effect
from tableside.core.modifiers import from_changes
from tableside.core.refusal import Refusal
from tableside.lima import pools, rolls, tasks
from tableside.lima.character import Item, Power, Skill, Weapon
from tests.support import adventurer, faces


def armed(*others, weight=3, **weapon):
    """Melee +4 and ranged +3, with a weapon skill at level 3 and a spell."""
    blade = Weapon(**{"damage": "1d4 + 3[fire]", "skill": 1} | weapon)
    return adventurer(
        STR=20,
        AGI=17,
        skills=(Skill(key=1, name="Arms", stat="STR", level=3),),
        powers=(Power(key=1, name="Hex", skill=1, cost=40, dc=15),),
        items=(Item(key=1, name="Blade", weight=Decimal(weight), weapon=blade), *others),
    )


def test_only_carried_armour_counts_and_hp_go_below_0():
    mail = Item(key=2, name="Mail", armour=3)
    assert pools.hp(pools.take_hit(armed(mail), {"physical": 10}).character) == 25
    stowed = armed(replace(mail, carried=False))
    assert pools.state_of(pools.take_hit(stowed, {"physical": 40}).character) == "−8 HP, down"


@pytest.mark.parametrize(
    ("hours", "hp", "pe"), [(7, 5, 50), (8, 10, 150), (15, 10, 150), (16, 15, 250), (24, 15, 300)]
)
def test_each_full_8_hours_of_sleep_restores(hours, hp, pe):
    woken = pools.sleep(adventurer(CON=5, WIL=5, damage=10, pe_spent=250), hours).character
    assert (pools.hp(woken), pools.pe(woken)) == (hp, pe)


def test_a_nap_ends_rounds_but_not_days():
    lasting = (
        Effect(key=1, name="Haste", lasts="rounds", left=5),
        Effect(key=2, name="Ward", lasts="days", left=1),
    )
    assert (
        pools.sleep(adventurer(effects=lasting), 1, new_day=False).character.effects == lasting[1:]
    )
    assert pools.sleep(adventurer(effects=lasting), 8).character.effects == ()


@pytest.mark.parametrize(("spent", "waste", "pe"), [(20, 0, 585), (3, 2, 600)])
def test_2_sp_regain_5_pe(spent, waste, pe):
    tired = adventurer(pe_spent=spent)
    after = pools.turn_sp_into_pe(tired).character
    assert (pools.wasted_pe(tired), pools.pe(after), after.sp) == (waste, pe, 48)


def test_no_change_of_willpower_makes_pe():
    drained = effects.put(
        adventurer(pe_spent=600), Effect(name="Hex", modifiers=from_changes({"WIL": -5}))
    )
    assert pools.pe(drained.character) == -300
    traded = pools.turn_sp_into_pe(drained.character).character
    assert pools.pe(effects.remove(traded, 1).character) == 5


def test_sleep_ends_the_last_roll():
    rolled = rolls.attempt(adventurer(), tasks.dodge(adventurer()), faces(2)).character
    with pytest.raises(Refusal, match="Roll something first"):
        rolls.reroll(pools.sleep(rolled, 8).character, 0, faces(20))


def test_sleep_tells_only_how_the_sleeper_wakes():
    ward = Effect(key=1, name="Ward", modifiers=from_changes({"CON": 4}), lasts="days", left=1)
    outcome = pools.sleep(adventurer(CON=8, effects=(ward,), damage=30), 8)
    woken, told = outcome.character, outcome.told
    assert pools.hp(woken) == 2
    assert told == "Bo sleeps 8 hours and regains 8 HP and 0 PE. Ward ends on Bo. Now 2 HP."
    assert pools.sleep(adventurer(), 1).told.startswith("Bo sleeps 1 hour and")
