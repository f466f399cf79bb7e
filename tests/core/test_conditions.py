"""Conditions stop actions, end by damage or an attack, and damage abilities."""

from dataclasses import replace

import pytest

from tableside.core import clock, conditions
from tableside.core.damage import Taking
from tableside.core.game import game_of
from tableside.core.refusal import Refusal
from tableside.lionheart import points, rolls, scores
from tableside.lionheart.facts.nature import Protection
from tableside.lionheart.facts.possessions import Item, Weapon
from tableside.lionheart.sheet import common_effects, health, protection, totals
from tableside.lionheart.sheet.common_effects import EFFECTS
from tableside.table import aim, attacks, damage_taken
from tableside.table.party import Party, Table
from tests.lionheart.classed import classed
from tests.support import adventurer, faces, hero, seeded


def under(character, name):
    return conditions.inflict(character, EFFECTS[name], None, faces()).character


def names(character):
    return [effect.name for effect in character.effects if effect.active]


def armed(reach, **facts):
    weapon = Weapon(damage="1d4", reach=reach, swings=2)
    return hero(**facts).with_entry("items", Item(name="Knife", weapon=weapon))


@pytest.mark.parametrize("name", ["Asleep", "Dazed", "Paralysed", "Stunned"])
@pytest.mark.parametrize("make", [lambda: armed("melee"), adventurer])
def test_one_who_is_stopped_cannot_attack_in_either_game(make, name):
    free, held = make(), under(make(), name)
    rules = game_of(free)
    reason = f"{free.name} cannot act: {name}."
    assert (rules.why_cannot_act(free), rules.why_cannot_act(held)) == ("", reason)
    assert {attack.why_not for attack in rules.attacks(held)} == {reason}
    assert rules.warnings(held) == rules.warnings(free)
    assert rules.roll_check(held, rules.saves[1], 10, faces(9)).character.last_roll


@pytest.mark.parametrize(("reach", "ac"), [("ranged", 9), ("melee", 5)])
def test_the_table_attacks_a_sleeper_at_the_helpless_ac(reach, ac):
    awake = hero(dice=(3, 5, 3, 1, 1, 1), id="t")
    awake = under(awake, "Mage armour")
    assert (totals.statistic(awake, "ac").value, scores.modifier(awake, "Dex")) == (16, 2)
    asleep, attacker = under(awake, "Asleep"), armed(reach, id="a")
    assert totals.statistic(asleep, "ac").value == 9
    party = Party(Table(seated=("a", "t")), {"a": attacker, "t": asleep})
    key = game_of(attacker).attacks(attacker)[0].key
    party = attacks.roll_attack(party, "a", key, "t", seeded(1))
    assert party.characters["a"].last_attack.ac == ac


def test_a_sleeper_makes_reflex_saves_with_no_dexterity_and_cannot_evade():
    awake = classed("Rogue", 2)
    asleep = under(awake, "Asleep")
    lost = totals.statistic(awake, "reflex").value - totals.statistic(asleep, "reflex").value
    assert lost == scores.modifier(awake, "Dex") + 5
    assert [protection.evades(rogue, "Reflex") for rogue in (awake, asleep)] == [True, False]


def test_a_lima_sleeper_is_hit_without_a_dodge():
    attacker, awake = armed("melee", id="a"), adventurer(id="t")
    key = game_of(attacker).attacks(attacker)[0].key

    def attacked(target):
        party = Party(Table(seated=("a", "t")), {"a": attacker, "t": target})
        return attacks.roll_attack(party, "a", key, "t", faces(10, 10, 3, 3))

    assert [guard.name for guard in attacks.guards(attacked(awake))] == ["Dodge"]
    party = attacked(under(awake, "Asleep"))
    assert (attacks.current(party).stage, attacks.guards(party)) == ("judged", ())


@pytest.mark.parametrize(
    ("name", "holds"), [("Grappled", True), ("Prone", True), ("Mage armour", False)]
)
def test_a_condition_that_shows_holds_in_the_other_game(name, holds):
    assert aim.is_immune(adventurer(), EFFECTS[name]) != holds


@pytest.mark.parametrize(("is_ranged", "change"), [(True, 4), (False, -4)])
def test_prone_counts_by_the_kind_of_attack(is_ranged, change):
    rules = game_of(hero())
    prone = rules.armour_against(under(hero(), "Prone"), is_ranged=is_ranged)
    assert prone.full - rules.armour(hero()).full == change


@pytest.mark.parametrize("make", [hero, adventurer])
def test_damage_wakes_a_sleeper_unless_a_spend_takes_it_all_back(make):
    def hit(amount):
        return [({"physical": amount}, Taking())]

    hurt, wound = damage_taken.inflict(under(make(), "Asleep"), hit(6))
    assert names(hurt.character) == []
    assert "Asleep ends" in hurt.told
    less, wound = damage_taken.amend(hurt.character, wound, hit(5), "the knife")
    assert names(less.character) == []
    missed, wound = damage_taken.amend(less.character, wound, [], "the knife")
    assert (names(missed.character), missed.character.ended) == (["Asleep"], ())
    again, _ = damage_taken.amend(missed.character, wound, hit(6), "the knife")
    assert names(again.character) == []


def test_damage_to_temporary_hp_wakes_but_frees_no_one_from_paralysis():
    held = under(under(replace(hero(), temporary_hp=5), "Asleep"), "Paralysed")
    assert names(health.take_damage(held, 2).character) == ["Paralysed"]


def test_invisibility_helps_the_first_swing_and_ends():
    def attack(character):
        rules = game_of(character)
        key = rules.attacks(character)[0].key
        outcomes, rolls = rules.roll_attack(character, key, True, None, faces(9, 9, 1, 1))
        return [roll.total for roll in rolls], names(outcomes[-1].character)

    first, second = attack(armed("melee"))[0]
    assert attack(under(armed("melee"), "Invisible")) == ([first + 2, second], [])


def test_a_creature_with_no_con_is_dazed_but_not_put_to_sleep():
    bones = replace(hero(), protection=Protection(lifeless=True))
    immune = {name for name, effect in EFFECTS.items() if game_of(bones).is_immune(bones, effect)}
    assert immune == {"Asleep", "Paralysed", "Stunned"}
    assert under(bones, "Asleep") == bones
    with pytest.raises(Refusal, match="immune to Stunned"):
        common_effects.start(bones, "Stunned")


def test_damage_to_an_ability_is_one_penalty_that_heals_by_one_a_night():
    weak = conditions.damage_ability(hero(), "Str", 2).character
    weak = conditions.damage_ability(weak, "Str", 7).character
    assert (names(weak), scores.score(weak, "Str").value) == (["Str damage"], 5)
    assert clock.catch_breath(weak).character == weak
    rested = points.rest(weak, 8)
    assert scores.score(rested.character, "Str").value == 6
    assert "Str damage is now −8 Str." in rested.told
    well = points.rest(rested.character, 8 * 24).character
    assert (well.effects, well.ended) == ((), ())


def test_a_combat_manoeuvre_ends_invisibility_and_a_save_does_not():
    unseen = under(hero(), "Invisible")
    tripped = rolls.roll(unseen, rolls.manoeuvre_test(unseen), faces(9)).character
    assert (names(tripped), tripped.last_roll.total) == (
        [],
        9 + rolls.manoeuvre_test(hero()).bonus.value + 2,
    )
    saved = rolls.roll(unseen, rolls.save_test(unseen, "Will"), faces(9)).character
    assert names(saved) == ["Invisible"]
