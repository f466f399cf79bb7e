from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside import lima
from tableside.core.modifiers import from_changes
from tableside.core.refusal import Refusal
from tableside.lima import gear, stats
from tableside.lima.character import HouseRules, Item, Race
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


THREE = {"fire": 4, "dark": 2, "psychic": 3}
HITS = {
    "the design's example": ({"physical": 5, "fire": 4}, {}, 4),
    "magic defense, then resistance": ({"fire": 4}, {}, 1),
    "armour and DEF reduce only the physical": ({"physical": 2, "ice": 3}, {"armor": 9}, 2),
    "magic defense applies to each type": (THREE, {}, 4),
    "or once a hit": (THREE, {"magic_defense_once": True}, 6),
    "once a hit spares the physical": ({"physical": 5}, {"magic_defense_once": True}, 3),
    "illusion meets magic defense alone": ({"illusion": 4}, {"resistances": {"illusion": 2}}, 3),
    "parts of one type are added first": ([("Ice", 1), ("ice ", 1)], {}, 1),
    "each type stops at 0": ({"fire": 1, "Super_Force": 5}, {}, 4),
    "a parry comes off the blow": ({"physical": 9}, {"parried": 3}, 4),
}


@pytest.mark.parametrize(("hit", "changes", "taken"), HITS.values(), ids=HITS)
def test_damage_taken(hit, changes, taken):
    guards = {"armor": 1, "defense": 1, "magic_defense": 1, "resistances": {"fire": 2}}
    result = lima.damage_taken(hit, **guards | changes)
    assert result.value == sum(part.amount for part in result.parts) == taken


@pytest.mark.parametrize("hit", [{"acid": 3}, {"fire": -1}])
def test_an_impossible_hit_is_refused(hit):
    with pytest.raises(Refusal):
        lima.damage_taken(hit)


@given(st.lists(st.integers(0, 200_000), min_size=20, max_size=80))
def test_fractional_weights_land_exactly_on_the_limit(cuts):
    marks = [0, *sorted(cuts), 200_000]
    weights = [Decimal(high - low) / 1000 for low, high in pairwise(marks)]
    items = tuple(Item(key=key, name="Bit", weight=w) for key, w in enumerate(weights, 1))
    loaded = adventurer(items=items)
    assert not gear.is_encumbered(loaded)
    straw = Item(name="Straw", weight=Decimal("0.000001"))
    assert gear.is_encumbered(gear.put_item(loaded, straw).character)
    assert not gear.is_encumbered(gear.put_item(loaded, replace(straw, carried=False)).character)
