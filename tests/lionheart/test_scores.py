import pytest

from tableside import lionheart
from tableside.core import clock, effects
from tableside.core.entries import Effect
from tableside.core.modifiers import from_changes
from tableside.lionheart import Adjustment, scores
from tableside.lionheart.sheet import health
from tests.support import hero

STACKS = {
    "one source is capped": ([("Belt", "enhancement", 6)], 4),
    "one source never stacks": ([("Rage", "morale", 2), (" RAGE ", "size", 3)], 3),
    "one kind never stacks": ([("Belt", "Size", 4), ("Potion", "size ", 2)], 4),
    "different kinds stack": ([("Belt", "enhancement", 4), ("Rage", "morale", 4)], 8),
    "no kind always stacks": ([("A", None, 1), ("B", None, 2), ("C", "", 1)], 4),
    "no kind, but one source": ([("A", None, 1), ("A", None, 2)], 2),
    "a tie goes to the earlier": ([("A", "x", 4), ("A", "y", 6), ("B", "x", 3)], 4),
    "a loser blocks nothing": ([("A", "x", 4), ("A", "y", 3), ("B", "y", 2)], 6),
    "penalties are not capped": ([("Curse", None, -6)], -6),
    "the worst penalty stands": ([("A", "size", -2), ("B", "size", -4)], -4),
    "penalties stand apart": ([("A", "size", 4), ("A", "size", -2)], 2),
    "nothing": ([], 0),
}


@pytest.mark.parametrize(("changes", "value"), STACKS.values(), ids=STACKS)
def test_stacking(changes, value):
    assert lionheart.stack([Adjustment(*change) for change in changes]).value == value


def test_the_explanation_keeps_what_lost():
    both = [Adjustment("Belt", "enhancement", 6), Adjustment("Potion", "enhancement", 2)]
    assert str(lionheart.stack(both)) == (
        "Belt +4, +6 capped at +4; Potion +2, not counted: same kind as Belt"
    )


def under(character, **changes):
    return effects.put(character, Effect(name="Spell", modifiers=from_changes(changes))).character


def test_no_penalty_takes_a_score_below_1():
    assert scores.score(under(hero(), Str=-30), "Str").value == 1


def test_con_moves_current_and_maximum_hp_at_once():
    tough = under(health.take_damage(hero(), 3).character, Con=4)
    assert (scores.hp(tough), scores.hp_maximum(tough).value) == (10, 13)
    assert scores.hp(effects.switch(tough, 1).character) == 8


def test_ranks_follow_int_after_a_week_and_fluency_never_does():
    clever, ranks = under(hero(), Int=4), []
    for _ in range(8):
        ranks.append(scores.skill_ranks(clever).value)
        clever = clock.new_day(clever).character
    assert ranks == [2] * 7 + [4]
    assert scores.extra_languages(clever).value == 0


def test_a_fatal_effect_ending_revives_no_one():
    drained = under(health.take_damage(hero(), 12).character, Con=-10)
    assert health.condition(effects.remove(drained, 1).character) == "dead"
