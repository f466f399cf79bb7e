from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest

from tableside.core import effects
from tableside.core.character import Effect
from tableside.core.modifiers import from_changes
from tableside.core.refusal import Refusal
from tableside.lima import gear, pools, rolls, tasks
from tableside.lima.character import Item, LastRoll, Power, Skill, Weapon
from tableside.lima.damage import with_labels
from tests.support import adventurer, faces

ANVIL = Item(key=2, name="Anvil", weight=Decimal(999))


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


TASKS = {
    "dodge": (tasks.dodge, 3, 0),
    "parry": (lambda c: tasks.parry(c, 1), 6, 0),
    "strike": (lambda c: tasks.strike(c, 1), 7, 0),
    "skill check": (lambda c: tasks.skill_check(c, 1), 7, 7),
    "swapped stat": (lambda c: tasks.skill_check(c, 1, "INT"), 5, 5),
}


@pytest.mark.parametrize(("task", "free", "encumbered"), TASKS.values(), ids=TASKS)
def test_bonuses_with_and_without_a_load(task, free, encumbered):
    assert (task(armed()).bonus.value, task(armed(ANVIL)).bonus.value) == (free, encumbered)


def test_a_load_halves_speed_and_stops_running_but_damage_stays():
    laden = armed(ANVIL)
    assert [gear.movement(laden, key).value for key in ("SPD", "RUN")] == [17, 0]
    assert rolls.roll_damage(laden, "item 1", faces(1)).character.last_roll.total == 8


def test_a_weapon_may_weigh_half_of_carry_and_no_more():
    assert gear.wield(armed(weight=200), 1)
    with pytest.raises(Refusal, match="most usable is 200 lb"):
        tasks.strike(armed(weight="200.1"), 1)


@pytest.mark.parametrize(
    ("weapon", "physical"),
    [
        ({"kind": "melee"}, 6),
        ({"kind": "unarmed"}, 6),
        ({"kind": "thrown"}, 6),
        ({"kind": "bow"}, 5),
        ({"kind": "bow", "built_for": 9}, 5),
        ({"kind": "crossbow", "built_for": 1}, 3),
    ],
)
def test_the_damage_bonus_goes_once_to_the_physical_part(weapon, physical):
    last = rolls.roll_damage(armed(**weapon), "item 1", faces(2)).character.last_roll
    assert last.by_type == {"physical": physical, "fire": 3}


@pytest.mark.parametrize("damage", ["1d4[acid]", "101d6", "6/d4", "2*(d4+1[fire])", "sword", ""])
def test_unusable_damage_is_refused(damage):
    with pytest.raises(Refusal):
        Weapon(damage=damage)


def test_casting_spends_pe_and_takes_mgd_off_the_dc():
    mage = armed()
    cast = rolls.attempt(mage, tasks.cast(mage, 1), faces(6)).character
    assert (pools.pe(cast), cast.last_roll.dc, cast.last_roll.total) == (560, 13, 13)
    with pytest.raises(Refusal, match="Needs 40 PE"):
        rolls.attempt(replace(mage, pe_spent=561), tasks.cast(mage, 1), faces(6))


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


def test_3_sp_reroll_one_die_once_and_the_new_face_stands():
    hit = rolls.roll_damage(armed(damage="2d4"), "item 1", faces(3, 2)).character
    assert rolls.reroll_chances(hit.last_roll, 0) == {
        "better": Fraction(1, 4),
        "worse": Fraction(1, 2),
    }
    again = rolls.reroll(hit, 0, faces(1)).character
    assert (again.last_roll.roll.faces, again.last_roll.total, again.sp) == ((1, 2), 7, 47)
    with pytest.raises(Refusal, match="one reroll"):
        rolls.reroll(again, 1, faces(4))


