"""Damage that has been applied follows the points that are spent afterwards."""

from dataclasses import replace

from tableside.lima import pools
from tableside.lima import rolls as lima_rolls
from tableside.lima.character import Power
from tableside.lionheart import after_roll, rolls
from tableside.lionheart.facts.kept_attack import WhichD20
from tableside.lionheart.sheet import health
from tableside.table import attacks, battle
from tableside.table.casts import Target
from tests.lionheart.beasts import CLAWS, beast, natural
from tests.support import adventurer, faces, hero, vitals
from tests.table.casting import area, cast
from tests.table.fights import attacked, hurt, table


def saved(party):
    """As the next tap finds it."""
    return party._replace(outcomes=())


def spending(party, id, rule, *arguments):
    party = saved(party)
    return party.after(rule(party.characters[id], *arguments))


def burnt(party, ids, amount, *shown):
    return area(party, [Target(id=id) for id in ids], f"{amount}[fire]", 15, shown)


def test_an_attackers_lp_add_a_hit_even_after_other_attacks():
    fighter = replace(beast(CLAWS), id="f", lp=20, has_lp=True)
    party = attacks.apply(attacked(table(fighter), "f", "a", 15, 2, 1))
    first = hurt(party, "a")
    party = attacks.apply(attacked(saved(party), "e", "t", 19, 1))
    party = spending(party, "f", after_roll.spend, None, faces(15, 1), WhichD20(1))
    assert hurt(party, "a") == 2 * first > 0
    assert attacks.owed(party) == {}


def test_a_miss_that_is_rescued_after_the_turn_waits_to_be_applied():
    fighter = replace(beast(natural("fist")), id="f", lp=20, has_lp=True)
    party = battle.join(table(fighter), {"f": 2, "a": 1}, faces())
    party = battle.next_turn(attacked(party, "f", "a", 4))
    party = spending(party, "f", after_roll.spend, 1, faces(3), WhichD20())
    (index,) = attacks.owed(party)
    assert hurt(attacks.apply(attacks.recall(party, index)), "a") == 5


def test_a_rerolled_dodge_takes_the_wound_back_and_no_more():
    party = attacks.apply(attacks.guard(attacked(table(), "e", "b", 10), "Dodge", faces(1, 5)))
    party = spending(party, "b", pools.lose_hp, 3)
    assert hurt(party, "b") == 6 + 3
    assert hurt(spending(party, "b", lima_rolls.reroll, 0, faces(15)), "b") == 3
    assert hurt(spending(party, "b", lima_rolls.reroll, 0, faces(2)), "b") == 9


def test_a_rerolled_parry_asks_what_it_takes_off():
    party = attacks.apply(attacks.guard(attacked(table(), "e", "b", 10), "1", faces(1, 5)))
    party = spending(party, "b", lima_rolls.reroll, 0, faces(15))
    assert (party.table.blow.is_owed, hurt(party, "b")) == (True, 6)
    assert hurt(attacks.apply(party, softened_by=4), "b") == 2


def test_rerolled_damage_can_take_back_a_death():
    party = attacks.apply(attacked(table(hero(id="a", damage=10)), "b", "a", 15, 8))
    assert party.characters["a"].dead
    party = spending(party, "b", lima_rolls.reroll, 0, faces(1))
    assert vitals(party.characters["a"]) == "−5 HP, dying"


def test_each_saver_changes_only_their_own_damage():
    party = burnt(table(hero(id="a", temporary_hp=6)), "abt", 10, 13, 2, 2)
    assert [hurt(party, id) for id in "abt"] == [4, 8, 10]
    party = spending(party, "a", after_roll.spend, 1, faces())
    party = spending(party, "b", lima_rolls.reroll, 0, faces(19))
    assert [hurt(party, id) for id in "abt"] == [0, 3, 10]
    assert party.characters["a"].temporary_hp == 1


def test_what_was_healed_meanwhile_is_not_given_back_twice():
    party = spending(burnt(table(), "a", 10, 13), "a", health.heal, 8)
    assert hurt(spending(party, "a", after_roll.spend, 1, faces()), "a") == 0


def test_a_later_roll_of_the_same_save_changes_nothing():
    party = attacks.react(burnt(table(), "a", 10, 13), "a", "Reflex", faces(13))
    party = spending(party, "a", rolls.set_dc, 2)
    assert (hurt(party, "a"), party.table.casts) == (10, ())


def test_a_casters_reroll_reaches_all_who_were_caught():
    caster = adventurer(id="b", powers=(Power(key=1, name="Flare", damage="1d10[fire]"),))
    party = cast(table(caster), "b", "power 1", "at", 15, 2)
    assert [hurt(party, id) for id in "at"] == [2, 2]
    party = spending(party, "b", lima_rolls.reroll, 0, faces(10))
    assert [hurt(party, id) for id in "at"] == [10, 10]
