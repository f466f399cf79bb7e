"""Fights about which a forecast must be right, or say that it cannot tell."""

from dataclasses import replace

import pytest

from tableside import forecast
from tableside.core.entries import Effect
from tableside.core.modifiers import Modifier
from tableside.forecast import ratings, verdicts
from tableside.lima.character import Power
from tests.forecast.fighters import duellist, printed, soldier, started, swordsman
from tests.lionheart.casters import HAG
from tests.lionheart.classed import classed
from tests.lionheart.creatures import creature

GOBLIN = creature("Goblin CR 1/3\nAC 16\nhp 6 (1d10+1)\nMelee short sword +2 (1d4)")
OGRE = creature("Ogre CR 3\nAC 17\nhp 30 (4d8+12)\nMelee club +7 (2d8+7)")
TROLL = creature(
    "Troll CR 5\nAC 16\nhp 63 (6d8+36); regeneration 5 (acid or fire)\n"
    "Melee bite +8 (1d8+5), 2 claws +8 (1d6+5)\nStr 21, Dex 14, Con 23, Int 6, Wis 9, Cha 6"
)
SHADOW = creature(
    "Shadow CR 3\nCE Medium undead (incorporeal)\nAC 15, touch 15\nhp 19 (3d8+6)\n"
    "Melee incorporeal touch +4 (1d6 Strength damage)"
)


def first_level():
    return [started(name, 1) for name in ("Fighter", "Rogue", "Cleric", "Wizard")]


def played(heroes, foes):
    return forecast.fights(heroes, foes, count=200)


def on_paper(name):
    return replace(classed("Fighter"), name=name, chapter_only=True)


def test_heroes_on_paper_are_left_out_and_named():
    with pytest.raises(ValueError, match="the AC and attack of Bo and Cy are on paper"):
        played([on_paper("Bo"), on_paper("Cy")], [GOBLIN])
    seen = played([soldier(), on_paper("Bo")], [GOBLIN])
    assert (seen.doubts, len(seen.risks)) == (("Bo",), 1)
    assert verdicts.first_line(seen) == "Minor without Bo, who is on paper."


def test_a_wizards_fireball_is_played_and_only_what_could_matter_is_named():
    seen = played(first_level(), [creature(HAG)])
    assert seen.is_deadly
    assert seen.doubts == ("stinking cloud",)
    assert verdicts.first_line(seen) == "Deadly, and may be harder: stinking cloud is not played."
    assert seen.unplayed["Reed Hag"] == ("stinking cloud", "mirror image", "mage armour")
    plain = played([soldier()], [replace(GOBLIN, notes="CR 9\nSmells of cabbage.")])
    assert (plain.grade, plain.doubts, plain.unplayed) == ("minor", (), {})


def test_shadows_take_strength():
    seen = played(first_level(), [SHADOW] * 3)
    assert (seen.grade, seen.doubts) == ("major", ("falling at Str 0",))
    toothless = replace(SHADOW, items=())
    assert played([soldier()], [SHADOW]).rounds > 1.2 * played([soldier()], [toothless]).rounds


def test_dice_from_an_effect_count_as_those_on_the_weapon_do():
    flames = Effect(key=1, name="Flames", modifiers=(Modifier("damage", dice="1d6[fire]"),))
    by_effect = played([replace(soldier(), effects=(flames,))] * 4, [TROLL] * 2)
    assert by_effect == played([soldier("1d8+6 plus 1d6 fire")] * 4, [TROLL] * 2)
    assert by_effect.wins > 0.9


def test_longswords_pass_reduction_that_slashing_passes():
    def zombies(reduction):
        return [printed("Zombie", f"AC 12\nhp 12\n{reduction}\nMelee slam +4 (1d6+4)")] * 4

    heroes = [soldier("1d8+3", hp=12)] * 4
    assert played(heroes, zombies("DR 5/slashing")) == played(heroes, zombies(""))
    assert played(heroes, zombies("DR 5/bludgeoning")).grade == "major"


def test_a_fight_in_which_someone_falls_is_not_minor_however_few_hp_it_takes():
    seen = played([replace(soldier(), damage=45)] * 4, [OGRE] * 2)
    assert seen.hp_used < 0.1 and seen.anyone_falls > 0.6
    assert seen.grade in ("equal", "major")
    assert "but someone falls" in verdicts.outcome(seen, briefly=True)


def test_a_fight_in_which_neither_side_can_hurt_the_other_has_no_grade():
    seen = played([duellist("player", more="\nDR 9/-")], [duellist(more="\nDR 9/-")])
    assert seen.grade is None
    assert verdicts.sentence(seen) == "No winner. It always drags on past 50 rounds. Nobody falls."


def test_a_troll_is_not_beaten_without_fire():
    seen = played([soldier()] * 4, [TROLL])
    assert (seen.wins, seen.grade) == (0, None)
    assert verdicts.sentence(seen).startswith("No winner. They cannot kill Troll")


def test_with_a_threat_left_out_the_grade_is_no_lower_than_the_rating_gives():
    text = "Gazer CR 7\nAC 10\nhp 5\nMelee bite +0 (1)\nSpecial Attacks stony gaze (DC 18)"
    seen = played([soldier()] * 4, [creature(text)])
    assert (seen.played_grade, seen.grade, seen.doubts) == ("minor", "major", ("stony gaze",))
    assert "Graded by CR. As played, they always win" in verdicts.sentence(seen)
    assert played([soldier()] * 4, [creature(text, cr=5)]).grade == "equal"
    assert played([soldier()] * 4, [creature(text.partition("\nSpecial")[0])]).grade == "minor"


