"""A third game needs only the abstract members of `Game` to share a table with the other two."""

import sys
from dataclasses import replace

import pytest

from tableside.commit import evenings
from tableside.commit.step import commit
from tableside.core import game
from tableside.core.character import Outcome
from tableside.storage.documents import TONIGHT
from tableside.table import attacks, battle, group, seats
from tests.core import toy_game
from tests.lionheart.beasts import beast, natural
from tests.support import MemoryDevice, faces, store_on, vitals


@pytest.fixture
def device(monkeypatch):
    """Kit, a brawler, has won initiative against a Lionheart wolf whose bite deals 6 + 2."""
    monkeypatch.setattr(game, "GAMES", (*game.GAMES, "brawl"))
    monkeypatch.setitem(sys.modules, "tableside.brawl", toy_game)
    store = store_on(device := MemoryDevice())
    kit = toy_game.Brawler(id="k", name="Kit", might=3)
    wolf = replace(beast(natural("bite", "6")), id="w", name="Wolf", role="enemy")
    commit(store, seats.arrive(store.party(), [Outcome(kit), Outcome(wolf)]), "They arrive.")
    commit(store, battle.join(store.party(), {"w": 12, "k": None}, faces(15)))
    yield device
    game.game.cache_clear()


def attack(store, by, at, *shown):
    attacker = store.find(by)
    key = game.game_of(attacker).attacks(attacker)[0].key
    commit(store, attacks.roll_attack(store.party(), by, key, at, faces(*shown)))
    return commit(store, attacks.apply(store.party()))


def test_a_third_game_rolls_initiative(device):
    order = store_on(device).party().table.battle.order
    assert [(place.id, place.initiative) for place in order] == [("k", 18), ("w", 12)]


def test_it_hurts_a_creature_of_another_game(device):
    attack(store_on(device), "k", "w", 19, 4)
    assert store_on(device).find("w").damage == 4


def test_its_wounds_are_saved_and_reach_the_journal(device):
    store = store_on(device)
    assert "Kit takes 8: 2 HP." in attack(store, "w", "k", 15).news
    attack(store, "w", "k", 15)
    assert vitals(store_on(device).find("k")) == "−6 HP, down"
    assert evenings.so_far(store).moments == "Kit fell."
    commit(store, battle.end(store.party()))
    assert store.read(TONIGHT).fights[-1].cost.hp == 100
    commit(store, group.rest(store.party(), ["k"], 8))
    assert vitals(store.find("k")) == "10 HP"
