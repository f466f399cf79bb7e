"""An attack is one roll: its swings, criticals, damage, and the LP that bend it."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest

from tableside import lionheart
from tableside.core import clock, trackers
from tableside.core.entries import Tracker
from tableside.core.modifiers import Modifier
from tableside.core.refusal import Refusal
from tableside.core.results import chance_to_meet
from tableside.dice import Given
from tableside.lionheart import after_roll, attacking, points, rolls
from tableside.lionheart.edits import features
from tableside.lionheart.facts.kept_attack import WhichD20
from tableside.lionheart.facts.possessions import Feature
from tableside.storage.format import character_from_data, character_to_data
from tests.lionheart.attack_cards import card, exactly, remedies, spent, words
from tests.lionheart.fighters import barbarian, copied, holding, under, weapon
from tests.support import faces, seeded


def swung(*shown, ada=None, full=True, **stakes):
    """The barbarian's +12/+7 for 1d12+7, ×3."""
    ada = ada or barbarian()
    axe = lionheart.attacks(ada)[0]
    return exactly(shown, lambda roller: attacking.roll(ada, axe, roller, full=full, **stakes))


@pytest.mark.parametrize(
    ("shown", "ac", "verdicts", "dealt"),
    [
        ((8, 12, 5), 20, ["hit", "miss"], 12),
        ((8, 12, 5, 6), None, ["hit", "hit"], 25),
        ((1, 2, 6), None, ["miss", "hit"], 13),
        ((1, 1), 2, ["miss", "miss"], 0),
        ((20, 2, 19, 4), 50, ["hit", "miss"], 11),
        ((20, 2, 20, 1, 2, 3), 50, ["critical", "miss"], 27),
        ((20, 2, 8, 1, 2, 3), 20, ["critical", "miss"], 27),
        ((20, 1, 1, 4), 2, ["hit", "miss"], 11),
    ],
)
def test_a_full_attack_asks_for_no_die_that_it_does_not_need(shown, ac, verdicts, dealt):
    assert card(swung(*shown, ac=ac)) == (verdicts, dealt)


def test_a_threat_that_misses_is_not_confirmed():
    ada = holding(copied(("Fighter", 1)), weapon("Rapier"))
    assert card(swung(18, ada=ada, ac=20)) == (["miss"], 0)
    assert card(swung(18, 18, 2, 3, ada=ada, ac=19)) == (["critical"], 5)


def test_extra_dice_keep_their_type_and_are_rolled_once():
    ada = swung(20, 15, 1, 1, 1, 6, ada=barbarian(extra="1d6 fire"), full=False, ac=20)
    assert ada.last_attack.damage == {"weapon": 24, "fire": 6}
    assert character_from_data(character_to_data(ada)) == ada


def test_damage_is_at_least_1():
    assert card(swung(15, 1, ada=holding(copied(("Fighter", 1), Str=3), weapon("Mace"))))[1] == 1


def test_an_ac_given_later_keeps_the_dice_and_rolls_what_is_missing():
    ada = swung(8, 12, 5, ac=20)
    easier = exactly([9], lambda roller: attacking.set_ac(ada, 19, roller))
    harder = exactly([], lambda roller: attacking.set_ac(easier, 21, roller))
    again = exactly([], lambda roller: attacking.set_ac(harder, None, roller))
    assert [card(c)[1] for c in (easier, harder, again)] == [28, 0, 28]


def test_the_spend_that_matters():
    ada = swung(8, 12, 5, ac=20)
    (spend,) = remedies(ada)
    assert (words(spend), spend.chance) == ("second swing missed by 1: 2 LP makes it hit", 1)
    after = exactly([9], spend.take)
    assert (card(after), after.lp) == ((["hit", "hit"], 28), 18)
    assert remedies(after) == []


def test_lp_can_confirm_a_critical():
    ada = swung(20, 15, 6, 4, 4, ac=20)
    assert [*map(words, remedies(ada))] == [
        "first swing’s confirmation missed by 2: 4 LP makes it a critical"
    ]
    assert card(spent(ada, WhichD20(0, True), 2, 1, 1)) == (["critical", "hit"], 38)


def test_a_reroll_can_threaten():
    assert card(spent(swung(1, 1, ac=20), WhichD20(0), None, 20, 10, 1, 1, 1))[0][0] == "critical"


def test_lp_before_go_on_one_swing_and_not_on_its_confirmation():
    ada = swung(7, 20, 12, 3, ac=20, before=4, on=1)
    assert (card(ada), ada.lp) == ((["miss", "hit"], 10), 16)
    with pytest.raises(Refusal, match="One attack takes one use"):
        spent(ada, WhichD20(0), 1)