@pytest.mark.parametrize(
    ("levels", "printed", "grade"),
    [
        ([1] * 4, [1 / 3] * 3, "minor"),
        ([1] * 4, [1, 0.5], "equal"),
        ([1] * 4, [3], "equal"),
        ([1] * 4, [2, 2], "major"),
        ([1] * 3, [3], "major"),
        ([1] * 6, [4], "equal"),
        ([4, 5, 4, 5], [3, 3], "minor"),
        ([2, 2, None, None], [2], "minor"),
        ([None], [3], None),
    ],
)
def test_the_grade_by_printed_ratings(levels, printed, grade):
    assert ratings.grade(levels, printed) == grade


@pytest.mark.parametrize(
    ("losses", "grades", "grade"),
    [
        (0, (0.51, 0, 0.49), "minor"),
        (0, (0.4, 0.2, 0.4), "equal"),
        (0.09, (0.9, 0.01, 0.09), "minor"),
        (0.1, (0.9, 0, 0.1), "major"),
    ],
)
def test_the_grade_is_the_middle_fights_unless_they_often_lose(losses, grades, grade):
    each = dict(zip(("minor", "equal", "major"), grades, strict=True))
    seen = forecast.fights([soldier()], [GOBLIN], count=1)
    assert seen._replace(wins=1 - losses, losses=losses, grades=each).grade == grade


@pytest.mark.parametrize(
    ("falls", "with_luck", "words"),
    [
        (0.001, 0.001, "Hardly ever does anyone fall."),
        (0.5, 0.51, "Someone falls 1 time in 2, even with their luck spent."),
        (0.1, 0, "Someone falls 1 time in 10; with their luck spent, never."),
        (1, 0.5, "Someone always falls; with their luck spent, 1 in 2."),
    ],
)
def test_the_danger_is_sensible_at_the_edges(falls, with_luck, words):
    seen = forecast.fights([soldier()], [GOBLIN], count=1)._replace(fights=1000)
    lucky = seen._replace(anyone_falls=with_luck)
    assert verdicts.danger(seen._replace(anyone_falls=falls, with_luck=lucky)) == words


FEEBLE = "Mage CR 8\nAC 12\nhp 20 (9d6)\n"
DAGGER = "Melee dagger +3 (1d4)\n"


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (DAGGER + "Wizard Spells Prepared (CL 9th)\n4th—enervation\n1st—alarm", "enervation"),
        ("Melee see below", "any attack by Mage"),
        (DAGGER + "SR 30", "SR 30"),
        (DAGGER + "Immune magic", "immunity to magic"),
        (DAGGER + "Aura heat (1d6 fire, 20 ft.)", "heat"),
        (DAGGER + "SPECIAL ABILITIES\nLast Gasp (Su) 12d6 fire, Reflex DC 20 half.", "last gasp"),
    ],
)
def test_a_foe_that_seems_feeble_for_what_is_left_out_is_not_called_minor(text, doubt):
    seen = played(first_level(), [creature(FEEBLE + text)])
    assert (seen.played_grade, seen.grade, seen.doubts) == ("minor", "major", (doubt,))


def test_spell_resistance_is_no_doubt_for_those_with_no_magic():
    assert played([soldier()], [creature(FEEBLE + DAGGER + "SR 30")]).doubts == ()


def test_a_rating_gives_no_grade_to_a_fight_that_cannot_be_won():
    rending = creature(
        "Troll CR 5\nAC 16\nhp 63; regeneration 5 (fire)\nMelee bite +8 (1d8+5)\n"
        "Special Attacks rend (1d6+7)"
    )
    seen = played([soldier()] * 4, [rending])
    assert (seen.rated, seen.grade, seen.doubts) == ("equal", None, ("rend",))


def test_a_hero_with_no_attack_is_named_in_the_first_line():
    seen = played([classed("Fighter")], [GOBLIN] * 2)
    assert verdicts.first_line(seen) == "Deadly, though Ada has no attack."


@pytest.mark.parametrize(
    ("ability", "doubt"), [("Strength", "falling at Str 0"), ("Wisdom", "Wis damage")]
)
def test_a_drain_on_lima_heroes_is_a_doubt(ability, doubt):
    wraith = printed("Wraith", f"AC 15\nhp 40\nMelee touch +9 (1d6 {ability} damage)")
    assert played([swordsman()], [wraith]).doubts == (doubt,)


def test_a_lima_foes_power_that_is_only_words_is_a_doubt():
    witch = swordsman("Witch", role="enemy", powers=(Power(key=1, name="Petrify"),))
    assert played([swordsman()], [witch]).doubts == ("petrify",)


def test_the_sentence_is_sensible_when_a_hero_is_down_and_nobody_is_hurt():
    harmless = printed("Moth", "AC 1\nhp 1\nInit -30\nMelee bite +0 (1)")
    seen = played([replace(soldier(), damage=52), *[soldier()] * 4], [harmless])
    assert verdicts.sentence(seen).endswith("using none of their HP. Nobody else falls.")


@pytest.mark.parametrize(
    "more",
    [
        "",
        "\nSPECIAL ABILITIES\nDisease (Ex) Bite—injury; save Fort DC 11; onset 1d3 days; "
        "frequency 1/day; effect 1d3 Dex damage; cure 2 saves.",
    ],
)
def test_a_disease_is_too_slow_to_be_a_doubt(more):
    rat = printed("Rat", f"AC 14\nhp 5\nMelee bite +1 (1d4 plus disease){more}")
    assert played([soldier()], [rat]).unplayed == {}
