"""A printed immunity keeps an effect off, at the table and in a forecast."""

from dataclasses import replace

import pytest

from tableside import forecast
from tableside.core.game import game_of
from tableside.lionheart.sheet import protection
from tableside.lionheart.sheet.common_effects import EFFECTS
from tableside.lionheart.stat_blocks import reread
from tableside.table import powers
from tableside.table.casts import Target
from tableside.table.party import Party, Table
from tests.forecast.test_slowly import ADDER, GHOUL, enchanter
from tests.lionheart.creatures import creature


def ox(defences):
    return creature(f"Ox CR 1\nAC 12\nhp 30 (2d8)\n{defences}\nMelee gore +5 (1d8)", id="ox")


def takes_hold(user, name, target):
    power = next(p for p in game_of(user).powers(user) if p.name == name)
    party = Party(Table(seated=("by", "ox")), {"by": replace(user, id="by"), "ox": target})
    after = powers.use(party, power, [Target(id="ox")], lambda count, _: [1] * count, "by")
    return bool(after.characters["ox"].effects)


@pytest.mark.parametrize(
    ("defences", "stopped"),
    [
        ("Immune fire", set()),
        ("Immune fire, poison; Resist cold 5", {"Poison"}),
        ("Immune paralysis and magic sleep effects", {"Paralysis", "Sleep"}),
        ("Immune mind-affecting effects", {"Sleep"}),
        ("Immune plant traits", {"Poison", "Paralysis", "Sleep"}),
        ("Weaknesses poison", set()),
    ],
)
def test_the_table_heeds_what_is_printed(defences, stopped):
    users = {"Poison": ADDER, "Paralysis": GHOUL, "Sleep": enchanter()}
    assert {n for n, user in users.items() if not takes_hold(user, n, ox(defences))} == stopped


@pytest.mark.parametrize(("word", "condition"), [("stunning", "Stunned"), ("fear", "Shaken")])
def test_so_does_a_condition_that_is_picked_by_hand(word, condition):
    proof = ox(f"Immune {word}").protection
    assert proof.is_immune_to(EFFECTS[condition]) and not proof.is_immune_to(EFFECTS["Prone"])


def test_a_forecast_puts_no_immune_foe_to_sleep():
    def magic_used(defences):
        return forecast.fights([enchanter()] * 2, [ox(defences)], count=100).magic_used

    assert magic_used("Immune sleep") == 0 < magic_used("")


def test_a_creature_that_was_stored_earlier_is_offered_it_from_its_notes():
    old = replace(ox(""), notes="Immune poison, sleep", powers_read=False)
    assert "immune to poison and sleep effects" in protection.protections(
        reread.offer(old).character
    )
