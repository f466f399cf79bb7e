import itertools
from fractions import Fraction

import pytest

from tableside import lionheart
from tableside.core.modifiers import from_changes
from tableside.core.refusal import Refusal
from tableside.lionheart import creation, levels, scores
from tableside.lionheart.character import ABILITIES, ABILITY_DICE, Character, Race
from tableside.lionheart.stand_ins import basics
from tableside.lionheart.stand_ins.basics import RACES
from tests.support import FIGHTER, faces, hero


def test_scores_and_maximum_total_88_over_every_roll():
    draft, maxima = Character(name="Ada", building=True), []
    for thrown in itertools.product(*(range(1, sides + 1) for sides in ABILITY_DICE)):
        maxima.append(lionheart.point_maximum(thrown))
        assert sum(thrown) + 6 * creation.HERO_BASE + maxima[-1] == 88
        assert (
            scores.lp_maximum(creation.roll_dice(draft, faces(*thrown)).character).value
            == maxima[-1]
        )
    assert (len(maxima), min(maxima), max(maxima)) == (27_648, 0, 28)
    assert sum(maxima) == 14 * 27_648
    assert sum(maximum < 10 for maximum in maxima) == 3_829
    assert creation.rarity([8, 6, 6, 3, 1, 1])[1] == Fraction(3_829, 27_648)


@pytest.mark.parametrize("thrown", [[9, 1, 1, 1, 1, 1], [6, 6, 6, 6, 6, 1], [1] * 5, [0] * 6])
def test_impossible_dice_are_refused(thrown):
    with pytest.raises(Refusal):
        lionheart.point_maximum(thrown)


def test_assigning_a_taken_die_swaps():
    draft = creation.roll_dice(
        Character(name="Ada", building=True), faces(8, 2, 2, 1, 1, 1)
    ).character
    for die, ability in [(0, "Str"), (1, "Dex"), (0, "Dex")]:
        draft = creation.assign(draft, die, ability).character
    assert draft.base == {"Dex": 17, "Str": 11}
    with pytest.raises(Refusal, match="assign all six, choose a race and choose a class"):
        creation.finish(draft)


@pytest.mark.parametrize(
    ("race", "expected", "languages"),
    [
        (RACES["Dwarf"], [14, 12, 14, 10, 12, 8], 0),
        (RACES["Elf"], [14, 14, 10, 12, 10, 10], 1),
        (RACES["Gnome"], [12, 12, 14, 10, 10, 12], 0),
        (RACES["Halfling"], [12, 14, 12, 10, 10, 12], 0),
        (basics.versatile_race("Human", "Int"), [14, 12, 12, 12, 10, 10], 1),
        (
            Race("Liontaur", modifiers=from_changes({"Str": 6, "Int": -4})),
            [18, 12, 12, 6, 10, 10],
            0,
        ),
    ],
)
def test_race_adjusts_scores_but_never_the_maximum(race, expected, languages):
    made = hero(race=race)
    assert [scores.score(made, ability).value for ability in ABILITIES] == expected
    assert made.lp == scores.lp_maximum(made).value == 20
    assert scores.extra_languages(made).value == languages


def test_a_race_gives_its_extra_hp_once():
    made = levels.level_up(
        hero(race=Race("Liontaur", modifiers=from_changes({"maximum HP": 5}))), FIGHTER, faces(5)
    ).character
    assert scores.hp(made) == 11 + 5 + 6


@pytest.mark.parametrize(
    ("tier", "strength"), [("unexceptional", 15), ("exceptional", 16), ("potential hero", 17)]
)
def test_npcs_roll_on_their_tier_and_have_no_lp(tier, strength):
    roller = faces(8, 1, 1, 1, 1, 1)
    npc = creation.roll_npc("Orc", "enemy", FIGHTER, 1, None, tier=tier, roller=roller).character
    assert (npc.base["Str"], scores.lp_maximum(npc).value) == (strength, 0)


def test_only_a_potential_hero_is_granted_lp():
    def granted(tier):
        roller = faces(8, 1, 1, 1, 1, 1)
        return creation.roll_npc(
            "Orc", "ally", FIGHTER, 1, 9, tier=tier, grant_lp=True, roller=roller
        )

    assert granted("potential hero").character.lp == 21
    with pytest.raises(Refusal, match="potential hero"):
        granted("exceptional")


def test_a_paper_character_matches_the_paper_and_levels_on():
    base = dict(zip(ABILITIES, [24, 3, 14, 10, 10, 10], strict=True))
    blank = Character(name="Ada", building=True)
    made = creation.from_paper(blank, base=base, classes=[(FIGHTER, 9)], hp=71, lp=17).character
    assert (made.level, scores.hp(made), made.lp, levels.pending_advances(made)) == (9, 71, 17, [])
    tenth = levels.level_up(made, FIGHTER, faces(1)).character
    assert (scores.hp(tenth), tenth.lp, levels.pending_advances(tenth)) == (74, 18, [10])
