"""Forecasts against the same tactics, played through the table's own rules."""

from dataclasses import replace
from math import comb, sqrt
from statistics import NormalDist, fmean, pstdev

import pytest

from tableside import forecast
from tableside.core.game import game_of
from tableside.forecast.runs import Run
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
from tests.lionheart.creatures import MIDGES, SHADE, SKELETON, TROLL, creature
from tools.bench.slow_fights import SlowTable, finished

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
    wizard = started("Wizard", 2)
    book = wizard.spellbook
    twice = tuple(replace(spell, prepared=2) for spell in book.spells if spell.name == "Sleep")
    return replace(wizard, spellbook=replace(book, spells=twice))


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


def rarity(chance, times, fights):
    """How unlikely a count is, in the standard errors that would be as rare."""
    chance = min(max(chance, 0.005), 0.995)  # the forecast's own sample can miss the rare
    each = [comb(fights, n) * chance**n * (1 - chance) ** (fights - n) for n in range(fights + 1)]
    tail = min(sum(each[: times + 1]), sum(each[times:]), 0.5)
    return -NormalDist().inv_cdf(tail)


def differences(sides, fights, lucky=False):
    """For each figure, by how many standard errors the two ways differ."""
    table = SlowTable(*sides, seed=1, lucky=lucky)
    return compared([table.play() for _ in range(fights)], sides, lucky)


def compared(played, sides, lucky):
    fights = len(played)
    seen = forecast.fights(*sides, count=15 * fights)
    seen = seen.with_luck if lucky else seen
    counts = [(getattr(seen, n), [getattr(p, n) for p in played]) for n in ("wins", "anyone_falls")]
    if not seen.draws:
        counts += [(seen.grades[g], [p.grade == g for p in played]) for g in ("minor", "major")]
    means = [(getattr(seen, n), [getattr(p, n) for p in played]) for n in ("rounds", "hp_used")]
    means += [(used, [p.magic[name] for p in played]) for name, used in seen.magic.items()]
    return [rarity(chance, sum(slowly), fights) for chance, slowly in counts] + [
        abs(fmean(slowly) - quickly) / (pstdev(slowly) / sqrt(fights) + 0.01)
        for quickly, slowly in means
    ]


@pytest.mark.parametrize("name", PARTIES)
def test_the_figures_agree_within_sampling_error(name):
    assert max(differences(PARTIES[name](), FIGHTS)) < 3.5


@pytest.mark.parametrize("name", LUCKY)
def test_so_do_those_with_luck_spent(name):
    assert max(differences(LUCKY[name](), FIGHTS, lucky=True)) < 3.5


def fixed(name, figures, role="enemy"):
    """Someone whose damage and lengths have no dice, so that one fight tells all."""
    return printed(name, f"AC 5\nInit {50 if role == 'enemy' else 0:+}\n{figures}", role)


def knight(more="", hp=200, damage="7"):
    scores = "Str 40, Dex 10, Con 30, Int 10, Wis 10, Cha 10"
    return fixed("Knight", f"hp {hp} (5d10){more}\nMelee sword +40 ({damage})\n{scores}", "player")


def foe(text):
    return fixed("Foe", f"hp 60 (5d10){text}")


BITE = "\nMelee bite +20 (5)"
VENOM = (
    "\nMelee bite +20 (1 plus poison)\nSPECIAL ABILITIES\nPoison (Ex) Bite—injury; save Fort "
    "DC 60; frequency 1/round for 3 rounds; effect 2 Str; cure 1 save."
)
FIXED = {
    "two attacks": lambda: (knight(), foe("\nMelee 2 claws +20 (3), bite +20 (4)")),
    "reduction": lambda: (knight("\nDR 2/-"), foe("\nDR 3/-" + BITE)),
    "temporary HP": lambda: (replace(knight(), temporary_hp=12), foe(BITE)),
    "fast healing": lambda: (knight(), foe("; fast healing 3" + BITE)),
    "a fall": lambda: (knight(hp=20), foe(BITE)),
    "a breath that recharges": lambda: (
        knight(),
        foe(BITE + "\nSpecial Attacks breath weapon (cone, 20d1 fire, DC 60, every 3 rounds)"),
    ),
    "a breath that is saved against": lambda: (
        knight(),
        foe(BITE + "\nSpecial Attacks breath weapon (cone, 20d1 fire, DC 2, 2/day)"),
    ),
    "a stun": lambda: (
        knight(),
        foe(BITE + "\nSpecial Attacks stunning cry (DC 60, 2 rounds, 2/day)"),
    ),
    "poison": lambda: (knight(damage="12"), foe(VENOM)),
    "criticals": lambda: (knight(), foe("\nMelee bite +20 (5/10-20/x3)")),
}


@pytest.mark.parametrize("name", FIXED)
def test_with_every_die_in_the_middle_one_fight_agrees_exactly(name):
    sides = [[one] for one in FIXED[name]()]
    table = SlowTable(*sides, seed=1)
    table.dice = lambda count, faces: [faces // 2 + 1] * count
    slowly = table.play()
    run = Run(*sides)
    finished(run.until(1))
    (series,) = run._series
    finished(series.fight.play(lambda: 0.5, lucky=False))
    quickly = series.fight.is_won, series.fight.round, series.heroes[0].hp_share
    assert quickly == (slowly.wins, slowly.rounds, slowly.hp_used)
    assert slowly.rounds > 3 and slowly.hp_used > 0


def test_the_enchanter_does_cast_sleep():
    assert forecast.fights(*PARTIES["sleep"](), count=20).magic_used > 0


def test_a_class_spends_its_own_slots():
    assert forecast.fights([started("Wizard", 3)] * 3, [OGRE], count=100).magic["daily magic"] > 0.1
