"""Forecasts against fights that can be solved."""

from dataclasses import replace
from functools import cache
from itertools import islice
from math import sqrt

import pytest

from tableside import dice, forecast
from tableside.forecast import spreads, suggestions, verdicts
from tableside.forecast.runs import Run
from tests.forecast.fighters import duellist, printed, sample, swordsman
from tests.lionheart.creatures import MIDGES, TROLL, creature
from tools.bench.slow_fights import finished

COUNT = 20_000


def about(chance):
    return pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / COUNT))


def duel(ours, theirs, our_hp, their_hp):
    """The chance that the one who acts first wins. Each side has the chance of each damage."""

    @cache
    def wins(hp, other):
        if hp <= 0:
            return 0
        rest = sum(
            p * (1 if dealt >= other else sum(q * wins(hp - taken, other - dealt)
                                              for taken, q in theirs.items() if dealt or taken))
            for dealt, p in ours.items()
        )  # fmt: skip
        return rest / (1 - ours[0] * theirs[0])

    return wins(our_hp, their_hp)


def test_the_first_of_two_who_hit_half_the_time_wins_2_in_3():
    seen = forecast.fights([duellist("player", init=50)], [duellist()], count=COUNT)
    assert seen.wins == about(2 / 3)
    assert seen.anyone_falls == seen.hp_used == seen.losses == about(1 / 3)
    assert seen.rounds == pytest.approx(4 / 3, abs=0.02)
    assert seen.grade == "major"


def test_initiative_is_rolled_and_heroes_win_its_ties():
    first = 210 / 400
    seen = forecast.fights([duellist("player")], [duellist()], count=COUNT)
    assert seen.wins == about(first * 2 / 3 + (1 - first) / 3)


def test_a_duel_with_criticals_and_damage_reduction():
    def blow(threats, times, less):
        critical, chances = threats / 20 / 2, {0: 1 / 2}
        for text, share in ("1d6", 1 / 2 - critical), (f"{times}d6", critical):
            for total, chance in dice.odds(text).items():
                dealt = max(0, total - less)
                chances[dealt] = chances.get(dealt, 0) + share * chance
        return chances

    hero = duellist("player", 9, 50, "1d6/15-20/x3")
    foe = duellist(hp=8, damage="1d6", more="\nDR 2/-")
    exactly = duel(blow(6, 3, 2), blow(1, 2, 0), 9, 8)
    assert forecast.fights([hero], [foe], count=COUNT).wins == about(exactly)


def test_a_lima_duel_in_which_the_defender_wins_ties():
    one = swordsman(damage="1d4 + 9")  # Strength adds the 2 that Defense takes off
    attack = {0: 210 / 400} | dict.fromkeys(range(10, 14), 190 / 400 / 4)
    first = duel(attack, attack, 30, 30)
    exactly = 210 / 400 * first + 190 / 400 * (1 - first)
    assert forecast.fights([one], [one], count=COUNT).wins == about(exactly)


def test_luck_turns_a_miss_by_1_or_2():
    hero = replace(duellist("player", init=50), has_lp=True, lp=999)
    seen = forecast.fights([hero], [duellist()], count=COUNT)
    assert (seen.wins, seen.with_luck.wins) == (about(2 / 3), about(0.6 / (1 - 0.4 / 2)))


@pytest.mark.parametrize(
    "text", ["3d6+2", "2d4-1d6-3", "4d6kh3", "2*1d6", "(1d8+1d4+2)[fire]", "7"]
)
def test_dice_are_counted_exactly(text):
    (chances,) = spreads.by_label(text).values()
    assert chances == pytest.approx({n: float(p) for n, p in dice.odds(text).items()})


def test_huge_dice_of_several_types_keep_their_mean():
    giant = printed("Giant", "AC 10\nhp 1\nMelee swarm (30d10 plus 20d6 fire plus 40d20 cold)")
    seen = forecast.fights([printed("Wall", "AC 10\nhp 50000", "player")], [giant], count=20)
    assert seen.hp_used == pytest.approx(50 * (165 + 70 + 420) / 50_000, rel=0.01)


def test_a_fight_that_nobody_can_end_is_a_draw():
    midges = replace(creature(MIDGES), items=())
    seen = forecast.fights([duellist("player")], [midges], count=20)
    assert (seen.wins, seen.losses, seen.rounds, seen.grade) == (0, 0, 50, None)
    assert "no attack on the sheet" in seen.unplayed["Midges"]
    assert "always drags on" in verdicts.sentence(seen)


def test_sides_with_nobody_standing():
    hero = duellist("player")
    assert forecast.fights([hero], [], count=5)[:6] == (5, 1, 0, 0, 0, 0)
    assert forecast.fights([replace(hero, damage=1)], [duellist()], count=5)[:3] == (5, 0, 1)
    with pytest.raises(ValueError, match="at least one hero"):
        forecast.fights([], [hero])
    with pytest.raises(ValueError, match="number of fights"):
        forecast.fights([hero], [hero], count=0)


def test_allies_fight_but_are_not_counted():
    seen = forecast.fights([duellist("player", 999), duellist("ally")], [duellist(hp=9)], count=50)
    assert (seen.anyone_falls, len(seen.risks)) == (0, 1)


def test_a_seed_gives_the_same_figures_however_the_run_is_paused():
    sides = [sample("maren"), sample("ilvane")], [creature(TROLL)] * 2
    run = Run(*sides, seed=3)
    for count in 7, 60:
        [*islice(run.until(count, with_luck=True), 40)]
        [*run.until(count)]
    [*run.until(60, with_luck=True)]
    assert run.seen(with_luck=True) == forecast.fights(*sides, count=60, seed=3)
    assert run.seen(with_luck=True) != forecast.fights(*sides, count=60, seed=-3)
    assert {"rend", "SR 14"} <= {*run.seen().unplayed["Frost troll"]}


@pytest.mark.parametrize(
    ("foe", "offered"),
    [
        (duellist(hp=3, damage="1d3"), ["minor", "equal", "major"]),
        (duellist(hp=4, damage="1d8+2"), ["minor", "equal"]),  # one more is deadly
        (duellist(hp=30, damage="3d8"), []),
        (replace(printed("Moth", "AC 10\nhp 9"), cr=1 / 8), ["minor"]),
    ],
)
def test_suggested_numbers_have_their_grades_and_are_never_deadly(foe, offered):
    heroes = [duellist("player", 12, damage="1d4")] * 3
    counts = finished(suggestions.counts(heroes, [], foe)).counts
    assert [grade for grade, count in counts.items() if count] == offered
    for grade in offered:
        seen = forecast.fights(heroes, [foe] * counts[grade], count=1000 if offered[1:] else 50)
        assert (seen.grade, seen.is_deadly) == (grade, False)


@pytest.mark.parametrize(
    ("chance", "fights", "words"),
    [
        (0.952, 1000, "19 times in 20"),
        (0.17, 1000, "1 time in 6"),
        (0.17, 25, "1 time in 5"),
        (0.66, 1000, "2 times in 3"),
        (0.001, 1000, "almost never"),
        (0.999, 1000, "almost always"),
        (1, 1000, "always"),
    ],
)
def test_chances_are_as_exact_as_the_fights_support(chance, fights, words):
    assert verdicts.often(chance, fights) == words
