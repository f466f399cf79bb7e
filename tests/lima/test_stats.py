import pytest

from tableside import lima
from tableside.core.modifiers import from_changes
from tableside.lima import gear, stats
from tableside.lima.character import HouseRules, Race
from tests.support import adventurer

BASE = dict.fromkeys(["strength", "agility", "constitution", "intelligence", "willpower"], 5)


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ({"strength": 23}, {"NDAM_M": 4}),
        ({"strength": 24}, {"SSKL": 4}),
        ({"strength": 25}, {"NDAM_M": 5}),
        ({"strength": 10}, {"CARRY": 200, "LIFT": 200, "PUSH": 300, "MAX_WEAPON": 100}),
        ({"agility": 17}, {"SPD": 34, "RUN": 102, "NDAM_R": 3, "ASKL": 3, "DODGE": 3}),
        ({"constitution": 14}, {"HP": 42, "HGEN": 14, "DEF": 2, "CSKL": 2}),
        ({"intelligence": 7}, {"KNO": 14, "LVL": 3, "ISKL": 1}),
        ({"intelligence": 10}, {"KNO": 20, "LVL": 5}),
        ({"willpower": 5}, {"PE": 300, "PGEN": 100, "MGD": 1, "WSKL": 1}),
        ({"house_rules": HouseRules(pe_per_willpower=30)}, {"PGEN": 150}),
    ],
)
def test_derived_numbers(scores, expected):
    derived = lima.derive(**BASE | scores)
    assert {key: derived[key].value for key in expected} == expected


def test_squares_are_rounded_last():
    assert [stats.squares(gear.movement(adventurer(AGI=17), k).value) for k in ("SPD", "RUN")] == [
        6,
        20,
    ]


def test_a_race_adjusts_stats_and_resistances():
    troll = adventurer(race=Race("Troll", modifiers=from_changes({"CON": 6, "ice": 2, "fire": -3})))
    assert stats.number(troll, "HP").value == 48
    assert [stats.score(troll, kind).value for kind in ("ice", "fire")] == [2, 0]
