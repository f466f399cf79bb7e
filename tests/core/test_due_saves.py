"""A hold or a poison asks for a save each turn, at the table and on a lone sheet."""

from dataclasses import replace

import pytest

from tableside.core import clock, conditions, due_saves
from tableside.core.character import Outcome
from tableside.core.entries import Effect
from tableside.core.game import game_of
from tableside.core.repeat_saves import RepeatSave
from tableside.lima import rolls as lima
from tableside.lionheart import after_roll, scores
from tableside.lionheart import rolls as lionheart
from tableside.lionheart.facts.nature import Protection
from tableside.lionheart.sheet import health
from tableside.lionheart.sheet.common_effects import EFFECTS
from tableside.table import battle, player_view
from tableside.table.party import Party, Table
from tests.support import adventurer, faces, hero

HOLD = replace(EFFECTS["Paralysed"], lasts="rounds", left=3, repeat_save=RepeatSave(save="Will"))


def poison(cure=1, dice="1d2", ability="Str"):
    again = RepeatSave(save="Fortitude", cure=cure, dice=dice, ability=ability)
    return Effect(name="Poison", lasts="rounds", left=4, only_the_living=True, repeat_save=again)


def names(character):
    return [effect.name for effect in character.effects]


def fight(**held):
    people = [
        hero(id="a", name="Ada"),
        hero(id="o", name="Ogre", role="enemy", has_lp=False),
        adventurer(id="b", name="Bo"),
    ]
    party = Party(Table(seated=tuple("aob")), {c.id: c for c in people})
    party = battle.join(party, {"a": 30, "o": 20, "b": 10}, faces())
    for id, effect in held.items():
        party = party.after(conditions.inflict(party.characters[id], effect, 15, faces(1), "a"))
    return party._replace(outcomes=())


def alone(effect):
    ada = battle.start_alone(hero()).character
    ada = conditions.inflict(ada, effect, 15, faces(1)).character
    return battle.next_round_alone(ada).character


def test_the_order_passes_over_a_sleeper_with_a_word():
    before = fight(o=EFFECTS["Asleep"])
    after = battle.next_turn(before, faces())
    assert battle.news(before.table, after) == ["Round 1: Bo’s turn.", "Ogre cannot act: Asleep."]
    assert player_view.view(before).next == 2


def test_a_round_of_dazing_costs_one_turn():
    party, turns = fight(o=replace(EFFECTS["Dazed"], lasts="rounds", left=1)), ""
    for _ in range(4):
        party = battle.next_turn(party, faces())
        turns += party.table.battle.turn
    assert turns == "baob"


def test_when_no_one_can_act_each_tap_moves_one_turn():
    party, turns = fight(**dict.fromkeys("aob", EFFECTS["Asleep"])), ""
    for _ in range(4):
        party = battle.next_turn(party, faces())
        turns += party.table.battle.turn
    assert (turns, party.table.battle.round) == ("obao", 2)


@pytest.mark.parametrize(("face", "turn", "left"), [(20, "o", []), (2, "b", ["Paralysed"])])
def test_a_creature_saves_as_its_turn_begins(face, turn, left):
    party = battle.next_turn(fight(o=HOLD), faces(face))
    assert (party.table.battle.turn, names(party.characters["o"])) == (turn, left)


def test_the_turn_waits_for_a_heros_save_in_their_own_games_terms():
    party = battle.next_turn(battle.next_turn(fight(b=HOLD), faces()), faces())
    ((_, again),) = due_saves.due(party.characters["b"])
    assert (party.table.battle.turn, again.against) == ("b", "Willpower DC 15")
    assert names(battle.next_turn(party, faces(19)).characters["b"]) == []  # rolled if forgotten


def test_a_poison_asks_as_often_as_it_is_printed_even_after_the_battle():
    ada = due_saves.roll(alone(poison()), 1, faces(2, 1)).character
    assert due_saves.due(ada) == []
    ada = battle.finish_alone(ada).character
    for _ in range(3):
        ada = due_saves.roll(ada, 1, faces(2, 1)).character
    assert (names(ada), scores.score(ada, "Str").value) == (["Str damage"], 14 - 5)


def test_a_night_ends_a_poison():
    assert "Poison" not in names(clock.new_day(alone(poison())).character)


def test_a_cure_takes_its_saves_in_a_row():
    ada = battle.end_alone(alone(replace(poison(cure=2), left=9))).character
    for face in (19, 2, 19):
        ada = due_saves.roll(ada, 1, faces(face, 1)).character
    assert "Poison" in names(ada)
    assert "Poison" not in names(due_saves.roll(ada, 1, faces(19)).character)


@pytest.mark.parametrize("left", [1, 4])
def test_luck_turns_a_failed_save_and_takes_its_damage_back(left):
    failed = due_saves.roll(alone(replace(poison(), left=left)), 1, faces(2, 2)).character
    assert scores.score(failed, "Str").value == 11
    saved = after_roll.spend(failed, after_roll.REROLL, faces(19)).character
    assert (names(saved), scores.score(saved, "Str").value) == (["Str damage"], 13)


def test_a_reroll_that_loses_a_save_rolls_the_poisons_damage():
    bo = conditions.inflict(adventurer(), poison(dice="1d4"), 15, faces(1)).character
    made = due_saves.roll(bo, 1, faces(19)).character
    assert "Poison" not in names(made)
    lost = lima.reroll(made, 0, faces(2, 3))
    (damage,) = conditions.ability_damage(lost.character, "STR").modifiers
    assert (damage.amount, "Poison" in names(lost.character)) == (-1 - 3, True)
    assert "enter" not in lost.told


def test_luck_on_a_later_roll_leaves_the_save_alone():
    from_poison = due_saves.roll(alone(poison()), 1, faces(2, 2)).character
    later = game_of(from_poison).roll_check(from_poison, "Will", 15, faces(2)).character
    assert after_roll.spend(later, after_roll.REROLL, faces(19)).character.effects == later.effects


def test_luck_undoes_a_death_by_damage_to_con():
    dying = health.take_damage(alone(poison(dice="1d8", ability="Con")), 15).character
    dead = due_saves.roll(dying, 1, faces(2, 8)).character
    assert dead.is_dead
    saved = after_roll.spend(dead, after_roll.REROLL, faces(19)).character
    assert (saved.is_dead, scores.hp(saved)) == (False, scores.hp(dying))


def test_one_who_is_passed_over_still_regenerates():
    party = fight(o=EFFECTS["Paralysed"])
    troll = replace(party.characters["o"], damage=5, protection=Protection(regeneration=2))
    party = battle.next_turn(party.after(Outcome(troll)), faces())
    assert (party.table.battle.turn, party.characters["o"].damage) == ("b", 3)


@pytest.mark.parametrize(
    ("rolls", "who", "ability"), [(lionheart, hero, "Str"), (lima, adventurer, "STR")]
)
def test_a_corrected_dc_that_loses_a_save_rolls_the_poisons_damage(rolls, who, ability):
    poisoned = conditions.inflict(who(), poison(dice="1d4"), 15, faces(1)).character
    made = due_saves.roll(poisoned, 1, faces(17)).character
    lost = rolls.set_dc(made, 40, faces(3))
    (damage,) = conditions.ability_damage(lost.character, ability).modifiers
    assert (damage.amount, "Poison" in names(lost.character)) == (-1 - 3, True)
    assert "enter" not in lost.told
