"""Forecasts against the same tactics, played through the table's own rules."""

from dataclasses import replace
from math import sqrt
from statistics import fmean, pstdev

import pytest

from tableside import forecast
from tableside.core.game import game_of
from tableside.lionheart.magic import spellcraft
from tests.forecast.fighters import (
    archer,
    duellist,
    mage,
    printed,
    sample,
    soldier,
    started,
    swordsman,
)
from tests.lionheart.casters import EEL, HAG, SEER
from tests.lionheart.classed import classed, library
from tests.lionheart.creatures import MIDGES, SHADE, SKELETON, TROLL, creature
from tools.bench.slow_fights import Played, SlowTable

FIGHTS = 16
OGRE = printed("Ogre", "AC 15\nhp 30\nRef +1\nMelee club +7 (2d8+5/x3)")
GHOUL = printed(
    "Ghoul",
    "CE Medium undead\nAC 14\nhp 30 (2d8)\nMelee 2 claws +9 (1d6+1 plus paralysis)\n"
    "Special Attacks paralysis (1d4+1 rounds, DC 15)",
)
ADDER = printed(
    "Adder",
    "AC 18\nhp 25\nMelee bite +14 (1 plus poison)\nSPECIAL ABILITIES\nPoison (Ex) Bite—injury; "
    "save Fort DC 19; frequency 1/round for 4 rounds; effect 1d4 Con; cure 2 consecutive saves.",
)
RAT = duellist(hp=4, damage="1d4")


def fallen(hero):
    return replace(hero, damage=game_of(hero).hp(hero)[1] + 2)


def enchanter():
    wizard = classed("Wizard", 2, Int=18)
    for _ in range(2):
        wizard = spellcraft.learn(wizard, library("spell", "Sleep")).character
    return wizard


def lucky_duellist():
    return replace(duellist("player", 14, damage="1d6/19-20"), has_lp=True, lp=8, temporary_hp=3)


PARTIES = {
    "casters and a troll": lambda: ([sample("maren"), sample("ilvane")], [creature(TROLL), RAT]),
    "classes that cast": lambda: ([started("Wizard", 3), started("Cleric", 1)], [OGRE]),
    "a caster among the foes": lambda: ([soldier(hp=35)] * 2, [creature(HAG)]),
    "channelling": lambda: ([started("Cleric", 2)], [creature(SEER), creature(SKELETON)]),
    "sleep": lambda: (
        [enchanter(), started("Rogue", 1)],
        [duellist(hp=12, damage="1d8")] * 2,
    ),
    "paralysis": lambda: ([soldier(hp=30)], [GHOUL]),
    "poison": lambda: ([soldier(hp=30)], [ADDER]),
    "a breath, a grab and rage": lambda: ([started("Barbarian", 4)], [creature(EEL)]),
    "areas and a swarm": lambda: (
        [sample("ilvane"), sample("pip")],
        [creature(MIDGES), RAT, RAT, RAT],
    ),
    "the undead": lambda: (
        [sample("pip"), duellist("ally", 9)],
        [creature(SHADE), creature(SKELETON)],
    ),
    "lima": lambda: ([mage(), archer(damage=20)], [swordsman("Elk", "3d6", role="enemy")] * 2),
    "a healer among the foes": lambda: ([archer(), swordsman()], [mage(role="enemy"), RAT]),
    "mixed": lambda: ([swordsman(), mage(), fallen(sample("maren"))], [creature(TROLL), OGRE]),
    "across the games": lambda: ([lucky_duellist()] * 2, [swordsman("Elk", role="enemy")]),
}
LUCKY = {
    "LP": lambda: ([lucky_duellist()] * 2, [duellist(hp=14, damage="1d8")] * 2),
    "LP against a dodge": PARTIES["across the games"],
    "SP": lambda: ([swordsman(sp=9, damage="2d8")], [duellist(hp=25, damage="4d8")]),
}


def differences(sides, fights, lucky=False):
    """For each figure, by how many standard errors the two ways differ."""
    table = SlowTable(*sides, seed=1, lucky=lucky)
    played = [table.play() for _ in range(fights)]
    seen = forecast.fights(*sides, count=15 * fights)
    seen = seen.with_luck if lucky else seen
    figures = [(getattr(seen, n), [getattr(p, n) for p in played]) for n in Played._fields[:4]]
    figures += [(used, [p.magic[name] for p in played]) for name, used in seen.magic.items()]
    if not seen.draws:
        figures += [(seen.grades[g], [p.grade == g for p in played]) for g in ("minor", "major")]
    return [
        abs(fmean(slowly) - quickly) / (pstdev(slowly) / sqrt(fights) + 1 / fights)
        for quickly, slowly in figures
    ]


@pytest.mark.parametrize("name", PARTIES)
def test_the_figures_agree_within_sampling_error(name):
    assert max(differences(PARTIES[name](), FIGHTS)) < 3.5


@pytest.mark.parametrize("name", LUCKY)
def test_so_do_those_with_luck_spent(name):
    assert max(differences(LUCKY[name](), FIGHTS, lucky=True)) < 3.5


def test_a_class_spends_its_own_slots():
    assert forecast.fights([started("Wizard", 3)] * 3, [OGRE], count=100).magic["daily magic"] > 0.1
