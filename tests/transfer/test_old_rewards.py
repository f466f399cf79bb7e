"""Two devices and their codes, as format 2 left them in the middle of a fight."""

import json

import pytest

from tableside.commit.step import commit
from tableside.core.character import Outcome
from tableside.transfer import share_codes
from tableside.transfer.rewards.deliveries import described
from tests.importing import share, take_in
from tests.support import FIXTURES, MemoryDevice, store_on

OLD = json.loads((FIXTURES / "slips-2.json").read_text("utf-8"))
WAITING = [
    "Enter by hand: Hit for 3 fire, saved for half",
    "Enter by hand: Healing of 2",
    "Enter by hand: Effect: Bless, Str +2, for 2 rounds",
    "Loss of Torch",
    "Item: Potion × 2",
    "Coins: +50 gp",
]


def device(name):
    disk = MemoryDevice()
    disk.items |= OLD[name]
    return store_on(disk)


def waits(gm):
    return [*map(described, gm.character("ada").copy.waiting)]


def test_a_stored_copy_keeps_every_reward():
    gm = device("gm")
    assert waits(gm) == WAITING
    settled = [*map(described, gm.character("ada").copy.settled)]
    assert settled == ["Enter by hand: Hit for 2 physical", "Coins: +5 gp"]


def test_an_old_code_gives_its_gifts_once_and_leaves_the_fight_to_be_read():
    player, gm = device("player"), device("gm")
    before = player.character("ada")
    assert take_in(player, OLD["slips"]) == "Took 6 rewards for Ada."
    assert take_in(player, OLD["slips"]) == "There was nothing new to take."
    ada = player.character("ada")
    assert (ada.damage, ada.effects, ada.coins) == (before.damage, (), {"gp": 55})
    assert [(item.name, item.quantity) for item in ada.items] == [("Torch", 2), ("Potion", 2)]
    assert any("Hit for 3 fire" in entry.text for entry in player.entries("ada"))
    assert "6 rewards taken" in take_in(gm, share(player, "ada"))


def test_a_migrated_copy_is_not_taken_for_changed():
    gm = device("gm")
    commit(gm, Outcome(gm.character("ada").in_round(1), "Saved in today’s format."))
    assert not gm.character("ada").copy.edited
    assert "is updated" in take_in(gm, OLD["hero"])
    assert take_in(gm, OLD["hero"]) == "There was nothing new to import."


def test_an_old_code_of_the_gms_copy_settles_nothing():
    gm = device("gm")
    assert share_codes.decode(OLD["relayed"]).characters[0].character.copy.relayed
    take_in(gm, OLD["hero"])
    take_in(gm, OLD["relayed"], "replace")
    assert waits(gm) == WAITING


def test_an_old_step_is_undone_and_its_reward_reversed():
    gm = device("gm")
    gm.travel("done")
    assert waits(gm) == [*WAITING[:-1], "Taken back: Coins: +50 gp"]


@pytest.mark.parametrize("reward", [{"kind": "hit", "amounts": 3, "id": 4}, {"kind": ["hit"]}, 7])
def test_a_malformed_old_reward_is_refused_by_its_place(reward):
    data = {"format": 2, "characters": [], "slips": [{"to": "a", "slips": [reward]}]}
    with pytest.raises(ValueError, match=r"slips\[0\]\.slips\[0\]"):
        share_codes.read_pasted(json.dumps(data))
