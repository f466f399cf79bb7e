"""A device that was played in format 3 opens with today's stand-in figures, and says so once."""

import json

import pytest

from tableside.lionheart import attacks, statistic
from tableside.lionheart.sheet import check_bonuses
from tableside.storage import documents, packs
from tests.support import FIXTURES, MemoryDevice
from tests.ui.visitor import Visitor

STORED = json.loads((FIXTURES / "figures-3.json").read_text("utf-8"))
LEAD = "stand-in figures are corrected"


@pytest.fixture
def device():
    device = MemoryDevice()
    device.items = dict(STORED)
    return device


@pytest.mark.parametrize(
    ("id", "moves"),
    [
        ("fighter", ["CMB +5 → +6", "Climb +8 → +2", "Swim +4 → −2"]),
        (
            "rogue",
            ["Rapier damage 1d6", "→ 1d4", "Will +0 → +1", "Stealth +1 → +5", "gains Evasion"],
        ),
        ("paladin", ["Mend wounds heals 1d8+4 → heals 1d8+1"]),
        ("barbarian", ["Speed 30 ft → 20 ft", "Light crossbow +6/+1 → +6", "takes off Leather"]),
        ("wizard", ["Speed 50 ft → 40 ft", "Searing ray → Scorching ray", "Feats to choose 4 → 5"]),
        ("cleric", ["Shield of faith +2 deflection on armour class → +3"]),
    ],
)
def test_each_number_that_moved_is_told(device, id, moves):
    Visitor(local=device).sheet(id, "log").sees(LEAD, *moves)


def test_someone_whose_numbers_all_stand_is_told_nothing(store):
    assert [store.character(id).unlogged for id in ("bard", "imp")] == ["", ""]


def test_a_wand_gains_its_dc(store):
    assert store.character("wizard").items[0].dc == 14


def test_typed_totals_stand_and_a_condition_goes_on_moving_them(store):
    hero = store.character("copied")  # who is shaken
    assert [statistic(hero, name).value for name in ("will", "cmb", "initiative")] == [1, 2, 3]
    assert (check_bonuses.check_bonus(hero, hero.checks[0]).value, attacks(hero)[0].damage) == (
        4,
        "1d6+2",
    )


def test_a_pasted_creatures_totals_stand_at_the_table_and_in_the_library(store):
    for imp in store.character("imp"), packs.built(store.read(documents.KEPT).entries[0]):
        assert (check_bonuses.check_bonus(imp, imp.checks[0]).value, attacks(imp)[0].damage) == (
            9,
            "1d6",
        )


def test_reading_rewrites_nothing_and_the_line_is_logged_once(device, store):
    visitor = Visitor(local=device).sheet("fighter", "log")
    assert {key: device.items[key] for key in STORED} == STORED
    for _ in range(2):
        visitor.sheet("fighter").press("Damage", "1")
        assert Visitor(local=device).sheet("fighter", "log").words.count(LEAD) == 1
        store.travel("done")
    store.travel("done")  # the step from before the update
    assert store.character("fighter").damage == 0
    assert Visitor(local=device).sheet("fighter", "log").words.count(LEAD) == 1
    assert [entry.undone for entry in store.entries("fighter") if LEAD in entry.text] == [False]