def test_after_lasts_until_the_next_roll_and_takes_the_rounds_use():
    ada = swung(8, 12, 5, ada=clock.start_battle(barbarian()), ac=20)
    with pytest.raises(Refusal, match="already used this round"):
        points.hint(spent(ada, WhichD20(1), 1, 1), given=True)
    with pytest.raises(Refusal, match="no such d20"):
        spent(rolls.roll(ada, rolls.save_test(ada, "Will"), faces(3)).character, WhichD20(1), 1)
    with pytest.raises(Refusal, match="no such d20"):
        spent(ada, WhichD20(0, True), 1)


@pytest.mark.parametrize("seed", range(40))
def test_the_spends_that_matter_against_brute_force(seed):
    source = random.Random(seed)
    ada = replace(barbarian(damage="1d12/15-20"), lp=source.choice([1, 2, 4, 9]))
    axe, ac = lionheart.attacks(ada)[0], source.randint(12, 34)
    ada = attacking.roll(ada, axe, seeded(seed), full=True, ac=ac).character

    def turned(place, bonus, face):
        try:
            after = after_roll.spend(ada, bonus, Given([face][bool(bonus) :], seeded(0)), place)
        except Refusal:
            return False
        was, now = (c.last_attack.swings[place.swing].verdict for c in (ada, after.character))
        return was == ("hit" if place.confirming else "miss") != now

    best = {}
    for place in ada.last_attack.d20s:
        tried = [
            (Fraction(sum(turned(place, bonus, face) for face in range(1, 21)), 20), -cost)
            for bonus, cost in ((1, 2), (2, 4), (None, 5))
        ]
        best |= {2 * place.swing + place.confirming: max(tried)} if max(tried)[0] else {}
    offered = remedies(ada)
    assert {s.die: (s.chance, -s.cost) for s in offered} == best
    assert [(s.chance, -s.cost) for s in offered] == sorted(best.values(), reverse=True)


@pytest.mark.parametrize(("dc", "chances"), [(99, (1, 1)), (-9, (19, 19)), (20, (9, 13))])
def test_natural_20_and_1_are_in_the_odds_of_a_save_but_not_of_a_check(dc, chances):
    ada = barbarian()
    offered = rolls.options_before(ada, rolls.save_test(ada, "Fortitude", dc))
    assert (offered[0].chance * 20, offered[4].chance * 20) == chances
    assert rolls.options_before(ada, rolls.ability_test(ada, "Str", 99))[4].chance == 0
    assert rolls.options_before(ada, attacking.swing_test(lionheart.attacks(ada)[0], 0, 99))[
        0
    ].chance == Fraction(1, 20)


@pytest.mark.parametrize("ac", range(10, 36))
def test_the_chance_on_a_tile_is_that_of_the_roll(ac):
    ada = barbarian()
    rolled = rolls.options_before(ada, attacking.swing_test(lionheart.attacks(ada)[0], 0, ac))[
        0
    ].chance
    assert chance_to_meet(12, ac, decisive=True) == rolled


def test_a_case_moves_every_swing_and_its_damage():
    bane = tuple(Modifier(target, 2, case="against giants") for target in ("attacks", "damage"))
    ada = features.put(barbarian(), Feature(name="Grudge", modifiers=bane)).character
    ada = swung(8, 12, 5, ada=ada, ac=20)
    holds = exactly([1], lambda roller: attacking.switch_case(ada, "against giants", roller))
    undone = exactly([], lambda roller: attacking.switch_case(holds, "against giants", roller))
    assert [card(c)[1] for c in (ada, holds, undone)] == [12, 24, 12]


def test_each_swing_spends_an_arrow_until_there_are_none():
    ada = trackers.put(copied(("Ranger", 6)), Tracker(name="Arrows", maximum=20, left=4)).character
    ada = swung(2, 2, 2, ada=under(holding(ada, weapon("Longbow", uses="Arrows")), "Haste"), ac=30)
    ada = swung(2, ada=ada, ac=30)
    with pytest.raises(Refusal, match="Arrows: none left"):
        swung(ada=ada)


def test_the_log_tells_it_all():
    ada = barbarian()
    told = attacking.roll(ada, lionheart.attacks(ada)[0], faces(8, 12, 5), full=True, ac=20).told
    assert told == (
        "Ada makes a full attack with Greataxe against AC 20: 1 hit, 12 damage "
        "(d20 8 +12 = 20, hit for 12; d20 12 +7 = 19, miss)."
    )