def test_the_chance_of_meeting_the_dc_matches_brute_force():
    missed = rolls.attempt(armed(), tasks.dodge(armed()), faces(4), dc=15).character
    met = sum(
        rolls.reroll(missed, 0, faces(f)).character.last_roll.total >= 15 for f in range(1, 21)
    )
    assert (
        rolls.reroll_chances(missed.last_roll, 0)["meets"] == Fraction(met, 20) == Fraction(9, 20)
    )


@pytest.mark.parametrize(("spent", "waste", "pe"), [(20, 0, 585), (3, 2, 600)])
def test_2_sp_regain_5_pe(spent, waste, pe):
    tired = adventurer(pe_spent=spent)
    after = pools.turn_sp_into_pe(tired).character
    assert (pools.wasted_pe(tired), pools.pe(after), after.sp) == (waste, pe, 48)


def test_sp_boost_a_skill_up_to_its_level():
    task = tasks.skill_check(armed(), 1)
    boosted = rolls.attempt(armed(), task, faces(10), boost=3).character
    assert (boosted.last_roll.total, boosted.sp) == (20, 47)
    with pytest.raises(Refusal, match=r"\+3 at most"):
        rolls.attempt(armed(), task, faces(10), boost=4)


def test_any_natural_20_pays_1_sp():
    dodge = tasks.dodge(armed())
    assert rolls.attempt(armed(), dodge, faces(20)).character.sp == 51
    assert (
        rolls.reroll(rolls.attempt(armed(), dodge, faces(2)).character, 0, faces(20)).character.sp
        == 48
    )
    assert (
        rolls.roll_damage(armed(damage="2d20+d100"), "item 1", faces(20, 20, 20)).character.sp == 52
    )


def test_no_change_of_willpower_makes_pe():
    drained = effects.put(
        adventurer(pe_spent=600), Effect(name="Hex", modifiers=from_changes({"WIL": -5}))
    )
    assert pools.pe(drained.character) == -300
    traded = pools.turn_sp_into_pe(drained.character).character
    assert pools.pe(effects.remove(traded, 1).character) == 5


@pytest.mark.parametrize(("kind", "dc"), [("spell", 18), ("ability", 20)])
def test_a_dc_named_at_the_table_wins_and_mgd_comes_off_a_spells(kind, dc):
    caster = adventurer(
        skills=(Skill(key=1, name="Magic", stat="WIL"),),
        powers=(Power(key=1, name="Bolt", kind=kind, skill=1, dc=5),),
    )
    cast = rolls.attempt(caster, tasks.cast(caster, 1), faces(9), dc=20).character
    assert cast.last_roll.dc == dc
    assert rolls.set_dc(cast, 10).character.last_roll.dc == dc - 10


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("1d4 + 3 fire", "1d4 + 3[fire]"),
        ("2d6Ice+d4 super force", "2d6[Ice]+d4[super force]"),
        ("d6 [ fire ] + 2[super force]", "d6 [ fire ] + 2[super force]"),
        ("d6 dice", "d6 dice"),
    ],
)
def test_a_type_of_damage_needs_no_brackets(typed, notation):
    assert with_labels(typed) == notation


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


@pytest.mark.parametrize(
    ("key", "free", "laden"), [("SPD", 34, 17), ("RUN", 102, 0), ("DODGE", 3, 0)]
)
def test_every_number_that_a_load_changes(key, free, laden):
    assert [gear.under_load(c, key).value for c in (armed(), armed(ANVIL))] == [free, laden]


def test_damage_with_no_dice_offers_no_reroll():
    fixed = rolls.roll_damage(armed(damage="3 dark"), "item 1", faces()).character
    with pytest.raises(Refusal, match="No dice were rolled"):
        rolls.pay_for_reroll(fixed, -1)


def test_a_face_that_would_divide_by_zero_is_neither_better_nor_worse():
    last = LastRoll(text="20/(d4-1)", faces=(3,))
    assert rolls.reroll_chances(last, 0) == {"better": Fraction(1, 4), "worse": Fraction(1, 4)}
